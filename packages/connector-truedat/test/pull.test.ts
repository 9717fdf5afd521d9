import { check, displayName, readAll } from '@metaferry/core';
import { folderWith, testSource } from '@metaferry/testkit';
import { expect, test } from 'vitest';
import { truedatSink, truedatSource } from '../src/index.ts';
import { LOGIN, startTruedat } from './server.ts';

const item = (id: number, parent: number | '', name: string, type: string, more = {}) => ({
  id,
  parent_id: String(parent),
  external_id: `x${id}`,
  name,
  type,
  group: 'sales',
  class: type === 'Column' ? 'field' : null,
  description: null,
  metadata: {},
  deleted_at: null,
  system_id: 1,
  system: { id: 1, name: 'Shop' },
  ...more,
});

const ITEMS = [
  item(4, 3, 'id', 'Column', { metadata: { type: 'integer', nullable: false, order: '1' } }),
  item(5, 3, 'Net total', 'Column', { original_name: 'total', metadata: { order: 2 } }),
  item(6, 3, 'old', 'Column', { deleted_at: '2024-01-01T00:00:00Z' }),
  item(3, 2, 'orders', 'Table', { metadata: { store: { format: 'heap' }, rows: 12 }, mutable_metadata: { rows: 12 } }),
  item(2, 1, 'sales', 'Schema'),
  item(1, '', 'shop', 'Database'),
  item(7, '', 'Revenue', 'Report', { system_id: 2, system: { id: 2, name: 'BI' } }),
];

const optionsFor = ({ url }: { url: string }, more = {}) => ({ url, ...LOGIN, retries: 1, ...more });
const pull = (server: { url: string }, more = {}) =>
  readAll({ sources: [{ use: truedatSource, with: optionsFor(server, more) }] });
const idsOf = ({ records }: Awaited<ReturnType<typeof pull>>) => records.map((record) => 'id' in record && record.id);

testSource(truedatSource, {
  with: async () => optionsFor(await startTruedat({ items: ITEMS })),
  truncated: { with: async () => optionsFor(await startTruedat({ items: ITEMS, total: 8 })) },
  failing: [{ with: async () => optionsFor(await startTruedat(), { password: 'wrong-horse' }) }],
  secrets: ['token-0-xyzzy'],
});

test('scrolls to the end on renewed tokens, and maps what it finds as it maps files', async () => {
  const { records, report } = await pull(await startTruedat({ items: ITEMS, tokenLife: 2 }));
  const orders = records.find((record) => record.type === 'table')!;
  expect(report.catalog).toEqual({ table: 1, column: 2, asset: 3 });
  expect(report.warnings).toEqual([]);
  expect(displayName(orders.name)).toBe('Shop.shop.sales.orders');
  expect(orders.properties).toEqual({
    'truedat.group': 'sales',
    'truedat.class': '',
    'store.format': 'heap',
    'truedat.mutable.rows': 12,
  });
  expect(orders.columns).toEqual([
    { name: 'id', id: 'x4', nativeType: 'Column', dataType: 'integer', nullable: false, position: 1 },
    { name: 'total', id: 'x5', nativeType: 'Column', position: 2, properties: { 'truedat.column.alias': 'Net total' } },
  ]);
});

test('check logs in and makes one small search', async () => {
  const server = await startTruedat({ items: ITEMS });
  const sinks = [{ use: truedatSink, with: { out: folderWith() } }];
  const [result] = await check({ sources: [{ use: truedatSource, with: optionsFor(server) }], sinks });
  expect(result!.problems).toEqual([]);
  expect(server.requests.slice(1).map(({ json }) => json)).toEqual([{ size: 1, filters: {} }]);
});

test('pulls one system', async () => {
  expect(idsOf(await pull(await startTruedat({ items: ITEMS }), { system: 'bi' }))).toEqual(['x7']);
});

test.for([500, 'cut-body', 'stall-body'] as const)(
  'starts the scroll again after a %s, and misses no page',
  async (fault) => {
    const server = await startTruedat({ items: ITEMS });
    server.inject(fault, { path: '/search', after: 2 });
    expect(idsOf(await pull(server, { timeout: 1 }))).toEqual(['x1', 'x2', 'x7', 'x3']);
  },
);

test('fails rather than return a short catalog', async () => {
  await expect(pull(await startTruedat({ items: ITEMS, total: 9 }))).rejects.toThrow('it gave 7 of 9 structures');

  const broken = await startTruedat({ items: ITEMS });
  broken.inject(500, { path: '/search', after: 2 });
  await expect(pull(broken, { retries: 0 })).rejects.toThrow('500 Internal Server Error');

  const stuck = await startTruedat({ items: ITEMS });
  stuck.inject({ json: { data: ITEMS.slice(0, 3), scroll_id: '1' } }, { path: '/search', after: 2 });
  await expect(pull(stuck)).rejects.toThrow('it gave the same page twice');
});

test('a malformed structure is an error, and a parent out of sight a warning', async () => {
  const nameless = await startTruedat({ items: [item(1, '', '', 'Report')] });
  await expect(pull(nameless)).rejects.toThrow('name: a value is required, in the structure with id 1');
  const { report } = await pull(await startTruedat({ items: [item(1, 99, 'r', 'Report')] }));
  expect(report.warnings).toMatchObject([{ code: 'unresolved-reference', count: 1 }]);
});
