// Records of the model as the content of facets. JSON leaves out those that are undefined.
import {
  type Asset,
  type Column,
  columnPath,
  type Details,
  QUALIFIERS,
  type Table,
  type TableKind,
  type TableName,
} from '@metaferry/core';
import { OWN_INTEGRATION, PROPERTIES, tagPair } from '../format/conventions.ts';
import type { DatasetFacets, JobFacets, SchemaField } from '../format/facets.ts';
import { fieldName } from '../format/names.ts';
import { ordinalOf, propertyOf } from './fit.ts';

const DATASET_TYPES: Record<TableKind, DatasetFacets['datasetType']> = {
  table: { datasetType: 'TABLE' },
  view: { datasetType: 'VIEW' },
  'materialized-view': { datasetType: 'VIEW', subType: 'MATERIALIZED' },
  'external-table': { datasetType: 'TABLE', subType: 'EXTERNAL' },
};

function sharedFacets({ description, owners, tags = [] }: Details, columns: readonly Column[] = []) {
  const ofFields = columns.flatMap(
    (column) => column.tags?.map((tag) => ({ ...tagPair(tag), field: fieldName(columnPath(column)) })) ?? [],
  );
  const allTags = [...tags.map(tagPair), ...ofFields];
  return {
    documentation: description === undefined ? undefined : { description },
    ownership: owners?.length ? { owners: owners.map((name) => ({ name })) } : undefined,
    tags: allTags.length > 0 ? { tags: allTags } : undefined,
  };
}

/** A column follows the one around it. One whose outer column is not listed gets that as a bare field. */
function schemaFields(columns: readonly Column[]): SchemaField[] {
  const root: SchemaField = { name: '' };
  for (const { name, within = [], dataType: type, description, position } of columns) {
    let outer = root;
    for (const outerName of within) {
      const fields = (outer.fields ??= []);
      outer = fields.findLast((field) => field.name === outerName) ?? fields[fields.push({ name: outerName }) - 1]!;
    }
    (outer.fields ??= []).push({ name, type, description, ordinal_position: ordinalOf(position, columns) });
  }
  return root.fields!;
}

/** It spares a consumer from splitting the name. */
export function hierarchyOf(name: TableName): DatasetFacets {
  const parts = [...QUALIFIERS.slice(1), 'table' as const].filter((part) => name[part]);
  return { hierarchy: { hierarchy: parts.map((part) => ({ type: part.toUpperCase(), name: name[part]! })) } };
}

export function datasetFacets(record: Table | Asset, columns: readonly Column[]): DatasetFacets {
  const identifiers = propertyOf(record, PROPERTIES.symlinks);
  return {
    ...(record.type === 'table'
      ? { ...hierarchyOf(record.name), datasetType: record.kind && DATASET_TYPES[record.kind] }
      : { datasetType: { datasetType: record.kind.toUpperCase(), subType: record.nativeType } }),
    ...sharedFacets(record, columns),
    schema: columns.length > 0 ? { fields: schemaFields(columns) } : undefined,
    version: record.version === undefined ? undefined : { datasetVersion: record.version },
    symlinks: identifiers && { identifiers },
  };
}

export function jobFacets(job: Partial<Asset>): JobFacets {
  return {
    jobType: {
      processingType: propertyOf(job, PROPERTIES.processingType) ?? 'BATCH',
      integration: propertyOf(job, PROPERTIES.integration) ?? OWN_INTEGRATION,
      jobType: job.nativeType,
    },
    ...sharedFacets(job),
    sql: job.definition ? { query: job.definition, dialect: job.dialect } : undefined,
  };
}

/** What feeds a dataset, or one of its fields. */
export interface Feed {
  namespace: string;
  name: string;
  field?: string;
  toField?: string;
  transformation: { type: 'DIRECT' | 'INDIRECT'; description?: string };
}

const inputsOf = (feeds: readonly Feed[]) =>
  Array.from(
    Map.groupBy(feeds, ({ namespace, name, field }) => JSON.stringify([namespace, name, field])).values(),
    (same) => {
      const { namespace, name, field } = same[0]!;
      return { namespace, name, field, transformations: same.map(({ transformation }) => transformation) };
    },
  );

/** Consumers know the column lineage facet, which takes only fields as inputs. Whole datasets go in the lineage facet. */
export function lineageFacets(feeds: readonly Feed[]): DatasetFacets {
  const byTarget = <Input, Entry>(
    own: Feed[],
    toInputs: (same: Feed[]) => Input[],
    toEntry: (inputs: Input[]) => Entry,
  ) => {
    const groups = Map.groupBy(own, ({ toField }) => toField);
    const fields = groups
      .entries()
      .flatMap(([field, same]) => (field ? [[field, toEntry(toInputs(same))] as const] : []));
    return {
      whole: groups.has(undefined) ? toInputs(groups.get(undefined)!) : undefined,
      fields: Object.fromEntries(fields),
    };
  };
  const { fromFields, fromDatasets } = Object.groupBy(feeds, ({ field }) => (field ? 'fromFields' : 'fromDatasets'));
  const columns =
    fromFields &&
    byTarget(
      fromFields,
      (same) => inputsOf(same).map((input) => ({ ...input, field: input.field! })),
      (inputFields) => ({ inputFields }),
    );
  const datasets =
    fromDatasets &&
    byTarget(
      fromDatasets,
      (same) => inputsOf(same).map((input) => ({ type: 'DATASET' as const, ...input })),
      (inputs) => ({ inputs }),
    );
  return {
    columnLineage: columns && { fields: columns.fields, dataset: columns.whole },
    lineage: datasets && {
      inputs: datasets.whole,
      fields: Object.keys(datasets.fields).length > 0 ? datasets.fields : undefined,
    },
  };
}
