import { join } from 'node:path';
import {
  type Edge,
  recordsSource,
  type Ref,
  run,
  type RunSettings,
  type SourceRecord,
  type Table,
} from '@metaferry/core';
import { folderWith } from '@metaferry/testkit';
import { htmlSink } from '../src/index.ts';

const nameOf = (table: string) => ({ schema: 'shop', table });

export const table = (name: string, columns: string[] = [], rest: Partial<Table> = {}): Table => ({
  type: 'table',
  name: nameOf(name),
  columns: columns.map((column) => ({ name: column })),
  ...rest,
});

/** `orders`, `orders.id` or `orders.address.city`; `#sales` is an id. */
function ref(text: string): Ref {
  if (text.startsWith('#')) return { ref: 'id', id: text.slice(1) };
  const [name, ...column] = text.split('.') as [string, ...string[]];
  return column.length > 0 ? { ref: 'column', name: nameOf(name), column } : { ref: 'table', name: nameOf(name) };
}

export const edge = (from: string, to: string, rest: Partial<Edge> = {}): Edge => ({
  type: 'edge',
  kind: 'direct',
  from: ref(from),
  to: ref(to),
  ...rest,
});

/** landing -> raw -> orders -> revenue -> a dashboard, and customers, to which orders has a foreign key. */
export const SHOP: SourceRecord[] = [
  table('landing', ['cents']),
  table('raw', ['cents', 'state', 'note']),
  table('orders', [], {
    kind: 'view',
    description: 'One row for each order',
    definition: 'select cents / 100 as amount from raw',
    url: 'https://wiki.example/orders',
    columns: [
      { name: 'id', dataType: 'integer', primaryKey: true, nullable: false },
      { name: 'customer_id', dataType: 'integer' },
      { name: 'amount', dataType: 'numeric', description: 'In euros, with tax' },
      { name: 'note', dataType: 'text' },
    ],
    foreignKeys: [{ columns: ['customer_id'], target: nameOf('customers'), targetColumns: ['id'] }],
  }),
  table('customers', ['id']),
  table('revenue', ['total', 'day']),
  { type: 'asset', kind: 'dashboard', id: 'sales', name: 'Sales' },
  edge('landing.cents', 'raw.cents'),
  edge('raw.cents', 'orders.amount', { expression: 'cents / 100' }),
  edge('raw.note', 'orders.note'),
  edge('raw.state', 'orders', { kind: 'indirect' }),
  edge('orders.amount', 'revenue.total'),
  edge('revenue', '#sales'),
];

export async function writePage(
  records: SourceRecord[],
  options: { title?: string; limit?: number } = {},
  settings: Partial<RunSettings> = {},
) {
  const out = folderWith();
  const report = await run({
    now: new Date('2026-03-04T05:06:07Z'),
    ...settings,
    sources: [{ use: recordsSource(records), name: 'warehouse' }],
    sinks: [{ use: htmlSink, with: { out, ...options } }],
  });
  return { file: join(out, 'index.html'), report };
}
