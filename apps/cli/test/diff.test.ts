import { cpSync, rmSync } from 'node:fs';
import { folderWith } from '@metaferry/testkit';
import { describe, expect, test } from 'vitest';
import { edge, SHOP, table } from './catalogs.ts';
import { EXAMPLE, lines, metaferry, model } from './metaferry.ts';

const [RAW, ORDERS, ...REST] = SHOP as [object, object, ...object[]];

const INPUTS = ['secoda', 'sqlflow', 'truedat'];

const changesIn = (stdout: string) => stdout.split('\n').filter((line) => /^[-+~]/.test(line));

const diff = (old: object[], now: object[], ...flags: string[]) =>
  metaferry(folderWith({ 'old.jsonl': model(old), 'new.jsonl': model(now) }), [
    'diff',
    'old.jsonl',
    'new.jsonl',
    ...flags,
  ]);

/** Compares the old records with the new ones after a conversion to `format`. */
async function diffConverted(old: object[], now: object[], format: string, ...flags: string[]) {
  const folder = folderWith({ 'old.jsonl': model(old), 'new.jsonl': model(now) });
  expect((await metaferry(folder, ['convert', 'new.jsonl', '--to', format, '--out', 'new', ...flags])).code).toBe(0);
  return (await metaferry(folder, ['diff', 'old.jsonl', 'new', ...flags])).stdout;
}

describe('in one format', () => {
  const changed = [
    table('raw', { cents: 'bigint', state: 'text' }),
    table('orders', { id: 'int', note: 'text' }),
    table('refunds', { id: 'int' }),
    ...REST.slice(0, 2),
    edge('raw.state', 'orders', { kind: 'indirect' }),
    edge('revenue', '#bi-1'),
  ];

  test('it lists the changes, and what each removed or retyped column fed', async () => {
    expect(await diff(SHOP, changed)).toEqual({
      code: 0,
      stderr: '',
      stdout: lines(
        '~ table db.shop.orders (description)',
        '- column db.shop.orders.amount',
        '    affects db.shop.revenue.total',
        '    affects bi-1 (dashboard "Sales")',
        '+ column db.shop.orders.note',
        '~ column db.shop.raw.cents (dataType): int -> bigint',
        '    affects db.shop.orders.amount',
        '    affects db.shop.revenue.total',
        '    affects bi-1 (dashboard "Sales")',
        '+ table db.shop.refunds',
        '- edge db.shop.orders.amount -> db.shop.revenue.total',
        '- edge db.shop.raw.cents -> db.shop.orders.amount',
        '',
        'Changes',
        '  added    1 table, 2 columns',
        '  changed  1 table, 1 column',
        '  removed  1 column, 2 edges',
      ),
    });
  });

  test('--exit-code gives 1 for a change, and 0 for the same records in another order', async () => {
    expect((await diff(SHOP, changed, '--exit-code')).code).toBe(1);
    expect(await diff(SHOP, SHOP.toReversed(), '--exit-code')).toEqual({
      code: 0,
      stdout: 'No changes.\n',
      stderr: '',
    });
  });

  test('JSON gives a removed table with what it fed, and each of its columns', async () => {
    const pair = [table('a', { x: 'int' }), table('b'), edge('a', 'b')];
    const { old: _old, new: _new, ...result } = JSON.parse((await diff(pair, [table('b')], '--json')).stdout);
    expect(result).toEqual({
      status: 'ok',
      added: {},
      changed: {},
      removed: { table: 1, column: 1, edge: 1 },
      notCompared: {},
      fieldsNotCompared: [],
      changes: [
        {
          change: 'removed',
          kind: 'table',
          name: 'db.shop.a',
          downstream: [{ name: 'db.shop.b', kind: 'table', depth: 1 }],
        },
        { change: 'removed', kind: 'column', name: 'db.shop.a.x', withTable: true },
        { change: 'removed', kind: 'edge', name: 'db.shop.a -> db.shop.b' },
      ],
    });
  });

  test('a long list of what is affected is cut, and says so', async () => {
    const readers = Array.from({ length: 150 }, (_, index) => [table(`r${index}`), edge('a.x', `r${index}`)]).flat();
    const { stdout } = await diff([table('a', { x: 'int' }), ...readers], [table('a', { x: 'text' }), ...readers]);
    expect(stdout.split('\n')[11]).toBe('    and over 90 more, which metaferry lineage lists');
  });

  test('a column that only shifts is no change, but one that changes places is', async () => {
    const inOrder = (...names: string[]) => [
      { ...table('t'), columns: names.map((name, index) => ({ name, position: index + 1 })) },
    ];
    expect(changesIn((await diff(inOrder('a', 'b', 'c', 'd'), inOrder('b', 'd', 'c'))).stdout)).toEqual([
      '- column db.shop.t.a',
      '~ column db.shop.t.d (position)',
    ]);
  });

  test('an export that has lost the files of one source has lost what they stated', async () => {
    const folder = folderWith();
    for (const side of ['old', 'new'])
      for (const input of INPUTS) cpSync(`${EXAMPLE}/${input}`, `${folder}/${side}/${input}`, { recursive: true });
    rmSync(`${folder}/new/sqlflow`, { recursive: true });
    const { removed, notCompared } = JSON.parse((await metaferry(folder, 'diff old new --json')).stdout);
    expect([removed, notCompared]).toEqual([{ edge: 21 }, {}]);
  });

  test('a name in another case is another name', async () => {
    const { stdout } = await diff([table('a')], [table('A')]);
    expect(stdout.split('\n').slice(0, 2)).toEqual(['+ table db.shop.A', '- table db.shop.a']);
  });
});

