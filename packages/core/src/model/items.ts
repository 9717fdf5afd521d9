import { displayName, nameKey } from './names.ts';
import {
  type CatalogRecord,
  type Column,
  columnPath,
  type SnapshotRecord,
  type SourceRecord,
  type Table,
} from './records.ts';
import { describeRef, refKey } from './refs.ts';

/** The things that reports count: each record, and each column. */
export type Items = { [Record in CatalogRecord as Record['type']]: Record } & { column: Column };
export type ItemKind = keyof Items;
export type Counts = Partial<Record<ItemKind, number>>;

export const ITEM_KINDS = ['table', 'column', 'asset', 'edge', 'user', 'grant', 'query', 'event', 'metric'] as const;

/** Adds the records, and their columns, to `counts`. */
export function countRecords(counts: Counts, records: readonly SourceRecord[]): void {
  let columns = 0;
  for (const record of records) {
    if (record.type === 'table' || record.type === 'columns') columns += record.columns?.length ?? 0;
    if (record.type !== 'columns' && record.type !== 'script') counts[record.type] = (counts[record.type] ?? 0) + 1;
  }
  if (columns > 0) counts.column = (counts.column ?? 0) + columns;
}

export const totalOf = (counts: Counts): number => Object.values(counts).reduce((sum, count) => sum + count, 0);

/** The same counts, in the order of `ITEM_KINDS`. */
export const inKindOrder = (counts: Counts): Counts =>
  Object.fromEntries(ITEM_KINDS.filter((kind) => counts[kind]).map((kind) => [kind, counts[kind]]));

export const pluralOf = (kind: ItemKind): string => (kind === 'query' ? 'queries' : `${kind}s`);

/** `1 table`, `1,200 columns`. */
export const quantity = (count: number, kind: ItemKind): string =>
  `${withCommas(count)} ${count === 1 ? kind : pluralOf(kind)}`;

// Spares the start-up cost of Intl.
export const withCommas = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');

/** Equal for two versions of the same record. */
export function recordKey(record: SnapshotRecord): string {
  switch (record.type) {
    case 'table':
      return `table${nameKey(record.name)}`;
    case 'asset':
      return `asset${JSON.stringify(record.id)}`;
    case 'edge':
      return `edge${refKey(record.from)}>${refKey(record.to)}${JSON.stringify([record.kind, record.name])}`;
    case 'user':
      return `user${JSON.stringify(record.name)}`;
    case 'grant':
      return `grant${refKey(record.on)}${JSON.stringify([record.user, record.role])}`;
  }
}

/** A record for people to read, on one line and without SQL text. */
export function describeRecord(record: CatalogRecord): string {
  switch (record.type) {
    case 'table':
      return displayName(record.name);
    case 'asset':
      return record.id;
    case 'edge':
      return `${describeRef(record.from)} -> ${describeRef(record.to)}`;
    case 'user':
      return record.name;
    case 'grant':
      return `${record.role} on ${describeRef(record.on)} to ${record.user}`;
    case 'query':
      return `query ${record.id ?? record.time ?? ''}`.trim();
    case 'event':
      return `${record.action} ${describeRef(record.on)}`;
    case 'metric':
      return `${record.name} of ${describeRef(record.on)}`;
  }
}

export const describeColumn = (table: Table, column: Column): string => displayName(table.name, columnPath(column));
