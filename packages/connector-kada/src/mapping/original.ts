// Another collector may spell or place a value in its own way. The source notes each such difference in one property,
// and the sink follows it, so that KADA to KADA keeps every value.
import { type Json, LAYOUT_NAMES, type LayoutName, type LayoutRow, layouts, type Properties } from '@metaferry/core';
import * as z from 'zod';
import { decodeValue } from './property-values.ts';

export const ORIGINAL = 'kada.original';

export type OriginalRows = { [Name in LayoutName]?: LayoutRow<Name>[] };

/** Under a layout's name, its rows for this record, each as the cells that differ from ours. `[]` means it had none. */
export interface Original extends OriginalRows {
  /** Its address, where that is not the one that we would give it. */
  type?: string;
  id?: string;
  /** TYPE in the columns file. */
  tableType?: string;
}

const originalSchema = z.strictObject({
  type: z.string().optional(),
  id: z.string().min(1).optional(),
  tableType: z.string().optional(),
  ...Object.fromEntries(LAYOUT_NAMES.map((name) => [name, z.array(layouts[name]).optional()])),
});

const NONE: Original = Object.freeze({});

/** It comes back as JSON text from a catalog whose properties are all text. */
function asOriginal(given: Json | undefined): Original | undefined {
  if (given === undefined) return undefined;
  const value = typeof given === 'string' ? decodeValue({ TYPE: 'JSON', VALUE: given }) : given;
  return z.validate(originalSchema, value) ? (value as Original) : undefined;
}

/** A value of any other shape under this key is an ordinary property. */
export const isOriginal = (key: string, value: Json): boolean => key === ORIGINAL && asOriginal(value) !== undefined;

export const originalOf = ({ properties }: { properties?: Properties }): Original =>
  asOriginal(properties?.[ORIGINAL]) ?? NONE;

export function keepOriginal(record: { properties?: Properties }, original: Original): void {
  let stated: Record<string, unknown> | undefined;
  for (const key in original) {
    const value = original[key as keyof Original];
    if (value !== undefined) (stated ??= {})[key] = value;
  }
  if (stated) (record.properties ??= {})[ORIGINAL] = stated as Json;
}

/** The row that we would write for a record in one layout. */
export interface Plan<Name extends LayoutName> {
  row: LayoutRow<Name>;
  /** `values`: it holds something that no other row does. `existence`: it only says that the thing exists. */
  neededFor?: 'values' | 'existence';
}

export function rowsToWrite<Name extends LayoutName>(
  { row, neededFor }: Plan<Name>,
  original: LayoutRow<Name>[] | undefined,
): LayoutRow<Name>[] {
  if (original?.length) return original.map((cells) => ({ ...row, ...cells }));
  return neededFor === 'values' || (neededFor === 'existence' && !original) ? [row] : [];
}

type Cells = Record<string, string | undefined>;

/** The cells of `actual` that differ from those of `ours`. */
export function differingCells<Row extends Cells>(ours: Row, actual: Row): Row {
  const cells: Cells = {};
  for (const header in ours) {
    const value = actual[header] ?? '';
    if (value !== (ours[header] ?? '')) cells[header] = value;
  }
  for (const header in actual) if (actual[header] && !(header in ours)) cells[header] = actual[header];
  return cells as Row;
}

export const hasKeys = (object: object): boolean => Object.keys(object).length > 0;

/** The inverse of `rowsToWrite`: undefined where the plan alone gives the rows that were read. */
export function departures<Name extends LayoutName>(
  { row, neededFor }: Plan<Name>,
  actual: readonly LayoutRow<Name>[],
): LayoutRow<Name>[] | undefined {
  const cells = actual.map((other) => differingCells(row, other));
  return cells.length === (neededFor ? 1 : 0) && !cells.some(hasKeys) ? undefined : cells;
}
