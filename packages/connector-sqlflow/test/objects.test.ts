import { expect, test } from 'vitest';
import { modelOf, readExport } from './exports.ts';

test.each<[Record<string, string>, object]>([
  [
    { name: 'hr.staff', schema: 'hr' },
    { schema: 'hr', table: 'staff' },
  ],
  [
    { name: 'hr.staff', database: 'hr' },
    { database: 'hr', table: 'staff' },
  ],
  [
    { name: 'staff', database: 'firm', schema: 'hr' },
    { database: 'firm', schema: 'hr', table: 'staff' },
  ],
  [
    { name: 'hr.staff', database: 'firm' },
    { database: 'firm', schema: 'hr', table: 'staff' },
  ],
  [{ name: 'staff', database: 'DEFAULT', schema: '""' }, { table: 'staff' }],
  [{ name: '"a.b".[c]]d].`e.f`' }, { database: 'a.b', schema: 'c]d', table: 'e.f' }],
  [{ name: 'firm..staff' }, { database: 'firm', table: 'staff' }],
  [{ name: 'east.firm.hr.staff' }, { instance: 'east', database: 'firm', schema: 'hr', table: 'staff' }],
  [
    { name: 'hr.staff@hq.example', schema: 'hr' },
    { schema: 'hr', table: 'staff@hq.example' },
  ],
  [
    { name: 'v1.2', schema: 'hr' },
    { schema: 'hr', table: 'v1.2' },
  ],
  [{ name: '"員工 "' }, { table: '員工 ' }],
  [
    { name: '`firm-1.hr.staff`', vendor: 'bigquery' },
    { database: 'firm-1', schema: 'hr', table: 'staff' },
  ],
  [
    { name: 'default.staff', database: 'default', vendor: 'hive' },
    { database: 'default', table: 'staff' },
  ],
  [{ name: 'staff', database: 'default', vendor: 'hive' }, { table: 'staff' }],
])('%j is named %j', async ({ vendor = 'oracle', ...fields }, name) => {
  const { records } = await readExport({ dbvendor: `dbv${vendor}`, dbobjs: [{ id: '1', type: 'table', ...fields }] });
  expect(records.map((record) => record.type === 'table' && record.name)).toEqual([name]);
});

test('columns keep their types, key flags and unknown fields, and system columns go', async () => {
  const columns = [
    { id: '2', name: '"Id"', dataType: 'number', primaryKey: true },
    { id: '3', name: 'a.b, c', unqiueKey: true, collation: 'C' },
    { id: '4', name: 'Rows', source: 'SYSTEM' },
  ];
  const { records, warnings } = await readExport({
    dbvendor: 'dbvoracle',
    dbobjs: [{ id: '1', name: 't', alias: 'x', type: 'table', columns, zone: 2 }],
  });
  expect(records).toEqual([
    {
      type: 'table',
      name: { table: 't' },
      kind: 'table',
      dialect: 'oracle',
      properties: { 'sqlflow.zone': 2 },
      columns: [
        { name: 'Id', dataType: 'number', primaryKey: true },
        { name: 'a.b, c', properties: { unique: true, 'sqlflow.collation': 'C' } },
      ],
      sources: ['sqlflow'],
    },
  ]);
  expect(warnings).toEqual([
    'unknown-field: this field of objects is unknown, and is kept as a property',
    'unknown-field: this field of columns is unknown, and is kept as a property',
  ]);
});

test('a relation that is only read has no kind, so it cannot contradict a source that knows it is a view', async () => {
  const { records } = await readExport(modelOf(['v.a <- t.a'], { v: 'view' }));
  expect(records.flatMap((record) => (record.type === 'table' ? [record.kind] : []))).toEqual([undefined, 'view']);
});

test.each([{ type: 'er' }, { effectType: 'foreign_key' }])('%j is a foreign key, and no flow', async (mark) => {
  const model = modelOf(['orders.buyer <- people.id']);
  Object.assign(model.relationships[0]!, mark);
  const { records, edges } = await readExport(model);
  expect(edges).toEqual([]);
  expect(records[0]).toMatchObject({
    foreignKeys: [{ columns: ['buyer'], target: { table: 'people' }, targetColumns: ['id'] }],
  });
});

