import { openScratchDatabase } from '@metaferry/core';
import type { Entry } from './entries.ts';

const ROWS_PER_RUN = 500;
const STANDARD_HEADERS = ['group', 'name', 'external_id', 'description', 'type', 'class'];

/**
 * The rows of the structures file. None can be written before the last has come, since the header names every metadata
 * key, so they wait in a temporary database, in runs of one group.
 */
export class StructureRows implements Disposable {
  readonly #database = openScratchDatabase(8);
  readonly #insert;
  /** Where a waiting row has the cell of each header. */
  readonly #positions = new Map([...STANDARD_HEADERS, 'system'].map((header, index) => [header, index]));
  #hasSystems = false;
  #run: string[][] = [];

  constructor() {
    this.#database.exec('CREATE TABLE runs ("group" TEXT, body TEXT); CREATE INDEX by_group ON runs ("group")');
    this.#insert = this.#database.prepare('INSERT INTO runs VALUES (?, ?)');
  }

  add(id: string, group: string, { name, description, type, class: className, system, cells }: Entry): void {
    if (this.#run.length === ROWS_PER_RUN || this.#run[0]?.[0] !== group) this.#store();
    const row = [group, name, id, description, type, className, system];
    for (const [header, text] of cells) {
      const position = this.#positions.getOrInsert(header, this.#positions.size);
      while (row.length < position) row.push('');
      row[position] = text;
    }
    this.#run.push(row);
    if (system) this.#hasSystems = true;
  }

  get headers(): string[] {
    const metadata = [...this.#positions.keys()].slice(STANDARD_HEADERS.length + 1);
    return [...STANDARD_HEADERS, ...(this.#hasSystems ? ['system'] : []), ...metadata.sort()];
  }

  /** Group by group, each in the order in which it was added. */
  *rows(): Generator<string[]> {
    this.#store();
    const positions = this.headers.map((header) => this.#positions.get(header)!);
    for (const { body } of this.#database.prepare('SELECT body FROM runs ORDER BY "group", rowid').iterate()) {
      for (const row of JSON.parse(body as string) as string[][])
        yield positions.map((position) => row[position] ?? '');
    }
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }

  #store(): void {
    if (this.#run.length > 0) this.#insert.run(this.#run[0]![0]!, JSON.stringify(this.#run));
    this.#run = [];
  }
}
