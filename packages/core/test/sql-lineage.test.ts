import { execFileSync } from 'node:child_process';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  describeRef,
  type Edge,
  readAll,
  type ReadSettings,
  recordsSource,
  type Ref,
  type SourceRecord,
  type Table,
  type TableName,
} from '../src/index.ts';

function nameOf(dotted: string): TableName {
  const [table, schema, database] = dotted.split('.').toReversed();
  return { ...(database && { database }), ...(schema && { schema }), table: table! };
}
const table = (name: string, columns = '', more: Partial<Table> = {}): Table => ({
  type: 'table',
  name: nameOf(name),
  ...(columns && { columns: columns.split(' ').map((column) => ({ name: column })) }),
  ...more,
});
const view = (name: string, columns: string, definition: string) => table(name, columns, { kind: 'view', definition });
const tableRef = (name: string): Ref => ({ ref: 'table', name: nameOf(name) });
const columnRef = (name: string, column: string): Ref => ({ ref: 'column', name: nameOf(name), column: [column] });
const direct = (from: Ref, to: Ref): Edge => ({ type: 'edge', kind: 'direct', from, to });

async function lineage(given: SourceRecord[], settings: Partial<ReadSettings> = {}) {
  const { records, report } = await readAll({ sources: [{ use: recordsSource(given) }], ...settings });
  const edges = records.filter((record) => record.type === 'edge').filter((edge) => edge.derivedFrom);
  const shown = edges.map(
    ({ from, kind, to }) => `${describeRef(from)} ${kind === 'direct' ? '>' : '~'} ${describeRef(to)}`,
  );
  return {
    edges,
    shown: shown.toSorted(),
    report,
    warnings: report.warnings.map(({ code, count }) => `${code} ${count}`),
  };
}

const orders = table('s.orders', 'id net day');

test('a definition gives direct and indirect edges, with the expression', async () => {
  const { shown, edges, warnings } = await lineage([
    view('s.big', 'id gross', 'SELECT id, net * 2 AS gross FROM orders WHERE day > 7'),
    orders,
  ]);
  expect(shown).toEqual([
    's.orders > s.big',
    's.orders.day ~ s.big',
    's.orders.id > s.big.id',
    's.orders.net > s.big.gross',
  ]);
  expect(edges.find(({ expression }) => expression)).toMatchObject({
    expression: 'net * 2',
    derivedFrom: 'definition',
  });
  expect(warnings).toEqual([]);
});

test.for([
  ['that has its own column names', 'SELECT id, net + 1 FROM orders'],
  ['whose DDL has its old name', 'CREATE VIEW former (a, b) AS SELECT id, net FROM orders'],
  ['whose query lists them in another order', 'SELECT net AS b, id AS a FROM orders'],
])('a view %s gets lineage into its columns', async ([, definition]) => {
  expect((await lineage([orders, view('s.v', 'a b', definition!)])).shown).toEqual([
    's.orders > s.v',
    's.orders.id > s.v.a',
    's.orders.net > s.v.b',
  ]);
});

test('a bare name is looked for beside the view, then in its database, and never in another', async () => {
  const { shown } = await lineage([
    ...['d.mine.t', 'd.other.t', 'd.other.u', 'e.mine.u'].map((name) => table(name, 'x')),
    view('d.mine.v', 'x', 'SELECT x FROM t UNION SELECT x FROM u'),
  ]);
  expect(shown.filter((edge) => edge.endsWith('.x'))).toEqual(['d.mine.t.x > d.mine.v.x', 'd.other.u.x > d.mine.v.x']);
});

test('a view that reads its own bare name is not taken to read itself', async () => {
  const { shown, warnings } = await lineage([orders, view('mart.orders', 'id', 'SELECT id FROM orders')]);
  expect([shown, warnings]).toEqual([['orders > mart.orders', 'orders.id > mart.orders.id'], ['ambiguous-name 2']]);
});

test('a write inside a WITH gives lineage, though the statement is a SELECT', async () => {
  const sql = 'WITH moved AS (INSERT INTO s.t SELECT id FROM s.orders RETURNING x) SELECT count(*) FROM moved';
  const { shown } = await lineage([orders, table('s.t', 'x'), { type: 'script', sql, dialect: 'postgres' }]);
  expect(shown).toEqual(['s.orders > s.t', 's.orders.id > s.t.x']);
});

