import { type Details, type Json, type LayoutName, type LayoutRow, setProperty } from '@metaferry/core';
import * as z from 'zod';
import type { Address } from '../mapping/addresses.ts';
import { differingCells, hasKeys } from '../mapping/original.ts';
import {
  encodeValue,
  ESCAPED_PREFIX,
  FIELD_PREFIX,
  type PropertyRow,
  valueOfRows,
} from '../mapping/property-values.ts';
import type { Entries } from './row-store.ts';

/** The schemas of the fields that `metaferry.<field>` rows may give for one sort of record. */
export type FieldSchemas = Readonly<Record<string, z.ZodType>>;

/** The rows, each once: files from several folders may overlap. */
export function distinctRows<Name extends LayoutName>(entries: Entries, layout: Name): LayoutRow<Name>[] {
  const rows = entries[layout]?.map(({ row }) => row as LayoutRow<Name>) ?? [];
  return rows.length < 2 ? rows : [...new Map(rows.map((row) => [JSON.stringify(row), row])).values()];
}

export interface PropertyRows {
  /** Null where a field is stated to be unknown. */
  fields: Record<string, Json>;
  own: ReadonlyMap<string, PropertyRow[]>;
}

const NO_PROPERTIES: PropertyRows = { fields: Object.freeze({}), own: new Map() };

/** Tells the rows that give a field of the model from the record's own properties. */
export function sortProperties(entries: Entries, schemas: FieldSchemas): PropertyRows {
  if (!entries.properties) return NO_PROPERTIES;
  const own = Map.groupBy(distinctRows(entries, 'properties'), (row) => row.NAME ?? '');
  const fields: Record<string, Json> = {};
  for (const [name, rows] of own) {
    const field = name.startsWith(FIELD_PREFIX) ? name.slice(FIELD_PREFIX.length) : '';
    if (!Object.hasOwn(schemas, field)) continue;
    const value = valueOfRows(rows);
    if (!z.validate(schemas[field]!, value ?? undefined)) continue;
    fields[field] = value;
    own.delete(name);
  }
  return { fields, own };
}

/** Sets the properties and fields, and returns the rows that the sink would not write as they are. */
export function applyProperties(
  record: Pick<Details, 'properties' | 'propertyDescriptions'>,
  address: Address,
  { fields, own }: PropertyRows,
  entries: Entries,
): PropertyRow[] | undefined {
  const original: PropertyRow[] = [];
  const isDescribed = !('type' in record && record.type === 'user');
  for (const [name, rows] of own) {
    const key = name.startsWith(ESCAPED_PREFIX + FIELD_PREFIX) ? name.slice(ESCAPED_PREFIX.length) : name;
    const value = valueOfRows(rows);
    const description = isDescribed ? rows[0]!.DESCRIPTION : undefined;
    setProperty((record.properties ??= {}), key, value);
    if (description) setProperty<Json>((record.propertyDescriptions ??= {}), key, description);
    const cells: PropertyRow = { OBJECT_TYPE: address.type, OBJECT_ID: address.id };
    const NAME = key.startsWith(FIELD_PREFIX) ? ESCAPED_PREFIX + key : key;
    const ours = { ...cells, NAME, DESCRIPTION: description, ...encodeValue(value) };
    if (rows.length > 1 || hasKeys(differingCells(ours, rows[0]!))) {
      original.push(...rows.map((row) => differingCells(cells, row)));
    }
  }
  for (const field in fields) {
    if (fields[field] === null) Reflect.deleteProperty(record, field);
    else Reflect.set(record, field, fields[field]);
  }
  for (const layout in entries) for (const { extras } of entries[layout as LayoutName]!) addExtras(record, extras);
  return original.length > 0 ? original : undefined;
}

/** Keeps the values under headers that the layout does not have. */
export function addExtras(record: Pick<Details, 'properties'>, extras: Details['properties']): void {
  if (extras) record.properties = { ...extras, ...record.properties };
}
