import {
  type Column,
  columnSchema,
  type Diagnostics,
  displayName,
  dottedId,
  type Edge,
  type ForeignKey,
  type LayoutName,
  namePart,
  parseDottedId,
  type Table,
  tableKindOf,
  type TableName,
  tableName,
  tableSchema,
} from '@metaferry/core';
import { addressOf } from '../mapping/addresses.ts';
import { type ColumnPattern, columnPatternSchema, impliedId, impliedPosition } from '../mapping/column-pattern.ts';
import { OBJECTS_ONLY, objectsPlan, tableObjectsPlan, tableTypeOf } from '../mapping/detail-rows.ts';
import {
  foreignKeyOfRow,
  type KeyRow,
  keyRowsOf,
  plainKeyRow,
  type TableCells,
  tableCellsOf,
  targetsByColumn,
} from '../mapping/key-rows.ts';
import { departures, differingCells, hasKeys, keepOriginal, type Original } from '../mapping/original.ts';
import type { Conventions } from '../options.ts';
import { applyDetails, definitionAndHistoryDepartures, fill, statedAddress } from './details.ts';
import type { LinkReader } from './links.ts';
import { applyProperties, distinctRows, sortProperties } from './properties.ts';
import type { Entries, StoredEntry } from './row-store.ts';

export interface Assembly {
  conventions: Conventions;
  links: LinkReader;
  warn: Diagnostics['warn'];
}

const TABLE_FIELDS = {
  ...tableSchema.omit({ type: true, name: true, properties: true, sources: true }).shape,
  columns: columnPatternSchema,
  instance: namePart,
  database: namePart,
};
const COLUMN_FIELDS = columnSchema.omit({ name: true, within: true, properties: true }).shape;

/** The name once a `metaferry.instance` or `metaferry.database` property is taken into account. */
export function restatedName(name: TableName, { instance, database }: Record<string, unknown>): TableName {
  // A table that has only an id was taken to have a schema.
  const isDatabase = database !== undefined && database === name.schema && !name.database;
  const parts = isDatabase ? { ...name, database: name.schema, schema: undefined } : name;
  return tableName(typeof instance === 'string' ? { ...parts, instance } : parts);
}

/** The table that these rows describe, and the edges of those of its links that it cannot hold. */
export function toTable(givenName: TableName, all: Entries, assembly: Assembly): (Table | Edge)[] {
  const entries = ownEntries(all);
  const properties = sortProperties(entries, TABLE_FIELDS);
  const { columns: statedPattern, instance, database, ...fields } = properties.fields;
  const pattern = (statedPattern ?? {}) as ColumnPattern;
  const table: Table = { type: 'table', name: restatedName(givenName, { instance, database }) };
  const usual = addressOf({ ref: 'table', name: table.name }, assembly.conventions);
  const address = statedAddress(entries) ?? usual;
  const original: Original = { type: address.type === usual.type ? undefined : address.type };

  const [listing, mention] = [all.columns?.[0] ?? all.keys?.[0], all.ddl?.[0] ?? all.history?.[0]];
  const word = listing ? (listing.row.TYPE ?? '') : mention && (mention.row.OBJECT_TYPE ?? '');
  if (word !== '') table.kind = tableKindOf(word ?? address.type);
  if (word !== undefined && word !== tableTypeOf(table.kind)) {
    original.tableType = word;
    if (word && !entries.objects) table.nativeType = word;
  }
  applyDetails(table, entries);
  const cells = tableCellsOf(table, word ?? tableTypeOf(table.kind));
  const edges = [
    ...assembly.links.apply(table, address, entries.links),
    ...addColumns(table, cells, entriesByColumn(all, pattern), pattern, assembly),
  ];
  original.properties = applyProperties(table, address, { ...properties, fields }, entries);
  Object.assign(original, definitionAndHistoryDepartures(table, cells.TYPE!, entries));
  const isListed = Boolean(mention || all.keys || all.columns?.some(({ row }) => row.COLUMNNAME));
  const plan = tableObjectsPlan(table, address, original, isListed);
  // A row of the columns file that names no column becomes an objects row.
  if (entries.objects || !listing) original.objects = departures(plan, distinctRows(entries, 'objects'));
  keepOriginal(table, original);
  return [table, ...edges];
}

function ownEntries(all: Entries): Entries {
  const { columns: _columns, keys: _keys, ...rest } = all;
  const lists = Object.entries(rest).map(([layout, list]) => [layout, list.filter(({ path }) => !path)] as const);
  return Object.fromEntries(lists.filter(([, list]) => list.length > 0));
}

interface ColumnEntries {
  path: string[];
  entries: Entries;
}