test('stars resolve through views that list no columns, in any order', async () => {
  const records: SourceRecord[] = [
    table('s.t', 'x'),
    view('s.a', '', 'SELECT * FROM t'),
    view('s.b', '', 'CREATE VIEW b AS SELECT * FROM a'),
    table('s.c'),
    { type: 'script', sql: 'SELECT * FROM s.b', target: tableRef('s.c') },
    view('s.d', 'x', 'SELECT * FROM c'),
  ];
  const orderings = fc.shuffledSubarray(records, { minLength: records.length });
  const property = fc.asyncProperty(orderings, async (shuffled) => {
    const { shown, warnings } = await lineage(shuffled);
    expect(shown.filter((edge) => edge.endsWith('.x'))).toEqual([
      's.a.x > s.b.x',
      's.b.x > s.c.x',
      's.c.x > s.d.x',
      's.t.x > s.a.x',
    ]);
    expect(warnings.join()).not.toContain('sql-');
  });
  await fc.assert(property, { seed: 1, numRuns: 5 });
});

test('views that select from each other keep their table lineage, with a warning each', async () => {
  const { shown, warnings } = await lineage([view('s.a', '', 'SELECT * FROM b'), view('s.b', '', 'SELECT * FROM a')]);
  expect([shown, warnings]).toEqual([['s.a > s.b', 's.b > s.a'], ['sql-unexpanded-star 2']]);
});

test('the SQL end of an edge stands for the tables and columns that it reads', async () => {
  const from: Ref = { ref: 'sql', sql: 'SELECT id, sum(net) AS total FROM orders GROUP BY id' };
  const into = async (to: Ref, ...records: SourceRecord[]) =>
    (await lineage([orders, ...records, direct(from, to)])).shown;
  expect(await into({ ref: 'id', id: 'x' }, table('s.sums', 'id total', { id: 'x' }))).toEqual([
    's.orders > s.sums',
    's.orders.id > s.sums.id',
    's.orders.id ~ s.sums',
    's.orders.net > s.sums.total',
  ]);
  expect(await into({ ref: 'id', id: 'c' }, { type: 'asset', kind: 'chart', id: 'c', name: 'Sales' })).toEqual([
    's.orders > c',
    's.orders.id > c',
    's.orders.id ~ c',
    's.orders.net > c',
  ]);
  expect(await into(columnRef('s.sums', 'total'), table('s.sums', 'id total'))).toEqual([
    's.orders > s.sums.total',
    's.orders.id ~ s.sums.total',
    's.orders.net > s.sums.total',
  ]);
});

test("a routine's body links the tables that it moves data between", async () => {
  const definition =
    'CREATE PROCEDURE s.p() LANGUAGE plpgsql AS $$ BEGIN INSERT INTO log SELECT id FROM orders; END $$';
  const routine: SourceRecord = {
    type: 'asset',
    kind: 'routine',
    id: 'p',
    name: 'p',
    schema: 's',
    definition,
    dialect: 'postgres',
  };
  expect((await lineage([orders, table('s.log', 'n'), routine])).shown).toEqual([
    's.orders > s.log',
    's.orders.id > s.log.n',
  ]);
});

test('what a source states about a column is not contradicted, and the other columns are filled in', async () => {
  const records = [orders, view('s.v', 'a b', 'SELECT id AS a, net AS b FROM orders')];
  const stated = (column: string) => direct(columnRef('s.orders', 'day'), columnRef('s.v', column));
  expect((await lineage([...records, stated('a')])).shown).toEqual(['s.orders > s.v', 's.orders.net > s.v.b']);
  expect((await lineage([...records, stated('a'), stated('b')])).shown).toEqual([]);
});

test("where an asset's inputs are stated, its definition adds no table that is not listed", async () => {
  const definition = 'SELECT o.id, p.age FROM s.orders o, people p';
  const job: SourceRecord = { type: 'asset', kind: 'job', id: 'j', name: 'j', definition };
  const stated = direct(tableRef('s.orders'), { ref: 'id', id: 'j' });
  expect((await lineage([orders, job])).shown).toContain('people.age > j');
  const { shown, warnings } = await lineage([orders, job, stated]);
  expect([shown.filter((edge) => edge !== 's.orders > j'), warnings]).toEqual([['s.orders.id > j'], []]);
});

test('an INSERT into a table of unknown columns gives table lineage, and no guess', async () => {
  const { shown, warnings } = await lineage([
    orders,
    table('s.t'),
    { type: 'script', sql: 'INSERT INTO s.t SELECT id FROM s.orders' },
  ]);
  expect([shown, warnings]).toEqual([['s.orders > s.t'], ['sql-unknown-target-columns 1']]);
});

