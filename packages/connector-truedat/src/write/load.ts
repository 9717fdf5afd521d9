import type { StatementSync } from 'node:sqlite';
import { openScratchDatabase } from '@metaferry/core';
import { RelationGraph } from '../relation-graph.ts';
import type { Entry } from './entries.ts';

/** An entry as the load holds it. */
export interface Added {
  id: string;
  /** It is a structure, and not only a lineage node. */
  isStructure: boolean;
}

/**
 * The entries of a load, in a temporary database: no file can be written before the last record has come, since its
 * header names every metadata key.
 */
export class Load implements Disposable {
  readonly database = openScratchDatabase(48);
  readonly relations = new RelationGraph();
  /** The metadata headers of the structures. */
  readonly headers = new Set<string>();
  /** Some structure names its system. */
  hasSystems = false;
  readonly #insert;
  readonly #setParent;
  #byKey: StatementSync | undefined;

  constructor() {
    // `label` and `node_group` are set where the source had a lineage node for the entry.
    this.database.exec(`CREATE TABLE entries (
      id TEXT UNIQUE, key TEXT, parent TEXT, "group" TEXT, label TEXT, node_group TEXT, body TEXT)`);
    this.#insert = this.database.prepare('INSERT OR IGNORE INTO entries VALUES (?, ?, ?, ?, ?, ?, ?)');
    this.#setParent = this.database.prepare('UPDATE entries SET parent = ? WHERE id = ?');
  }

  /** `key` finds the entry again. If its id is taken, it gets a number: `orders~2`. */
  add(key: string, entry: Entry, parent?: Added): Added {
    const { external_id: wanted, group = null, node, ...rest } = entry;
    const values = [key, parent?.id ?? null, group, node?.label ?? null, node?.group ?? null];
    const body = JSON.stringify({ ...rest, node });
    let id = wanted;
    for (let number = 2; this.#insert.run(id, ...values, body).changes === 0; number++) id = `${wanted}~${number}`;
    if (group === null) return { id, isStructure: false };
    for (const [header] of entry.cells) this.headers.add(header);
    if (entry.system) this.hasSystems = true;
    if (parent?.isStructure) this.relations.addLeaf(parent.id, id);
    return { id, isStructure: true };
  }

  /** Says whether it could be done: a structure's parent must be a structure, and not one of its descendants. */
  setParent(child: Added, parent: Added): boolean {
    if (child.isStructure && (!parent.isStructure || this.relations.add(parent.id, child.id) === 'cycle')) return false;
    this.#setParent.run(parent.id, child.id);
    return true;
  }

  /** The first call builds an index, so make it after most entries are in. */
  find(key: string): Added | undefined {
    if (!this.#byKey) {
      this.database.exec('CREATE INDEX entries_by_key ON entries (key)');
      this.#byKey = this.database.prepare('SELECT id, "group" FROM entries WHERE key = ?');
    }
    const row = this.#byKey.get(key);
    return row && { id: row.id as string, isStructure: row.group !== null };
  }

  /** Group by group, each in the order in which it was added. */
  *structures(): Generator<Entry & { group: string }> {
    const sql = 'SELECT id, "group", body FROM entries WHERE "group" IS NOT NULL ORDER BY "group", rowid';
    for (const { id, group, body } of this.database.prepare(sql).iterate()) {
      yield { ...(JSON.parse(body as string) as Entry), external_id: id as string, group: group as string };
    }
  }

  [Symbol.dispose](): void {
    this.database.close();
    this.relations[Symbol.dispose]();
  }
}
