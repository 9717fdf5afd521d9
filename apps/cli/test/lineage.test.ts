import { folderWith } from '@metaferry/testkit';
import { describe, expect, test } from 'vitest';
import { edge, SHOP, table } from './catalogs.ts';
import { lines, metaferry, model } from './metaferry.ts';

const lineage = (records: object[], ...parameters: string[]) =>
  metaferry(folderWith({ 'in.jsonl': model(records) }), ['lineage', 'in.jsonl', ...parameters]);

/** Tables, each feeding those that `targets` gives for its number. */
function network(size: number, targets: (from: number) => number[]) {
  const numbers = Array.from({ length: size }, (_, index) => index);
  return numbers.flatMap((from) => [table(`t${from}`), ...targets(from).map((to) => edge(`t${from}`, `t${to}`))]);
}

describe('the tree', () => {
  test('of a column goes column by column, and then by whole tables', async () => {
    expect(await lineage(SHOP, '--of', 'orders.amount')).toEqual({
      code: 0,
      stderr: '',
      stdout: lines(
        'db.shop.orders.amount',
        '',
        'Upstream: 2',
        '├─ db.shop.raw.cents  via cents / 100',
        '└─ db.shop.raw.state (indirect)',
        '',
        'Downstream: 2',
        '└─ db.shop.revenue.total',
        '   └─ bi-1 (dashboard "Sales", by way of the whole table)',
      ),
    });
  });

  test('leaves out filters with --direct-only', async () => {
    const { stdout } = await lineage(SHOP, '--of', 'orders.amount', '--direction', 'upstream', '--direct-only');
    expect(stdout).toBe(lines('db.shop.orders.amount', '', 'Upstream: 1', '└─ db.shop.raw.cents  via cents / 100'));
  });

  test('of a table goes table by table, one way and to a depth if asked', async () => {
    const { stdout } = await lineage(SHOP, '--of', 'raw', '--direction', 'downstream', '--depth', '2');
    expect(stdout).toBe(
      lines('db.shop.raw', '', 'Downstream: 2', '└─ db.shop.orders', '   └─ db.shop.revenue (view, goes on)'),
    );
  });

  test('of a column leaves out a reader of its table that names other columns', async () => {
    const { stdout } = await lineage(
      [...SHOP, edge('orders', 'revenue')],
      '--of',
      'orders.id',
      '--direction',
      'downstream',
    );
    expect(stdout).toBe(lines('db.shop.orders.id', '', 'Downstream: nothing'));
  });

  test('of a column takes in the columns nested in it and around it', async () => {
    const records = [
      edge('a.home', 'b.all'),
      edge('a.home.city.name', 'b.city'),
      edge('a.home.cityscape', 'b.view'),
      edge('a.home.city', 'b.place'),
    ];
    const { stdout } = await lineage(records, '--of', 'a.home.city', '--direction', 'downstream');
    expect(stdout.split('\n').slice(3, -1)).toEqual([
      '├─ db.shop.b.place (not in the input)',
      '├─ db.shop.b.city (not in the input)',
      '└─ db.shop.b.all (not in the input)',
    ]);
  });

  test('of a dashboard goes through its charts', async () => {
    const chart = { type: 'asset', kind: 'chart', id: 'bi-2', name: 'Refunds', parent: { ref: 'id', id: 'bi-1' } };
    const { stdout } = await lineage([...SHOP, chart, edge('raw', '#bi-2')], '--of', 'Sales', '--depth', '2');
    expect(stdout.split('\n').slice(3, 5)).toEqual(['├─ bi-2 (chart "Refunds")', '│  └─ db.shop.raw']);
  });

  test('shows each table once, whatever the cycles and diamonds', async () => {
    const { stdout } = await lineage(
      network(4, (from) => [[1, 2], [3], [3], [0]][from]!),
      '--of',
      't0',
      '--direction',
      'downstream',
    );
    expect(stdout.split('\n').slice(2, -1)).toEqual([
      'Downstream: 3',
      '├─ db.shop.t1',
      '│  └─ db.shop.t3',
      '│     └─ db.shop.t0 (a cycle)',
      '└─ db.shop.t2',
      '   └─ db.shop.t3 (shown elsewhere)',
    ]);
  });

  test('has two lines for each table where all feed one another', async () => {
    const all = Array.from({ length: 60 }, (_, index) => index);
    const { stdout } = await lineage(
      network(60, (from) => all.filter((to) => to !== from)),
      '--of',
      't0',
      '--direction',
      'upstream',
    );
    const branches = stdout.split('\n').slice(3, -1);
    expect(branches.slice(0, 2)).toEqual(['├─ db.shop.t1', '│  └─ 59 shown elsewhere']);
    expect(branches).toHaveLength(2 * 59);
  });

  test('of a chain of 10,000 tables is whole, and stays narrow', async () => {
    const { stdout } = await lineage(
      network(10_000, (from) => (from < 9999 ? [from + 1] : [])),
      '--of',
      't0',
    );
    const printed = stdout.split('\n');
    expect(printed.slice(24, 27).map((line) => line.trim())).toEqual([
      '└─ db.shop.t20 (continued below)',
      'Continued from db.shop.t20',
      '└─ db.shop.t21',
    ]);
    expect(printed.filter((line) => line.includes('└─'))).toHaveLength(9999);
    expect(printed.filter((line) => line.length > 100)).toEqual([]);
  });
});

