import type { StatementSync } from 'node:sqlite';
import { openScratchDatabase } from '@metaferry/core';

type Row = [parent: string, child: string, type: string];

const LEAVES_PER_INSERT = 500;

/** The relations of one load, kept free of repeats and of cycles, which crash the server whatever their type. */
export class RelationGraph implements Disposable {
  readonly #database = openScratchDatabase(32);
  readonly #insert;
  readonly #insertLeaves;
  /** Leaves mostly come family by family. These are not stored yet. */
  #leaves = { parent: '', children: [] as string[] };
  #checks: Record<'repeats' | 'hasChildren' | 'isAncestor', StatementSync> | undefined;

  constructor() {
    this.#database.exec('CREATE TABLE relations (parent TEXT, child TEXT, type TEXT)');
    this.#insert = this.#database.prepare('INSERT INTO relations VALUES (?, ?, ?)');
    this.#insertLeaves = this.#database.prepare("INSERT INTO relations SELECT ?, value, '' FROM json_each(?)");
  }

  /** For a child that is in no relation yet, and so needs no check. */
  addLeaf(parent: string, child: string): void {
    if (parent !== this.#leaves.parent || this.#leaves.children.length === LEAVES_PER_INSERT) this.#storeLeaves();
    this.#leaves.parent = parent;
    this.#leaves.children.push(child);
  }

  add(parent: string, child: string, type = ''): 'added' | 'repeated' | 'cycle' {
    this.#storeLeaves();
    const { repeats, hasChildren, isAncestor } = (this.#checks ??= this.#prepareChecks());
    if (repeats.get(child, parent, type)) return 'repeated';
    if (parent === child || (hasChildren.get(child) && isAncestor.get(parent, child))) return 'cycle';
    this.#insert.run(parent, child, type);
    return 'added';
  }

  rows(): Iterator<Row> {
    this.#storeLeaves();
    const rows = this.#database.prepare('SELECT * FROM relations ORDER BY rowid', { returnArrays: true }).iterate();
    return rows as unknown as Iterator<Row>;
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }

  #storeLeaves(): void {
    const { parent, children } = this.#leaves;
    if (children.length > 0) this.#insertLeaves.run(parent, JSON.stringify(children.splice(0)));
  }

  #prepareChecks() {
    const database = this.#database;
    database.exec('CREATE INDEX by_child ON relations (child); CREATE INDEX by_parent ON relations (parent)');
    return {
      repeats: database.prepare(
        'SELECT 1 FROM relations INDEXED BY by_child WHERE child = ? AND parent = ? AND type = ?',
      ),
      hasChildren: database.prepare('SELECT 1 FROM relations WHERE parent = ?'),
      isAncestor: database.prepare(`
        WITH RECURSIVE above (id) AS (VALUES (?) UNION SELECT parent FROM relations JOIN above ON child = id)
        SELECT 1 FROM above WHERE id = ?`),
    };
  }
}
