import { displayName, describeRef, type Edge } from '@metaferry/core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lines, read, SHOP } from './fixtures.ts';

const HEADER = 'group;name;external_id;type;class';
const structures = (...rows: string[]) => ({ 'structures.csv': lines(HEADER, ...rows) });
const relations = (...rows: string[]) => ({ 'relations.csv': lines('parent_external_id;child_external_id', ...rows) });
const show = ({ from, to, kind, name }: Edge) => `${describeRef(from)} ${name ?? kind} ${describeRef(to)}`;

test('reads a table with its name from its ancestors, its columns and its metadata', async () => {
  const { tables, warnings } = await read(SHOP);
  const column = { nativeType: 'Column' };
  expect(warnings).toEqual([]);
  expect(tables).toEqual([
    {
      type: 'table',
      name: { database: 'shop', schema: 'sales', table: 'orders' },
      kind: 'table',
      id: 'pg://shop/sales/orders',
      parent: { ref: 'asset', id: 'pg://shop/sales', kind: 'schema', name: 'sales', nativeType: 'Schema' },
      nativeType: 'Table',
      description: 'One row per order; "net"',
      properties: {
        'truedat.group': 'sales',
        'truedat.class': '',
        'truedat.node': 'Group',
        'truedat.node_group': '',
        'truedat.mutable.rows': '1200',
      },
      columns: [
        { ...column, name: 'id', id: 'pg://shop/sales/orders/id', dataType: 'integer', nullable: false, position: 1 },
        {
          ...column,
          name: 'total',
          id: 'pg://shop/sales/orders/total',
          dataType: 'numeric',
          nullable: true,
          position: 2,
          properties: { 'truedat.node': 'Resource' },
        },
      ],
    },
  ]);
});

test('gives the same records whatever the order of the rows', async () => {
  const { records } = await read(SHOP);
  const shuffled = Object.entries(SHOP).map(([name, text]) => {
    const [header, ...rows] = text.trimEnd().split('\n');
    return fc.shuffledSubarray(rows, { minLength: rows.length }).map((order) => [name, lines(header!, ...order)]);
  });
  for (const files of await fc.sample(fc.tuple(...shuffled), { numRuns: 20, seed: 1 })) {
    expect((await read(Object.fromEntries(files))).records).toEqual(records);
  }
});

describe('kinds', () => {
  test.for([
    ['USER_TABLE', '', 'table table'],
    ['MaterializedView', '', 'table materialized-view'],
    ['Entity', 'table', 'table table'],
    ['Overview', '', 'asset other'],
    ['Table Function', '', 'asset routine'],
    ['Tableau Workbook', '', 'asset report'],
    ['File', 'table', 'asset file'],
    ['Dataset', '', 'asset dataset'],
    ['Dataset', 'table', 'table table'],
  ])('the type %s with the class "%s" is %s', async ([type, stated, expected]) => {
    const { tables, assets } = await read(structures(`g;x;1;${type};${stated}`));
    expect([...tables, ...assets].map((record) => `${record.type} ${record.kind}`)).toEqual([expected]);
  });

  test('a structure of an unknown type is a table if it has fields', async () => {
    const { tables, assets } = await read(structures('g;a;t/a;Member;field', 'g;t;t;Record;', 'g;u;u;Record;'));
    expect(tables.map(({ id, columns }) => [id, columns?.length])).toEqual([['t', 1]]);
    expect(assets.map(({ id }) => id)).toEqual(['u']);
  });

  test('folders, files, reports and their fields keep their hierarchy', async () => {
    const { assets, warnings } = await read({
      ...structures('g;zip;4;Field;field', 'g;address;3;Field;field', 'g;a.json;2;File;', 'g;in;1;Folder;'),
      ...relations('1;2', '2;3', '3;4'),
    });
    expect(assets.map(({ kind, id, parent }) => [kind, id, parent && describeRef(parent)])).toEqual([
      ['folder', '1', undefined],
      ['file', '2', '1'],
      ['field', '3', '2'],
      ['field', '4', '3'],
    ]);
    expect(warnings).toEqual([]);
  });
});

