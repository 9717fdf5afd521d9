import { testSource } from '@metaferry/testkit';
import { expect, test } from 'vitest';
import { sqlflowSource } from '../src/index.ts';
import { failureOf, LOAD_EDGES, readExport } from './exports.ts';

const document = (body: string) => `<?xml version="1.0" encoding="UTF-8"?>\n<dlineage>${body}\n</dlineage>\n`;

const LOAD = document(`
  <table id="1" name="orders" type="table"><column id="2" name="net"/><column id="3" name="&quot;tax&quot;"/></table>
  <view id="4" name="sales" type="view"><column id="5" name="total" primaryKey="true"/></view>
  <resultset id="6" name="RS-1" type="select_list"><column id="7" name="total"/></resultset>
  <relationship id="1" type="fdd" effectType="select">
    <target id="7" column="total" parent_id="6" parent_name="RS-1"/>
    <source id="2" column="net" parent_id="1">
      <transforms><transform type="expression"><code>net &amp; <![CDATA[<tax>]]></code></transform></transforms>
    </source>
    <source id="3" column="TAX" parent_id="1"/>
  </relationship>
  <relation id="2" type="fdd" effectType="create_view">
    <target id="5" column="total" parent_id="4"/><source id="7" column="total" parent_id="6"/>
  </relation>`);

testSource(sqlflowSource, { files: { 'load.xml': LOAD } });

test('XML gives lineage, flags and transforms as JSON does', async () => {
  const { edges, records, warnings } = await readExport(LOAD);
  expect([edges, warnings]).toEqual([LOAD_EDGES, []]);
  expect(records).toContainEqual(
    expect.objectContaining({ kind: 'view', columns: [{ name: 'total', primaryKey: true }] }),
  );
  expect(records).toContainEqual(expect.objectContaining({ expression: 'net & <tax>' }));
});

test.each([
  `\uFEFF${LOAD.replaceAll('\n', '\r\n')}`,
  Buffer.from(`\uFEFF${LOAD}`, 'utf16le'),
  `\n\n${LOAD}`,
  LOAD.replace(/.*/, '<!-- saved -->'),
])('%# XML as people save it gives the same lineage', async (content) =>
  expect((await readExport(content)).edges).toEqual(LOAD_EDGES),
);

test('errors within the document and the log below it are warnings', async () => {
  const content = `${LOAD.replace('</dlineage>', '<error errorMessage="bad join" errorType="AnalyzeError"/></dlineage>')}Error log:\nno root node\n`;
  expect((await readExport(content)).warnings).toEqual([
    'sqlflow-missing-lineage: SQLFlow reports: bad join',
    'sqlflow-missing-lineage: SQLFlow reports: no root node',
  ]);
});

test.each([
  [LOAD.replace('</dlineage>', ''), 'the XML is cut short'],
  [LOAD.replace('</view>', '</table>'), 'export:4: not valid XML'],
  [LOAD + '<dlineage/>', 'export:17: '],
  [LOAD.replace(' name="sales"', ''), 'export:4: name: expected string, but it is missing'],
])('%# broken XML is refused with its place and cause', async (content, message) => {
  expect(await failureOf(readExport(content))).toContain(message);
});

test('the oldest dialect reuses ids, and can name a whole table as a source', async () => {
  const { edges } = await readExport(
    document(`
      <table id="1" name="a" type="table"><column id="1" name="x"/></table>
      <table id="2" name="b" type="table"><column id="1" name="y"/><column id="2" name="n"/></table>
      <relation type="dataflow"><target id="1" column="y" parent_id="2"/><source id="1" column="x" parent_id="1"/></relation>
      <relation type="dataflow_recordset"><target id="2" column="n" parent_id="2"/><source source_id="1" source_name="a"/></relation>`),
  );
  expect(edges).toEqual(['a -> b', 'a ~> b.n', 'a.x -> b.y']);
});

test('paths, stages and streams are assets in the lineage, and a path loses its credentials', async () => {
  const { assets, edges, tables } = await readExport(
    document(`
      <path id="1" name="x" uri="'https://me:pw@files.example/a.b/c.csv?sig=abc'" type="path" fileFormat="CSV"/>
      <stage id="2" name="raw.inbox" schema="raw" type="stage" processIds="9"/>
      <process id="9" name="Query Create Stage" type="Create Stage"/>
      <table id="3" name="t" type="table"><column id="4" name="a"/><column id="5" name="URI='C.CSV'"/></table>
      <stream id="6" name="changes" type="stream"/>
      <relation type="fdd"><target id="7" column="u" parent_id="2"/><source id="8" column="u" parent_id="1"/></relation>
      <relation type="fdd"><target id="4" column="a" parent_id="3"/><source id="7" column="u" parent_id="2"/></relation>
      <relation type="fdd"><target id="10" column="PseudoRows" parent_id="6"/><source id="11" column="PseudoRows" parent_id="3"/></relation>`),
  );
  const [path, statement] = [
    'sqlflow:path:https://files.example/a.b/c.csv',
    'sqlflow:process:query create stage:inbox',
  ];
  expect(assets[0]).toMatchObject({ id: path, kind: 'file', properties: { 'sqlflow.fileFormat': 'CSV' } });
  expect(tables).toEqual(['t(a)']);
  expect(edges).toEqual([
    `${path} -> sqlflow:stage:raw.inbox`,
    `${statement} READS ${path}`,
    `${statement} WRITES sqlflow:stage:raw.inbox`,
    'sqlflow:stage:raw.inbox -> t',
    'sqlflow:stage:raw.inbox -> t.a',
    't -> sqlflow:stream:changes',
  ]);
});

test('routines nest in their package, with their arguments and calls', async () => {
  const { assets, edges } = await readExport(
    document(`
      <package id="1" name="etl"><procedure id="2" name="etl.load" type="createprocedure"><argument name="day" datatype="date"/></procedure></package>
      <procedure id="3" name="nightly" type="sstcreatefunction"/>
      <relationship type="call"><caller id="3" name="nightly"/><callee id="2" name="etl.load"/></relationship>`),
  );
  expect(assets.map(({ nativeType }) => nativeType)).toEqual(['package', 'procedure', 'function']);
  expect(edges).toEqual(['sqlflow:routine:nightly CALLS sqlflow:routine:etl.load(date)']);
});

test('an unmarked link is a foreign key only where its columns stand as they do in DDL', async () => {
  const withSourceAt = (line: number) =>
    readExport(
      document(`
        <table id="1" name="people" type="table" coordinate="[5,14,0],[5,20,0]"><column id="2" name="id"/></table>
        <table id="3" name="orders" type="table" coordinate="[1,14,0],[1,20,0]"><column id="4" name="buyer"/></table>
        <relation type="fdd">
          <target id="4" column="buyer" parent_id="3" parent_name="orders" coordinate="[2,2,0],[2,7,0]"/>
          <source id="2" column="id" parent_id="1" coordinate="[${line},2,0],[${line},4,0]"/>
        </relation>`),
    );
  const key = await withSourceAt(6);
  expect([key.edges, key.report.warnings[0]!.code]).toEqual([[], 'sqlflow-assumed-key']);
  expect(key.records[0]).toMatchObject({ foreignKeys: [{ columns: ['buyer'], targetColumns: ['id'] }] });
  expect((await withSourceAt(4)).columnEdges).toEqual(['people.id -> orders.buyer']);
});
