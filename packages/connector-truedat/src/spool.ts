import { openScratchDatabase } from '@metaferry/core';

const BATCH_SIZE = 500;

/** A list that is read back in order and in batches, and moves to a temporary file as it grows. */
export class Spool<Item> implements Disposable, Iterable<Item[]> {
  readonly #database = openScratchDatabase(8);
  readonly #insert;
  #latest: Item[] = [];

  constructor() {
    this.#database.exec('CREATE TABLE batches (body TEXT)');
    this.#insert = this.#database.prepare('INSERT INTO batches VALUES (?)');
  }

  add(item: Item): void {
    if (this.#latest.push(item) === BATCH_SIZE) this.#store();
  }

  *[Symbol.iterator](): Generator<Item[]> {
    if (this.#latest.length > 0) this.#store();
    for (const { body } of this.#database.prepare('SELECT body FROM batches ORDER BY rowid').iterate()) {
      yield JSON.parse(body as string) as Item[];
    }
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }

  #store(): void {
    this.#insert.run(JSON.stringify(this.#latest));
    this.#latest = [];
  }
}
