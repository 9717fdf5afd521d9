import { columnKey, pathKey } from '../catalog/merge-columns.ts';
import type { Skipped } from '../faults/diagnostic.ts';
import { nameKey } from '../model/names.ts';
import type { Column, SnapshotRecord, Table } from '../model/records.ts';

/** What one source's invalid records could have been, and so which of its published records stand in for them. */
export class SkippedRecords {
  count = 0;
  /** Nothing is known of one of them. */
  couldBeAnything = false;
  couldBeEdges = false;
  readonly #ids = new Set<string>();
  readonly #containers = new Set<string>();
  readonly #tableKeys = new Set<string>();

  add({ id, within, recordType }: Skipped): void {
    this.count++;
    if (recordType) this.couldBeEdges ||= recordType === 'edge';
    else if (within !== undefined) this.#containers.add(within);
    else if (id !== undefined) this.#ids.add(id);
    else this.couldBeAnything = this.couldBeEdges = true;
  }

  /** For a table whose id cannot be trusted. */
  addTable(key: string): void {
    this.#tableKeys.add(key);
  }

  get couldBeMoreThanEdges(): boolean {
    return this.couldBeAnything || this.#ids.size + this.#containers.size + this.#tableKeys.size > 0;
  }

  /** The part of a published record, other than an edge, that stands in. Give parents before their children. */
  standIn(record: SnapshotRecord): SnapshotRecord | undefined {
    if (this.couldBeAnything) return record;
    if (record.type === 'edge' || record.type === 'grant') return undefined;
    const parentId = 'parent' in record && record.parent && 'id' in record.parent ? record.parent.id : undefined;
    if (parentId && this.#containers.has(parentId)) {
      if (record.id) this.#containers.add(record.id);
      return record;
    }
    if (this.#names(record)) return record;
    if (record.type !== 'table') return undefined;
    return this.#tableKeys.has(nameKey(record.name)) ? record : this.#skippedColumns(record);
  }

  #names({ id }: { id?: string }): boolean {
    return id !== undefined && (this.#ids.has(id) || this.#containers.has(id));
  }

  #skippedColumns({ name, id, columns = [] }: Table): Table | undefined {
    // Columns that were nested in an invalid one come after it, and go with it.
    const keys = new Set<string>();
    const isCarried = (column: Column) => this.#names(column) || (column.within && keys.has(pathKey(column.within)));
    const carried = columns.filter((column) => isCarried(column) && keys.add(columnKey(column)));
    return carried.length > 0 ? { type: 'table', name, ...(id && { id }), columns: carried } : undefined;
  }
}
