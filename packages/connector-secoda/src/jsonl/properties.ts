// How the keys that the model has no field for travel as properties, and find their way back into a line.
import type { Json, Properties } from '@metaferry/core';
import { type EntityType, type Resource, resourceSchema } from './schema.ts';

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

/** The key under which a property is written on a resource, or undefined if the line has no place for it. */
export function resourceKeyOf(type: EntityType, property: string, value: Json): string | undefined {
  if (property === UNTITLED) return value === '' ? 'title' : undefined;
  if (!property.startsWith(PREFIX) || property.startsWith(API_PREFIX)) return undefined;
  const key = property.slice(PREFIX.length);
  if (!Object.hasOwn(resourceSchema.shape, key)) return key;
  const documented = UNMAPPED[type].find((unmapped) => unmapped === key);
  return documented && value !== null && resourceSchema.shape[documented].safeParse(value).success ? key : undefined;
}
