import { validate } from '@metaferry/core';
import type { Files } from '@metaferry/testkit';
import { expect, test } from 'vitest';
import {
  child,
  column,
  CSV_HEADER,
  filesSource,
  internal,
  jsonl,
  JSONL_FILES,
  lineage,
  ORDERS,
  resource,
  table,
  UPLOAD_CSV,
} from './fixtures.ts';

async function findingsOf(files: Files): Promise<string[]> {
  const { findings } = await validate(filesSource(files));
  return findings.map(({ line, column: at, severity, code, field }) =>
    [at ? `${line}:${at}` : line, severity, code, field].filter(Boolean).join(' '),
  );
}

test('well-formed files have no findings', async () => {
  expect(await findingsOf({ ...JSONL_FILES, 'metadata.csv': UPLOAD_CSV })).toEqual([]);
});

test('resources are held to what Secoda documents', async () => {
  const resources = jsonl(
    table('orders'),
    table('orders'),
    table('bare', { schema: undefined }),
    column(ORDERS, 'a', { is_pk: 'true' }),
    column(ORDERS, 'b', { is_pk: 'Y' }),
    column(ORDERS, 'c', { parent_databuilder_id: undefined, parent_databuild_id: ORDERS }),
    column(ORDERS, 'd', { external_updated_at: '31/03/2024' }),
    column(ORDERS, 'e', { native_type: 'x'.repeat(51) }),
    column('gone', 'f'),
    resource('column', 'g', { parent_databuilder_id: 'h' }),
    resource('column', 'h', { parent_databuilder_id: 'g' }),
    child('chart', ORDERS, 'i', { product: 'looker' }),
    resource('chart', 'j', { product: 'looker' }),
    resource('dashboard', 'k'),
    lineage(internal('g'), internal('h')),
  );
  expect(await findingsOf({ 'resources.jsonl': resources })).toEqual([
    '2 error repeated-id databuilder_id',
    '3 error missing-field schema',
    '4 warning quoted-boolean is_pk',
    '5 error undocumented-spelling is_pk',
    '6 error undocumented-spelling parent_databuild_id',
    '7 error invalid-timestamp external_updated_at',
    '8 warning too-long native_type',
    '9 warning unresolved-reference parent_databuilder_id',
    '10 error parent-cycle parent_databuilder_id',
    '11 error parent-cycle parent_databuilder_id',
    '12 error wrong-parent parent_databuilder_id',
    '13 error invalid-record parent_databuilder_id',
    '14 warning missing-field group',
    '15 error mixed-file',
  ]);
});

test('lineage is checked against the resources', async () => {
  const outside = { type: 'external_table', table: 'raw' };
  const edges = jsonl(
    lineage(outside, internal(ORDERS)),
    lineage(outside, internal(ORDERS)),
    lineage(internal(ORDERS), internal('gone')),
    lineage({ type: 'tables_from_query', sql: 'SELECT 1' }, outside),
    lineage(outside, outside),
    { from_databuilder_id: ORDERS, to_identifier: outside },
  );
  expect(await findingsOf({ 'lineage.jsonl': edges, 'resources.jsonl': jsonl(table('orders')) })).toEqual([
    '2 warning repeated-edge',
    '3 warning unresolved-reference to_identifier.databuilder_id',
    '4 error no-internal-end',
    '5 warning no-internal-end',
    '6 error undocumented-spelling from_databuilder_id',
  ]);
});

test.for<[string, string | Uint8Array, string[]]>([
  ['a JSON array', JSON.stringify([table('orders')]), ['1 error not-json-lines']],
  ['UTF-16', Buffer.from(`\uFEFF${jsonl(table('orders'))}`, 'utf16le'), ['1 error wrong-encoding']],
  ['a byte order mark', `\uFEFF${jsonl(table('orders'))}`, ['1 warning byte-order-mark']],
  [
    'a title, semicolons and capitals',
    'Export\nCol Name;database;schema;name\na;d;s;t\n',
    ['2 error invalid-header', '2 error invalid-header', '2:1 error invalid-header Col Name'],
  ],
])('%s is a finding, although convert reads it', async ([, content, expected]) => {
  expect(await findingsOf({ export: content })).toEqual(expected);
});

test('the upload CSV is checked cell by cell, and table by table', async () => {
  const rows = [
    'id,,,1,d,s,t,Orders,false,None',
    'a.b,,,one,d,,other,,yes,2024-01-01',
    'id,,,2,d,s,t,Other,false,None',
    'ID,,,3,d,s,t,Orders,false,None',
    'x,,,1,d,s,late,,,1700000000000',
  ];
  expect(await findingsOf({ 'upload.csv': CSV_HEADER + rows.join('\n') })).toEqual([
    '3:1 error period-in-name col_name',
    '3:4 error invalid-value col_sort_order',
    '3:6 error missing-field schema',
    '3:9 error invalid-value is_view',
    '3:10 error invalid-value last_updated_time',
    '4:1 error repeated-column col_name',
    '4:8 error inconsistent-table description',
    '5:1 warning repeated-column col_name',
    '6:10 warning doubtful-time last_updated_time',
  ]);
});