test('a name that dynamic SQL builds keeps its edge and is not listed, and "unknown" links nothing', async () => {
  const { tables, edges } = await readExport(
    modelOf(['t.* <- log_PLACEHOLDER.*', 'unknown.a <- t.a', 'u.a <- unknown.a']),
  );
  expect([tables, edges]).toEqual([['t(a)', 'u(a)'], ['log_PLACEHOLDER -> t']]);
});

test('packages, routines and statements become assets, linked by calls, reads and writes', async () => {
  const model = modelOf(['R.a <- s.a', 't.a <- R.a', 'R.RelationRows <~ f.k', 't.RelationRows <~ R.RelationRows']);
  Object.assign(model.relationships[1]!, { processId: 'p', effectType: 'insert' });
  const load = (id: string, dataType: string) => ({
    id,
    name: 'load',
    type: 'procedure',
    arguments: [{ name: 'day', dataType, inout: 'in' }],
  });
  const process = { id: 'p', name: 'Query Insert-1', procedureName: 'etl.load', procedureId: 'l1', queryHashId: 'abc' };
  const schema = {
    name: 'DEFAULT',
    tables: model.dbobjs.filter(({ type }) => type === 'table'),
    others: model.dbobjs.filter(({ type }) => type !== 'table'),
    processes: [process],
    packages: [{ id: 'e', name: 'etl', procedures: [load('l1', 'date'), load('l2', 'text')] }],
  };
  const call = {
    type: 'call',
    caller: { id: 'l2', name: 'load' },
    callees: [{ id: 'l1' }, { id: 'x', name: 'audit.log' }],
  };
  const { assets, edges, records, warnings } = await readExport({
    dbobjs: { servers: [{ schemas: [schema] }] },
    relationships: [...model.relationships, call],
    processes: [{ ...process, type: 'sstinsert' }],
  });
  const [byDate, byText] = ['date', 'text'].map((type) => `sqlflow:routine:etl.load(${type})`);
  expect(
    assets.map(({ id, kind, nativeType, parent }) => [id, kind, nativeType, parent?.ref === 'asset' && parent.id]),
  ).toEqual([
    ['sqlflow:package:etl', 'routine', 'package', false],
    ['sqlflow:routine:audit.log', 'routine', undefined, false],
    [byDate, 'routine', 'procedure', 'sqlflow:package:etl'],
    [`${byDate}:abc`, 'job', 'sstinsert', byDate],
    [byText, 'routine', 'procedure', 'sqlflow:package:etl'],
  ]);
  expect(assets[2]!.properties).toEqual({ 'sqlflow.arguments': [{ name: 'day', dataType: 'date', inout: 'in' }] });
  expect(edges.filter((edge) => edge.startsWith('sqlflow:'))).toEqual([
    `${byDate}:abc READS f`,
    `${byDate}:abc READS s`,
    `${byDate}:abc WRITES t`,
    `${byText} CALLS sqlflow:routine:audit.log`,
    `${byText} CALLS ${byDate}`,
  ]);
  expect(records).toContainEqual(
    expect.objectContaining({ kind: 'direct', properties: { 'sqlflow.effectType.insert': true } }),
  );
  expect(warnings).toEqual([]);
});

test('an unknown type is a table where it is listed among tables, and otherwise a result set', async () => {
  const tables = [
    { id: '1', name: 'a', type: 'icebergTable' },
    { id: '2', name: 'b', type: 'select_list' },
  ];
  const others = [{ id: '3', name: 'c', type: 'icebergTable' }];
  expect((await readExport({ dbobjs: { servers: [{ schemas: [{ tables, others }] }] } })).tables).toEqual(['a()']);
});

test('table-level halves are joined on their process', async () => {
  const dbobjs = ['a', 'b', 'p', 'q', 'x', 'y'].map((id) => ({
    id,
    name: id,
    type: 'pq'.includes(id) ? 'process' : 'table',
    queryHashId: id,
  }));
  const relationships = ['ap', 'px', 'bq', 'qy'].map(([from, to]) => ({
    type: 'fdd',
    target: { id: to },
    sources: [{ id: '9', sourceId: from }],
  }));
  const { edges } = await readExport({ dbobjs, relationships });
  expect(edges.filter((edge) => edge.includes('->'))).toEqual(['a -> x', 'b -> y']);
  expect(edges).toContain('sqlflow:process:p READS a');
});
