import type { Edge, SnapshotRecord } from '../model/records.ts';
import type { Ref } from '../model/refs.ts';

// A sort is a class of thing that a format may have no way to state: columns, dashboards, lineage between columns.

export const COLUMN_SORT = 'column';

const endSort = (ref: Ref) => (ref.ref === 'column' ? 'table' : ref.ref === 'asset' ? ref.kind : ref.ref);

export const namesColumn = ({ from, to }: Edge): boolean => from.ref === 'column' || to.ref === 'column';

const lineageSort = ({ from, to }: Edge) => `lineage from ${endSort(from)} to ${endSort(to)}`;

export function sortOf(record: SnapshotRecord): string {
  if (record.type === 'asset') return record.kind;
  if (record.type !== 'edge') return record.type;
  if (record.kind === 'relation') return `relation ${record.name}`;
  return namesColumn(record) ? `${record.kind} column ${lineageSort(record)}` : lineageSort(record);
}

/** A record's own sort, and those that it implies. */
export function sortsOf(record: SnapshotRecord): string[] {
  if (record.type === 'table' && record.columns) return [sortOf(record), COLUMN_SORT];
  return record.type === 'edge' && record.kind !== 'relation'
    ? [sortOf(record), lineageSort(record)]
    : [sortOf(record)];
}