test('Mermaid runs from upstream to downstream, with indirect edges dotted', async () => {
  expect((await lineage(SHOP, '--of', 'orders.amount', '--format', 'mermaid')).stdout).toBe(
    lines(
      'flowchart LR',
      '  n0["db.shop.orders.amount"]',
      '  n1["db.shop.raw.cents"]',
      '  n2["db.shop.raw.state"]',
      '  n3["db.shop.revenue.total"]',
      '  n4["Sales"]',
      '  n1 --> n0',
      '  n2 -.-> n0',
      '  n0 --> n3',
      '  n3 --> n4',
      '  style n0 stroke-width:3px',
    ),
  );
});

test('JSON gives nodes, and edges between their positions', async () => {
  const { stdout } = await lineage(SHOP, '--of', 'Sales', '--direction', 'upstream', '--depth', '1', '--json');
  const sales = { name: 'bi-1', kind: 'dashboard', title: 'Sales' };
  expect(JSON.parse(stdout)).toEqual({
    status: 'ok',
    of: sales,
    upstream: {
      nodes: [
        { ...sales, depth: 0 },
        { name: 'db.shop.revenue', kind: 'view', depth: 1, more: true },
      ],
      edges: [{ from: 1, to: 0, kind: 'direct' }],
    },
    report: expect.objectContaining({ catalog: { table: 3, column: 5, asset: 1, edge: 4 } }),
  });
});

test('a hostile name stays text in the terminal and in Mermaid', async () => {
  const name = '"]\nclick n0 <b>`_a_`</b> $$x$$ fa:fa-x #35;\u001b[2J';
  const records = [table('a'), { type: 'asset', kind: 'chart', id: 'c', name }, edge('a', '#c')];

  expect((await lineage(records, '--of', 'a')).stdout.split('\n').at(-2)).toBe(
    '└─ c (chart ""]\\nclick n0 <b>`_a_`</b> $$x$$ fa:fa-x #35;\\u001b[2J")',
  );
  expect((await lineage(records, '--of', 'a', '--format', 'mermaid')).stdout.split('\n')[2]).toBe(
    '  n1["#34;#93;#92;nclick n0 #60;b#62;#96;#95;a#95;#96;#60;#47;b#62; #36;#36;x#36;#36; fa#58;fa#45;x #35;35#59;#92;u001b#91;2J"]',
  );
});

describe('the name', () => {
  const records = [
    ...SHOP,
    table('Raw'),
    table('a.b'),
    table('notes', { orders: 'int' }, { id: 'urn:7' }),
    { ...table('revenue', { total: 'int' }), name: { database: 'db', schema: 'old', table: 'revenue' } },
  ];

  test.each([
    [' ORDERS ', 'db.shop.orders'],
    ['Raw', 'db.shop.Raw'],
    ['db.old.revenue', 'db.old.revenue'],
    ['amount', 'db.shop.orders.amount'],
    ['shop."a.b"', 'db.shop."a.b"'],
    ['urn:7', 'db.shop.notes'],
    ['sales', 'bi-1'],
  ])('"%s" means %s', async (name, meant) => {
    expect(JSON.parse((await lineage(records, '--of', name, '--json')).stdout).of.name).toBe(meant);
  });

  test.each([
    [
      'revenue',
      '"revenue" could mean more than one thing',
      'Name one of: db.old.revenue (table), db.shop.revenue (view).',
    ],
    ['RAW', '"RAW" could mean more than one thing', 'Name one of: db.shop.Raw (table), db.shop.raw (table).'],
    ['ordrs', 'no table, column or asset is called "ordrs"', 'Near matches: db.shop.orders, db.shop.notes.orders.'],
    ['order.amount', 'no table, column or asset is called "order.amount"', 'Near matches: db.shop.orders.amount.'],
    ['zzz', 'no table, column or asset is called "zzz"', 'Name a table, table.column or an asset.'],
    ['', 'no table, column or asset is called ""', 'Name a table, table.column or an asset.'],
  ])('"%s" is refused, with the candidates', async (name, message, hint) => {
    expect(await lineage(records, '--of', name)).toEqual({
      code: 2,
      stdout: '',
      stderr: lines(`error: ${message}`, `  ${hint}`),
    });
  });
});

test('a depth that is not a whole number is wrong usage', async () => {
  const { code, stderr } = await lineage(SHOP, '--of', 'raw', '--depth', '1.5');
  expect([code, stderr.split('\n')[0]]).toEqual([
    2,
    "error: option '--depth <edges>' argument '1.5' is invalid. It must be a whole number from 1.",
  ]);
});
