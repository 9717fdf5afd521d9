import { readAll } from '@metaferry/core';
import type { Fault } from '@metaferry/http/testing';
import { describe, expect, test } from 'vitest';
import { secodaSource } from '../src/index.ts';
import { diagnosticsOf, ORDERS_NAME, withoutSources } from './fixtures.ts';
import { type Item, item, startSecoda, TOKEN, type Workspace } from './stand-in.ts';

const pull = async (url: string, options: object = {}) =>
  withoutSources(
    (await readAll({ sources: [{ use: secodaSource, with: { url, token: TOKEN, ...options } }] })).records,
  );

const SHOP: Workspace = {
  resources: [
    item('database', 'd', { title: 'shop' }),
    item('schema', 's', { title: 'sales', parent: 'd' }),
    item('table', 't', {
      title: 'orders',
      parent: 's',
      native_type: 'view',
      url: 'https://example.com/t',
      created_at: '2024-01-02T03:04:05Z',
      external_usage: 7,
      owners: ['u1'],
      tags: [],
      pii: true,
      properties: { tier: 'gold' },
      title_full: 'shop.sales.orders',
    }),
    item('column', 'c1', { title: 'id', title_cased: 'ID', parent: 't', type: 'integer', is_pk: true, sort_order: 1 }),
    item('column', 'c2', { title: 'total', parent: { id: 't' }, sort_order: 2 }),
    item('column', 'c3', { title: 'removed', parent: 't', stale: true }),
    item('dashboard', 'b', { title: 'revenue', integration: 'own' }),
    item('dashboard', 'b2', { title: 'costs', integration: 'own' }),
    item('glossary', 'g'),
  ],
  lineage: [
    { id: 'e1', direction: 'DOWNSTREAM', from_entity: 't', to_entity: 'b' },
    { id: 'e2', direction: 'UPSTREAM', from_entity_id: 'b', to_entity_id: 't' },
    { id: 'e3', direction: 'UPSTREAM', from_entity_id: 'b2', to_entity_id: 'b' },
    { id: 'e4', direction: 'DOWNSTREAM', from_entity: 'c3', to_entity: 'b' },
  ],
};

test('resources and lineage are mapped as the files are, with each integration as an instance', async () => {
  const records = await pull((await startSecoda(SHOP)).url);
  expect(records.filter(({ type }) => type === 'table')).toEqual([
    {
      type: 'table',
      id: 't',
      name: { instance: 'Warehouse', ...ORDERS_NAME },
      kind: 'view',
      nativeType: 'view',
      parent: { ref: 'asset', id: 's', kind: 'schema', name: 'sales' },
      url: 'https://example.com/t',
      createdAt: '2024-01-02T03:04:05Z',
      accessCount: 7,
      properties: { tier: 'gold', 'secoda.api.owners': ['u1'], 'secoda.api.pii': true },
      columns: [
        { id: 'c1', name: 'ID', dataType: 'integer', primaryKey: true, position: 1 },
        { id: 'c2', name: 'total', position: 2 },
      ],
    },
  ]);
  expect(records.filter(({ type }) => type !== 'table')).toMatchObject([
    { id: 'b', instance: 'Ours' },
    { id: 'b2' },
    { id: 'd' },
    { id: 's', database: 'shop' },
    { from: { id: 't' }, to: { id: 'b' } },
    { from: { id: 'b' }, to: { id: 'b2' } },
  ]);
});

test('one integration is pulled with the lineage that touches it', async () => {
  const { url } = await startSecoda(SHOP);
  const records = await pull(url, { integration: 'warehouse' });
  expect(records).toMatchObject([
    { id: 'd' },
    { id: 's' },
    { id: 't' },
    { from: { id: 't' }, to: { ref: 'id', id: 'b' } },
  ]);
  expect(records[2]).toHaveProperty('name', ORDERS_NAME);
  expect(await diagnosticsOf(pull(url, { integration: 'mistyped' }))).toMatchObject([
    { message: expect.stringContaining('404') },
  ]);
});

