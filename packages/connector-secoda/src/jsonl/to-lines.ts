// Records of the model as Secoda's lines, with keys in the documented order. JSON leaves out the undefined ones.
import {
  type Asset,
  type Column,
  type Edge,
  type Properties,
  type Ref,
  setProperty,
  type Table,
} from '@metaferry/core';
import { fullName } from '../placeholder.ts';
import { canLieIn, cutNativeType, nativeTypeOf } from './fit.ts';
import type { Ids } from './ids.ts';
import { assetKeyOf, lineageKeyOf, resourceKeyOf } from './properties.ts';
import type { EntityType, Lineage, LineageEnd, Resource } from './schema.ts';

function withProperties(line: Resource, properties: Properties | undefined, keyOf = resourceKeyOf): Resource {
  if (!properties) return line;
  for (const [property, value] of Object.entries(properties)) {
    const key = keyOf(line.entity_type, property, value);
    if (key) setProperty<unknown>(line, key, value);
  }
  return line;
}

function commonKeys(type: EntityType, id: string, title: string, record: Table | Asset): Resource {
  return {
    entity_type: type,
    databuilder_id: id,
    parent_databuilder_id: canLieIn(type, record.parent) ? record.parent.id : undefined,
    title,
    description: record.description,
    definition: record.documentation,
    external_updated_at: record.updatedAt,
    native_type: nativeTypeOf(record),
  };
}

export function tableLine(table: Table, id: string): Resource {
  const { database, schema, table: title } = fullName(table.name);
  return withProperties(
    { ...commonKeys('table', id, title, table), schema, database, group: table.path },
    table.properties,
  );
}

export function assetLine(asset: Asset, type: EntityType): Resource {
  const line = commonKeys(type, asset.id, asset.name, asset);
  if (type !== 'column') {
    if (type !== 'database' && type !== 'schema') line.schema = asset.schema;
    if (type !== 'database') line.database = asset.database;
    const { parent } = asset;
    const isInGroup = type === 'dashboard' && parent?.ref === 'asset' && parent.kind === 'folder';
    line.group = asset.path ?? (isInGroup ? parent.name : undefined);
  }
  return withProperties(line, asset.properties, assetKeyOf);
}

export function columnLine(column: Column, id: string, parentId: string): Resource {
  const line: Resource = {
    entity_type: 'column',
    databuilder_id: id,
    parent_databuilder_id: parentId,
    title: column.name,
    description: column.description,
    definition: column.documentation,
    external_updated_at: column.updatedAt,
    native_type: cutNativeType(column.nativeType),
    sort_order: Number.isSafeInteger(column.position) ? column.position : undefined,
    type: column.dataType,
    is_pk: column.primaryKey,
  };
  return withProperties(line, column.properties);
}

/** Both ends must pass `canBeEnd`. */
export function lineageLine({ from, to, properties = {} }: Edge, ids: Ids): Lineage {
  const line = { from_identifier: endOf(from, ids), to_identifier: endOf(to, ids) } as Lineage;
  for (const [property, value] of Object.entries(properties)) {
    const place = lineageKeyOf(property);
    if (place) setProperty<unknown>(place.end ? line[place.end] : line, place.key, value);
  }
  return line;
}

function endOf(ref: Ref, ids: Ids): LineageEnd {
  if (ref.ref === 'sql') return { type: 'tables_from_query', sql: ref.sql };
  if (ref.ref === 'user') throw new TypeError('A user cannot be an end of lineage.');
  if (ref.ref === 'id' || ref.ref === 'asset' || !ref.external)
    return { type: 'internal_resource', databuilder_id: ids.of(ref) };
  const { instance: cluster, database, schema, table } = ref.name;
  return ref.ref === 'table'
    ? { type: 'external_table', cluster, database, schema, table }
    : { type: 'external_column', cluster, database, schema, table, column: ref.column.join('.') };
}