describe('in two formats', () => {
  test.each(['kada', 'secoda', 'truedat', 'openlineage', 'jsonl'])(
    'the example converted to %s has no changes, either way',
    async (format) => {
      const folder = folderWith();
      for (const input of INPUTS) cpSync(`${EXAMPLE}/${input}`, `${folder}/in/${input}`, { recursive: true });
      await metaferry(folder, `convert in --to ${format} --out out`);
      for (const pair of ['in out', 'out in'])
        expect(JSON.parse((await metaferry(folder, `diff ${pair} --json`)).stdout).changes).toEqual([]);
    },
  );

  test.each(['kada', 'secoda', 'truedat'])('a real change shows through a conversion to %s', async (format) => {
    const now = [
      table('raw', { cents: 'bigint', state: 'TEXT' }),
      table('orders', { amount: 'numeric' }, { description: 'Orders' }),
    ];
    const stdout = await diffConverted(SHOP, [...now, ...REST.slice(0, -1)], format);
    expect(changesIn(stdout)).toEqual([
      '~ table db.shop.orders (description)',
      '- column db.shop.orders.id',
      '~ column db.shop.raw.cents (dataType): int -> bigint',
      '- edge db.shop.revenue -> bi-1',
    ]);
  });

  test.each(['kada', 'secoda', 'truedat'])(
    'a description that is removed or added shows through %s',
    async (format) => {
      const described = (...names: string[]) =>
        ['a', 'b', 'c'].map((name) => table(name, { x: 'int' }, names.includes(name) ? { description: 'Text' } : {}));
      expect(changesIn(await diffConverted(described('a', 'b'), described('b', 'c'), format))).toEqual([
        '~ table db.shop.a (description)',
        '~ table db.shop.c (description)',
      ]);
    },
  );

  test('what one format cannot state is counted, and is no change', async () => {
    const records = [
      ...SHOP,
      { type: 'user', name: 'etl' },
      { type: 'asset', kind: 'job', id: 'load', name: 'load' },
      edge('#load', 'raw'),
    ];
    expect(await diffConverted(records, records, 'secoda')).toBe(
      lines('No changes.', 'Not compared, since only one of the formats can state them: 1 asset, 1 edge, 1 user.'),
    );
  });

  test('--set says which layout of a format an input has', async () => {
    expect(await diffConverted(SHOP, SHOP, 'secoda', '--set', 'secoda.format=csv')).toBe(
      lines('No changes.', 'Not compared, since only one of the formats can state them: 1 asset, 6 edges.'),
    );
  });

  test("one connector's JSON and CSV count as two formats", async () => {
    const folder = folderWith({ 'in.jsonl': model([RAW, { ...ORDERS, documentation: 'Only in JSON' }]) });
    await metaferry(folder, 'convert in.jsonl --to secoda --out json');
    await metaferry(folder, 'convert in.jsonl --to secoda --out csv --set secoda.format=csv');
    expect((await metaferry(folder, 'diff json csv')).stdout).toBe(
      lines('No changes.', 'Not compared, since only one of the inputs has any: table.documentation.'),
    );
  });

  test('a table that one format lists only because lineage names it is no change', async () => {
    const records = [ORDERS, edge('elsewhere.x', 'orders.id')];
    expect(await diffConverted(records, records, 'truedat')).toMatch(/^No changes\./);
  });

  test('a table that is gone is removed, even if lineage still names it', async () => {
    const stdout = await diffConverted(SHOP, [ORDERS, ...REST], 'kada');
    expect(stdout.split('\n').slice(0, 2)).toEqual(['- table db.shop.raw', '    affects db.shop.orders']);
  });

  const againstSql = async (old: object[], sql: string) =>
    (await metaferry(folderWith({ 'old.jsonl': model(old), 'new.sql': sql }), 'diff old.jsonl new.sql')).stdout;

  test('a shorter name, or one in another case, is the same table', async () => {
    const old = [RAW, table('copy', { cents: 'int' }), edge('raw.cents', 'copy.cents')];
    const sql = `CREATE TABLE SHOP.RAW (CENTS INT, STATE TEXT); CREATE TABLE COPY (CENTS INT);
      INSERT INTO COPY SELECT CENTS FROM SHOP.RAW;`;
    expect(await againstSql(old, sql)).toBe('No changes.\n');
  });

  test('a name that could be either of two tables is matched with neither', async () => {
    const twins = [table('a'), { type: 'table', name: { database: 'db', schema: 'old', table: 'a' } }];
    expect((await againstSql(twins, 'CREATE TABLE a (x INT);')).split('\n').slice(0, 3)).toEqual([
      '+ table a',
      '- table db.old.a',
      '- table db.shop.a',
    ]);
  });
});

test('an input that is missing fails the command, and is not taken for an empty one', async () => {
  const { code, stdout, stderr } = await metaferry(
    folderWith({ 'old.jsonl': model(SHOP) }),
    'diff old.jsonl new.jsonl',
  );
  expect([code, stdout, stderr.split('\n')[0]]).toEqual([1, '', expect.stringMatching(/^error: .*new\.jsonl/)]);
});
