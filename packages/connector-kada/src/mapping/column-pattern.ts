// What a table's columns have in common is stated once, in the property `metaferry.columns`, and not for each column.
import { type Column, columnPath, dottedId } from '@metaferry/core';
import * as z from 'zod';
import { originalOf } from './original.ts';

export const columnPatternSchema = z.strictObject({
  /** COLUMNNAME is a dotted path, quoted as in ids. */
  nested: z.literal(true).optional(),
  /** A column's own id is its name between these. */
  idPrefix: z.string().optional(),
  idSuffix: z.string().optional(),
  /** Positions count up from this one, in the order of the rows. */
  firstPosition: z.number().optional(),
  /** For columns that have no row in the objects file. */
  nativeType: z.string().optional(),
  /** For columns that have no row in the keys file. */
  primaryKey: z.literal(false).optional(),
  partitionKey: z.literal(false).optional(),
});
export type ColumnPattern = z.infer<typeof columnPatternSchema>;

const pathText = (column: Column) => (column.within ? columnPath(column).join('.') : column.name);

export const columnNameCell = (path: readonly string[], { nested }: ColumnPattern): string =>
  nested ? dottedId(path) : path[0]!;

/** Says whether a column has a row in each of these files. */
export type ColumnRows = Record<'objects' | 'keys', (column: Column) => boolean>;

/** Takes the pattern from the first column that shows each part of it. */
export function patternOf(columns: readonly Column[], hasRow: ColumnRows): ColumnPattern {
  const pattern: ColumnPattern = {};
  const [first] = columns;
  if (!first) return pattern;
  if (columns.some((column) => column.within)) pattern.nested = true;
  const name = pathText(first);
  const at = first.id?.lastIndexOf(name) ?? -1;
  if (at !== -1) {
    pattern.idPrefix = first.id!.slice(0, at);
    if (!first.id!.endsWith(name)) pattern.idSuffix = first.id!.slice(at + name.length);
  }
  if (first.position !== undefined) pattern.firstPosition = first.position;
  const nativeType = columns.find((column) => !hasRow.objects(column))?.nativeType;
  if (nativeType !== undefined) pattern.nativeType = nativeType;
  const plain = columns.find((column) => !hasRow.keys(column) && !originalOf(column).keys);
  if (plain?.primaryKey === false) pattern.primaryKey = false;
  if (plain?.partitionKey === false) pattern.partitionKey = false;
  return pattern;
}

export const impliedId = (column: Column, { idPrefix, idSuffix = '' }: ColumnPattern): string | undefined =>
  idPrefix === undefined ? undefined : idPrefix + pathText(column) + idSuffix;

export const impliedPosition = (index: number, { firstPosition }: ColumnPattern): number | undefined =>
  firstPosition === undefined ? undefined : firstPosition + index;
