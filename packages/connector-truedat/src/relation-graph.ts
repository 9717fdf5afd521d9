import type { StatementSync } from 'node:sqlite';
import { openScratchDatabase } from '@metaferry/core';

type Row = [parent: string, child: string, type: string];

/** The relations of one load, kept free of repeats and of cycles, which crash the server whatever their type. */
export class RelationGraph implements Disposable, Iterable<Row> {
  readonly #database = openScratchDatabase(32);
  readonly #insert;
  #checks: Record<'repeats' | 'hasChildren' | 'isAncestor', StatementSync> | undefined;

  constructor() {
    this.#database.exec('CREATE TABLE relations (parent TEXT, child TEXT, type TEXT)');
    this.#insert = this.#database.prepare('INSERT INTO relations VALUES (?, ?, ?)');
  }

  /** For a child that is in no relation yet, and so needs no check. */
  addLeaf(parent: string, child: string): void {
    this.#insert.run(parent, child, '');
  }

  add(parent: string, child: string, type = ''): 'added' | 'repeated' | 'cycle' {
    const { repeats, hasChildren, isAncestor } = (this.#checks ??= this.#prepareChecks());
    if (repeats.get(child, parent, type)) return 'repeated';
    if (parent === child || (hasChildren.get(child) && isAncestor.get(parent, child))) return 'cycle';
    this.#insert.run(parent, child, type);
    return 'added';
  }

  [Symbol.iterator](): Iterator<Row> {
    const rows = this.#database.prepare('SELECT * FROM relations ORDER BY rowid', { returnArrays: true }).iterate();
    return rows as unknown as Iterator<Row>;
  }

  [Symbol.dispose](): void {
    this.#database.close();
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
