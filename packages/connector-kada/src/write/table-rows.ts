import { isDeepStrictEqual } from 'node:util';
import { type Column, columnPath, dottedId, type ForeignKey, type Table, tableKindOf } from '@metaferry/core';
import { type Address, addressOf } from '../mapping/addresses.ts';
import {
  columnNameCell,
  type ColumnPattern,
  type ColumnRows,
  impliedId,
  impliedPosition,
  patternOf,
} from '../mapping/column-pattern.ts';
import {
  hasObjectValues,
  homesOf,
  OBJECTS_ONLY,
  objectsPlan,
  tableObjectsPlan,
  tableTypeOf,
} from '../mapping/detail-rows.ts';
import {
  foreignKeyOfRow,
  keyRowsOf,
  plainKeyRow,
  type TableCells,
  tableCellsOf,
  targetsByColumn,
  withOriginalRows,
} from '../mapping/key-rows.ts';
import { hasKeys, originalOf, rowsToWrite } from '../mapping/original.ts';
import type { SinkOptions } from '../options.ts';
import { addDefinitionAndHistory, addOwnersAndProperties } from './details.ts';
import { addField } from './property-rows.ts';
import type { RowOutput } from './row-output.ts';

/** Writes all of a table but its parent, and returns its address. */
export function addTable(out: RowOutput, table: Table): Address {
  const original = originalOf(table);
  const { name, columns = [] } = table;
  const cells = tableCellsOf(table, original.tableType ?? tableTypeOf(table.kind));
  const usual = addressOf({ ref: 'table', name }, out.options);
  const address = { type: original.type ?? usual.type, id: usual.id };

  const targets = targetsByColumn(table);
  const isKey = (column: Column) =>
    Boolean(column.primaryKey || column.partitionKey) || (!column.within && targets.has(column.name));
  // A reader applies the pattern to any column whose row it does not see.
  const hasRow: ColumnRows = {
    objects: out.options.files.includes('objects') ? hasObjectsRow : () => false,
    keys: out.options.files.includes('keys') ? isKey : () => false,
  };
  const pattern = patternOf(columns, hasRow);
  const listed = addColumnRows(out, cells, columns, pattern);
  if (out.options.files.every((layout) => layout === 'columns')) return address;

  const keys = addKeyRows(out, table, cells, pattern, targets, isKey);
  const { ddl, history } = addDefinitionAndHistory(out, table, cells.TYPE!, original);
  const isListed = listed + keys.rows + ddl.length + history.length > 0;
  for (const row of rowsToWrite(tableObjectsPlan(table, address, original, isListed), original.objects)) {
    out.add('objects', row);
  }

  addField(out, address, 'id', table.id);
  addField(out, address, 'instance', name.instance);
  if (!isListed) {
    if (!name.schema) addField(out, address, 'database', name.database);
    if (table.kind) addField(out, address, 'kind', table.kind, tableKindOf(address.type));
  }
  if (hasKeys(pattern)) addField(out, address, 'columns', pattern);
  if (!areSameKeys(table.foreignKeys ?? [], keys.implied)) addField(out, address, 'foreignKeys', table.foreignKeys);
  addOwnersAndProperties(out, address, table, original, homesOf(table, original).history);
  for (const [index, column] of columns.entries()) addColumnDetails(out, usual.id, column, index, pattern, hasRow);
  return address;
}

export const hasObjectsRow = (column: Column): boolean =>
  hasObjectValues(column, OBJECTS_ONLY) || Boolean(originalOf(column).objects?.length);

const areSameKeys = (a: ForeignKey[], b: ForeignKey[]) =>
  a.length === b.length && a.every((key) => b.some((other) => isDeepStrictEqual(key, other)));

function nullableFlag({ nullable, primaryKey }: Column, { unknownNullable }: SinkOptions): 'Y' | 'N' | '' {
  if (nullable !== undefined) return nullable ? 'Y' : 'N';
  if (unknownNullable === 'empty') return '';
  return primaryKey ? 'N' : unknownNullable;
}

/** A column that another collector named only in other files stays out of this one. */
export const isListedColumn = (column: Column): boolean =>
  column.dataType !== undefined || column.nullable !== undefined || !originalOf(column).columns;

function addColumnRows(out: RowOutput, table: TableCells, columns: Column[], pattern: ColumnPattern): number {
  let count = 0;
  for (const column of columns) {
    if (!isListedColumn(column)) continue;
    count++;
    out.add('columns', {
      DATABASENAME: table.DATABASENAME,
      TYPE: table.TYPE,
      SCHEMANAME: table.SCHEMANAME,
      TABLENAME: table.TABLENAME,
      COLUMNNAME: pattern.nested ? dottedId(columnPath(column)) : column.name,
      DATATYPE: column.dataType,
      NULLABLE: nullableFlag(column, out.options),
    });
  }
  return count;
}

/** Returns how many rows there are, and the foreign keys that a reader will make of them. */
function addKeyRows(
  out: RowOutput,
  table: Table,
  cells: TableCells,
  pattern: ColumnPattern,
  targets: ReturnType<typeof targetsByColumn>,
  isKey: (column: Column) => boolean,
) {
  const written = { rows: 0, implied: [] as ForeignKey[] };
  const unlisted = new Map(targets);
  for (const column of table.columns ?? []) {
    const original = originalOf(column).keys;
    if (!original && !isKey(column)) continue;
    const plain = plainKeyRow(cells, column, pattern);
    const ours = keyRowsOf(plain, column.within ? undefined : targets.get(column.name));
    for (const row of original ? withOriginalRows(plain, ours, original) : ours) {
      out.add('keys', row);
      written.rows++;
    }
    if (!column.within) unlisted.delete(column.name);
  }
  // Empty flags say that nothing is known of the column but its name.
  for (const [name, rows] of unlisted) {
    for (const row of rows) out.add('keys', { ...cells, COLUMNNAME: columnNameCell([name], pattern), ...row });
    written.rows += rows.length;
  }
  for (const [name, rows] of targets) written.implied.push(...rows.map((row) => foreignKeyOfRow(table, name, row)!));
  return written;
}

function addColumnDetails(
  out: RowOutput,
  tableId: string,
  column: Column,
  index: number,
  pattern: ColumnPattern,
  hasRow: ColumnRows,
): void {
  const original = originalOf(column);
  const address = {
    type: original.type ?? out.options.objectTypes.column,
    id: original.id ?? `${tableId}.${dottedId(columnPath(column))}`,
  };
  if (hasRow.objects(column)) {
    for (const row of rowsToWrite(objectsPlan(column, address, column.name, OBJECTS_ONLY), original.objects)) {
      out.add('objects', row);
    }
  } else {
    addField(out, address, 'nativeType', column.nativeType, pattern.nativeType);
  }
  addField(out, address, 'id', column.id, impliedId(column, pattern));
  addField(out, address, 'position', column.position, impliedPosition(index, pattern));
  if (!hasRow.keys(column) && !original.keys) {
    addField(out, address, 'primaryKey', column.primaryKey, pattern.primaryKey);
    addField(out, address, 'partitionKey', column.partitionKey, pattern.partitionKey);
  }
  addOwnersAndProperties(out, address, column, original, false);
}