describe('table names', () => {
  test.for([
    ['from the id', 'g;t;oracle://db/s/t;Table;;;;', 'db.s.t'],
    ['from an id with a host', 'g;t;pg://host:5432/db/s/t;Table;;;;', 'db.s.t'],
    ['from an id with no schema', 'glue://db;t;glue://db/t;Table;;;;', 'db.t'],
    ['from the metadata before the id', 'g;t;oracle://db/s/t;Table;;other;place;', 'other.place.t'],
    ['from the group where nothing else tells', 'sales;t;17;Table;;;;', 'sales.t'],
    ['without a group that is named after the database', 'x://db;t;17;Table;;db;;', 'db.t'],
    ['with the system as the instance', 'sales;t;17;Table;;db;;Oracle', 'Oracle.db.sales.t'],
    ['whole, though they hold dots and slashes', 'g;a.b/c;x://db/s/a.b/c;Table;;;;', 'db.s."a.b/c"'],
  ])('come %s', async ([, row, expected]) => {
    const { tables } = await read({ 's.csv': lines(`${HEADER};m:database;m:schema;system`, row!) });
    expect(tables.map(({ name }) => displayName(name))).toEqual([expected]);
  });

  test('two tables of one name stay apart, with a warning', async () => {
    const { tables, report } = await read(structures('g;Dates;north/Dates;Table;', 'g;Dates;south/Dates;Table;'));
    expect(tables.map(({ name }) => displayName(name))).toEqual(['north.Dates', 'south.Dates']);
    expect(report.warnings).toMatchObject([{ code: 'repeated-name', count: 2 }]);
  });
});

describe('fields', () => {
  test('a row of the fields file gets its id, type and group as on the server', async () => {
    const { tables } = await read({
      ...structures('g;t;t;Table;', 'g;u;u;Record;'),
      'fields.csv': lines(
        'external_id;field_name;type;nullable;precision;field_external_id;m:data_type',
        't;a;varchar;on;20;;',
        't;b;Measure;No;;own-id;double',
        'u;c;int;;;;',
      ),
    });
    expect(tables.flatMap(({ columns }) => columns)).toEqual([
      {
        name: 'a',
        id: 't/a',
        nativeType: 'Column',
        dataType: 'varchar',
        nullable: true,
        properties: { precision: '20' },
      },
      {
        name: 'b',
        id: 'own-id',
        nativeType: 'Column',
        dataType: 'double',
        nullable: false,
        properties: { type: 'Measure', data_type: 'double' },
      },
      { name: 'c', id: 'u/c', nativeType: 'Field', dataType: 'int' },
    ]);
  });

  test('the data type class stands in for a missing type, and is kept where it does not follow from the type', async () => {
    const rows = [
      'g;t;t;Table;;;',
      'g;a;t/a;Column;field;;number',
      'g;b;t/b;Column;field;int;number',
      'g;c;t/c;Column;field;int;date',
    ];
    const { tables } = await read({ 's.csv': lines(`${HEADER};m:type;m:data_type_class`, ...rows) });
    expect(tables[0]!.columns!.map(({ dataType, properties }) => [dataType, properties])).toEqual([
      ['number', undefined],
      ['int', undefined],
      ['int', { data_type_class: 'date' }],
    ]);
  });

  test('a field in a field is a nested column, with or without relations', async () => {
    const rows = structures('g;zip;t/address/zip;Column;field', 'g;address;t/address;Column;field', 'g;t;t;Table;');
    for (const files of [rows, { ...rows, ...relations('t;t/address', 't/address;t/address/zip') }]) {
      const { tables } = await read(files);
      expect(tables[0]!.columns!.map(({ name, within }) => [name, within])).toEqual([
        ['address', undefined],
        ['zip', ['address']],
      ]);
    }
  });

  test('a field that nothing places is kept as an asset, with a warning', async () => {
    const { assets, warnings } = await read(structures('g;a;gone/a;Column;field'));
    expect(assets).toMatchObject([{ kind: 'field', id: 'gone/a' }]);
    expect(warnings).toEqual(['orphan-column: neither a relation nor its id gives the field "gone/a" a parent']);
  });
});

