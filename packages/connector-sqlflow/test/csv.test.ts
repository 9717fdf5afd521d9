import { testSource } from '@metaferry/testkit';
import { expect, test } from 'vitest';
import { sqlflowSource } from '../src/index.ts';
import { failureOf, LOAD_EDGES, readExport } from './exports.ts';

const HEADER =
  'source_db,source_schema,source_table,source_column,target_db,target_schema,target_table,target_column,relation_type,effect_type';
const csv = (...rows: string[]) => `${[HEADER, ...rows].join('\n')}\n`;
const LOAD = csv(
  ...['net', 'tax'].map((column) => `DEFAULT,DEFAULT,orders,${column},DEFAULT,DEFAULT,sales,total,fdd,create_view`),
);

testSource(sqlflowSource, { files: { 'load.csv': LOAD } });

test.each(
  Object.entries({
    "the server's export": LOAD,
    'the quoted download': LOAD.replace('effect_type', 'effectType')
      .replaceAll('DEFAULT', '""')
      .replaceAll('orders', '"orders"'),
    semicolons: LOAD.replaceAll(',', ';'),
    'tabs in UTF-16': Buffer.from(`\uFEFF${LOAD.replaceAll(',', '\t')}`, 'utf16le'),
    'a title, CRLF and blank rows': `Lineage\n\n${LOAD}`.replaceAll('\n', '\r\n\r\n'),
    'a trailing separator': LOAD.replaceAll('\n', ',\n'),
    'a spaced, upper-case header': LOAD.replace(HEADER, HEADER.toUpperCase().replaceAll('_', ' ')),
    'columns in another order': LOAD.replaceAll(/^.+/gm, (row) => row.split(',').reverse().join()),
  }),
)('%s gives the same lineage', async (_, content) => {
  const { edges, records, warnings } = await readExport(content);
  expect([edges, warnings]).toEqual([LOAD_EDGES, []]);
  expect(records[1]).toMatchObject({ name: { table: 'sales' }, kind: 'view' });
});

test('command-line output has the schema in the table name, and its error log is passed on', async () => {
  const header = ['SOURCE', 'TARGET'].flatMap((side) =>
    ['DB', 'SCHEMA', 'TABLE_ID', 'TABLE', 'COLUMN_ID', 'COLUMN'].map((part) => `${side}_${part}`),
  );
  const { edges, warnings } = await readExport(
    `${header.join()},RELATION_TYPE,EFFECTTYPE\ndefault,hr,4,hr.staff,5,pay,default,default,9,costs,10,pay,direct,insert\nError log:\nsyntax error, near: "x\n`,
  );
  expect(edges).toEqual(['hr.staff -> costs', 'hr.staff.pay -> costs.pay']);
  expect(warnings).toEqual(['sqlflow-missing-lineage: SQLFlow reports: syntax error, near: "x']);
});

test('result sets, row counts, paths and keys are understood in rows too', async () => {
  const { edges, tables } = await readExport(
    csv(
      ',,a,x,,,RS-1,NVL(x,0),fdd,select',
      ',,RS-1,NVL(x,0),,,t,y,fdd,insert',
      ',,a,day,,,t,RELATIONROWS,fdr,insert',
      ',,s3://b/c.csv,*,,,a,*,fdd,',
      ',,a,x,,,u,y,fdd,foreign_key',
    ),
  );
  expect(edges).toEqual(['a -> t', 'a.day ~> t', 'a.x -> t.y', 'sqlflow:path:s3://b/c.csv -> a']);
  expect(tables).toEqual(['a(x,day)', 't(y)', 'u(y)']);
});

test('calls of one function cannot be told apart without ids, so no false edge goes through them', async () => {
  const { edges, report } = await readExport(
    csv(',,SUM,SUM,,,t,x,fdd,insert', ',,a,x,,,SUM,SUM,fdd,function', ',,b,y,,,SUM,SUM,fdd,function'),
  );
  expect([edges, report.warnings[0]!.code]).toEqual([[], 'sqlflow-orphan-column']);
});

test('the table-level layout links tables, and names their statement and its routine', async () => {
  const header =
    'source_db;source_schema;source_table;target_db;target_schema;target_table;procedure_names;query_hash_id';
  expect((await readExport(`${header}\n;;a;;;b;etl.load;f00\n`)).edges).toEqual([
    'a -> b',
    'sqlflow:routine:etl.load:f00 READS a',
    'sqlflow:routine:etl.load:f00 WRITES b',
  ]);
});

test.each([
  [',,a,x,y,,,t,y,fdd,insert', 'export:2: the row has 11 cells, but the header has 10'],
  [',,,x,,,t,y,fdd,insert', 'export:2: source_table: is empty'],
])('the row %s is refused', async (row, message) => {
  expect(await failureOf(readExport(csv(row)))).toBe(message);
});
