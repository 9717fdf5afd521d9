// Small catalogs with lineage, as records for the jsonl source.
const nameOf = (table: string) => ({ database: 'db', schema: 'shop', table });

/** `columns` gives the type of each. */
export const table = (name: string, columns: Record<string, string> = {}, rest: object = {}) => ({
  type: 'table',
  name: nameOf(name),
  columns: Object.entries(columns).map(([column, dataType]) => ({ name: column, dataType })),
  ...rest,
});

/** `orders`, `orders.id` or `orders.address.city`; `#bi-1` is an id. */
function ref(text: string) {
  if (text.startsWith('#')) return { ref: 'id', id: text.slice(1) };
  const [name, ...column] = text.split('.') as [string, ...string[]];
  return column.length > 0 ? { ref: 'column', name: nameOf(name), column } : { ref: 'table', name: nameOf(name) };
}

export const edge = (from: string, to: string, rest: object = {}) => ({
  type: 'edge',
  kind: 'direct',
  from: ref(from),
  to: ref(to),
  ...rest,
});

export const SHOP = [
  table('raw', { cents: 'int', state: 'text' }),
  table('orders', { id: 'int', amount: 'numeric' }, { description: 'One row for each order' }),
  table('revenue', { total: 'numeric' }, { kind: 'view' }),
  { type: 'asset', kind: 'dashboard', id: 'bi-1', name: 'Sales' },
  edge('raw.cents', 'orders.amount', { expression: 'cents\n  / 100' }),
  edge('raw.state', 'orders', { kind: 'indirect' }),
  edge('orders.amount', 'revenue.total'),
  edge('revenue', '#bi-1'),
];
