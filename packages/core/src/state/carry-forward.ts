import { columnKey, pathKey } from '../catalog/merge-columns.ts';
import type { Column, SnapshotRecord } from '../model/records.ts';

/**
 * The part of a published record that stands in for the invalid records with these ids. If the id of one is unknown,
 * any record could be that one, so all of it does.
 */
export function standIn(
  record: SnapshotRecord,
  invalidIds: ReadonlySet<string | undefined>,
): SnapshotRecord | undefined {
  const isInvalid = ({ id }: { id?: string }) => id !== undefined && invalidIds.has(id);
  if (invalidIds.has(undefined) || ('id' in record && isInvalid(record))) return record;
  if (record.type !== 'table') return undefined;

  // Columns that were nested in an invalid one come after it, and go with it.
  const carried = new Set<string>();
  const isCarried = (column: Column) => isInvalid(column) || (column.within && carried.has(pathKey(column.within)));
  const columns = record.columns?.filter((column) => isCarried(column) && carried.add(columnKey(column)));
  return columns?.length
    ? { type: 'table', name: record.name, ...(record.id && { id: record.id }), columns }
    : undefined;
}
