import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { edge, SHOP, table, writePage } from './example-catalog.ts';

const pageOf = async (...settings: Parameters<typeof writePage>) =>
  readFile((await writePage(...settings)).file, 'utf8');

test('the same records in any order give the same page', async () => {
  expect(await pageOf(SHOP.toReversed())).toBe(await pageOf(SHOP));
});

test('the page allows only its own script and style, and no connection', async () => {
  const [, policy] = /"Content-Security-Policy" content="([^"]*)"/.exec(await pageOf(SHOP))!;
  expect(policy!.replaceAll(/'sha256-[^']+'/g, 'HASH').split('; ')).toEqual([
    "default-src 'none'",
    'script-src HASH',
    'style-src HASH',
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ]);
});

test("the page keeps its libraries' licence notices", async () => {
  const page = await pageOf(SHOP);
  for (const library of ['react-dom', '@xyflow/react', '@dagrejs/dagre', 'lucide-react'])
    expect(page).toMatch(new RegExp(`^## ${library} - .*\\n[^#]*Copyright`, 'm'));
});

test('the text of a query is not in the page', async () => {
  const sql = "select * from shop.raw where note = 'private'";
  const page = await pageOf([...SHOP, { type: 'query', sql }, edge('raw', 'revenue', { from: { ref: 'sql', sql } })]);
  expect(page).not.toContain('where note');
});

test('past its limit the page is still written, the rest is counted as lost, and the warning names a filter', async () => {
  const records = [
    table('a', ['x', 'y']),
    table('b', ['x', 'y']),
    edge('a', 'b'),
    edge('a.x', 'b.x'),
    edge('a.y', 'b.y'),
  ];
  const { report } = await writePage(records, { limit: 2 });

  expect(report.sinks[0]!.losses.map(({ kind, count, samples }) => ({ kind, count, samples }))).toEqual([
    { kind: 'table', count: 1, samples: ['shop.b'] },
    { kind: 'column', count: 2, samples: ['shop.b.x', 'shop.b.y'] },
    { kind: 'edge', count: 1, samples: [expect.stringMatching(/^shop\.a.* -> shop\.b/)] },
  ]);
  expect(report.warnings.flatMap(({ samples }) => samples)).toEqual([
    {
      code: 'page-too-large',
      message: 'the catalog is too large for one page, which leaves out 1 table, 2 columns and 1 edge',
      hint: "Narrow the run with filters in a recipe, as in `filters: { include: ['sales.*'] }`, or raise the html option limit.",
    },
  ]);
});
