import { gzipSync } from 'node:zlib';
import { readAll } from '@metaferry/core';
import { describe, expect, test } from 'vitest';
import {
  child,
  column,
  diagnosticsOf,
  filesSource,
  internal,
  jsonl,
  JSONL_FILES,
  lineage,
  ORDERS,
  ORDERS_NAME,
  readFiles,
  readLines,
  resource,
  RESOURCES,
  table,
} from './fixtures.ts';

describe('resources', () => {
  test('all seven types become tables, columns and assets', async () => {
    const { records, warnings } = await readLines(...RESOURCES);
    const parent = (id: string, kind: string, name: string) => ({ ref: 'asset', id, kind, name });
    expect(warnings).toEqual([]);
    expect(records).toEqual([
      { type: 'asset', kind: 'folder', id: 'finance', name: 'finance' },
      {
        type: 'asset',
        kind: 'dashboard',
        id: 'finance.revenue',
        name: 'revenue',
        path: 'finance',
        parent: parent('finance', 'folder', 'finance'),
      },
      {
        type: 'asset',
        kind: 'chart',
        id: 'finance.revenue.growth',
        name: 'growth',
        parent: parent('finance.revenue', 'dashboard', 'revenue'),
        properties: { 'secoda.product': 'tableau' },
      },
      { type: 'asset', kind: 'database', id: 'shop', name: 'shop', description: 'The web shop' },
      {
        type: 'asset',
        kind: 'schema',
        id: 'shop.sales',
        name: 'sales',
        database: 'shop',
        parent: parent('shop', 'database', 'shop'),
      },
      {
        type: 'table',
        id: ORDERS,
        name: ORDERS_NAME,
        kind: 'view',
        nativeType: 'view',
        parent: parent('shop.sales', 'schema', 'sales'),
        description: 'One row for each order',
        documentation: '<p>Loaded <b>nightly</b></p>',
        updatedAt: '2024-10-31T01:30:00.000-05:00',
        columns: [
          {
            id: `${ORDERS}.id`,
            name: 'id',
            position: 0,
            dataType: 'integer',
            primaryKey: true,
            properties: { 'secoda.hidden': false },
          },
          {
            id: `${ORDERS}.address`,
            name: 'address',
            description: '',
            position: 1,
            dataType: 'struct',
            primaryKey: false,
          },
          {
            id: `${ORDERS}.address.city`,
            name: 'city',
            within: ['address'],
            nativeType: 'nested_column',
            dataType: 'text',
          },
        ],
      },
    ]);
  });

  test('parents may follow their children', async () => {
    expect(await readLines(...RESOURCES.toReversed())).toEqual(await readLines(...RESOURCES));
  });

  test('tables that name only their parent take their database and schema from it', async () => {
    const { records } = await readLines(
      child('table', 'shop.eu', 'orders'),
      child('table', 'shop.us', 'orders'),
      child('schema', 'shop', 'eu'),
      child('schema', 'shop', 'us'),
      resource('database', 'shop'),
    );
    expect(records.flatMap((record) => (record.type === 'table' ? [record.name] : []))).toEqual([
      { database: 'shop', schema: 'eu', table: 'orders' },
      { database: 'shop', schema: 'us', table: 'orders' },
    ]);
  });

  test('a resource without a title is named after its id, with a warning', async () => {
    const { records, warnings } = await readLines(
      table('orders', { title: null }),
      column(ORDERS, 'net.total', { title: '' }),
    );
    expect(records).toMatchObject([{ name: ORDERS_NAME, columns: [{ name: 'net.total' }] }]);
    expect(warnings).toMatchObject([
      { code: 'missing-title', line: 1 },
      { code: 'missing-title', line: 2 },
    ]);
  });

  test('an unknown key is kept as a property, with a warning', async () => {
    const { records, warnings } = await readLines(table('orders', { steward: { team: 'ops' }, unused: null }));
    expect(records).toEqual([
      { type: 'table', id: ORDERS, name: ORDERS_NAME, properties: { 'secoda.steward': { team: 'ops' } } },
    ]);
    expect(warnings).toMatchObject([{ code: 'unknown-field', file: 'resources.jsonl', line: 1, field: 'steward' }]);
  });
});

describe('lineage', () => {
  const edgesOf = async (files: Record<string, string>) =>
    (await readFiles(files)).records.filter((record) => record.type === 'edge');

  test('all four types of end are resolved, and a query stands for the tables that it reads', async () => {
    const orders = { ref: 'table', name: ORDERS_NAME };
    const growth = { ref: 'asset', id: 'finance.revenue.growth' };
    expect(await edgesOf(JSONL_FILES)).toMatchObject([
      {
        from: { ref: 'column', name: ORDERS_NAME, column: ['address', 'city'] },
        to: { name: { schema: 'geo', table: 'places' }, column: ['name'], external: true },
      },
      { from: orders, to: { ref: 'asset', id: 'finance.revenue' } },
      { from: orders, to: growth, derivedFrom: 'query' },
      {
        from: { name: { instance: 'eu', database: 'raw', schema: 'web', table: 'carts' }, external: true },
        to: orders,
      },
      { from: { ref: 'sql', sql: 'SELECT count(*) FROM sales.orders' }, to: growth },
    ]);
  });

  test('the older flat lines mean the same as internal ends', async () => {
    expect(await edgesOf({ 'lineage.jsonl': jsonl({ from_databuilder_id: 'a', to_databuilder_id: 'b' }) })).toEqual([
      { type: 'edge', kind: 'direct', from: { ref: 'id', id: 'a' }, to: { ref: 'id', id: 'b' } },
    ]);
  });
});

