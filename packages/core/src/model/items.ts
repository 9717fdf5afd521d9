import { displayName, nameKey } from './names.ts';
import { type CatalogRecord, type Column, columnPath, type SnapshotRecord, type Table } from './records.ts';
import { describeRef, refKey } from './refs.ts';

/** The things that reports count: each record, and each column. */
export type Items = { [Record in CatalogRecord as Record['type']]: Record } & { column: Column };
export type ItemKind = keyof Items;
export type Counts = Partial<Record<ItemKind, number>>;

export const ITEM_KINDS = ['table', 'column', 'asset', 'edge', 'user', 'grant', 'query', 'event', 'metric'] as const;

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
