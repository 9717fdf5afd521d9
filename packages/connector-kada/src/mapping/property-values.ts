import { type Json, type LayoutRow, parseBoolean, propertiesSchema } from '@metaferry/core';
import * as z from 'zod';

export type PropertyRow = LayoutRow<'properties'>;
export type TypedValue = Pick<PropertyRow, 'TYPE' | 'VALUE'>;

/** Starts the name of a property row that holds a field of the model for which no layout has a cell. */
export const FIELD_PREFIX = 'metaferry.';
/** Starts the name of a user's own property whose key starts with `FIELD_PREFIX`. */
export const ESCAPED_PREFIX = 'metaferry.properties.';
/** On the target of a link, what the link's row has no cell for. The rest of the name identifies the link. */
export const LINK_PREFIX = 'metaferry.link:';
/** On the target of an edge that starts at a query, the edge. */
export const QUERY_PREFIX = 'metaferry.query:';

export const linkPropertyName = (link: LayoutRow<'links'>): string =>
  `${LINK_PREFIX}${link.RELATIONSHIP ?? ''}:${link.SRC_OBJECT_TYPE ?? ''}:${link.SRC_OBJECT_ID ?? ''}`;

export function encodeValue(value: Json): TypedValue {
  if (typeof value === 'string') return { TYPE: 'STRING', VALUE: value };
  if (typeof value === 'boolean') return { TYPE: 'BOOLEAN', VALUE: String(value) };
  return { TYPE: Number.isSafeInteger(value) ? 'INTEGER' : 'JSON', VALUE: JSON.stringify(value) };
}

/** Undefined where the value is not of its type. An integer too large for a number stays text. */
export function decodeValue({ TYPE, VALUE = '' }: TypedValue): Json | undefined {
  if (!TYPE || TYPE === 'STRING') return VALUE;
  if (VALUE === '') return null;
  if (TYPE === 'BOOLEAN') return parseBoolean(VALUE);
  if (TYPE === 'INTEGER') {
    if (!/^\s*[+-]?\d+\s*$/.test(VALUE)) return undefined;
    return Number.isSafeInteger(Number(VALUE)) ? Number(VALUE) : VALUE;
  }
  try {
    const value = JSON.parse(VALUE) as Json;
    return z.validate(propertiesSchema, { value }) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The value of the rows that give one property: a list, if there are several. */
export function valueOfRows(rows: readonly TypedValue[]): Json {
  const values = rows.map((row) => decodeValue(row) ?? null);
  return values.length === 1 ? values[0]! : values;
}
