import type { Asset, Column, Edge, Ref, SourceRecord, Table } from '@metaferry/core';
import { awkwardCatalog, catalogs, fullCatalog } from '@metaferry/testkit';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { truedatSink } from '../src/index.ts';
import { findingsIn, lines, read, rewrite, SHOP, write } from './fixtures.ts';
import { checkLineage, loadStructures, parseLines } from './loader.ts';

const nameOf = (table: string) => ({ database: 'shop', schema: 'sales', table });
const table = (name: string, columns?: Column[], more?: Partial<Table>): Table => ({
  type: 'table',
  kind: 'table',
  name: nameOf(name),
  columns,
  ...more,
});
const report = (id: string, more?: Partial<Asset>): Asset => ({ type: 'asset', kind: 'report', id, name: id, ...more });
const byId = (id: string): Ref => ({ ref: 'id', id });
const byName = (name: string, column?: string): Ref =>
  column ? { ref: 'column', name: nameOf(name), column: [column] } : { ref: 'table', name: nameOf(name) };
const edge = (from: Ref, to: Ref, more?: Partial<Edge>): Edge => ({ type: 'edge', kind: 'direct', from, to, ...more });
const relation = (from: string, to: string, name: string) => edge(byId(from), byId(to), { kind: 'relation', name });

async function structuresOf(...records: SourceRecord[]) {
  const { files, losses } = await write(records);
  return { rows: parseLines(files['structures.csv']!, ';'), losses };
}

