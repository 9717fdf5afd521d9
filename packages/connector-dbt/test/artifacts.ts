import { describeRecord, readAll, type Table } from '@metaferry/core';
import { type Files, folderWith } from '@metaferry/testkit';
import { dbtSource } from '../src/index.ts';

type Fields = Record<string, unknown>;
export const GENERATED_AT = '2026-03-01T02:00:00Z';

const metadata = (artifact: string) => ({
  dbt_schema_version: `https://schemas.getdbt.com/dbt/${artifact}.json`,
  generated_at: GENERATED_AT,
  invocation_id: 'run-1',
  adapter_type: 'postgres',
});

/** A node with the id `<type>.shop.<name>`, in the schema `db.app`. */
export const node = (type: string, name: string, fields: Fields = {}, parents: string[] = []): Fields => ({
  unique_id: `${type}.shop.${name}`,
  resource_type: type,
  name,
  package_name: 'shop',
  database: 'db',
  schema: 'app',
  description: '',
  depends_on: { nodes: parents },
  ...fields,
});

export const model = (name: string, sql: string, parents: string[] = [], fields: Fields = {}): Fields =>
  node('model', name, { language: 'sql', compiled_code: sql, config: { materialized: 'table' }, ...fields }, parents);

export const source = (name: string, fields: Fields = {}): Fields =>
  node('source', name, { schema: 'raw', source_name: 'erp', identifier: name, ...fields });

export const genericTest = (
  kind: string,
  on: string,
  column: string | null,
  kwargs: Fields = {},
  fields: Fields = {},
): Fields =>
  node(
    'test',
    `${kind}_${on}_${column}`,
    { attached_node: `model.shop.${on}`, column_name: column, test_metadata: { name: kind, kwargs }, ...fields },
    [`model.shop.${on}`],
  );

export const documented = (columns: Record<string, Fields>) => ({
  columns: Object.fromEntries(
    Object.entries(columns).map(([name, fields]) => [name, { name, description: '', ...fields }]),
  ),
});

export function manifest(...nodes: Fields[]): string {
  const sections: Record<string, Fields> = { nodes: {}, sources: {}, exposures: {}, groups: {}, metrics: {} };
  for (const one of nodes) (sections[`${String(one.resource_type)}s`] ?? sections.nodes!)[String(one.unique_id)] = one;
  return JSON.stringify(
    { metadata: metadata('manifest/v12'), ...sections, macros: { 'macro.shop.m': {} }, disabled: null },
    null,
    1,
  );
}

export const relation = (schema: string, name: string, columns: string[], fields: Fields = {}): Fields => ({
  metadata: { database: 'db', schema, name, type: 'BASE TABLE', ...fields },
  columns: Object.fromEntries(
    columns.map((column, index) => [column, { name: column, type: 'integer', index: index + 1 }]),
  ),
});

export const catalog = (nodes: Fields, errors: string[] | null = null): string =>
  JSON.stringify({ metadata: metadata('catalog/v1'), nodes, sources: {}, errors });

export const runResults = (which: string, results: Fields[]): string =>
  JSON.stringify({ metadata: metadata('run-results/v6'), results, args: { which } });

export async function readPath(path: string) {
  const { records, report } = await readAll({ sources: [{ use: dbtSource, with: { path } }] });
  const tables = records.filter((record) => record.type === 'table');
  const edges = records.filter((record) => record.type === 'edge' && record.kind === 'direct');
  return {
    records,
    report,
    tables,
    table: (name: string): Table => tables.find((table) => table.name.table === name)!,
    edges: edges.map(describeRecord).sort(),
    warnings: report.warnings.map(({ code }) => code).sort(),
  };
}

export const readFiles = (files: Files) => readPath(folderWith(files));
export const readNodes = (...nodes: Fields[]) => readFiles({ 'manifest.json': manifest(...nodes) });
