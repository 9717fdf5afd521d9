import { expect, test } from 'vitest';
import { modelOf, readExport, readFiles } from './exports.ts';

/** A model in which one statement, which has no hash, does all the writing. */
function withStatement(lines: string[], name: string) {
  const model = modelOf(lines);
  model.dbobjs.push({ id: '900', name, type: 'process' });
  for (const relationship of model.relationships) relationship.processId = '900';
  return model;
}

test("neither SQLFlow's ids nor the place of a statement in the input reach an id", async () => {
  const lines = ['t.a <- s.a', 'u.a <- s.a'];
  for (const model of [withStatement(lines, 'Query Insert-1'), withStatement(lines.toReversed(), 'Query Insert-7')]) {
    const { records } = await readExport(model);
    expect(records.flatMap((record) => ('id' in record && record.id) || [])).toEqual([
      'sqlflow:process:query insert:t:u',
    ]);
  }
});

test('two exports that use the same ids for other things do not mix', async () => {
  const { columnEdges } = await readFiles({
    'one.json': JSON.stringify(modelOf(['R.x <- a.x', 'b.x <- R.x'])),
    'two.json': JSON.stringify(modelOf(['R.x <- c.x', 'd.x <- R.x'])),
  });
  expect(columnEdges).toEqual(['a.x -> b.x', 'c.x -> d.x']);
});

test('tables of one name in two schemas merge with their spellings in another export', async () => {
  const types = { 'RAW.ORDERS': 'table', 'MART.ORDERS': 'table' };
  const { tables } = await readFiles({
    'one.json': JSON.stringify(modelOf(['MART.ORDERS.ID <- RAW.ORDERS.ID'], types)),
    'two.json': JSON.stringify(modelOf(['mart.orders.net <- raw.orders.net'])),
  });
  expect(tables).toEqual(['MART.ORDERS(ID,net)', 'RAW.ORDERS(ID,net)']);
});

test('a table that is copied from a linked server stays apart from its copy', async () => {
  const { edges } = await readExport(modelOf(['shop.dbo.orders.* <- east.shop.dbo.orders.*']));
  expect(edges).toEqual(['east.shop.dbo.orders -> shop.dbo.orders']);
});

test('a call is kept when a statement makes it, or when its callee is one call of a function that is not built in', async () => {
  const functions = ['NVL', 'tax', 'audit.log', 'tidy', 'dbms_output.put_line'];
  const call = (caller: string, callee: string, builtIn?: boolean) => ({
    type: 'call',
    caller: { id: caller },
    callees: [{ id: callee }],
    builtIn,
  });
  const { edges } = await readExport({
    dbobjs: [
      { id: 'p', name: 'load', type: 'procedure' },
      { id: 'f', name: 'hr.tax', type: 'function', arguments: [{ dataType: 'int' }] },
      { id: 'q', name: 'Query Insert-1', type: 'process', queryHashId: 'abc' },
      ...functions.map((name) => ({ id: name, name, type: 'function' })),
    ],
    relationships: [
      ...['NVL', 'tax', 'audit.log'].map((callee) => call('p', callee)),
      call('p', 'tidy', false),
      call('p', 'dbms_output.put_line', true),
      call('q', 'f'),
    ],
  });
  expect(edges).toEqual([
    'sqlflow:process:abc CALLS sqlflow:routine:hr.tax(int)',
    'sqlflow:routine:load CALLS sqlflow:routine:audit.log',
    'sqlflow:routine:load CALLS sqlflow:routine:hr.tax(int)',
    'sqlflow:routine:load CALLS sqlflow:routine:tidy',
  ]);
});

const LOAD = '<procedure id="2" schema="HR" name="etl.load" type="mssqlcreateprocedure"/>';
test.each([
  [`<package id="1" schema="HR" name="HR.etl">${LOAD}</package>`, 'sqlflow:routine:hr.etl.load'],
  [LOAD, 'sqlflow:routine:hr."etl.load"'],
])('a statement finds the member of a package by name in %s', async (declared, id) => {
  const { assets } = await readExport(
    `<dlineage>${declared}<process id="3" name="Insert-1" procedureName="etl.load" queryHashId="f00"/></dlineage>`,
  );
  expect(assets.filter(({ nativeType }) => nativeType !== 'package')).toMatchObject([
    { id, nativeType: 'procedure' },
    { id: `${id}:f00`, parent: { id } },
  ]);
});
