import { type CatalogRecord, isMetaferryError, readAll, run } from '@metaferry/core';
import { type Files, filesIn, folderWith } from '@metaferry/testkit';
import { secodaSink, secodaSource } from '../src/index.ts';

export const jsonl = (...lines: unknown[]): string => lines.map((line) => `${JSON.stringify(line)}\n`).join('');

export const parseJsonl = (text = ''): Record<string, unknown>[] =>
  text.split('\n').flatMap((line) => (line.trim() ? [JSON.parse(line) as Record<string, unknown>] : []));

export const resource = (type: string, id: string, keys: object = {}) => ({
  entity_type: type,
  databuilder_id: id,
  title: id.split('.').at(-1),
  ...keys,
});
export const table = (title: string, keys: object = {}) =>
  resource('table', `shop.sales.${title}`, { schema: 'sales', database: 'shop', ...keys });
export const child = (type: string, parent: string, title: string, keys: object = {}) =>
  resource(type, `${parent}.${title}`, { parent_databuilder_id: parent, title, ...keys });
export const column = (parent: string, title: string, keys: object = {}) => child('column', parent, title, keys);

export const internal = (id: string) => ({ type: 'internal_resource', databuilder_id: id });
export const lineage = (from: object, to: object) => ({ from_identifier: from, to_identifier: to });

export const ORDERS = 'shop.sales.orders';
export const ORDERS_NAME = { database: 'shop', schema: 'sales', table: 'orders' };

/** Every type of resource and of lineage end, with every documented key. */
export const RESOURCES = [
  resource('database', 'shop', { description: 'The web shop' }),
  child('schema', 'shop', 'sales', { database: 'shop' }),
  table('orders', {
    parent_databuilder_id: 'shop.sales',
    description: 'One row for each order',
    definition: '<p>Loaded <b>nightly</b></p>',
    external_updated_at: '2024-10-31T01:30:00.000-05:00',
    native_type: 'view',
  }),
  column(ORDERS, 'id', { sort_order: 0, type: 'integer', is_pk: true, hidden: false }),
  column(ORDERS, 'address', { description: '', sort_order: 1, type: 'struct', is_pk: false }),
  column(`${ORDERS}.address`, 'city', { native_type: 'nested_column', type: 'text' }),
  resource('dashboard_group', 'finance'),
  child('dashboard', 'finance', 'revenue', { group: 'finance' }),
  child('chart', 'finance.revenue', 'growth', { product: 'tableau' }),
];
export const LINEAGE = [
  lineage(internal(ORDERS), internal('finance.revenue')),
  lineage(internal(`${ORDERS}.address.city`), {
    type: 'external_column',
    schema: 'geo',
    table: 'places',
    column: 'name',
  }),
  lineage({ type: 'external_table', cluster: 'eu', database: 'raw', schema: 'web', table: 'carts' }, internal(ORDERS)),
  lineage({ type: 'tables_from_query', sql: 'SELECT count(*) FROM sales.orders' }, internal('finance.revenue.growth')),
];
export const JSONL_FILES = { 'resources.jsonl': jsonl(...RESOURCES), 'lineage.jsonl': jsonl(...LINEAGE) };

export const CSV_HEADER =
  'col_name,col_description,col_type,col_sort_order,database,schema,name,description,is_view,last_updated_time\n';
export const UPLOAD_CSV = `${CSV_HEADER}id,"The ""key"", unique",integer,1,shop,sales,orders,Orders,false,1700000000
total,,"numeric(10,2)",2,shop,sales,orders,Orders,false,1700000000
day,,date,,shop,sales,takings,,true,
`;

/** Sources take their file names from here, so diagnostics name the files alone. */
export const filesSource = (files: Files, options: object = {}) => ({
  sources: [{ use: secodaSource, with: { path: Object.keys(files), ...options } }],
  baseDirectory: folderWith(files),
});

export const withoutSources = (records: CatalogRecord[]) =>
  records.map((record) => ({ ...record, sources: undefined }));

export async function readFiles(files: Files, options?: object) {
  const { records, report } = await readAll(filesSource(files, options));
  return { records: withoutSources(records), warnings: report.warnings.flatMap(({ samples }) => samples) };
}

export const readLines = (...lines: unknown[]) => readFiles({ 'resources.jsonl': jsonl(...lines) });

export const diagnosticsOf = (work: Promise<unknown>) =>
  work.then(
    () => [],
    (error: unknown) => {
      if (isMetaferryError(error)) return error.diagnostics;
      throw error;
    },
  );

/** Secoda to Secoda. */
export async function rewrite(files: Files, format: 'jsonl' | 'csv' = 'jsonl') {
  const out = folderWith();
  const report = await run({ ...filesSource(files), sinks: [{ use: secodaSink, with: { out, format } }] });
  return { files: filesIn(out), losses: report.sinks[0]!.losses };
}

/** Lines in an order that depends on neither the order of the lines nor that of their keys. */
export const inAnyOrder = (text: string | undefined): string[] =>
  parseJsonl(text)
    .map((line) =>
      JSON.stringify(line, (_, value: unknown) =>
        typeof value === 'object' && value && !Array.isArray(value)
          ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
          : value,
      ),
    )
    .sort();
