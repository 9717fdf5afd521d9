import { openScratchDatabase } from '@metaferry/core';
import type { EntityType } from '../jsonl/schema.ts';

/** The ids that a pull has listed, kept on disk. A stale resource has gone from its source, but can still be a parent. */
export class PulledIds implements Disposable {
  readonly #database = openScratchDatabase(16);
  readonly #insert;
  readonly #find;
  readonly #after;

  constructor() {
    this.#database.exec('CREATE TABLE pulled (id TEXT UNIQUE, type TEXT, state TEXT)');
    this.#insert = this.#database.prepare('INSERT OR IGNORE INTO pulled VALUES (?, ?, ?)');
    this.#find = this.#database.prepare('SELECT state FROM pulled WHERE id = ?');
    this.#after = this.#database.prepare(
      'SELECT rowid, id FROM pulled WHERE rowid > ? AND type IN (SELECT value FROM json_each(?)) ORDER BY rowid LIMIT ?',
    );
  }

  add(id: string, type: EntityType, isStale: boolean): void {
    this.#insert.run(id, type, isStale ? 'stale' : 'live');
  }

  stateOf(id: string): 'live' | 'stale' | undefined {
    return this.#find.get(id)?.state as 'live' | 'stale' | undefined;
  }

  /** The ids of these types, `size` at a time, including those that are added meanwhile. */
  *batches(types: readonly EntityType[], size: number): Generator<string[]> {
    for (let last = 0; ;) {
      const rows = this.#after.all(last, JSON.stringify(types), size) as { rowid: number; id: string }[];
      if (rows.length === 0) return;
      last = rows.at(-1)!.rowid;
      yield rows.map(({ id }) => id);
    }
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }
}
