import { columnKey } from '../catalog/merge-columns.ts';
import { sameValue } from '../catalog/merge-fields.ts';
import { describeColumn, describeRecord } from '../model/items.ts';
import type { Column, SnapshotRecord, Table } from '../model/records.ts';
import type { Change } from '../pipeline/report.ts';

/** Fields that make two versions the same thing, or say where it came from. */
const NOT_COMPARED = new Set(['type', 'from', 'to', 'on', 'within', 'columns', 'sources', 'derivedFrom']);

/** One record or column that differs. */
export interface Difference extends Omit<Change, 'name'> {
  /** The newest version that there is of the record, or of the column's table. */
  record: SnapshotRecord;
  column?: Column;
}

export const toChange = ({ change, kind, fields, record, column }: Difference): Change => ({
  change,
  kind,
  name: column ? describeColumn(record as Table, column) : describeRecord(record),
  ...(fields && { fields }),
});

/** What differs between two versions of a record, either of which may be missing. A table's columns count one by one. */
export function* differences(
  before: SnapshotRecord | undefined,
  after: SnapshotRecord | undefined,
): Generator<Difference> {
  const record = (after ?? before)!;
  const own = compare(before, after);
  if (own) yield { ...own, kind: record.type, record };
  if (record.type !== 'table') return;

  const columnsOf = (table: SnapshotRecord | undefined) => (table as Table | undefined)?.columns ?? [];
  const earlier = new Map(columnsOf(before).map((column) => [columnKey(column), column]));
  for (const column of columnsOf(after)) {
    const difference = compare(earlier.get(columnKey(column)), column);
    earlier.delete(columnKey(column));
    if (difference) yield { ...difference, kind: 'column', record, column };
  }
  for (const column of earlier.values()) yield { change: 'removed', kind: 'column', record, column };
}

function compare(before: object | undefined, after: object | undefined): Pick<Change, 'change' | 'fields'> | undefined {
  if (!before || !after) return { change: before ? 'removed' : 'added' };
  const [old, now] = [before, after] as [Record<string, unknown>, Record<string, unknown>];
  const fields = Object.keys({ ...now, ...old }).filter(
    (field) => !NOT_COMPARED.has(field) && !sameValue(field, old[field], now[field]),
  );
  return fields.length > 0 ? { change: 'changed', fields } : undefined;
}
