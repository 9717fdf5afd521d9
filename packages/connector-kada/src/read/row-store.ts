import { type LayoutName, openScratchDatabase } from '@metaferry/core';
import type { Owner, Subject } from './directory.ts';
import type { Entry } from './rows.ts';

/** With `path`, the row is about that column of the owner. */
export type StoredEntry<Name extends LayoutName> = Entry<Name> & { path?: string[] };
export type Entries = { [Name in LayoutName]?: StoredEntry<Name>[] };

interface Run {
  owner: Owner;
  layout: LayoutName;
  entries: StoredEntry<LayoutName>[];
}

const MAX_RUN = 5000;

/** Gathers the rows that several files have about one table, asset or user, without holding them in memory. */
export class RowStore implements Disposable {
  readonly #database = openScratchDatabase(32);
  readonly #insert;
  /** The latest rows, while they have one owner and layout. */
  #run: Run | undefined;

  constructor() {
    this.#database.exec('CREATE TABLE runs (key TEXT, body TEXT)');
    this.#insert = this.#database.prepare('INSERT INTO runs VALUES (?, ?)');
  }

  add<Name extends LayoutName>({ owner, path }: Subject, layout: Name, entry: Entry<Name>): void {
    const run = this.#run;
    if (run?.owner.key !== owner.key || run.layout !== layout || run.entries.length >= MAX_RUN) {
      this.#endRun();
      this.#run = { owner, layout, entries: [] };
    }
    this.#run!.entries.push(path ? { row: entry.row, extras: entry.extras, path } : entry);
  }

  /** Each owner with its rows, in the order in which they were added. Call it once, when all have been. */
  *groups(): Generator<{ owner: Owner; entries: Entries }> {
    this.#endRun();
    this.#database.exec('CREATE INDEX runs_by_key ON runs (key)');
    let group: { owner: Owner; entries: Record<string, StoredEntry<LayoutName>[]> } | undefined;
    for (const { body } of this.#database.prepare('SELECT body FROM runs ORDER BY key, rowid').iterate()) {
      const { owner, layout, entries } = JSON.parse(body as string) as Run;
      if (group?.owner.key !== owner.key) {
        if (group) yield group;
        group = { owner, entries: {} };
      }
      (group.entries[layout] ??= []).push(...entries);
    }
    if (group) yield group;
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }

  #endRun(): void {
    if (this.#run) this.#insert.run(this.#run.owner.key, JSON.stringify(this.#run));
    this.#run = undefined;
  }
}
