// The parts of dbt's artifacts that are mapped. Each release adds fields, so the others are passed over in silence.
import { propertiesSchema } from '@metaferry/core';
import * as z from 'zod';

const text = z.string().nullish();
const texts = z.array(z.string()).nullish();
const textOrTexts = z.union([z.string(), z.array(z.string())]).nullish();
const meta = propertiesSchema.nullish();
const labels = { tags: textOrTexts, meta };

const constraintSchema = z.object({
  type: z.string(),
  name: text,
  expression: text,
  to: text,
  to_columns: texts,
  columns: texts,
});
const constraints = z.array(constraintSchema).nullish();

const columnSchema = z.object({
  name: z.string().min(1),
  description: text,
  data_type: text,
  constraints,
  ...labels,
  config: z.object(labels).nullish(),
});

const ownerSchema = z.object({ name: text, email: textOrTexts });

/** A member of `nodes`, `sources`, `exposures`, `groups`, or of a section that lineage only passes through. */
export const nodeSchema = z.compile(
  z.object({
    resource_type: z.string(),
    name: z.string().min(1),
    package_name: text,
    original_file_path: text,
    description: text,
    ...labels,
    config: z.object({ ...labels, materialized: text, group: text, severity: text, where: text }).nullish(),
    depends_on: z.object({ nodes: texts }).nullish(),

    database: text,
    schema: text,
    alias: text,
    columns: z.record(z.string(), columnSchema).nullish(),
    constraints,
    language: text,
    compiled_code: text,
    group: text,
    access: text,
    version: z.union([z.string(), z.number()]).nullish(),
    latest_version: z.union([z.string(), z.number()]).nullish(),
    deprecation_date: text,

    identifier: text,
    source_name: text,
    source_meta: meta,
    loader: text,
    external: z.object({ location: text }).nullish(),

    attached_node: text,
    column_name: text,
    test_metadata: z.object({ name: z.string(), kwargs: meta }).nullish(),

    type: text,
    label: text,
    url: text,
    maturity: text,
    owner: ownerSchema.nullish(),
  }),
);

export const relationSchema = z.compile(
  z.object({
    metadata: z.object({ type: text, database: text, schema: text, name: z.string(), comment: text, owner: text }),
    columns: z.record(z.string(), z.object({ name: z.string().min(1), type: text, index: z.number(), comment: text })),
    stats: z.record(z.string(), z.object({ value: z.unknown().optional() })).nullish(),
  }),
);

export const resultSchema = z.object({
  unique_id: z.string(),
  status: z.string(),
  failures: z.number().nullish(),
  execution_time: z.number().nullish(),
  timing: z.array(z.object({ completed_at: text })).nullish(),
  adapter_response: z.object({ rows_affected: z.unknown().optional() }).nullish(),
});

/** What is left of any artifact once its large sections have been streamed. */
export const outlineSchema = z.object({
  metadata: z.object({ dbt_schema_version: z.string(), generated_at: text, invocation_id: text, adapter_type: text }),
  nodes: z.object({}).optional(),
  sources: z.object({}).optional(),
  results: z.array(z.never()).optional(),
  errors: texts,
  args: z.object({ which: text }).nullish(),
});

export type DbtNode = z.infer<typeof nodeSchema>;
export type DbtConstraint = z.infer<typeof constraintSchema>;
export type DbtOwner = z.infer<typeof ownerSchema>;
export type DbtRelation = z.infer<typeof relationSchema>;
export type DbtResult = z.infer<typeof resultSchema>;
export type Outline = z.infer<typeof outlineSchema>;
