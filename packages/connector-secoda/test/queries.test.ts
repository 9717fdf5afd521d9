import { displayName } from '@metaferry/core';
import { expect, test } from 'vitest';
import { internal, lineage, readLines } from './fixtures.ts';

async function readQuery(sql: string) {
  const { records, warnings } = await readLines(
    { entity_type: 'table', databuilder_id: 't', title: 'orders', database: 'shop-1', schema: 'sales' },
    { entity_type: 'column', databuilder_id: 'c', parent_databuilder_id: 't', title: 'day' },
    { entity_type: 'dashboard', databuilder_id: 'd', title: 'Takings' },
    lineage({ type: 'tables_from_query', sql }, internal('d')),
  );
  const starts = records.flatMap((record) => (record.type === 'edge' && record.kind === 'direct' ? record.from : []));
  return {
    tables: starts.flatMap((from) => (from.ref === 'table' ? displayName(from.name) : [])),
    queries: starts.flatMap((from) => (from.ref === 'sql' ? from.sql : [])),
    warnings: warnings.map(({ code }) => code),
  };
}

test.each([
  'SELECT day FROM sales.orders',
  'SELECT day FROM `shop-1.sales.orders`',
  'SELECT day FROM `sales.orders` WHERE day > "2026-01-01"',
  "SELECT day FROM orders WHERE day > {{ start }} AND day < '{{end}}' AND {{filter}}",
  'SELECT day FROM orders WHERE 1 = 1 [[AND day IN ({{days}})]]',
  'SELECT day, ARRAY[[1, 2]] FROM orders',
])('the query %s is kept as written, and linked to its table', async (sql) => {
  expect(await readQuery(sql)).toEqual({ tables: ['shop-1.sales.orders'], queries: [sql], warnings: [] });
});

test.each([
  "SELECT day FROM {{ ref('orders') }}",
  'SELECT day FROM {{area}}.orders',
  'SELECT day FROM orders_{{year}}',
])('no table is made up for %s', async (sql) => {
  const { tables, warnings } = await readQuery(sql);
  expect([tables, warnings]).toEqual([[], ['sql-dynamic-sql']]);
});

test('names that a data frame wrote as numbers are read as text', async () => {
  const { records } = await readLines({ entity_type: 'table', databuilder_id: 7, title: 1, database: 2, schema: 2026 });
  expect(records).toEqual([{ type: 'table', id: '7', name: { database: '2', schema: '2026', table: '1' } }]);
});
