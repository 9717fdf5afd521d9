import { gzipSync } from 'node:zlib';
import { describeRef, readAll, tableId } from '@metaferry/core';
import { type Files, folderWith, testSource } from '@metaferry/testkit';
import { expect, test } from 'vitest';
import { sqlSource } from '../src/index.ts';

async function read(files: Files, dialect?: string) {
  const source = { use: sqlSource, with: { path: '.', dialect } };
  const { records, report } = await readAll({ sources: [source], baseDirectory: folderWith(files) });
  const tables = records.filter((record) => record.type === 'table');
  const edges = records
    .filter((record) => record.type === 'edge')
    .filter(({ kind, to }) => kind === 'direct' && to.ref === 'column');
  return {
    tables,
    report,
    outline: tables.map(({ name, columns = [] }) => `${tableId(name)}(${columns.map((column) => column.name).join()})`),
    lineage: edges.map(({ from, to }) => `${describeRef(from)} > ${describeRef(to)}`).toSorted(),
    warnings: report.warnings.map(({ code }) => code),
  };
}

const CUSTOMERS = 'CREATE TABLE shop.customers (id int PRIMARY KEY, name text)';
const ORDERS = `CREATE TABLE shop.orders (
  id int PRIMARY KEY,
  customer int NOT NULL REFERENCES shop.customers,
  code varchar(8) DEFAULT 'x' UNIQUE
)`;

testSource(sqlSource, {
  files: { 'schema.sql': `${CUSTOMERS};\n${ORDERS};\n` },
  truncated: { undetectable: 'SQL has no end mark, and a statement that cannot be parsed is a warning.' },
});

test('DDL gives columns, keys, comments and the definition', async () => {
  const comments = "COMMENT ON TABLE shop.orders IS 'Sales'; COMMENT ON COLUMN shop.orders.code IS 'Promo';";
  const { tables, warnings } = await read({ 'a.sql': `${CUSTOMERS};\n${ORDERS};\n${comments}` }, 'PostgreSQL');
  expect(tables[1]).toEqual({
    type: 'table',
    name: { schema: 'shop', table: 'orders' },
    kind: 'table',
    description: 'Sales',
    definition: ORDERS,
    dialect: 'postgres',
    properties: { uniqueKeys: [['code']] },
    columns: [
      { name: 'id', dataType: 'int', nullable: false, primaryKey: true, position: 1 },
      { name: 'customer', dataType: 'int', nullable: false, primaryKey: false, position: 2 },
      {
        name: 'code',
        dataType: 'varchar(8)',
        nullable: true,
        primaryKey: false,
        position: 3,
        description: 'Promo',
        properties: { default: "'x'" },
      },
    ],
    foreignKeys: [{ columns: ['customer'], target: { schema: 'shop', table: 'customers' }, targetColumns: ['id'] }],
    sources: ['sql'],
  });
  expect(warnings).toEqual([]);
});

const PARTS = [
  'CREATE TABLE t (a int);',
  'ALTER TABLE t ADD COLUMN b int;',
  'CREATE VIEW v AS SELECT * FROM t;',
  'CREATE VIEW w AS SELECT * FROM v;',
  'CREATE TABLE u (c int, d int); INSERT INTO u SELECT * FROM w;',
  'DROP TABLE t; DROP VIEW v;',
];

test.for(['abcdef', 'fedcba', 'daebcf', 'ebfadc'])('the order %s of the files makes no difference', async (names) => {
  const { outline, lineage, warnings } = await read(
    Object.fromEntries(PARTS.map((sql, at) => [`${names[at]}.sql`, sql])),
  );
  expect(outline).toEqual(['t(a,b)', 'u(c,d)', 'v(a,b)', 'w(a,b)']);
  expect(lineage).toEqual(['t.a > v.a', 't.b > v.b', 'v.a > w.a', 'v.b > w.b', 'w.a > u.c', 'w.b > u.d']);
  expect(warnings).toEqual([]);
});

test('a view may come before its table in one file', async () => {
  const { outline, lineage } = await read({ 'a.sql': 'CREATE VIEW v AS SELECT * FROM t; CREATE TABLE t (a int);' });
  expect([outline, lineage]).toEqual([['t(a)', 'v(a)'], ['t.a > v.a']]);
});

test('a view over a table of unknown columns lists none, and lineage still passes through it', async () => {
  const { outline, lineage } = await read({
    'v.sql': 'CREATE VIEW v AS SELECT 1 AS one, t.* FROM t',
    'w.sql': 'CREATE VIEW w AS SELECT b FROM v',
  });
  expect([outline, lineage]).toEqual([['v()', 'w(b)'], ['v.b > w.b']]);
});

