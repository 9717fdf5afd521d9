import { openScratchDatabase } from '@metaferry/core';

/** The ids in a series of files. Each file is a load of its own, and so may share ids with the others. */
export class SeenIds implements Disposable {
  readonly #database = openScratchDatabase(32);
  readonly #insert;
  readonly #select;
  readonly #fileNumbers = new Map<string, number>();

  constructor() {
    this.#database.exec('CREATE TABLE ids (id TEXT, file INTEGER, PRIMARY KEY (id, file)) WITHOUT ROWID');
    this.#insert = this.#database.prepare('INSERT OR IGNORE INTO ids VALUES (?, ?)');
    this.#select = this.#database.prepare('SELECT 1 FROM ids WHERE id = ?', { returnArrays: true });
  }

  /** False if this file has had the id before. */
  add(id: string, file: string): boolean {
    return this.#insert.run(id, this.#fileNumbers.getOrInsert(file, this.#fileNumbers.size)).changes > 0;
  }

  has(id: string): boolean {
    return this.#select.get(id) !== undefined;
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }
}