test('a bad statement is a warning with its place and without its literals, and costs only itself', async () => {
  const sql = "INSERT INTO s.t (x) SELECT 'hunter2' 4242 ((;\nINSERT INTO s.t (x) SELECT id FROM s.orders";
  const { shown, report } = await lineage([
    orders,
    table('s.t', 'x'),
    { type: 'script', sql, file: 'load.sql', line: 10 },
  ]);
  expect(shown).toContain('s.orders.id > s.t.x');
  expect(report.warnings).toMatchObject([{ code: 'sql-syntax', count: 1, samples: [{ file: 'load.sql', line: 10 }] }]);
  expect(JSON.stringify(report)).not.toMatch(/hunter2|4242/);
});

test('definitions that are not SQL raise no warning', async () => {
  const texts = [
    'SUM([Sales]) / 2',
    'let Source = Sql.Database("a") in Source',
    'Select the rows, that matter; to us!',
  ];
  const { shown, warnings } = await lineage(
    texts.flatMap((definition, index): SourceRecord[] => [
      { type: 'asset', kind: 'chart', id: `c${index}`, name: 'c', definition },
      table(`s.t${index}`, '', { columns: [{ name: 'x', definition }] }),
    ]),
  );
  expect([shown, warnings]).toEqual([[], []]);
});

test("a source's name rules apply to the names in its SQL", async () => {
  const script: SourceRecord = { type: 'script', sql: 'INSERT INTO t SELECT id FROM old.orders' };
  const rules = { defaults: { schema: 's' }, rename: [{ from: { schema: 'old' }, to: { schema: 's' } }] };
  const sources = [
    { use: recordsSource([orders, table('s.t', 'x'), table('z.t', 'x')]) },
    { use: recordsSource([script]), ...rules },
  ];
  expect((await lineage([], { sources })).shown).toEqual(['s.orders > s.t', 's.orders.id > s.t.x']);
});

test('logged queries give lineage only when asked, once for each shape, and without their literals', async () => {
  const log = [1, 2, 3].flatMap((n): SourceRecord[] => [
    { type: 'query', schema: 's', sql: `INSERT INTO t SELECT net * ${n} FROM orders` },
    { type: 'query', schema: 's', sql: `INSERT INTO t SELECT ${n} ((` },
  ]);
  const records = [orders, table('s.t', 'x'), ...log];
  expect((await lineage(records)).shown).toEqual([]);
  const { shown, edges, warnings } = await lineage(records, { queryLineage: true });
  expect([shown, warnings]).toEqual([['s.orders > s.t', 's.orders.net > s.t.x'], ['sql-syntax 1']]);
  expect(edges.map(({ derivedFrom, expression }) => [derivedFrom, expression])).toEqual([
    ['log', undefined],
    ['log', undefined],
  ]);
});

test('a masked query parses, though SQL allows only a literal where it has a question mark', async () => {
  const sql = 'INSERT INTO s.t SELECT (net->>?)::numeric(?, ?) FROM s.orders WHERE day > date ?';
  const { shown } = await lineage([orders, table('s.t', 'x'), { type: 'query', sql, dialect: 'postgres' }], {
    queryLineage: true,
  });
  expect(shown).toEqual(['s.orders > s.t', 's.orders.day ~ s.t', 's.orders.net > s.t.x']);
});

test.for([
  ['CREATE TABLE t (x int REFERENCES u ON UPDATE CASCADE)', 'false'],
  ['CREATE TABLE t AS SELECT 1 AS x', 'true'],
])('for %s, that the analyzer is loaded is %s', ([definition, expected]) => {
  const program = `
    import { registerHooks } from 'node:module';
    let loaded = false;
    registerHooks({ load: (url, context, next) => ((loaded ||= url.includes('/sql-lineage/')), next(url, context)) });
    const { readAll, recordsSource } = await import(${JSON.stringify(new URL('../src/index.ts', import.meta.url))});
    await readAll({ sources: [{ use: recordsSource([${JSON.stringify(table('t', 'x', { definition }))}]) }] });
    process.stdout.write(String(loaded));`;
  const words = ['--conditions=metaferry-source', '--input-type=module'];
  expect(execFileSync(process.execPath, words, { input: program, encoding: 'utf8' })).toBe(expected);
});
