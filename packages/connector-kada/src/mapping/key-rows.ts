import {
  type Column,
  columnPath,
  foldCase,
  type ForeignKey,
  type LayoutRow,
  type Table,
  tableName,
} from '@metaferry/core';
import { columnNameCell, type ColumnPattern } from './column-pattern.ts';

export type KeyRow = LayoutRow<'keys'>;

/** The cells that the columns and keys layouts start with. */
export type TableCells = Pick<KeyRow, 'DATABASENAME' | 'TYPE' | 'SCHEMANAME' | 'TABLENAME'>;

export const tableCellsOf = ({ name }: Table, type: string): TableCells => ({
  DATABASENAME: name.database,
  TYPE: type,
  SCHEMANAME: name.schema,
  TABLENAME: name.table,
});

/** For each column that starts a foreign key, the cells that name its targets. */
export function targetsByColumn({ foreignKeys = [] }: Pick<Table, 'foreignKeys'>): Map<string, KeyRow[]> {
  const targets = new Map<string, KeyRow[]>();
  for (const { columns, target, targetColumns } of foreignKeys) {
    for (const [index, column] of columns.entries()) {
      const cells = {
        FOREIGN_KEY_TARGET_SCHEMANAME: target.schema,
        FOREIGN_KEY_TARGET_TABLENAME: target.table,
        FOREIGN_KEY_TARGET_COLUMNNAME: targetColumns[index],
      };
      const known = targets.getOrInsert(column, []);
      if (!known.some((other) => sameTarget(other, cells))) known.push(cells);
    }
  }
  return targets;
}

const TARGET_HEADERS = [
  'FOREIGN_KEY_TARGET_SCHEMANAME',
  'FOREIGN_KEY_TARGET_TABLENAME',
  'FOREIGN_KEY_TARGET_COLUMNNAME',
] as const;

const sameTarget = (a: KeyRow, b: KeyRow) => TARGET_HEADERS.every((header) => (a[header] ?? '') === (b[header] ?? ''));

/** A column's row before any target is added. */
export const plainKeyRow = (table: TableCells, column: Column, pattern: ColumnPattern): KeyRow => ({
  ...table,
  COLUMNNAME: columnNameCell(columnPath(column), pattern),
  PRIMARY_KEY_FLAG: column.primaryKey ? 'Y' : 'N',
  PARTITION_KEY_FLAG: column.partitionKey ? 'Y' : 'N',
});

/** A row for each target, or one if the column is only a primary or partition key. */
export function keyRowsOf(plain: KeyRow, targets: readonly KeyRow[] | undefined): KeyRow[] {
  if (targets) return targets.map((target) => ({ ...plain, ...target }));
  return plain.PRIMARY_KEY_FLAG === 'Y' || plain.PARTITION_KEY_FLAG === 'Y' ? [plain] : [];
}

/** Another collector's rows, and those of ours that say something more. */
export function withOriginalRows(plain: KeyRow, ours: KeyRow[], original: readonly KeyRow[]): KeyRow[] {
  const theirs = original.map((cells) => ({ ...plain, ...cells }));
  const addsFlag = (['PRIMARY_KEY_FLAG', 'PARTITION_KEY_FLAG'] as const).some(
    (flag) => plain[flag] === 'Y' && !theirs.some((row) => row[flag] === 'Y'),
  );
  const addsTarget = (row: KeyRow) =>
    row.FOREIGN_KEY_TARGET_TABLENAME &&
    !theirs.some(
      (other) =>
        other.FOREIGN_KEY_TARGET_TABLENAME &&
        TARGET_HEADERS.every((header) => !other[header] || isSpelledAlike(other[header], row[header])),
    );
  return [...theirs, ...ours.filter((row) => addsFlag || addsTarget(row))];
}

const isSpelledAlike = (a = '', b = '') => foldCase(a) === foldCase(b);

/** The layout has no name, order or target database for a key, so each row is a key of its own in the same database. */
export function foreignKeyOfRow({ name }: Table, column: string, row: KeyRow): ForeignKey | undefined {
  const { FOREIGN_KEY_TARGET_TABLENAME: table, FOREIGN_KEY_TARGET_COLUMNNAME: targetColumn } = row;
  if (!table) return undefined;
  const target = tableName({ ...name, schema: row.FOREIGN_KEY_TARGET_SCHEMANAME, table });
  return { columns: [column], target, targetColumns: targetColumn ? [targetColumn] : [] };
}
