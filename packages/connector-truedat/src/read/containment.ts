import { openScratchDatabase } from '@metaferry/core';
import type { Relation } from '../format/schema.ts';

/** The default relations of a load, by child. Add them all before the first look-up. */
export class Containment implements Disposable {
  readonly #database = openScratchDatabase(48);
  readonly #insert;
  readonly #select;
  #size = 0;
  /** By row, whether its child has been asked for. */
  #claimed: Uint8Array | undefined;

  constructor() {
    this.#database.exec('CREATE TABLE relations (child TEXT, parent TEXT)');
    this.#insert = this.#database.prepare('INSERT INTO relations VALUES (?, ?)');
    this.#select = this.#database.prepare('SELECT rowid, parent FROM relations WHERE child = ?', {
      returnArrays: true,
    });
  }

  add(child: string, parent: string): void {
    this.#insert.run(child, parent);
    this.#size++;
  }

  /** In an order that does not depend on the file's: a parent whose id starts the child's comes first. */
  parentsOf(child: string): string[] | undefined {
    if (this.#size === 0) return undefined;
    if (!this.#claimed) {
      this.#database.exec('CREATE INDEX relations_by_child ON relations (child, parent)');
      this.#claimed = new Uint8Array(this.#size + 1);
    }
    const rows = this.#select.all(child) as unknown as [row: number, parent: string][];
    for (const [row] of rows) this.#claimed[row] = 1;
    const parents = rows.map(([, parent]) => parent);
    if (parents.length < 2) return parents.length === 0 ? undefined : parents;
    const shared = (parent: string) => (child.startsWith(parent) ? parent.length : 0);
    return [...new Set(parents)].sort((a, b) => shared(b) - shared(a));
  }

  /** The relations whose child was never asked for. */
  *unclaimed(): Generator<Relation> {
    const select = this.#database.prepare('SELECT parent, child FROM relations WHERE rowid = ?');
    for (let row = 1; row <= this.#size; row++) {
      if (this.#claimed?.[row]) continue;
      const { parent, child } = select.get(row) as { parent: string; child: string };
      yield { parent_external_id: parent, child_external_id: child, type: '' };
    }
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }
}
