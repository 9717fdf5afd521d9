// How the keys that the model has no field for travel as properties, and find their way back into a line.
import type { Json, Properties } from '@metaferry/core';
import { type EntityType, LINEAGE_ENDS, type Resource, resourceSchema } from './schema.ts';

export const PREFIX = 'secoda.';
/** What only the API gives. An upload has no place for it. */
export const API_PREFIX = 'secoda.api.';
/** Empty text, on a resource that had no title and was named after its id. */
export const UNTITLED = 'secoda.title';
/** On an edge that a Secoda file gave with no internal end, so that it is written back. */
export const BOTH_EXTERNAL = 'secoda.both_external';

const NOT_OF_ASSETS = ['sort_order', 'type', 'is_pk', 'hidden', 'product'] as const;

/** The documented keys that have no field in the model, by the type of resource that they stand on. */
const UNMAPPED: Record<EntityType, readonly (keyof Resource)[]> = {
  database: [...NOT_OF_ASSETS, 'schema', 'database'],
  schema: [...NOT_OF_ASSETS, 'schema'],
  table: NOT_OF_ASSETS,
  column: ['hidden', 'schema', 'database', 'group', 'product'],
  dashboard_group: NOT_OF_ASSETS,
  dashboard: NOT_OF_ASSETS,
  chart: NOT_OF_ASSETS,
};

/** `unknown` with the resource's unmapped keys added; undefined if that leaves nothing. */
export function propertiesOf(resource: Resource, unknown: Properties | undefined): Properties | undefined {
  let properties = unknown;
  for (const key of UNMAPPED[resource.entity_type]) {
    const value = resource[key];
    if (value !== undefined && value !== null) (properties ??= {})[PREFIX + key] = value;
  }
  if (!resource.title) (properties ??= {})[UNTITLED] = '';
  return properties;
}

/** The catalog keeps a column whose table is missing as a field asset, with these of its values as properties. */
const FIELD_KEYS = new Map<string, keyof Resource>([
  ['dataType', 'type'],
  ['primaryKey', 'is_pk'],
  ['position', 'sort_order'],
]);

/** As `resourceKeyOf`, for an asset. */
export function assetKeyOf(type: EntityType, property: string, value: Json): string | undefined {
  const key = type === 'column' ? FIELD_KEYS.get(property) : undefined;
  return key ? fitting(key, value) : resourceKeyOf(type, property, value);
}

const fitting = (key: keyof Resource, value: Json) =>
  value !== null && resourceSchema.shape[key].safeParse(value).success ? key : undefined;

/** The key under which a property is written on a resource, or undefined if the line has no place for it. */
export function resourceKeyOf(type: EntityType, property: string, value: Json): string | undefined {
  if (property === UNTITLED) return value === '' ? 'title' : undefined;
  if (!property.startsWith(PREFIX) || property.startsWith(API_PREFIX)) return undefined;
  const key = property.slice(PREFIX.length);
  if (!Object.hasOwn(resourceSchema.shape, key)) return key;
  const documented = UNMAPPED[type].find((unmapped) => unmapped === key);
  return documented && fitting(documented, value);
}

const END_KEYS = ['type', 'databuilder_id', 'cluster', 'database', 'schema', 'table', 'column', 'sql'];

/** Where a property is written on a lineage line: under a key of the line, or of one of its ends. */
export function lineageKeyOf(property: string): { end?: (typeof LINEAGE_ENDS)[number]; key: string } | undefined {
  if (!property.startsWith(PREFIX) || property.startsWith(API_PREFIX) || property === BOTH_EXTERNAL) return undefined;
  const key = property.slice(PREFIX.length);
  const end = LINEAGE_ENDS.find((name) => key === name || key.startsWith(`${name}.`));
  if (!end) return { key };
  const inner = key.slice(end.length + 1);
  return inner === '' || END_KEYS.includes(inner) ? undefined : { end, key: inner };
}