describe('structures', () => {
  test('a very wide table keeps its columns in order, and a key that only the last one has', async () => {
    const names = Array.from({ length: 1201 }, (_, index) => `c${index}`);
    const columns = names.map((name): Column => (name === 'c1200' ? { name, properties: { a: 'late' } } : { name }));
    const { files } = await write([table('wide', columns)]);
    const fields = parseLines(files['structures.csv']!, ';').filter((row) => row.class === 'field');
    expect(fields.map((row) => row.name)).toEqual(names);
    expect(fields.filter((row) => row['m:a'])).toMatchObject([{ name: 'c1200', 'm:a': 'late', 'm:order': '1201' }]);
    expect(parseLines(files['relations.csv']!, ';').map((row) => row.child_external_id)).toEqual([
      ...names.map((name) => `shop.sales.wide/${name}`),
      'shop.sales',
      'shop.sales.wide',
    ]);
  });

  test('a table is written under its database and schema, with its columns in order', async () => {
    const columns = [
      { name: 'total', dataType: 'numeric(9,2)', nullable: true },
      { name: 'id', dataType: 'int8', primaryKey: true },
    ];
    const { files, losses } = await write([table('orders', columns, { description: 'a;b', owners: ['ana'] })]);
    expect(losses).toEqual([]);
    expect(files).toEqual({
      'structures.csv': lines(
        'group;name;external_id;description;type;class;m:data_type_class;m:nullable;m:order;m:primary_key;m:type;mm:owners',
        'shop;shop;shop;;Database;;;;;;;',
        'shop.sales;orders;shop.sales.orders;"a;b";Table;table;;;;;;"[""ana""]"',
        'shop.sales;total;shop.sales.orders/total;;Column;field;number;true;1;;numeric(9,2);',
        'shop.sales;id;shop.sales.orders/id;;Column;field;number;;2;true;int8;',
        'shop.sales;sales;shop.sales;;Schema;;;;;;;',
      ),
      'relations.csv': lines(
        'parent_external_id;child_external_id;relation_type_name',
        'shop.sales.orders;shop.sales.orders/total;',
        'shop.sales.orders;shop.sales.orders/id;',
        'shop;shop.sales;',
        'shop.sales;shop.sales.orders;',
      ),
    });
  });

  test.for([
    ['boolean', ['BOOL', 'bit', 'bit(1)']],
    ['date', ['DATE', 'Date32']],
    ['timestamp', ['timestamp with time zone', 'TIMESTAMP_NTZ(9)', 'datetime2', 'smalldatetime']],
    ['number', ['NUMBER(38,0)', 'double precision', 'bigint unsigned', 'UInt64', 'bigserial', 'money']],
    ['string', ['character varying(20)', 'NVARCHAR2', 'longtext', 'uuid', 'enum("a")']],
    [undefined, ['integer[]', 'ARRAY<INT>', 'interval', 'point', 'time', 'bytea', 'bit(8)', 'LONG RAW', 'daterange']],
  ] as const)('the data type class is %s for %j', async ([expected, types]) => {
    const { rows } = await structuresOf(
      table(
        't',
        types.map((dataType) => ({ name: dataType, dataType })),
      ),
    );
    const classes = rows.filter((row) => row.class === 'field').map((row) => row['m:data_type_class']);
    expect(classes).toEqual(types.map(() => expected));
  });

  test('line breaks become spaces and long names are cut, and names that would then be the same stay apart', async () => {
    const long = '𠮷'.repeat(255);
    const names = [long, `${long}a`, `${long}b`, 'a b', 'a\nb'];
    const { rows, losses } = await structuresOf(
      table(
        't',
        names.map((name) => ({ name })),
        { description: 'x\r\ny\0z' },
      ),
    );
    const written = rows.filter((row) => row.class === 'field').map(({ name }) => name!);
    expect(written.map((name) => Array.from(name).length)).toEqual([255, 255, 255, 3, 12]);
    expect(new Set(written).size).toBe(5);
    expect(rows[1]!.description).toBe('x y z');
    expect(losses.toSorted()).toEqual([
      'column.name approximated: a name is one line of 1 to 255 characters',
      'table.description approximated: line breaks become spaces',
    ]);
  });

  test('an id that is taken gets a number', async () => {
    const { rows, losses } = await structuresOf(report('x'), table('t', [{ name: 'a', id: 'x' }]));
    expect(rows.filter(({ name }) => name === 'a' || name === 'x').map((row) => row.external_id)).toEqual(['x', 'x~2']);
    expect(losses).toEqual(['column.id approximated: another structure has its id, so it gets a number']);
  });

  test('of two properties that cannot nest, the outer is kept', async () => {
    const { rows, losses } = await structuresOf(report('r', { properties: { 'a.b': '1', a: '2', 'ab.c': '3' } }));
    expect(rows[0]).toMatchObject({ 'm:a': '2', 'm:ab.c': '3' });
    expect(losses).toEqual([
      'asset.properties.a.b dropped: another value takes its metadata key, or a key that nests with it',
    ]);
  });

  test('tables of two instances get their own ids, groups and systems', async () => {
    const on = (instance: string) => table('t', undefined, { name: { instance, schema: 's', table: 't' } });
    const { rows } = await structuresOf(on('live'), on('test'));
    expect(rows.filter(({ name }) => name === 't').map((row) => [row.system, row.group, row.external_id])).toEqual([
      ['live', 'live.s', 'live.s.t'],
      ['test', 'test.s', 'test.s.t'],
    ]);
  });

  test('groupOf names the group that each record is written in', async () => {
    const { tables, assets } = await read(SHOP);
    const records = [...tables, ...assets, table('own', undefined, { id: 'own' }), report('loose')];
    const { rows } = await structuresOf(...records);
    const groups = records.map(({ id }) => rows.find((row) => row.external_id === id)!.group);
    expect(records.map((record) => truedatSink.groupOf!(record))).toEqual(groups);
    expect(new Set(groups)).toEqual(new Set(['sales', 'finance', 'shop.sales', '(ungrouped)']));
  });
});

describe('relations', () => {
  test('only what the server can load is written', async () => {
    const records = [report('a'), report('b', { parent: byId('a') }), report('c', { parent: byId('gone') })];
    const edges = [
      relation('b', 'c', 'uses'),
      relation('c', 'a', 'uses'),
      relation('a', 'gone', 'uses'),
      relation('a', 'c', 'likes'),
    ];
    const { files, losses } = await write([...records, ...edges], { relationTypes: ['uses'] });
    expect(files['relations.csv']).toBe(
      lines('parent_external_id;child_external_id;relation_type_name', 'a;b;', 'b;c;uses'),
    );
    expect(losses.toSorted()).toEqual([
      'asset.parent dropped: the parent is not in the load',
      'edge dropped: both ends of a relation must be in the load',
      'edge dropped: it would make a cycle of relations',
      'edge dropped: its type is not known to be registered; list it in the option relationTypes',
    ]);
  });

  test('a cycle of parents through a column is cut', async () => {
    const { losses } = await write([
      table('t', [{ name: 'a' }], { parent: byId('r') }),
      report('r', { parent: byName('t', 'a') }),
    ]);
    expect(losses).toEqual(['table.parent dropped: the parent is only a lineage node, or would make a cycle']);
  });
});

