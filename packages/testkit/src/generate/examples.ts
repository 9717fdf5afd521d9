import type { CatalogRecord, Details, Ref, TableName } from '@metaferry/core';
import { AWKWARD_TEXTS } from './values.ts';

const inSales = (table: string): TableName => ({ database: 'shop', schema: 'sales', table });
const tableRef = (table: string): Ref => ({ ref: 'table', name: inSales(table) });
const columnRef = (table: string, column: string): Ref => ({ ref: 'column', name: inSales(table), column: [column] });

const detailsOf = (id: string, nativeType: string) =>
  ({
    id,
    nativeType,
    description: `What ${id} is`,
    documentation: `All about ${id}`,
    // Not a query, for which every run would start the SQL parser.
    definition: 'sum(amount)',
    dialect: 'snowflake',
    url: `https://example.com/${id}`,
    path: 'Finance/Monthly',
    owners: ['ana'],
    tags: ['gold'],
    version: '7',
    createdBy: 'ana',
    createdAt: '2024-01-02T03:04:05Z',
    updatedBy: 'etl',
    updatedAt: '2024-02-03T04:05:06Z',
    lastRunAt: '2024-03-04T05:06:07Z',
    accessCount: 42,
    lastAccessedAt: '2024-04-05T06:07:08Z',
    properties: { tier: 'one', retentionDays: 30 },
    propertyDescriptions: { tier: 'How much it matters' },
  }) satisfies Required<Details>;

/** One small catalog in plain words that has every kind of record and every field. Each call gives a fresh copy. */
export const fullCatalog = (): CatalogRecord[] => [
  { type: 'asset', kind: 'database', id: 'shop', name: 'shop' },
  {
    type: 'asset',
    kind: 'schema',
    id: 'shop.sales',
    name: 'sales',
    database: 'shop',
    parent: { ref: 'id', id: 'shop' },
  },
  { type: 'asset', kind: 'folder', id: 'folder-1', name: 'Finance' },
  {
    type: 'asset',
    kind: 'dashboard',
    name: 'Revenue',
    parent: { ref: 'id', id: 'folder-1' },
    ...detailsOf('dashboard-1', 'Workbook'),
  },
  {
    type: 'asset',
    kind: 'routine',
    id: 'routine-1',
    name: 'refresh',
    instance: 'production',
    database: 'shop',
    schema: 'sales',
  },
  {
    type: 'table',
    name: inSales('customers'),
    columns: [{ name: 'id', dataType: 'integer' }, { name: 'address' }, { name: 'city', within: ['address'] }],
  },
  {
    type: 'table',
    name: inSales('orders'),
    kind: 'external-table',
    parent: { ref: 'id', id: 'shop.sales' },
    ...detailsOf('table-1', 'EXTERNAL TABLE'),
    // Out of order, so that the positions matter.
    columns: [
      { name: 'customer', dataType: 'integer', nullable: true, primaryKey: false, position: 2 },
      {
        name: 'total',
        dataType: 'numeric(10, 2)',
        nullable: false,
        primaryKey: true,
        partitionKey: true,
        position: 1,
        ...detailsOf('column-1', 'Field'),
      },
    ],
    foreignKeys: [{ name: 'placed_by', columns: ['customer'], target: inSales('customers'), targetColumns: ['id'] }],
  },
  {
    type: 'edge',
    kind: 'direct',
    from: columnRef('customers', 'id'),
    to: columnRef('orders', 'customer'),
    expression: 'abs(id)',
    properties: { job: 'nightly' },
  },
  { type: 'edge', kind: 'direct', from: tableRef('orders'), to: { ref: 'id', id: 'dashboard-1' } },
  { type: 'edge', kind: 'indirect', from: tableRef('customers'), to: { ref: 'id', id: 'dashboard-1' } },
  { type: 'edge', kind: 'relation', name: 'MAINTAINS', from: { ref: 'id', id: 'routine-1' }, to: tableRef('orders') },
  {
    type: 'user',
    name: 'etl',
    id: 'user-1',
    firstName: 'Nightly',
    lastName: 'Loader',
    email: 'etl@example.com',
    system: true,
    properties: { team: 'data' },
  },
  { type: 'grant', on: tableRef('orders'), user: 'etl', role: 'SELECT', properties: { grantor: 'ana' } },
  {
    type: 'query',
    sql: 'SELECT total FROM orders',
    dialect: 'snowflake',
    database: 'shop',
    schema: 'sales',
    time: '2024-05-06T07:08:09Z',
    id: 'query-1',
    user: 'etl',
    userId: 'user-1',
    host: 'warehouse.example.com',
    application: 'scheduler',
    client: 'jdbc',
    clientAddress: '192.0.2.1',
    runtime: 1250,
    rowCount: 9,
    sessionId: 'session-1',
    sessionStartedAt: '2024-05-06T07:00:00Z',
    sessionSource: 'batch',
    proxyUser: 'ana',
    proxyRole: 'analyst',
    computeId: 'compute-1',
    computeName: 'small',
  },
  {
    type: 'event',
    time: '2024-06-07T08:09:10Z',
    on: { ref: 'id', id: 'dashboard-1' },
    action: 'VIEWED',
    user: 'ana',
    properties: { device: 'phone' },
  },
  {
    type: 'metric',
    time: '2024-07-08T09:10:11Z',
    name: 'ROW_COUNT',
    on: tableRef('orders'),
    related: tableRef('customers'),
    userId: 'user-1',
    value: 1200,
    properties: { unit: 'rows' },
  },
];

/** Each awkward text as the name and description of a table, a column and an asset, with lineage between them. */
export const awkwardCatalog = (): CatalogRecord[] =>
  [...AWKWARD_TEXTS, 'twin', 'TWIN'].flatMap((text, index): CatalogRecord[] => {
    const details = { description: text, properties: { [text]: text } };
    const id = `${text}#${index}`;
    return [
      {
        type: 'table',
        name: inSales(text),
        ...details,
        columns: [{ name: text, ...details }, { name: 'id' }, { name: 'ID' }],
      },
      { type: 'asset', kind: 'report', id, name: text, ...details },
      { type: 'edge', kind: 'direct', from: columnRef(text, 'id'), to: columnRef(text, text) },
      { type: 'edge', kind: 'direct', from: tableRef(text), to: { ref: 'id', id } },
    ];
  });
