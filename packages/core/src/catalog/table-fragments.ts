import type { Column, Table } from '../model/records.ts';
import type { ColumnIds } from './column-ids.ts';
import type { Version } from './origin.ts';
import { groupByKey, type Staging, type VersionRow } from './staging.ts';

/** All that was staged for one table, in order of precedence. */
export interface TableFragments {
  key: string;
  tables: Version<Table>[];
  columns: Version<Column[]>[];
}

interface TableRow extends VersionRow {
  key: string;
  handle: string;
  id: string | null;
  columns: number | null;
  /** The places of the columns that were staged apart from it, with commas between. */
  loose: string | null;
}

const SELECT = `
  SELECT key, handle, id, source, carried, body, columns,
    (SELECT group_concat(body) FROM columns WHERE parent = handle AND columns.source = tables.source) AS loose
  FROM tables`;

/** Gathers the fragments of tables once their identity is settled. */
export class FragmentReader {
  readonly #staging: Staging;
  readonly #columnIds: ColumnIds;
  readonly #hasNested: boolean;

  constructor(staging: Staging, columnIds: ColumnIds) {
    this.#staging = staging;
    this.#columnIds = columnIds;
    this.#hasNested = Boolean(staging.get('SELECT 1 FROM nested'));
  }

  /** Every table, by name. */
  *all(): Generator<TableFragments> {
    for (const rows of groupByKey(this.#staging.iterate<TableRow>(`${SELECT} ORDER BY key, carried, seq`)))
      yield this.#gather(rows);
  }

  one(key: string): TableFragments {
    return this.#gather(this.#staging.all<TableRow>(`${SELECT} WHERE key = ? ORDER BY carried, seq`, key));
  }

  #gather(rows: TableRow[]): TableFragments {
    const fragments: TableFragments = { key: rows[0]!.key, tables: [], columns: [] };
    const seenIds: string[] = [];
    for (const row of rows) {
      const version = this.#staging.toVersion<Table>(row);
      const { value: table, origin } = version;
      fragments.tables.push(version);
      const lists =
        row.columns === null ? [] : [{ ...version, value: this.#columnIds.columnsAt([row.columns], row.handle) }];
      if (row.loose && table.id && !seenIds.includes(origin.index + table.id)) {
        seenIds.push(origin.index + table.id);
        // These are of this run even when their table is carried forward, and then they outrank its old columns.
        lists[version.carried ? 'unshift' : 'push']({
          origin,
          value: this.#columnIds.columnsAt(row.loose.split(',').map(Number), table.id),
        });
      }
      if (table.id && row.id === null) {
        delete table.id;
        for (const { value } of lists) for (const column of value) delete column.id;
      }
      fragments.columns.push(...lists);
    }
    if (this.#hasNested) this.#addNested(fragments);
    return fragments;
  }

  #addNested({ key, columns }: TableFragments): void {
    const sql = 'SELECT source, parent, within FROM nested WHERE key = ? ORDER BY source, parent';
    for (const { source, parent, within } of this.#staging.all<{ source: number; parent: string; within: string }>(
      sql,
      key,
    )) {
      const outer = JSON.parse(within) as string[];
      const value = this.#columnIds.columnsUnder(source, parent);
      for (const column of value) column.within = [...outer, ...(column.within ?? [])];
      const beforeLater = columns.findIndex((list) => list.carried || list.origin.index > source);
      columns.splice(beforeLater === -1 ? columns.length : beforeLater, 0, {
        origin: this.#staging.origins[source]!,
        value,
      });
    }
  }
}
