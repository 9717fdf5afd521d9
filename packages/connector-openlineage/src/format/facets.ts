// The facets that are mapped, as tolerant as real producers need: they send nulls, and leave out required keys.
import { parseBoolean } from '@metaferry/core';
import * as z from 'zod';

const text = z.string().nullish();
const count = z
  .preprocess(
    (value) => (typeof value === 'string' && /^-?\d+(?:\.\d+)?$/.test(value) ? Number(value) : value),
    z.number(),
  )
  .nullish();
const flag = z.preprocess((value) => parseBoolean(String(value)) ?? value, z.boolean());
const list = <Item extends z.ZodType>(item: Item) => z.array(item).nullish();
const name = z.string().min(1, 'it is empty');

/** Some producers put a connection's password in the namespace. */
const namespace = z.string().overwrite((value) => value.replace(/^([\w:+.-]+:\/\/)[^/@:]*:[^/]*@/, '$1'));

export const identifierSchema = z.object({ namespace, name });

const schemaField = z.object({
  name,
  type: text,
  description: text,
  ordinal_position: count,
  get fields() {
    return z.array(schemaField).nullish();
  },
});
export type SchemaField = z.infer<typeof schemaField>;

const transformations = list(z.object({ type: text, description: text }));
const inputField = identifierSchema.extend({ field: name, transformations });

/** A job without a name is the event's own. */
const lineageNode = z.object({
  type: z.enum(['DATASET', 'JOB']),
  namespace: namespace.nullish(),
  name: name.nullish(),
});
const lineageInput = lineageNode.extend({ field: name.nullish(), transformations });
const lineageEntry = z.object({
  inputs: list(lineageInput),
  fields: z.record(name, z.object({ inputs: list(lineageInput) })).nullish(),
});
export type LineageInput = z.infer<typeof lineageInput>;
export type LineageEntry = z.infer<typeof lineageEntry>;

const statistics = z.object({ rowCount: count, size: count, fileCount: count });

const shared = {
  documentation: z.object({ description: text }),
  ownership: z.object({ owners: list(z.object({ name: text })) }),
  tags: z.object({ tags: list(z.object({ key: name, value: text, field: text })) }),
};

export const DATASET_FACETS = {
  ...shared,
  schema: z.object({ fields: list(schemaField) }),
  symlinks: z.object({ identifiers: list(identifierSchema.extend({ type: z.string() })) }),
  hierarchy: z.object({ hierarchy: list(z.object({ type: z.string(), name })) }),
  datasetType: z.object({ datasetType: text, subType: text }),
  version: z.object({ datasetVersion: text }),
  columnLineage: z.object({
    fields: z
      .record(
        name,
        z.object({ inputFields: list(inputField), transformationDescription: text, transformationType: text }),
      )
      .nullish(),
    dataset: list(inputField),
  }),
  lineage: lineageEntry,
  dataQualityMetrics: z.object({
    rowCount: count,
    bytes: count,
    fileCount: count,
    columnMetrics: z.record(name, z.record(z.string(), z.unknown())).nullish(),
  }),
  dataQualityAssertions: z.object({
    assertions: list(z.object({ assertion: z.string(), name: text, success: flag, column: text })),
  }),
  inputStatistics: statistics,
  outputStatistics: statistics,
};

export const JOB_FACETS = {
  ...shared,
  sql: z.object({ query: text, dialect: text }),
  jobType: z.object({ processingType: text, integration: text, jobType: text }),
  sourceCodeLocation: z.object({ url: text }),
  lineage: z.object({ entries: list(lineageNode.extend(lineageEntry.shape)) }),
};

const parentRun = z.object({ job: identifierSchema.nullish() });

export const RUN_FACETS = {
  parent: parentRun,
  /** The name that early Airflow integrations used. */
  parentRun,
  errorMessage: z.object({ message: text }),
  processing_engine: z.object({ name: text }),
};

/** Null stands for a facet that the event deletes. */
export type Facets<Schemas extends Record<string, z.ZodType>> = {
  [Name in keyof Schemas]?: z.output<Schemas[Name]> | null;
};
export type DatasetFacets = Facets<typeof DATASET_FACETS>;
export type JobFacets = Facets<typeof JOB_FACETS>;
