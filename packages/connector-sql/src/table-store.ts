/* oxlint-disable no-unused-expressions -- a tagged template runs a statement */
import { foldCase, openScratchDatabase } from '@metaferry/core';
import type { Dialect, TableName } from '@metaferry/sql-lineage';
import type { TableState } from './table-state.ts';

export interface Stored {
  id: number;
  table: TableState;
}

/** Where `"a"` and `"A"` can be two tables. */
const KEEPS_CASE: ReadonlySet<Dialect> = new Set(['postgres', 'snowflake', 'oracle', 'bigquery']);

const partsOf = ({ server = '', database = '', schema = '', table }: TableName) => [server, database, schema, table];
const keyOf = (name: TableName) => JSON.stringify(partsOf(name));
const stored = (row: Record<string, unknown>): Stored => ({
  id: row.id as number,
  table: JSON.parse(row.body as string) as TableState,
});

/** Tables by name, on disk. */
export class TableStore implements Disposable {
  readonly #database = openScratchDatabase(16);
  readonly #sql = this.#database.createTagStore();

  constructor() {
    this.#database.exec(`
      CREATE TABLE tables (id INTEGER PRIMARY KEY, last_part TEXT, folded TEXT, exact TEXT, body TEXT);
      CREATE INDEX tables_by_name ON tables (last_part, folded)`);
  }

  /** The table with just these parts. */
  named(name: TableName, dialect: Dialect): Stored | undefined {
    const key = keyOf(name);
    const rows = this.#sql.all`
      SELECT id, exact, body FROM tables WHERE last_part = ${foldCase(name.table)} AND folded = ${foldCase(key)}`;
    const row = rows.find(({ exact }) => exact === key) ?? (KEEPS_CASE.has(dialect) ? undefined : rows[0]);
    return row && stored(row);
  }

  /** The one table that a reference can mean, though either name may leave out parts. */
  meant(name: TableName, dialect: Dialect): Stored | undefined {
    const same = this.named(name, dialect);
    if (same) return same;
    const wanted = partsOf(name).map(foldCase);
    const rows = this.#sql.all`SELECT id, folded FROM tables WHERE last_part = ${foldCase(name.table)}`.filter(
      ({ folded }) =>
        (JSON.parse(folded as string) as string[]).every((part, at) => !part || !wanted[at] || part === wanted[at]),
    );
    return rows.length === 1
      ? stored(this.#sql.get`SELECT id, body FROM tables WHERE id = ${rows[0]!.id!}`!)
      : undefined;
  }

  /** The tables that may have a foreign key to a table of this name. */
  referringTo({ table }: TableName): Stored[] {
    const name = JSON.stringify(table);
    return this.#sql.all`
      SELECT id, body FROM tables WHERE instr(body, '"references":') AND instr(lower(body), lower(${name}))`.map(
      stored,
    );
  }

  /** Replaces the table with this id, or adds one. */
  save(table: TableState, id: number | null = null): void {
    const key = keyOf(table.name);
    this.#sql.run`
      REPLACE INTO tables VALUES (${id}, ${foldCase(table.name.table)}, ${foldCase(key)}, ${key}, ${JSON.stringify(table)})`;
  }

  remove(id: number): void {
    this.#sql.run`DELETE FROM tables WHERE id = ${id}`;
  }

  *all(): Generator<TableState> {
    for (const row of this.#sql.iterate`SELECT id, body FROM tables ORDER BY id`) yield stored(row).table;
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }
}