/** In the order of the columns file; columns that only other files name come last. */
function entriesByColumn(all: Entries, { nested }: ColumnPattern): ColumnEntries[] {
  const columns = new Map<string, ColumnEntries>();
  const add = <Name extends LayoutName>(layout: Name, path: string[], entry: StoredEntry<Name>) => {
    const key = path.length === 1 ? path[0]! : path.join('\0');
    let column = columns.get(key);
    if (!column) columns.set(key, (column = { path, entries: {} }));
    ((column.entries[layout] ??= []) as StoredEntry<Name>[]).push(entry);
  };
  for (const layout of ['columns', 'keys'] as const) {
    for (const entry of all[layout] ?? []) {
      const name = entry.row.COLUMNNAME;
      if (name) add(layout, (nested && parseDottedId(name)) || [name], entry);
    }
  }
  for (const layout of ['objects', 'properties', 'links'] as const) {
    for (const entry of all[layout] ?? []) {
      // Another collector may leave the dots in a column's name unquoted.
      if (entry.path) add(layout, nested || entry.path.length === 1 ? entry.path : [entry.path.join('.')], entry);
    }
  }
  return [...columns.values()];
}

const flagOf = (rows: KeyRow[], header: 'PRIMARY_KEY_FLAG' | 'PARTITION_KEY_FLAG') =>
  rows.some((row) => row[header]) ? rows.some((row) => row[header] === 'Y') : undefined;

function addColumns(
  table: Table,
  cells: TableCells,
  grouped: ColumnEntries[],
  pattern: ColumnPattern,
  assembly: Assembly,
): Edge[] {
  const columns: Column[] = [];
  const foreignKeys: ForeignKey[] = [];
  const edges: Edge[] = [];
  const tableAddress = addressOf({ ref: 'table', name: table.name }, assembly.conventions);
  for (const { path, entries } of grouped) {
    const { links = [] } = entries;
    const keyRows = distinctRows(entries, 'keys');
    const keys = keyRows.flatMap((row) => foreignKeyOfRow(table, path.join('.'), row) ?? []);
    foreignKeys.push(...keys);
    const column: Column = { name: path.at(-1)! };
    if (path.length > 1) column.within = path.slice(0, -1);
    if (entries.keys) {
      fill(column, {
        primaryKey: flagOf(keyRows, 'PRIMARY_KEY_FLAG'),
        partitionKey: flagOf(keyRows, 'PARTITION_KEY_FLAG'),
      });
    }
    const isOnlyNamed =
      !(entries.columns ?? entries.objects ?? entries.properties) &&
      keys.length === keyRows.length &&
      (column.primaryKey ?? column.partitionKey) === undefined;
    if (isOnlyNamed) {
      edges.push(...links.map((link) => assembly.links.toEdge(link)));
      continue;
    }
    applyListing(table, column, entries, assembly);
    applyPattern(column, columns.length, entries, pattern);
    const original: Original = { columns: entries.columns ? undefined : [] };
    if (entries.keys) original.keys = keyDepartures(plainKeyRow(cells, column, pattern), keys, keyRows);
    const isDescribed =
      entries.objects ?? entries.properties ?? entries.links ?? entries.keys ?? entries.columns?.[0]?.extras;
    if (isDescribed) {
      const usual = { type: assembly.conventions.objectTypes.column, id: `${tableAddress.id}.${dottedId(path)}` };
      const address = statedAddress(entries) ?? usual;
      if (address.type !== usual.type) original.type = address.type;
      if (address.id !== usual.id) original.id = address.id;
      applyDetails(column, entries);
      edges.push(...assembly.links.apply(column, address, links));
      original.properties = applyProperties(column, address, sortProperties(entries, COLUMN_FIELDS), entries);
      const plan = objectsPlan(column, address, column.name, OBJECTS_ONLY);
      original.objects = departures(plan, distinctRows(entries, 'objects'));
    }
    if (original.columns || isDescribed) keepOriginal(column, original);
    columns.push(column);
  }
  if (columns.length > 0) table.columns = columns;
  if (foreignKeys.length > 0) table.foreignKeys = foreignKeys;
  return edges;
}

function applyListing(table: Table, column: Column, entries: Entries, { warn }: Assembly): void {
  const [row, other] = distinctRows(entries, 'columns');
  if (row?.DATATYPE) column.dataType = row.DATATYPE;
  if (row?.NULLABLE) column.nullable = row.NULLABLE === 'Y';
  if (!other) return;
  warn({
    code: 'repeated-column',
    message: `${displayName(table.name, [column.name])} has rows that differ, and the first is kept`,
    hint: 'Leave one row for each column.',
  });
}

function applyPattern(column: Column, index: number, entries: Entries, pattern: ColumnPattern): void {
  fill(column, {
    id: impliedId(column, pattern),
    position: impliedPosition(index, pattern),
    nativeType: entries.objects ? undefined : pattern.nativeType,
    primaryKey: entries.keys ? undefined : pattern.primaryKey,
    partitionKey: entries.keys ? undefined : pattern.partitionKey,
  });
}

function keyDepartures(plain: KeyRow, foreignKeys: ForeignKey[], actual: KeyRow[]): KeyRow[] | undefined {
  const [targets] = targetsByColumn({ foreignKeys }).values();
  const ours = keyRowsOf(plain, targets);
  const isSame = ours.length === actual.length && ours.every((row, at) => !hasKeys(differingCells(row, actual[at]!)));
  return isSame ? undefined : actual.map((row) => differingCells(plain, row));
}
