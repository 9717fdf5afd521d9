import { isDeepStrictEqual } from 'node:util';
import {
  type ForeignKey,
  type ItemKind,
  nameKey,
  type Ref,
  REF_FIELDS,
  refKey,
  sameValue,
  STRUCTURAL_FIELDS,
  type TableName,
} from '@metaferry/core';
import type { Entry } from './entries.ts';

/** The fields by which an item is found again. */
export const IDENTITY: Record<ItemKind, readonly string[]> = {
  table: ['name'],
  column: ['name', 'within'],
  asset: ['id'],
  edge: ['from', 'to', 'kind', 'name'],
  user: ['name'],
  grant: ['on', 'user', 'role'],
  query: ['sql'],
  event: ['on', 'action'],
  metric: ['on', 'name'],
};

const isOneOf = (fields: readonly string[], field: string) => fields.includes(field);
export const holdsRef = (field: string): boolean => isOneOf(REF_FIELDS, field);

/** Most formats cannot tell these from unknown, and nothing is lost with them. */
const isEmpty = (value: unknown) => value === undefined || value === '' || (Array.isArray(value) && value.length === 0);

/** What an item states, by the names that the loss report uses: each property is a field, `properties.<key>`. */
export function statedFields({ fields }: Entry): Map<string, unknown> {
  const stated = Object.entries(fields).flatMap(([field, value]): [string, unknown][] => {
    if (field !== 'properties') return isOneOf(STRUCTURAL_FIELDS, field) ? [] : [[field, value]];
    return Object.entries(value ?? {}).map(([key, property]) => [`properties.${key}`, property]);
  });
  return new Map(stated.filter(([, value]) => !isEmpty(value)));
}

const foreignKeyText = ({ name, columns, target, targetColumns }: ForeignKey) =>
  JSON.stringify([name, columns, nameKey(target), targetColumns]);

/** A value without what does not count: the order of a set, and what the catalog adds to a reference. */
export function essence(field: string, value: unknown): unknown {
  if (isEmpty(value)) return undefined;
  if (holdsRef(field)) return refKey(value as Ref);
  if (field === 'name' && typeof value === 'object') return nameKey(value as TableName);
  if (field === 'owners' || field === 'tags') return (value as string[]).toSorted();
  return field === 'foreignKeys' ? (value as ForeignKey[]).map(foreignKeyText).sort() : value;
}

export function sameField(field: string, sent: unknown, returned: unknown): boolean {
  // A property whose key ends as a time field's does is still plain text.
  if (field.startsWith('properties.')) return isDeepStrictEqual(sent, returned);
  return sameValue(field, essence(field, sent), essence(field, returned));
}