describe('past the cap of 10,000', () => {
  const many = (count: number, make: (index: number) => Item) =>
    Array.from({ length: count }, (_, index) => make(index));
  const tables = (count: number) => many(count, (index) => item('table', `t${index}`, { database: 'd', schema: 's' }));
  const pulledIds = async (workspace: Workspace) => {
    const records = await pull((await startSecoda({ pageSize: 2500, ...workspace })).url);
    const found = records.filter((record) => record.type === 'table');
    return new Set(found.flatMap(({ id, columns = [] }) => [id, ...columns.map((column) => column.id)]));
  };
  const idsOf = (resources: Item[]) => new Set(resources.map(({ id }) => id));

  test.for([false, true])(
    'every table is listed, by its title (the count goes past the cap: %s)',
    async (countsPastCap) => {
      const resources = tables(12_000);
      expect(await pulledIds({ resources, countsPastCap })).toEqual(idsOf(resources));
    },
  );

  test('columns that share a title are listed by parent, nested ones too', async () => {
    const resources = [
      ...tables(3400),
      ...many(3400, (index) => item('column', `a${index}`, { title: 'id', parent: `t${index}` })),
      ...many(6800, (index) => item('column', `a${index + 3400}`, { title: 'id', parent: `a${index}` })),
      item('column', 'other', { parent: 't0' }),
    ];
    expect(await pulledIds({ resources })).toEqual(idsOf(resources));
  });

  const sameTitle = (parent?: string) =>
    many(10_001, (index) => item('table', `t${index}`, { title: 'orders', parent }));
  test.for<[string, () => Workspace]>([
    ['no filter can tell the resources apart', () => ({ resources: sameTitle() })],
    ['their parent is not listed', () => ({ resources: sameTitle('hidden') })],
    ['the server passes over "contains"', () => ({ resources: tables(10_001), ignores: ['contains'] })],
    ['the server passes over "not"', () => ({ resources: tables(10_001), ignores: ['not'] })],
  ])('the pull fails when %s', async ([, workspace]) => {
    expect(await diagnosticsOf(pulledIds(workspace()))).toMatchObject([{ code: 'incomplete-catalog' }]);
  });
});

describe('faults', () => {
  const lastPage = (results: Item[], count: number, next: string | null = null) => ({
    json: { results, count, links: { next } },
  });
  const secondPage = { path: 'lineage', after: 1 };

  test.for<Fault>([429, 500, 'cut', 'cut-body', 'stall'])('a page that meets %s is fetched again', async (fault) => {
    const server = await startSecoda(SHOP);
    const whole = await pull(server.url);
    server.inject(fault, secondPage);
    expect(await pull(server.url, { timeout: 1 })).toEqual(whole);
  });

  test.for<[string, Fault, string]>([
    ['a revoked key', 401, 'http-status'],
    ['a short page', lastPage([SHOP.lineage![2]!], 4), 'incomplete-catalog'],
    ['a page that repeats the one before', lastPage(SHOP.lineage!.slice(0, 2), 4), 'incomplete-catalog'],
    ['a count that changes', lastPage([SHOP.lineage![3]!], 3), 'incomplete-catalog'],
    ['a page of HTML', { text: '<html>Sign in</html>' }, 'http-unexpected-reply'],
    ['an edge without an end', lastPage([SHOP.lineage![2]!, { id: 'e5', direction: 'UPSTREAM' }], 4), 'invalid-record'],
  ])('%s fails the pull', async ([, fault, code]) => {
    const server = await startSecoda(SHOP);
    server.inject(fault, secondPage);
    expect(await diagnosticsOf(pull(server.url))).toMatchObject([{ code }]);
  });

  test('a link to another origin is not followed', async () => {
    const [server, other] = [await startSecoda(SHOP), await startSecoda()];
    server.inject(lastPage([SHOP.lineage![0]!], 2, `${other.url}/api/v1/lineage/manual/`), { path: 'lineage' });
    expect(await diagnosticsOf(pull(server.url))).toMatchObject([{ code: 'http-other-origin' }]);
    expect(other.requests).toEqual([]);
  });
});
