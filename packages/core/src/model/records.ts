// The model. An absent field is unknown, which differs from false and from empty text.
import * as z from 'zod';
import { ASSET_KINDS, TABLE_KINDS } from './kinds.ts';
import { namePart, tableNameSchema } from './names.ts';
import { propertiesSchema } from './properties.ts';
import { refSchema, sqlFields } from './refs.ts';
import { timestampSchema } from './timestamps.ts';

const text = z.string().optional();
const flag = z.boolean().optional();
const time = timestampSchema.optional();
const names = z.array(namePart);
const properties = propertiesSchema.optional();

/** The sources of this run that supplied the record. The catalog sets it; it is not part of the data. */
const provenance = { sources: names.optional() };

/** What tables, columns and assets can all have. */
const details = {
  /** The source's own id. */
  id: namePart.optional(),
  /** The source's own word for what this is. */
  nativeType: text,
  description: text,
  /** Long text, such as Markdown. */
  documentation: text,
  /** DDL, or the query or expression behind it. */
  definition: text,
  /** The SQL dialect of `definition`. */
  dialect: text,
  url: text,
  /** The folder or workspace that holds it. */
  path: text,
  /** User names. */
  owners: names.optional(),
  tags: names.optional(),
  version: text,
  createdBy: text,
  createdAt: time,
  updatedBy: text,
  updatedAt: time,
  lastRunAt: time,
  accessCount: z.int().optional(),
  lastAccessedAt: time,
  /** Anything else. A key that only one format understands starts with that format's name: `secoda.hidden`. */
  properties,
  /** What some of the properties mean, by key. */
  propertyDescriptions: properties,
};

export const columnSchema = z.strictObject({
  name: namePart,
  /** For a nested column, the names of the columns around it, outermost first. */
  within: names.min(1).optional(),
  dataType: text,
  nullable: flag,
  primaryKey: flag,
  partitionKey: flag,
  /** Display order as the source counts it, from 0 or from 1. */
  position: z.number().optional(),
  ...details,
});

/** `columns` and `targetColumns` pair up by position; the latter is empty where the source names only the table. */
export const foreignKeySchema = z.strictObject({
  name: text,
  columns: names.min(1),
  target: tableNameSchema,
  targetColumns: names,
});

/** A table, or a fragment of one: the catalog merges records that have the same name. */
export const tableSchema = z.strictObject({
  type: z.literal('table'),
  name: tableNameSchema,
  kind: z.enum(TABLE_KINDS).optional(),
  /** What contains it, where the source says so apart from the name. */
  parent: refSchema.optional(),
  ...details,
  /** Flat; a sink gets them in order of position, each nested column after the one around it. */
  columns: z.array(columnSchema).optional(),
  foreignKeys: z.array(foreignKeySchema).optional(),
  ...provenance,
});

/** Columns that know their table, or the column around them, only by the source's own id. Sinks never see these. */
export const columnsSchema = z.strictObject({
  type: z.literal('columns'),
  parentId: namePart,
  columns: z.array(columnSchema),
});

/** Anything else with an id. Databases and schemas merge by name, other assets by id. */
export const assetSchema = z.strictObject({
  type: z.literal('asset'),
  kind: z.enum(ASSET_KINDS),
  name: z.string(),
  /** The instance, database and schema that hold it; a schema has no `schema` and a database no `database`. */
  instance: namePart.optional(),
  database: namePart.optional(),
  schema: namePart.optional(),
  parent: refSchema.optional(),
  ...details,
  id: namePart,
  ...provenance,
});

/** Lineage runs from upstream to downstream. A `relation` is any other link, which `name` names. */
export const edgeSchema = z.strictObject({
  type: z.literal('edge'),
  kind: z.enum(['direct', 'indirect', 'relation']),
  name: namePart.optional(),
  from: refSchema,
  to: refSchema,
  /** The expression that computes `to`. */
  expression: text,
  /** Set where no source stated the edge and the pipeline found it in SQL text. */
  derivedFrom: z.enum(['definition', 'script', 'query', 'log']).optional(),
  properties,
  ...provenance,
});

/** A table's name as SQL gives it, before any name rules. */
const sqlName = z.strictObject({ server: text, database: text, schema: text, table: z.string() });

