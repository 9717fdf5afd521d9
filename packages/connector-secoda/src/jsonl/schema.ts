// The lines of `resources.jsonl` and `lineage.jsonl`. Null stands for an absent key, as in Secoda's own models.
import * as z from 'zod';

export const ENTITY_TYPES = ['database', 'schema', 'table', 'column', 'dashboard_group', 'dashboard', 'chart'] as const;
export type EntityType = (typeof ENTITY_TYPES)[number];

/** What each type of resource can lie in. */
export const PARENT_TYPES: Record<EntityType, readonly EntityType[]> = {
  database: [],
  schema: ['database'],
  table: ['schema', 'database'],
  column: ['table', 'column'],
  dashboard_group: [],
  dashboard: ['dashboard_group'],
  chart: ['dashboard'],
};

export const MAX_NATIVE_TYPE_LENGTH = 50;

const required = z.string().min(1, 'it is empty');
const text = z.string().nullish();
const flag = z.boolean().nullish();

/** Keys are in the documented order. */
export const resourceSchema = z.strictObject({
  entity_type: z.enum(ENTITY_TYPES),
  databuilder_id: required,
  parent_databuilder_id: text,
  title: text,
  description: text,
  definition: text,
  external_updated_at: text,
  native_type: text,
  sort_order: z.int().nullish(),
  type: text,
  is_pk: flag,
  hidden: flag,
  schema: text,
  database: text,
  group: text,
  product: text,
});
export type Resource = z.infer<typeof resourceSchema>;

const externalTable = { cluster: text, database: text, schema: text, table: required };
const resourceEnds = [
  z.strictObject({ type: z.literal('internal_resource'), databuilder_id: required }),
  z.strictObject({ type: z.literal('external_table'), ...externalTable }),
  z.strictObject({ type: z.literal('external_column'), ...externalTable, column: required }),
] as const;
const queryEnd = z.strictObject({ type: z.literal('tables_from_query'), sql: required });

export const lineageSchema = z.strictObject({
  from_identifier: z.discriminatedUnion('type', [...resourceEnds, queryEnd]),
  to_identifier: z.discriminatedUnion('type', resourceEnds),
});
export type Lineage = z.infer<typeof lineageSchema>;
export type LineageEnd = Lineage['from_identifier'];

export const LINEAGE_ENDS = ['from_identifier', 'to_identifier'] as const;
