import type { Diagnostics } from '../faults/diagnostic.ts';
import { displayName, foldCase, type TableName } from '../model/names.ts';
import { type Column, columnPath } from '../model/records.ts';
import { mergeFields } from './merge-fields.ts';
import type { Version } from './origin.ts';
import { ambiguousName } from './table-identity.ts';

export const pathKey = (path: readonly string[]): string => (path.length === 1 ? path[0]! : path.join('\0'));
export const columnKey = (column: Column): string => (column.within ? pathKey(columnPath(column)) : column.name);

/** Merges the lists of a table's columns, which are in order of precedence, and puts the result in display order. */
export function mergeColumns(
  table: TableName,
  lists: readonly Version<Column[]>[],
  warn: Diagnostics['warn'],
): Column[] {
  if (lists.length === 0) return [];
  const { origin } = lists[0]!;
  const all = lists.length === 1 ? lists[0]!.value : lists.flatMap((list) => list.value);
  const caseCanDiffer = origin.ignoresCase || lists.some((list) => list.origin !== origin);
  if (!caseCanDiffer && new Set(all.map(columnKey)).size === all.length) return inDisplayOrder(all);

  const versions = lists.flatMap((list) => list.value.map((value) => ({ ...list, value })));
  const describe = (column: Column) => displayName(table, columnPath(column));
  const merged = Map.groupBy(versions, ({ value }) => foldCase(columnKey(value)))
    .values()
    .flatMap((alike) => (alike.length === 1 ? [alike] : sameColumns(alike, describe, warn)))
    .map((same) => {
      const { name, within } = (same.find((version) => !version.origin.ignoresCase) ?? same[0]!).value;
      return Object.assign(mergeFields(same, describe, warn), { name }, within && { within });
    });
  return inDisplayOrder(merged.toArray());
}

/** Columns whose names differ only in case are one column, unless a source that keeps case lists two of them. */
function sameColumns(alike: Version<Column>[], describe: (column: Column) => string, warn: Diagnostics['warn']) {
  const spell = ({ value }: Version<Column>) => columnKey(value);
  const twins = alike.filter(
    (one) =>
      !one.origin.ignoresCase && alike.some((other) => other.origin === one.origin && spell(other) !== spell(one)),
  );
  if (twins.length === 0) return [alike];
  const spellings = [...Map.groupBy(alike, spell).values()];
  for (const same of spellings) {
    if (same.some((version) => twins.includes(version))) continue;
    warn(
      ambiguousName(
        describe(same[0]!.value),
        twins.map(({ value }) => describe(value)),
      ),
    );
  }
  return spellings;
}

const rank = (column: Column) => column.position ?? Number.MAX_VALUE;

function inDisplayOrder(columns: Column[]): Column[] {
  if (columns.some((column, index) => index > 0 && rank(column) < rank(columns[index - 1]!))) {
    columns.sort((a, b) => rank(a) - rank(b));
  }
  if (!columns.some((column) => column.within)) return columns;

  const known = new Set(columns.map(columnKey));
  const parentKey = ({ within }: Column) => (within && known.has(pathKey(within)) ? pathKey(within) : undefined);
  const children = Map.groupBy(columns, parentKey);
  const withNested = (column: Column): Column[] => [
    column,
    ...(children.get(columnKey(column)) ?? []).flatMap(withNested),
  ];
  return children.get(undefined)!.flatMap(withNested);
}