describe('files as people save them', () => {
  const clean = [
    table('orders'),
    column(ORDERS, '7', { sort_order: 3, is_pk: true, external_updated_at: '2024-03-31T00:00:00Z' }),
  ];
  const text = jsonl(...clean);
  const withColumn = (keys: object) => jsonl(clean[0], { ...clean[1], ...keys });

  test.for<[string, string | Uint8Array]>([
    ['a byte order mark, CRLF and blank lines', `\uFEFF\r\n${text.replaceAll('\n', ' \r\n\r\n')}`],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['gzip', gzipSync(text)],
    ['a JSON array', JSON.stringify(clean, null, 2)],
    ['nulls for absent keys', withColumn({ description: null, hidden: null, group: null })],
    ['values in quotes', withColumn({ is_pk: 'Yes', sort_order: '3' })],
    ['numbers for text and booleans', withColumn({ title: 7, is_pk: 1 })],
    ['the type in capitals', withColumn({ entity_type: 'COLUMN' })],
    ['the misspelt parent key', withColumn({ parent_databuilder_id: undefined, parent_databuild_id: ORDERS })],
    ['an unambiguous date', withColumn({ external_updated_at: '31/03/2024' })],
  ])('%s reads as the clean file does', async ([, content]) => {
    expect(await readFiles({ 'export.json': content })).toEqual(await readLines(...clean));
  });

  test('an ambiguous date is refused until dateOrder settles it', async () => {
    const files = { 'r.jsonl': jsonl(table('orders', { external_updated_at: '01/02/2024' })) };
    expect(await diagnosticsOf(readFiles(files))).toMatchObject([
      { line: 1, field: 'external_updated_at', hint: expect.stringContaining('dateOrder') },
    ]);
    expect((await readFiles(files, { dateOrder: 'dmy' })).records).toMatchObject([
      { updatedAt: '2024-02-01T00:00:00Z' },
    ]);
  });
});

describe('malformed input', () => {
  test.for<[string, unknown, object]>([
    ['an unknown type', resource('tabel', 'x'), { field: 'entity_type', id: 'x', hint: 'Did you mean "table"?' }],
    [
      'a missing id',
      { entity_type: 'table' },
      { field: 'databuilder_id', message: 'expected string, but it is missing' },
    ],
    ['a column without a parent', resource('column', 'x'), { field: 'parent_databuilder_id', id: 'x' }],
    [
      'a word for a boolean',
      column(ORDERS, 'id', { is_pk: 'maybe', extra: 1 }),
      { field: 'is_pk', id: `${ORDERS}.id` },
    ],
    ['a line that is no object', 7, { message: 'the line is not a JSON object' }],
    ['an edge with one end', { from_identifier: internal('a') }, { field: 'to_identifier' }],
    [
      'a query downstream',
      lineage(internal('a'), { type: 'tables_from_query', sql: 'SELECT 1' }),
      { field: 'to_identifier.type' },
    ],
  ])('%s is an error at its line, and can be skipped', async ([, line, expected]) => {
    const files = { 'r.jsonl': jsonl(table('orders'), line) };
    const diagnostic = { code: 'invalid-record', file: 'r.jsonl', line: 2, ...expected };
    expect(await diagnosticsOf(readFiles(files))).toMatchObject([diagnostic]);
    const { records, report } = await readAll({ ...filesSource(files), skipInvalid: true });
    expect(records).toMatchObject([{ id: ORDERS }]);
    expect(report.skipped).toMatchObject([diagnostic]);
  });

  test('the bulk-edit CSV is named as such: an error alone, and a warning beside other files', async () => {
    const bulkEdit = { 'edits.csv': 'id,title,entity_type,owners\n,Churn,glossary,\n' };
    const diagnostic = { code: 'bulk-edit-file', file: 'edits.csv' };
    expect(await diagnosticsOf(readFiles(bulkEdit))).toMatchObject([diagnostic]);
    expect((await readFiles({ ...bulkEdit, 'r.jsonl': jsonl(table('orders')) })).warnings).toMatchObject([diagnostic]);
  });

  test('a file of another format is refused', async () => {
    expect(await diagnosticsOf(readFiles({ 'a.csv': 'city,degrees\nOslo,4\n' }))).toMatchObject([
      { code: 'wrong-format', file: 'a.csv' },
    ]);
  });
});