const tableChangeSchema = z.discriminatedUnion('action', [
  z.strictObject({ action: z.enum(['create', 'drop']), table: sqlName }),
  z.strictObject({ action: z.literal('rename'), table: sqlName, to: sqlName }),
  z.strictObject({ action: z.literal('drop-column'), table: sqlName, column: z.string() }),
  z.strictObject({ action: z.literal('rename-column'), table: sqlName, column: z.string(), to: z.string() }),
]);

/** SQL for the pipeline to find lineage in. Sinks see only the edges. */
export const scriptSchema = z.strictObject({
  type: z.literal('script'),
  ...sqlFields,
  /** What a bare SELECT fills. */
  target: refSchema.optional(),
  /** Where the text came from, for warnings. */
  file: text,
  line: z.int().optional(),
  /** For a migration: the tables of earlier ones that it uses, with the columns that they had when it ran. */
  earlier: z.array(z.strictObject({ table: sqlName, columns: z.array(z.string()) })).optional(),
  /** For a migration: what later ones do to its tables, in order. Its edges follow these changes. */
  later: z.array(tableChangeSchema).optional(),
});

export const userSchema = z.strictObject({
  type: z.literal('user'),
  name: namePart,
  id: text,
  firstName: text,
  lastName: text,
  email: text,
  /** A service account. */
  system: flag,
  properties,
  ...provenance,
});

export const grantSchema = z.strictObject({
  type: z.literal('grant'),
  on: refSchema,
  user: z.string(),
  /** A role or a permission. */
  role: z.string(),
  properties,
  ...provenance,
});

/** One execution of a statement. */
export const querySchema = z.strictObject({
  type: z.literal('query'),
  ...sqlFields,
  time,
  id: text,
  user: text,
  userId: text,
  host: text,
  application: text,
  client: text,
  clientAddress: text,
  /** In milliseconds where the source states a unit. */
  runtime: z.number().optional(),
  rowCount: z.int().optional(),
  sessionId: text,
  sessionStartedAt: time,
  sessionSource: text,
  proxyUser: text,
  proxyRole: text,
  computeId: text,
  computeName: text,
});

export const eventSchema = z.strictObject({
  type: z.literal('event'),
  time,
  on: refSchema,
  /** `VIEWED`, `MODIFIED`, `EXECUTED`, `FAILED`, or the source's own word. */
  action: z.string(),
  user: text,
  properties,
});

export const metricSchema = z.strictObject({
  type: z.literal('metric'),
  time,
  name: z.string(),
  on: refSchema,
  related: refSchema.optional(),
  userId: text,
  value: z.number().optional(),
  properties,
});

export const recordSchema = z.discriminatedUnion('type', [
  tableSchema,
  columnsSchema,
  assetSchema,
  edgeSchema,
  scriptSchema,
  userSchema,
  grantSchema,
  querySchema,
  eventSchema,
  metricSchema,
]);

export type Column = z.infer<typeof columnSchema>;
export type ForeignKey = z.infer<typeof foreignKeySchema>;
export type Table = z.infer<typeof tableSchema>;
export type Columns = z.infer<typeof columnsSchema>;
export type Asset = z.infer<typeof assetSchema>;
export type Edge = z.infer<typeof edgeSchema>;
export type Script = z.infer<typeof scriptSchema>;
export type TableChange = z.infer<typeof tableChangeSchema>;
export type User = z.infer<typeof userSchema>;
export type Grant = z.infer<typeof grantSchema>;
export type Query = z.infer<typeof querySchema>;
export type Event = z.infer<typeof eventSchema>;
export type Metric = z.infer<typeof metricSchema>;
export type Details = Pick<Column, keyof typeof details>;

/** What a source may emit. */
export type SourceRecord = z.infer<typeof recordSchema>;
/** What describes the estate as it stands. */
export type SnapshotRecord = Table | Asset | Edge | User | Grant;
/** What happened at a time. */
export type ActivityRecord = Query | Event | Metric;
/** What a sink receives. */
export type CatalogRecord = SnapshotRecord | ActivityRecord;

export const isActivity = (record: SourceRecord): record is ActivityRecord =>
  record.type === 'query' || record.type === 'event' || record.type === 'metric';

/** The names from the outermost column down to this one. */
export const columnPath = (column: Column): string[] =>
  column.within ? [...column.within, column.name] : [column.name];
