// Which metadata columns stand for fields of the model, and how the others are named as properties.
import {
  type Column,
  foreignKeySchema,
  type Json,
  namePart,
  parseBoolean,
  type Table,
  timestampSchema,
} from '@metaferry/core';
import * as z from 'zod';
import { isFieldRole } from './data-types.ts';

export type Holder = 'table' | 'column' | 'asset';

interface MetadataField {
  field: keyof Column | keyof Table;
  /** Undefined if the text is no value of the field; it then stays a property. */
  read(text: string): unknown;
  only?: Holder;
}

/** A value as a cell holds it. */
export const asText = (value: Json): string => (typeof value === 'string' ? value : JSON.stringify(value));

const text = (value: string) => value;
const time = (value: string) => timestampSchema.safeParse(value).data;
const number = (value: string) => (/^\s*-?\d+(?:\.\d+)?(?:e[+-]\d\d?)?\s*$/.test(value) ? Number(value) : undefined);
/** Reads JSON text. Undefined unless it fits the schema. */
export const json =
  <Value>(schema: z.ZodType<Value>) =>
  (value: string): Value | undefined => {
    try {
      return schema.safeParse(JSON.parse(value)).data;
    } catch {
      return undefined;
    }
  };
const names = json(z.array(namePart).min(1));

/** What changes from day to day is mutable metadata, so that it makes no new version of the structure. */
export const METADATA_FIELDS = new Map<string, MetadataField>([
  ['m:type', { field: 'dataType', only: 'column', read: (type) => (isFieldRole(type) ? undefined : type) }],
  ['m:nullable', { field: 'nullable', only: 'column', read: parseBoolean }],
  ['m:order', { field: 'position', only: 'column', read: number }],
  ['m:primary_key', { field: 'primaryKey', only: 'column', read: parseBoolean }],
  ['m:partition_key', { field: 'partitionKey', only: 'column', read: parseBoolean }],
  ['m:foreign_keys', { field: 'foreignKeys', only: 'table', read: json(z.array(foreignKeySchema).min(1)) }],
  ['m:documentation', { field: 'documentation', read: text }],
  ['m:definition', { field: 'definition', read: text }],
  ['m:dialect', { field: 'dialect', read: text }],
  ['m:url', { field: 'url', read: text }],
  ['m:path', { field: 'path', read: text }],
  ['mm:owners', { field: 'owners', read: names }],
  ['mm:tags', { field: 'tags', read: names }],
  ['mm:version', { field: 'version', read: text }],
  ['mm:created_by', { field: 'createdBy', read: text }],
  ['mm:created_at', { field: 'createdAt', read: time }],
  ['mm:updated_by', { field: 'updatedBy', read: text }],
  ['mm:updated_at', { field: 'updatedAt', read: time }],
  ['mm:last_run_at', { field: 'lastRunAt', read: time }],
  ['mm:access_count', { field: 'accessCount', read: json(z.int()) }],
  ['mm:last_accessed_at', { field: 'lastAccessedAt', read: time }],
]);

export function metadataField(header: string, holder: Holder): MetadataField | undefined {
  const found = METADATA_FIELDS.get(header);
  return !found?.only || found.only === holder ? found : undefined;
}

/** Dots nest on the server, which crashes on a row that fills both `m:a` and `m:a.b`. */
export const clash = (a: string, b: string): boolean =>
  a.length < b.length ? b[a.length] === '.' && b.startsWith(a) : a === b || (a[b.length] === '.' && a.startsWith(b));

export const CLASS_HEADER = 'm:data_type_class';

/** The metadata headers whose exact spelling means something to Truedat or to this connector. */
export const KNOWN_METADATA = [
  ...METADATA_FIELDS.keys(),
  CLASS_HEADER,
  ...['alias', 'column', 'data_type', 'database', 'precision', 'schema', 'tablename'].map((key) => `m:${key}`),
];

/** Properties that say how a record stands in Truedat. They are not written as metadata. */
export const OWN = {
  group: 'truedat.group',
  class: 'truedat.class',
  system: 'truedat.system',
  /** On a table, says that its schema only tells it from its namesakes. */
  setApart: 'truedat.set_apart',
  /** On a relation, says that its type is registered. */
  registered: 'truedat.registered',
  lineageOnly: 'truedat.lineage_only',
  label: 'truedat.node',
  nodeName: 'truedat.node_name',
  nodeType: 'truedat.node_type',
  nodeGroup: 'truedat.node_group',
} as const;

/** Starts the properties that hold the further columns of a lineage node. */
export const NODE_COLUMN = 'truedat.node.';

/** The header prefix that each property prefix stands for. */
const PREFIXES = [
  ['mm:', 'truedat.mutable.'],
  ['m:truedat.', 'truedat.metadata.truedat.'],
  ['m:', ''],
  ['', 'truedat.column.'],
] as const;

export function propertyKey(header: string): string {
  const [from, to] = PREFIXES.find(([prefix]) => header.startsWith(prefix))!;
  return to + header.slice(from.length);
}

/** The inverse of `propertyKey`. Undefined for a key that it cannot have made. */
export function headerOfProperty(key: string): string | undefined {
  const [to, from] = PREFIXES.find(([, prefix]) => prefix && key.startsWith(prefix)) ?? ['m:', ''];
  const header = to + key.slice(from.length);
  return propertyKey(header) === key ? header : undefined;
}

/** The columns of `rels.csv` that stand for fields of an edge. */
export const EDGE_FIELDS = { kind: 'm:lineage', name: 'm:name', expression: 'm:expression' } as const;
