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

const COMMAND_LINE_HEADER = ['SOURCE', 'TARGET']
  .flatMap((side) => ['DB', 'SCHEMA', 'TABLE_ID', 'TABLE', 'COLUMN_ID', 'COLUMN'].map((part) => `${side}_${part}`))
  .concat('RELATION_TYPE', 'EFFECTTYPE')
  .join();
const readCommandLine = (...lines: string[]) => readExport([COMMAND_LINE_HEADER, ...lines, ''].join('\n'));

test('command-line output has the schema in the table name, and its error log is passed on', async () => {
  const { edges, warnings } = await readCommandLine(
    'default,hr,4,hr.staff,5,pay,default,default,9,costs,10,pay,direct,insert',
    'Error log:',
    '"x" has a syntax error, near: "x',
  );
  expect(edges).toEqual(['hr.staff -> costs', 'hr.staff.pay -> costs.pay']);
  expect(warnings).toEqual(['sqlflow-missing-lineage: SQLFlow reports: "x" has a syntax error, near: "x']);
});

test('two columns of one name in a result set are told apart by their ids', async () => {
  const { columnEdges } = await readCommandLine(
    ',,1,a,2,id,,,5,RS-1,6,id,direct,select',
    ',,3,b,4,id,,,5,RS-1,7,id,direct,select',
    ',,5,RS-1,6,id,,,8,t,9,a_id,direct,insert',
    ',,5,RS-1,7,id,,,8,t,10,b_id,direct,insert',
  );
  expect(columnEdges).toEqual(['a.id -> t.a_id', 'b.id -> t.b_id']);
});

test.each([
  [',"hr","hr"."staff","Pay",,,t,y,fdd,insert', 'hr.staff(Pay)'],
  [',"hr","hr".staff,pay,,,t,y,fdd,insert', 'hr.staff(pay)'],
  [',,s,"net" + "tax",,,t,y,fdd,insert', 's("net" + "tax")'],
  [",,s,a || ',' || b,,,t,y,fdd,insert", "s(a || ',' || b)"],
  [",,s,TRIM(a,')'),,,t,y,fdd,", "s(TRIM(a,')'))"],
  [',,[s,1],`a,b`,,,t,y,fdd,insert', 's,1(a,b)'],
  [',,s,NVL(a,\n0),,,t,y,fdd,insert', 's(NVL(a,\n0))'],
  [",,s,o'clock,,,t,y,fdd,insert", "s(o'clock)"],
  [",,s,o'clock,,,t,y,fdd,it's", "s(o'clock)"],
  [',,s,"say ""a,\nb""",,,t,y,fdd,insert', 's(say "a,\nb")'],
  ['"","","s",""Pay"","","","t","y","fdd","insert"', 's(Pay)'],
  ['"","","s","""Pay""","","","t","y","fdd","insert"', 's(Pay)'],
])('the row %j names %j', async (row, table) => {
  const { tables, columnEdges, warnings } = await readExport(csv(row, ',,a,x,,,t,y,fdd,insert'));
  expect([tables.toSorted(), columnEdges.length, warnings]).toEqual([['a(x)', table, 't(y)'], 2, []]);
});

test('the result of a subquery is no table, even where no other name shows that the rows are not collapsed', async () => {
  const { edges } = await readExport(csv(',,a,x,,,RESULT_OF_A,x,fdd,select', ',,RESULT_OF_A,x,,,t,y,fdd,insert'));
  expect(edges).toEqual(['a -> t', 'a.x -> t.y']);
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
  expect((await readExport(`${header}\n;;a;;;b;etl.load;f00\n;;b;;;c;etl.load;\n`)).edges).toEqual([
    'a -> b',
    'b -> c',
    'sqlflow:routine:etl.load:f00 READS a',
    'sqlflow:routine:etl.load:f00 WRITES b',
    'sqlflow:routine:etl.load:query:c READS b',
    'sqlflow:routine:etl.load:query:c WRITES c',
  ]);
});

test.each([
  [',,a,x,y,,,t,y,fdd,insert', 'export:2: the row has 11 cells, but the header has 10'],
  ['"","","a","x","","","t","y","fdd","ins', 'export:2: a quote or bracket is never closed'],
  [',,a,"x,y",,,t,y,fdd', 'export:2: the row has 9 cells, but the header has 10'],
  [',,,x,,,t,y,fdd,insert', 'export:2: source_table: is empty'],
])('the row %s is refused', async (row, message) => {
  expect(await failureOf(readExport(csv(row)))).toBe(message);
});
