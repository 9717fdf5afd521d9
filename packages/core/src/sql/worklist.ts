/* oxlint-disable no-unused-expressions -- a tagged template runs a statement */
import { openScratchDatabase } from '../io/scratch-database.ts';
import type { Task } from './tasks.ts';

// `due` tasks are still to be analysed. `outcome` holds the result of one that lacked some table's columns, and
// `waits` says which: should other SQL reveal them, the task is due again.
const SCHEMA = `
  CREATE TABLE tasks (id INTEGER PRIMARY KEY, stage INTEGER, due INTEGER, body TEXT UNIQUE, outcome TEXT);
  CREATE INDEX due_tasks ON tasks (stage, id) WHERE due;
  CREATE TABLE waits (name TEXT, task INTEGER, PRIMARY KEY (name, task)) WITHOUT ROWID;
  CREATE TABLE learned (name TEXT PRIMARY KEY, columns TEXT)`;

/** Scripts go first, since a script that defines a table makes its definition redundant. */
const STAGES = { script: 0, definition: 1, query: 2, log: 3 } satisfies Record<Task['derivedFrom'], number>;

/** The SQL of a run, on disk. It hands out a task again when columns that it lacked become known, so order is free. */
export class Worklist<Outcome> implements Disposable {
  readonly #database = openScratchDatabase(16);
  readonly #sql = this.#database.createTagStore();

  constructor() {
    this.#database.exec(SCHEMA);
  }

  /** The same task twice counts once. */
  add(task: Task): void {
    this.#sql
      .run`INSERT OR IGNORE INTO tasks VALUES (NULL, ${STAGES[task.derivedFrom]}, 1, ${JSON.stringify(task)}, NULL)`;
  }

  *due(): Generator<{ id: number; task: Task; isRepeat: boolean }> {
    for (;;) {
      const row = this.#sql.get`SELECT id, body, outcome FROM tasks WHERE due ORDER BY stage, id LIMIT 1`;
      if (!row) return;
      const id = row.id as number;
      this.#sql.run`UPDATE tasks SET due = 0, outcome = NULL WHERE id = ${id}`;
      yield { id, task: JSON.parse(row.body as string) as Task, isRepeat: row.outcome !== null };
    }
  }

  /** Keeps an outcome that stands unless the columns of one of these tables are learned. */
  defer(id: number, outcome: Outcome, lacking: Iterable<string>): void {
    this.#sql.run`UPDATE tasks SET outcome = ${JSON.stringify(outcome)} WHERE id = ${id}`;
    for (const name of lacking) this.#sql.run`INSERT OR IGNORE INTO waits VALUES (${name}, ${id})`;
  }

  /** The first list for a table stands, which ends any cycle of definitions. */
  learn(name: string, columns: readonly string[]): void {
    if (!this.#sql.run`INSERT OR IGNORE INTO learned VALUES (${name}, ${JSON.stringify(columns)})`.changes) return;
    this.#sql.run`
      UPDATE tasks SET due = 1 WHERE id IN (SELECT task FROM waits WHERE name = ${name}) AND outcome IS NOT NULL`;
  }

  learned(name: string): string[] | undefined {
    const row = this.#sql.get`SELECT columns FROM learned WHERE name = ${name}`;
    return row && (JSON.parse(row.columns as string) as string[]);
  }

  /** Call once nothing is due. */
  *deferred(): Generator<Outcome> {
    for (const row of this.#sql.iterate`SELECT outcome FROM tasks WHERE outcome IS NOT NULL ORDER BY id`) {
      yield JSON.parse(row.outcome as string) as Outcome;
    }
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }
}
