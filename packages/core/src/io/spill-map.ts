import type { DatabaseSync, StatementSync } from 'node:sqlite';
import { openScratchDatabase } from './scratch-database.ts';

const MEMORY_CHARACTERS = 12_000_000;
const ENTRY_OVERHEAD = 40;

/** A copy that shares no memory with the larger text it was cut from. */
const detached = (text: string) => ` ${text}`.slice(1);

/**
 * A map of text to text that moves to a temporary file as it grows, so that memory stays flat. Declare it with `using`.
 * It iterates in the order in which keys were first set; do not change it meanwhile.
 */
export class SpillMap implements Disposable, Iterable<[string, string]> {
  readonly #memory = new Map<string, string>();
  #characters = 0;
  #disk: { database: DatabaseSync; get: StatementSync; set: StatementSync; delete: StatementSync } | undefined;

  get(key: string): string | undefined {
    return this.#memory.get(key) ?? (this.#disk?.get.get(key)?.value as string | undefined);
  }

  has(key: string): boolean {
    return this.get(key) !== undefined;
  }

  set(key: string, value: string): void {
    if (this.#disk && !this.#memory.has(key)) return void this.#disk.set.run(key, value);
    this.#release(key);
    this.#memory.set(detached(key), detached(value));
    this.#characters += key.length + value.length + ENTRY_OVERHEAD;
    if (this.#characters > MEMORY_CHARACTERS) this.#disk ??= openDisk();
  }

  /** Says whether the key was there. */
  delete(key: string): boolean {
    this.#release(key);
    return this.#memory.delete(key) || Boolean(this.#disk?.delete.run(key).changes);
  }

  *[Symbol.iterator](): Generator<[string, string]> {
    yield* this.#memory;
    if (!this.#disk) return;
    const entries = this.#disk.database.prepare('SELECT key, value FROM entries ORDER BY rowid');
    for (const { key, value } of entries.iterate()) yield [key as string, value as string];
  }

  [Symbol.dispose](): void {
    this.#disk?.database.close();
    this.#disk = undefined;
    this.#memory.clear();
  }

  #release(key: string): void {
    const value = this.#memory.get(key);
    if (value !== undefined) this.#characters -= key.length + value.length + ENTRY_OVERHEAD;
  }
}

function openDisk() {
  const database = openScratchDatabase(32);
  database.exec('CREATE TABLE entries (key TEXT UNIQUE, value TEXT)');
  return {
    database,
    get: database.prepare('SELECT value FROM entries WHERE key = ?'),
    set: database.prepare('INSERT INTO entries VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value'),
    delete: database.prepare('DELETE FROM entries WHERE key = ?'),
  };
}
