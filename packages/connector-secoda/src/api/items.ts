// The API's items as the lines of the files, so that both share one mapping.
import { type Details, parseTimestamp, type Properties, propertiesSchema } from '@metaferry/core';
import * as z from 'zod';
import { API_PREFIX } from '../jsonl/properties.ts';
import type { Extras } from '../jsonl/record-collector.ts';
import { type EntityType, type Lineage, type Resource, resourceSchema } from '../jsonl/schema.ts';

const text = z.string().nullish();
/** Another object, given as its id or in full. */
const link = z.union([z.string(), z.object({ id: z.string() }).transform(({ id }) => id)]).nullish();

export const resourceItemSchema = z.object({
  ...resourceSchema.omit({ entity_type: true, databuilder_id: true, parent_databuilder_id: true }).shape,
  id: z.string(),
  entity_type: text,
  title_cased: text,
  parent: link,
  parent_id: link,
  integration: link,
  integration_id: link,
  url: text,
  created_at: text,
  external_usage: z.number().nullish(),
  stale: z.boolean().nullish(),
  properties: propertiesSchema.nullish(),
});
type ResourceItem = z.output<typeof resourceItemSchema>;

/** Kept as properties. Owners and tags are among them because the API gives only their UUIDs. */
const KEPT_KEYS = ['databuilder_id', 'cluster', 'owners', 'tags', 'pii', 'verified', 'published'];

export function toResource(item: ResourceItem, type: EntityType): Resource {
  return {
    ...item,
    entity_type: type,
    // Unlike databuilder_id, the UUID is unique across integrations, and parents and lineage use it.
    databuilder_id: item.id,
    parent_databuilder_id: item.parent_id ?? item.parent,
    title: item.title_cased || item.title,
  };
}

export function extrasOf(item: ResourceItem, raw: Record<string, unknown>): Extras {
  const unknown: Properties = { ...item.properties };
  for (const key of KEPT_KEYS) {
    const value = (raw as Properties)[key] ?? '';
    if (value !== '' && !(Array.isArray(value) && value.length === 0)) unknown[API_PREFIX + key] = value;
  }
  const createdAt = item.created_at ? parseTimestamp(item.created_at) : undefined;
  const details: Details = {
    url: item.url || undefined,
    createdAt: typeof createdAt === 'string' ? createdAt : undefined,
    accessCount: Number.isSafeInteger(item.external_usage) ? item.external_usage! : undefined,
  };
  return { unknown: Object.keys(unknown).length > 0 ? unknown : undefined, details };
}

const endId = z.string('expected the id of a resource').min(1);

/** Secoda stores each edge in both directions; the catalog merges the two. */
export const lineageItemSchema = z
  .object({
    direction: z.enum(['UPSTREAM', 'DOWNSTREAM']),
    from_entity: link,
    from_entity_id: link,
    to_entity: link,
    to_entity_id: link,
  })
  .transform(({ direction, ...item }) => ({
    direction,
    from_entity: item.from_entity_id ?? item.from_entity,
    to_entity: item.to_entity_id ?? item.to_entity,
  }))
  .pipe(z.object({ direction: z.enum(['UPSTREAM', 'DOWNSTREAM']), from_entity: endId, to_entity: endId }))
  .transform(({ direction, from_entity: from, to_entity: to }): [string, string] =>
    direction === 'DOWNSTREAM' ? [from, to] : [to, from],
  );

export const toLineage = ([from, to]: [string, string]): Lineage => ({
  from_identifier: { type: 'internal_resource', databuilder_id: from },
  to_identifier: { type: 'internal_resource', databuilder_id: to },
});
