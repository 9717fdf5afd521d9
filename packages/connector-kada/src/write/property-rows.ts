import { isDeepStrictEqual } from 'node:util';
import { type Details, type Json, setProperty } from '@metaferry/core';
import type { Address } from '../mapping/addresses.ts';
import { isOriginal, type Original } from '../mapping/original.ts';
import { encodeValue, ESCAPED_PREFIX, FIELD_PREFIX, valueOfRows } from '../mapping/property-values.ts';
import type { RowOutput } from './row-output.ts';

export function addProperty(out: RowOutput, address: Address, name: string, value: Json, description?: string): void {
  const { TYPE, VALUE } = encodeValue(value);
  const row = { OBJECT_TYPE: address.type, OBJECT_ID: address.id, NAME: name, TYPE, DESCRIPTION: description, VALUE };
  out.add('properties', row);
}

/** Writes a field of the model, unless a reader would take it to be `implied` anyway. Null says that it is unknown. */
export function addField(out: RowOutput, address: Address, field: string, value: unknown, implied?: unknown): void {
  if (value === implied || (typeof value === 'object' && isDeepStrictEqual(value, implied ?? []))) return;
  addProperty(out, address, FIELD_PREFIX + field, (value ?? null) as Json);
}

/** Writes a record's own properties, each with its description. */
export function addProperties(
  out: RowOutput,
  address: Address,
  { properties = {}, propertyDescriptions }: Pick<Details, 'properties' | 'propertyDescriptions'>,
  original: Original,
): void {
  const written: Record<string, string> = {};
  const originalRows = original.properties && Map.groupBy(original.properties, (row) => row.NAME ?? '');
  for (const [key, value] of Object.entries(properties)) {
    if (isOriginal(key, value)) continue;
    const about = propertyDescriptions && Object.hasOwn(propertyDescriptions, key) ? propertyDescriptions[key] : '';
    const description = typeof about === 'string' ? about : '';
    if (description) setProperty(written, key, description);
    const rows = originalRows?.get(key);
    if (rows && isDeepStrictEqual(valueOfRows(rows), value)) {
      for (const row of rows) out.add('properties', { OBJECT_TYPE: address.type, OBJECT_ID: address.id, ...row });
    } else {
      addProperty(out, address, key.startsWith(FIELD_PREFIX) ? ESCAPED_PREFIX + key : key, value, description);
    }
  }
  if (propertyDescriptions) addField(out, address, 'propertyDescriptions', propertyDescriptions, written);
}
