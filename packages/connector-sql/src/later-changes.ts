import { foldCase, type Script } from '@metaferry/core';
import type { Fact, TableName } from '@metaferry/sql-lineage';

type Change = NonNullable<Script['later']>[number];

/** What each migration does to the names of tables and columns, which the lineage of earlier ones must follow. */
export class LaterChanges {
  readonly #byTable = new Map<string, { file: number; order: number; change: Change }[]>();
  #count = 0;

  /** Takes files in the order in which they run. */
  add(file: number, facts: readonly Fact[]): void {
    for (const fact of facts) {
      const change = changeOf(fact);
      if (!change) continue;
      this.#byTable.getOrInsert(foldCase(fact.table.table), []).push({ file, order: this.#count++, change });
    }
  }

  /** The changes after a file that may concern these tables, under any of their later names. */
  after(file: number, tables: readonly TableName[]): Change[] {
    const names = new Set(tables.map(({ table }) => foldCase(table)));
    const found = [];
    for (const name of names) {
      for (const entry of this.#byTable.get(name) ?? []) {
        if (entry.file <= file) continue;
        found.push(entry);
        if (entry.change.action === 'rename') names.add(foldCase(entry.change.to.table));
      }
    }
    return found.sort((a, b) => a.order - b.order).map(({ change }) => change);
  }
}

function changeOf(fact: Fact): Change | undefined {
  switch (fact.action) {
    case 'create':
      return { action: 'create', table: fact.table };
    case 'drop':
    case 'drop-column':
    case 'rename':
    case 'rename-column':
      return fact;
    default:
      return undefined;
  }
}