describe('lineage', () => {
  test('a table with column lineage is a Group with a stand-in, and one without is a Resource', async () => {
    const { files, losses } = await write([
      table('t', [{ name: 'a' }, { name: 'unused' }]),
      report('r'),
      edge(byName('t', 'a'), byId('r'), { kind: 'indirect', expression: 'a > 0' }),
      edge(byName('outside'), byName('t')),
    ]);
    expect(losses).toEqual([]);
    expect(files['structures.csv']).not.toContain('outside');
    expect(files['nodes.csv']).toBe(
      lines(
        'external_id:ID,name,:LABEL,type,select_hidden:boolean,metaferry_outside',
        'r,r,Resource,Report,false,',
        'shop,shop,Group,Database,false,',
        'shop.sales,sales,Group,Schema,false,',
        'shop.sales.outside,outside,Resource,Table,false,"{""ref"":""table"",""name"":{""database"":""shop"",""schema"":""sales"",""table"":""outside""}}"',
        'shop.sales.t,t,Group,Table,false,',
        'shop.sales.t/a,a,Resource,Column,false,',
        '*/(ungrouped),(ungrouped),Group,Stand-in,false,',
        'shop.sales.t/*,t,Resource,Stand-in,false,',
      ),
    );
    expect(files['rels.csv']!.split('\n').filter((line) => !line.includes('CONTAINS'))).toEqual([
      ':START_ID,:END_ID,:TYPE,m:expression,m:lineage',
      'shop.sales.outside,shop.sales.t/*,DEPENDS,,',
      'shop.sales.t/a,r,DEPENDS,a > 0,indirect',
      '',
    ]);
  });

  test('of two edges between one pair, the direct one is kept', async () => {
    const pair = [byId('a'), byId('b')] as const;
    const { files, losses } = await write([
      report('a'),
      report('b'),
      edge(...pair, { kind: 'indirect' }),
      edge(...pair),
    ]);
    expect(files['rels.csv']).not.toContain('indirect');
    expect(losses).toEqual(['edge dropped: Truedat keeps one link for each pair, and these two have another']);
  });

  test('nodes alone make no structures, so that they replace no group', async () => {
    const { files, losses } = await rewrite({ 'nodes.csv': SHOP['nodes.csv'], 'rels.csv': SHOP['rels.csv'] });
    expect(files).toEqual({ 'nodes.csv': SHOP['nodes.csv'], 'rels.csv': SHOP['rels.csv'] });
    expect(losses).toEqual([]);
  });
});

describe('any catalog', async () => {
  const examples = [fullCatalog(), awkwardCatalog(), ...(await fc.sample(catalogs, { numRuns: 40, seed: 7 }))];
  const relationTypes = ['MAINTAINS', 'orders', 'id', 'a,b;c'];

  test('gives files that the loader takes and that validate finds no fault in', async () => {
    for (const records of examples) {
      const { files } = await write(records, { relationTypes });
      const rows = (name: string, separator: ';' | ',') => parseLines(files[name] ?? '', separator);
      loadStructures(new Map(), rows('structures.csv', ';'), rows('relations.csv', ';'), relationTypes);
      checkLineage(rows('nodes.csv', ','), rows('rels.csv', ','));
      expect(await findingsIn(files)).toEqual([]);
    }
  });

  test('once in Truedat, goes from Truedat to Truedat with every row the same and no loss', async () => {
    const rowsOf = (files: Record<string, string>) =>
      Object.entries(files).map(([name, text]) => [name, text.split('\n').sort()]);
    for (const records of examples) {
      const { files } = await write(records, { relationTypes });
      const again = await rewrite(files);
      expect(rowsOf(again.files)).toEqual(rowsOf(files));
      expect(again.losses).toEqual([]);
    }
  });
});