test('numbered migrations are played in order, and keys follow a rename', async () => {
  const { outline, tables } = await read({
    'V1__start.sql': 'CREATE TABLE a (id int PRIMARY KEY, old int); CREATE TABLE gone (x int);',
    'V1_1__child.sql': 'CREATE TABLE c (p int REFERENCES a (id)); ALTER TABLE a DROP COLUMN old;',
    'V2__rename.sql': 'ALTER TABLE a RENAME TO b; DROP TABLE gone;',
    'V10__key.sql': 'ALTER TABLE b RENAME COLUMN id TO code;',
    'U2__rename.sql': 'DROP TABLE c;',
    '11_key.down.sql': 'DROP TABLE c;',
  });
  expect(outline).toEqual(['b(code)', 'c(p)']);
  expect(tables[0]!.columns).toMatchObject([{ primaryKey: true }]);
  expect(tables[1]!.foreignKeys).toEqual([{ columns: ['p'], target: { table: 'b' }, targetColumns: ['code'] }]);
});

test('a script is followed through USE and temporary tables', async () => {
  const { outline, lineage } = await read({
    'a.sql': `USE shop\nGO\nCREATE TABLE [dbo].[Orders] (net money)\nCREATE TABLE dbo.Sums (total money)\nGO
      SELECT net INTO #work FROM dbo.orders\nINSERT INTO dbo.sums SELECT sum(net) FROM #work\nGO\n`,
  });
  expect(outline).toEqual(['shop.dbo.Orders(net)', 'shop.dbo.Sums(total)']);
  expect(lineage).toEqual(['shop.dbo.Orders.net > shop.dbo.Sums.total']);
});

test.for([
  ['mysql', 'CREATE TABLE `t` (`a` int AUTO_INCREMENT) ENGINE=InnoDB;'],
  ['oracle', 'CREATE TABLE t (a VARCHAR2(3));'],
  ['bigquery', 'CREATE TABLE `p-1.d.t` (a INT64);'],
  ['postgres', 'CREATE TABLE t (a jsonb);'],
  ['generic', "-- was VARCHAR2\nCREATE TABLE t (a text DEFAULT 'dbo.x');"],
])('with no dialect given, %s is told by its syntax', async ([dialect, sql]) => {
  expect((await read({ 'a.sql': sql! })).tables).toMatchObject([{ dialect }]);
});

test('quoted names that differ in case stay apart where the dialect keeps them apart', async () => {
  const files = { 'a.sql': 'CREATE TABLE "T" (a int); CREATE TABLE t (b int);' };
  expect((await read(files, 'postgres')).outline).toEqual(['T(a)', 't(b)']);
});

test('a bad statement is one warning with its line', async () => {
  const { outline, report } = await read({
    'a.sql': 'CREATE TABLE t (a int);\nCREATE VIEW v AS SELECT ((;\nCREATE TABLE u (a int);',
  });
  expect(outline).toEqual(['t(a)', 'u(a)']);
  expect(report.warnings).toMatchObject([{ code: 'sql-syntax', count: 1, samples: [{ file: 'a.sql', line: 2 }] }]);
});

test('two different tables of one name are reported', async () => {
  const { outline, warnings } = await read({ 'a.sql': 'CREATE TABLE t (a int)', 'b.sql': 'CREATE TABLE t (b int)' });
  expect([outline, warnings]).toEqual([['t(b)'], ['sql-defined-twice']]);
});

test('a file gives the same tables however it was saved', async () => {
  const sql = `${CUSTOMERS};\n${ORDERS};\n`;
  const { tables } = await read({ 'a.sql': sql });
  expect((await read({ 'a.sql': sql.replaceAll(' ', '\u00a0').replaceAll('\n', '\r') })).tables).toEqual(tables);
  expect((await read({ 'a.sql.gz': gzipSync(sql) })).tables).toEqual(tables);
  expect((await read({ 'A.SQL': Buffer.from(`\uFEFF${sql.replaceAll('\n', '\r\n')}`, 'utf16le') })).tables).toEqual(
    tables,
  );
});

test.for([
  ['/* made by hand */ CREATE OR REPLACE VIEW a.b AS SELECT 1', true],
  ['-- load\ninsert into t (a) values (1)', true],
  ['Create table of contents for the report', false],
  ['Select a plan from the list', false],
] as const)('under another name, %j is recognised: %s', ([head, expected]) => {
  expect(sqlSource.recognises!({ name: 'notes.txt', head })).toBe(expected);
});

test('an unknown dialect is a usage error that suggests one', async () => {
  await expect(read({ 'a.sql': CUSTOMERS }, 'snowflak')).rejects.toMatchObject({
    reason: 'usage',
    diagnostics: [{ hint: 'Did you mean "snowflake"?' }],
  });
});
