import { isDeepStrictEqual } from 'node:util';
import { type Diagnostic, dottedId, foldCase, SpillMap } from '@metaferry/core';
import type { Dialect, Fact, TableName } from '@metaferry/sql-lineage';
import { applyChange, type Change, type Stated, type TableState } from './table-state.ts';
import { type Stored, TableStore } from './table-store.ts';

type Create = Extract<Fact, { action: 'create' }>;

const shown = ({ server, database, schema, table }: TableName) => dottedId([server, database, schema, table]);

/** Order is known only within a file, and among numbered files. */
const follows = (later: Stated, { origin }: TableState) =>
  later.file === origin.file || (later.isMigration && origin.isMigration);

/** Plays DDL, and holds the tables that it leaves. */
export class Ddl implements Disposable {
  readonly tables = new TableStore();
  readonly warnings: Diagnostic[] = [];
  /** Changes that came before their table. */
  readonly #early = new SpillMap();
  #earlyCount = 0;

  apply(stated: Stated): void {
    const { fact } = stated;
    if (fact.action === 'create') return this.#create({ ...stated, fact });
    const found = this.tables.meant(fact.table, stated.dialect);
    if (fact.action === 'drop') {
      // A clean-up script that lies beside the DDL says nothing of what exists today.
      if (found && follows(stated, found.table)) this.tables.remove(found.id);
    } else if (found) this.#change(found, { ...stated, fact });
    else this.#early.set(String(this.#earlyCount++), JSON.stringify(stated));
  }

  /** Applies the changes that came early. One whose table is never created gives a fragment, for the catalog to merge. */
  finish(): void {
    for (const [, json] of this.#early) {
      const stated = JSON.parse(json) as Stated<Change>;
      const { fact, text: _, ...origin } = stated;
      const found = this.tables.meant(fact.table, stated.dialect);
      const describes = fact.action === 'add' || fact.action === 'change-column' || fact.action === 'comment';
      if (found) {
        // A rename or removal that is known to precede the CREATE was done to an earlier table of that name.
        if (describes || !found.table.kind || !follows(stated, found.table)) this.#change(found, stated);
      } else if (describes) {
        const table: TableState = { name: fact.table, columns: [], complete: false, keys: [], statements: [], origin };
        applyChange(table, stated);
        this.tables.save(table);
      }
    }
  }

  /** A table's columns, if all of them are known. */
  columnsOf(name: TableName, dialect: Dialect): string[] | undefined {
    const table = this.tables.meant(name, dialect)?.table;
    return table?.complete ? table.columns.map((column) => column.name) : undefined;
  }

  [Symbol.dispose](): void {
    this.tables[Symbol.dispose]();
    this.#early[Symbol.dispose]();
  }

  #create(stated: Stated<Create>): void {
    const { fact, text, ...origin } = stated;
    const { table: name, kind, columns, complete, keys, comment } = fact;
    const earlier = this.tables.named(name, stated.dialect);
    if (earlier && !follows(stated, earlier.table) && !isDeepStrictEqual(earlier.table.columns, columns)) {
      this.warnings.push({
        file: stated.file,
        line: stated.line,
        code: 'sql-defined-twice',
        message: `${shown(name)} is also created in ${earlier.table.origin.file}, with other columns; this one is kept`,
        hint: 'Remove one of the two, or number the files in the order in which they run.',
      });
    }
    const statements = text === undefined ? [] : [text];
    this.tables.save(
      { name, kind, columns: [...columns], complete, keys: [...keys], comment, statements, origin },
      earlier?.id,
    );
  }

  #change(found: Stored, stated: Stated<Change>): void {
    const { fact, dialect } = stated;
    if (fact.action === 'rename') {
      const replaced = this.tables.named(fact.to, dialect);
      if (replaced && replaced.id !== found.id) this.tables.remove(replaced.id);
    }
    const renames = fact.action === 'rename' || fact.action === 'rename-column';
    if (renames) this.#repointForeignKeys(found, fact, dialect);
    const { table } = renames ? this.tables.named(found.table.name, dialect)! : found;
    applyChange(table, stated);
    this.tables.save(table, found.id);
  }

  #repointForeignKeys(target: Stored, fact: Extract<Fact, { to: unknown }>, dialect: Dialect): void {
    for (const { id, table } of this.tables.referringTo(target.table.name)) {
      table.keys = table.keys.map((key) => {
        const { references } = key;
        if (!references || this.tables.meant(references.table, dialect)?.id !== target.id) return key;
        if (fact.action === 'rename') return { ...key, references: { ...references, table: fact.to } };
        const columns = references.columns.map((name) => (foldCase(name) === foldCase(fact.column) ? fact.to : name));
        return { ...key, references: { ...references, columns } };
      });
      this.tables.save(table, id);
    }
  }
}
