import type { StatementSync } from 'node:sqlite';
import { openScratchDatabase } from '@metaferry/core';
import { RelationGraph } from '../relation-graph.ts';
import type { Entry } from './entries.ts';
import { StructureRows } from './structure-rows.ts';

/** An entry as the load holds it. */
export interface Added {
  id: string;
  /** It is a structure, and not only a lineage node. */
  isStructure: boolean;
}

/** What few entries have, and only a lineage node shows. */
export type NodeDetails = Partial<Pick<Entry, 'system' | 'node' | 'outside'>>;

/** The entries of a load, in a temporary database. */
export class Load implements Disposable {
  readonly database = openScratchDatabase(48);
  readonly relations = new RelationGraph();
  readonly structures = new StructureRows();
  readonly #insert;
  readonly #setDetails;
  readonly #setParent;
  #byKey: StatementSync | undefined;

  constructor() {
    // `label` and `node_group` are set where the source had a lineage node for the entry.
    this.database.exec(`CREATE TABLE entries (
      id TEXT UNIQUE, key TEXT, parent TEXT, "group" TEXT, name TEXT, type TEXT, label TEXT, node_group TEXT, details TEXT);
      CREATE INDEX labelled ON entries (id) WHERE label IS NOT NULL`);
    this.#insert = this.database.prepare('INSERT OR IGNORE INTO entries VALUES (?, ?, ?, ?, ?, ?, NULL, NULL, NULL)');
    this.#setDetails = this.database.prepare('UPDATE entries SET label = ?, node_group = ?, details = ? WHERE id = ?');
    this.#setParent = this.database.prepare('UPDATE entries SET parent = ? WHERE id = ?');
  }

  /** `key` finds the entry again. If its id is taken, it gets a number: `orders~2`. */
  add(key: string, entry: Entry, parent?: Added): Added {
    const { external_id: wanted, group = null, name, type, node, outside } = entry;
    let [id, number] = [wanted, 1];
    while (this.#insert.run(id, key, parent?.id ?? null, group, name, type).changes === 0) id = `${wanted}~${++number}`;
    const system = (group === null && entry.system) || undefined;
    if (node ?? outside ?? system) {
      const details: NodeDetails = { system, node, outside };
      this.#setDetails.run(node?.label ?? null, node?.group ?? null, JSON.stringify(details), id);
    }
    if (group === null) return { id, isStructure: false };
    this.structures.add(id, group, entry);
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

  [Symbol.dispose](): void {
    this.database.close();
    this.relations[Symbol.dispose]();
    this.structures[Symbol.dispose]();
  }
}
