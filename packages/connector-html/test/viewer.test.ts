import { readFile } from 'node:fs/promises';
import type { SourceRecord } from '@metaferry/core';
import { describe, expect, test } from 'vitest';
import type { PageBlock } from '../src/page-data.ts';
import { Catalog, columnKey } from '../viewer/catalog/catalog.ts';
import { Search } from '../viewer/catalog/search.ts';
import { columnPath } from '../viewer/graph/column-path.ts';
import { CARD, place } from '../viewer/graph/layout.ts';
import { sceneOf } from '../viewer/graph/scene.ts';
import { edge, SHOP, table, writePage } from './example-catalog.ts';

async function catalogOf(records: SourceRecord[]): Promise<Catalog> {
  const page = await readFile((await writePage(records)).file, 'utf8');
  const blocks = page.matchAll(/^<script type="application\/json">([^<]*)<\/script>$/gm);
  return new Catalog(Array.from(blocks, ([, json]) => JSON.parse(json!) as PageBlock));
}

test('a chart feeds its dashboard by one edge, whether or not a source states it', async () => {
  const charts = ['implied', 'stated'].map((id): SourceRecord => ({
    type: 'asset',
    kind: 'chart',
    id,
    name: id,
    parent: { ref: 'id', id: 'sales' },
  }));
  const { upstream } = (await catalogOf([...SHOP, ...charts, edge('#stated', '#sales')])).at('asset', 'sales')!;
  expect(upstream.map(({ from, edges }) => `${from.title} ${edges.length}`).sort()).toEqual([
    'implied 1',
    'revenue 1',
    'stated 1',
  ]);
});

describe('search', () => {
  const records = [
    table('back_orders', ['id']),
    table('orders', ['id', 'paid']),
    table('orders_2020'),
    table('customers', ['orders', 'id'], { description: 'Those who have placed ORDERS' }),
  ];
  test.each([
    ['orders', ['orders', 'customers.orders', 'orders_2020', 'back_orders', 'customers']],
    ['shop.orders.id', ['back_orders.id', 'orders.id', 'orders.paid']],
    ['  CUSTOMERS  id ', ['customers.id']],
    ['placed', ['customers']],
    ['(.*', []],
    ['', []],
  ])('"%s" finds the closest names first', async (query, expected) => {
    const { hits, total } = new Search((await catalogOf(records)).entities).find(query, 10);
    expect(hits.map(({ entity, column }) => entity.title + (column ? `.${columnKey(column)}` : ''))).toEqual(expected);
    expect(total).toBe(expected.length);
  });
});

describe("a column's path", () => {
  async function pathOf(records: SourceRecord[], name: string, column: string, limit = 10) {
    const { columns, isCut } = columnPath((await catalogOf(records)).at('table', `shop.${name}`)!, column, limit, true);
    return { on: Array.from(columns, ([entity, keys]) => [entity.title, ...keys].join(' ')), isCut };
  }

  test('holds what feeds it, what filters its table, and what reads its table without naming columns', async () => {
    const { on } = await pathOf(SHOP, 'orders', 'amount');
    expect(on).toEqual(['orders amount', 'raw cents state', 'landing cents', 'revenue total', 'Sales']);
  });

  test('leaves out a reader of the table that names other columns', async () => {
    const { on } = await pathOf([...SHOP, edge('orders', 'revenue')], 'orders', 'note');
    expect(on).toEqual(['orders note', 'raw note state']);
  });

  test('takes in the columns nested in it', async () => {
    const records = [edge('a.home.city', 'b.city'), edge('a.homepage', 'b.url')];
    expect((await pathOf(records, 'a', 'home')).on).toEqual(['a home', 'b city']);
  });

  test('says when it is cut', async () => {
    expect(await pathOf(SHOP, 'landing', 'cents', 1)).toEqual({ on: ['landing cents', 'raw cents'], isCut: true });
  });
});

test('where every table feeds every other, the graph stays small and no card covers another', async () => {
  const names = Array.from({ length: 60 }, (_, index) => `t${index}`);
  const catalog = await catalogOf(names.flatMap((from) => [table(from), ...names.map((to) => edge(from, to))]));
  const scene = sceneOf({ focus: catalog.entities[0]!, column: undefined, depth: 2, opened: new Set(), added: [] });
  const { width, boxes: placed } = place(scene);
  const boxes = [...placed.values()];

  expect(boxes.length).toBeLessThanOrEqual(41);
  const covered = boxes.filter((a) =>
    boxes.some((b) => a !== b && Math.abs(a.x - b.x) < width && Math.abs(a.y - b.y) < CARD.heading),
  );
  expect(covered).toEqual([]);
});

test("the keys of many joins are left off a column's path, unless asked for", async () => {
  const joins = Array.from({ length: 20 }, (_, index) => edge(`joined_${index}.id`, 'orders', { kind: 'indirect' }));
  const focus = (await catalogOf([...SHOP, ...joins, edge('unused', 'orders')])).at('table', 'shop.orders')!;
  const choices = { focus, column: 'amount', depth: 2, opened: new Set([focus]), added: [] };

  expect(sceneOf(choices).cards.flatMap(({ entity, isDimmed }) => (isDimmed ? [] : entity.title))).toEqual([
    'orders',
    'raw',
    'landing',
    'revenue',
    'Sales',
  ]);
  expect(sceneOf({ ...choices, followsIndirect: true }).cards).toHaveLength(26);
});

test('two tables with the same dotted name have different addresses', async () => {
  const { entities } = await catalogOf([
    { type: 'table', name: { database: 'a', table: 'orders' } },
    { type: 'table', name: { schema: 'a', table: 'orders' } },
  ]);
  expect(entities.map(({ address }) => address)).toEqual(['a.orders', 'a.orders~']);
});
