// OpenLineage's naming conventions: a namespace and a name, to and from the model's names and ids.
import { foldCase, type TableName, tableName } from '@metaferry/core';

export interface Identifier {
  namespace: string;
  name: string;
}

/** What producers use when nothing is configured. It names no instance. */
export const DEFAULT_NAMESPACE = 'default';

export const instanceOf = (namespace: string): string | undefined =>
  namespace === DEFAULT_NAMESPACE ? undefined : namespace || undefined;

/** The id of a job, or of a dataset that is no table: `airflow:load.orders`, `s3://lake/orders.csv`. */
export function idOf({ namespace, name }: Identifier): string {
  if (!instanceOf(namespace)) return name;
  // Producers differ on which side of the join has the slash.
  return namespace.includes(':')
    ? `${namespace.replace(/\/$/, '')}/${name.replace(/^\//, '')}`
    : `${namespace}:${name}`;
}

/** The name that column lineage and tags give a field, which may be nested. */
export const fieldName = (path: readonly string[]): string => path.join('.');

export const fieldId = (datasetId: string, path: readonly string[]): string => `${datasetId}#${fieldName(path)}`;

const STORAGE = /^(?:file|s3[an]?|gs|gcs|hdfs|dbfs|abfss?|wasbs?|adl|s?ftp|https?|box|filenet|mssharepoint)(?::|$)/i;
const STREAMS = /^(?:kafka|pubsub|pulsar|kinesis|arn:aws:kinesis|inmemory)(?::|$)/i;

/** Catalogs whose table names are paths, with what those start with. */
const PATH_NAMES: [namespace: RegExp, prefix: string][] = [
  [/^arn:aws:glue:/, 'table/'],
  [/^azurecosmos:/, 'colls/'],
  [/^azurekusto:/, ''],
];
const pathPrefixOf = (namespace: string) => PATH_NAMES.find(([pattern]) => pattern.test(namespace))?.[1];

/** Systems that ignore the case of a name, so that each producer writes it in its own. */
const CASELESS =
  /^(?:snowflake|mssql|oracle|teradata|db2|redshift|hive|trino|awsathena|unitycatalog|arn:aws:glue)(?::|$)/;
const USUAL_SCHEMES = new Map([
  ['postgresql', 'postgres'],
  ['sqlserver', 'mssql'],
  ['s3a', 's3'],
  ['s3n', 's3'],
]);
const DEFAULT_PORT = /^(?:postgres:.*:5432|mysql:.*:3306|mssql:.*:1433|oracle:.*:1521|redshift:.*:5439)$/;

/** The same for all the ways in which producers spell one dataset. */
export function datasetKey(identifier: Identifier): string {
  const namespace = identifier.namespace.replace(/^(\w+):\/\/([^/]+)/, (_, given: string, host: string) => {
    const scheme = given.toLowerCase();
    const server = `${USUAL_SCHEMES.get(scheme) ?? scheme}://${host.toLowerCase()}`;
    return DEFAULT_PORT.test(server) ? server.slice(0, server.lastIndexOf(':')) : server;
  });
  const name = identifier.name.replace(/(?<=.)\/$/, '');
  return idOf({ namespace, name: CASELESS.test(namespace) && !name.includes('/') ? foldCase(name) : name });
}

/** What a dataset is, judging by its identifier alone. */
export function kindOf({ namespace, name }: Identifier): 'table' | 'file' | 'dataset' {
  if (STREAMS.test(namespace)) return 'dataset';
  return STORAGE.test(namespace) || (name.includes('/') && pathPrefixOf(namespace) === undefined) ? 'file' : 'table';
}

/** The specification joins the parts with dots, and escapes a dot or backslash in a part with a backslash. */
function splitName(name: string): string[] {
  const parts = [''];
  for (const [token] of name.matchAll(/\\[.\\]|[^]/g)) {
    if (token === '.') parts.push('');
    else parts[parts.length - 1] += token.at(-1)!;
  }
  return parts;
}

/** Of two parts, the first is the schema. Any beyond three belong to the database, as in an Oracle service name. */
export function parseTableName({ namespace, name }: Identifier): TableName {
  const prefix = pathPrefixOf(namespace);
  const isPath = prefix !== undefined && name.startsWith(prefix) && name.includes('/');
  const parts = isPath ? name.slice(prefix.length).split('/') : splitName(name);
  const [instance, table, schema] = [instanceOf(namespace), parts.pop(), parts.pop()];
  return tableName(table ? { instance, database: parts.join('.'), schema, table } : { instance, table: name });
}

export function tableIdentifier({ instance, database, schema, table }: TableName, fallback: string): Identifier {
  const namespace = instance ?? fallback;
  const parts = [database, schema, table].filter((part) => part !== undefined);
  const prefix = pathPrefixOf(namespace);
  const escaped = parts.map((part) => part.replaceAll(/[.\\]/g, '\\$&'));
  return { namespace, name: prefix === undefined ? escaped.join('.') : prefix + parts.join('/') };
}
