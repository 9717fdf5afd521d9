// Secoda's lines as records of the model. The file reader and the API reader share this.
import {
  type Asset,
  type AssetKind,
  type Column,
  type Edge,
  type Properties,
  type Ref,
  type Table,
  tableKindOf,
  tableName,
} from '@metaferry/core';
import { BOTH_EXTERNAL, propertiesOf } from './properties.ts';
import type { EntityType, Lineage, LineageEnd, Resource } from './schema.ts';

const ASSET_KIND_OF = {
  database: 'database',
  schema: 'schema',
  dashboard_group: 'folder',
  dashboard: 'dashboard',
  chart: 'chart',
} as const satisfies Partial<Record<EntityType, AssetKind>>;

/** The title or, where there is none, what the id adds to the id of its parent or to its database and schema. */
export function nameOf(resource: Resource): string {
  if (resource.title) return resource.title;
  const { databuilder_id: id, parent_databuilder_id: parent, database, schema } = resource;
  const prefix = parent ? `${parent}.` : `${database}.${schema}.`;
  return (id.startsWith(prefix) && id.slice(prefix.length)) || id;
}

/** `resource.external_updated_at` must have been through `parseTimestamp`, here and in `toTableOrAsset`. */
export function toColumn(resource: Resource, unknown?: Properties): Column {
  // One literal gives nearly every column the same shape and a single allocation.
  const column: Column = {
    name: nameOf(resource),
    id: resource.databuilder_id,
    dataType: resource.type ?? undefined,
    primaryKey: resource.is_pk ?? undefined,
    position: resource.sort_order ?? undefined,
    description: resource.description ?? undefined,
  };
  if (typeof resource.definition === 'string') column.documentation = resource.definition;
  if (typeof resource.native_type === 'string') column.nativeType = resource.native_type;
  if (resource.external_updated_at) column.updatedAt = resource.external_updated_at;
  // Reading these by name costs far less than the loop in `propertiesOf`, and most columns have none of them.
  const unmapped =
    unknown ?? resource.hidden ?? resource.schema ?? resource.database ?? resource.group ?? resource.product;
  if (unmapped != null || !resource.title) column.properties = propertiesOf(resource, unknown);
  return column;
}

export function toTableOrAsset(resource: Resource, unknown?: Properties): Table | Asset {
  const { entity_type: type, parent_databuilder_id: parent, native_type: nativeType, database, schema } = resource;
  const details = {
    id: resource.databuilder_id,
    parent: parent ? ({ ref: 'id', id: parent } as const) : undefined,
    nativeType: nativeType ?? undefined,
    description: resource.description ?? undefined,
    documentation: resource.definition ?? undefined,
    path: resource.group ?? undefined,
    updatedAt: resource.external_updated_at || undefined,
    properties: propertiesOf(resource, unknown),
  };
  if (type === 'table') {
    const name = tableName({ database, schema, table: nameOf(resource) });
    return { type, name, kind: nativeType ? tableKindOf(nativeType) : undefined, ...details };
  }
  return {
    type: 'asset',
    kind: ASSET_KIND_OF[type as keyof typeof ASSET_KIND_OF],
    name: nameOf(resource),
    database: (type !== 'database' && database) || undefined,
    schema: (type !== 'database' && type !== 'schema' && schema) || undefined,
    ...details,
  };
}

export function toEdge({ from_identifier: from, to_identifier: to }: Lineage, unknown?: Properties): Edge {
  const hasInternalEnd = from.type === 'internal_resource' || to.type === 'internal_resource';
  const properties = hasInternalEnd ? unknown : { ...unknown, [BOTH_EXTERNAL]: true };
  return { type: 'edge', kind: 'direct', from: toRef(from), to: toRef(to), properties };
}

function toRef(end: LineageEnd): Ref {
  if (end.type === 'internal_resource') return { ref: 'id', id: end.databuilder_id };
  if (end.type === 'tables_from_query') return { ref: 'sql', sql: end.sql };
  const name = tableName({ instance: end.cluster, database: end.database, schema: end.schema, table: end.table });
  return end.type === 'external_table' ? { ref: 'table', name } : { ref: 'column', name, column: [end.column] };
}
