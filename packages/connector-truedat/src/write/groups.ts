import { type Asset, type CatalogRecord, type Details, dottedId, type Table } from '@metaferry/core';
import { asText, OWN } from '../format/metadata.ts';
import { type Place, placeWithin, UNGROUPED } from '../format/places.ts';
import { asName } from '../format/text.ts';
import { isOwnProperty, metadataCells } from './cells.ts';

/** A database or schema on a server. */
export type Address = Place & { instance?: string };

export const addressOf = (record: Table | Asset): Address => (record.type === 'table' ? record.name : record);

export function ownText({ properties }: Details, key: keyof typeof OWN): string | undefined {
  const value = properties?.[OWN[key]];
  return value === undefined ? undefined : asText(value);
}

/** The instance is part of the name, so that loads from two servers do not replace each other. */
export function groupAt({ instance, database, schema }: Address): string {
  if (database ?? schema) return asName(dottedId([instance, database, schema]));
  return asName(instance ? `${instance} ${UNGROUPED}` : UNGROUPED);
}

/** It was read from a lineage node, and nothing has said more of it since. `owner` is the item, or its table. */
export const isLineageOnly = (item: Details, owner: Table | Asset): boolean =>
  item.properties?.[OWN.lineageOnly] !== undefined &&
  (owner.sources?.length ?? 0) < 2 &&
  !item.description &&
  Object.keys(item.properties).every(isOwnProperty) &&
  metadataCells(item, () => {}).length === 0;

/** The group of a record's structure: the one that it came with, or else that of its schema. */
export function groupOf(record: CatalogRecord): string | undefined {
  if ((record.type !== 'table' && record.type !== 'asset') || isLineageOnly(record, record)) return undefined;
  const stated = ownText(record, 'group');
  if (stated) return asName(stated);
  if (record.type === 'table') return groupAt(record.name);
  return groupAt({ ...placeWithin(record, record.kind, record.name), instance: record.instance });
}