describe('relations', () => {
  test.for(['relation_type_name', 'type'])('a type under the header %s makes a named edge', async (header) => {
    const { edges, assets } = await read({
      ...structures('g;a;a;Report;', 'g;b;b;Report;'),
      'relations.csv': lines(`parent_external_id;child_external_id;${header}`, 'a;b;links'),
    });
    expect(edges.map(show)).toEqual(['a links b']);
    expect(assets.map(({ parent }) => parent)).toEqual([undefined, undefined]);
  });

  test('a field with several parents is a column of the table among them', async () => {
    const { tables, edges } = await read({
      ...structures('g;r;a-report;Report;', 'g;c;9;Column;field', 'g;t;table;Table;'),
      ...relations('a-report;9', 'table;9', 'table;9'),
    });
    expect(tables[0]!.columns).toMatchObject([{ name: 'c' }]);
    expect(edges.map(show)).toEqual(['a-report PARENT_OF g.t.c']);
  });

  test('a missing end is a warning, and the relation is kept', async () => {
    const { edges, assets, report } = await read({ ...structures('g;a;a;Folder;'), ...relations('a;gone', 'lost;a') });
    expect(edges.map(show)).toEqual(['a PARENT_OF gone']);
    expect(assets[0]!.parent).toEqual({ ref: 'id', id: 'lost' });
    expect(report.warnings).toMatchObject([{ code: 'unresolved-reference', count: 2 }]);
  });

  test('a cycle of parents ends in a warning', async () => {
    const { warnings } = await read({
      ...structures('g;a;a;Folder;', 'g;b;b;Folder;', 'g;t;t;Table;'),
      ...relations('a;b', 'b;a', 'b;t'),
    });
    expect(warnings).toEqual(['parent-cycle: a is its own ancestor, so its parent is dropped']);
  });
});

describe('lineage', () => {
  test('DEPENDS runs from upstream to downstream, between the structures with the same ids', async () => {
    const { edges } = await read(SHOP);
    expect(edges.filter(({ kind }) => kind === 'direct').map((edge) => [show(edge), edge.properties])).toEqual([
      ['shop.sales.orders.total direct report-7/Net', { job: 'nightly' }],
    ]);
  });

  test('nodes with no structures become tables and columns by their types', async () => {
    const { edges, warnings } = await read({
      'nodes.csv': lines(
        'id:ID,name,:LABEL,type',
        '1,raw,Group,Schema',
        '2,t,Group,Table',
        '3,a,Resource,Column',
        '4,b,Resource,Column',
      ),
      'rels.csv': lines(':START_ID,:END_ID,:TYPE', '3,4,DEPENDS', '1,2,CONTAINS', '2,3,CONTAINS', '2,4,CONTAINS'),
    });
    expect(edges.map(show)).toEqual(['raw.t.a direct raw.t.b']);
    expect(warnings).toEqual([]);
  });
});

test('reads the body of a JSON load as the CSV files that say the same', async () => {
  const table = { external_id: 't', name: 't', group: 'g', type: 'Table', mutable_metadata: { stats: { rows: '5' } } };
  const column = {
    external_id: '9',
    name: 'a',
    group: 'g',
    type: 'Column',
    class: 'field',
    metadata: { nullable: true, order: 1 },
  };
  const related = { parent_external_id: 't', child_external_id: '9' };
  const json = JSON.stringify({ domain: null, data_structures: [table, column], data_structure_relations: [related] });
  const csv = lines(`${HEADER};mm:stats.rows;m:nullable;m:order`, 'g;t;t;Table;;5;;', 'g;a;9;Column;field;;true;1');
  expect((await read({ 'load.json': json })).records).toEqual(
    (await read({ 's.csv': csv, ...relations('t;9') })).records,
  );
});
