import type { Entry } from './entries.ts';

export interface Execution {
  entry: Entry;
  sql: string;
  /** In milliseconds. */
  runtime?: number;
}

// `parse`, `bind` and `execute fetch from` are steps of an execution that has an entry of its own.
const EXECUTION = /^(?:duration: ([\d.]+) ms {2})?(?:statement|execute (?!fetch from )(?:[^:]|:(?! ))*): /;
const DURATION = /^duration: ([\d.]+) ms$/;
const FAILURES = new Set(['ERROR', 'FATAL', 'PANIC']);
const MOST_OPEN_SESSIONS = 20_000;

/** Pairs each statement that `log_statement` announces with the duration or the error that its session logs next. */
export class Executions {
  failed = 0;
  /** By session, oldest first. */
  readonly #running = new Map<string | undefined, Execution>();

  /** Takes the next entry, and adds to `finished` the executions that it settles. */
  add(entry: Entry, finished: Execution[]): void {
    const { session_id: session, message = '' } = entry;
    const running = this.#running.get(session);
    if (FAILURES.has(entry.error_severity ?? '')) {
      if (running && running.sql === entry.statement && this.#running.delete(session)) this.failed++;
      return;
    }
    // Anything that a function logs has a context, and may only look like a statement.
    if (entry.error_severity !== 'LOG' || entry.context !== undefined) return;
    const started = EXECUTION.exec(message);
    const duration = started ? undefined : DURATION.exec(message)?.[1];
    if (!started && duration === undefined) return;
    if (running) {
      this.#running.delete(session);
      finished.push(duration === undefined ? running : { ...running, runtime: Number(duration) });
    }
    if (!started) return;

    const execution = { entry, sql: message.slice(started[0].length) };
    if (started[1] !== undefined) return void finished.push({ ...execution, runtime: Number(started[1]) });
    // A copy, since a CSV cell keeps its whole chunk of the file alive.
    this.#running.set(session, structuredClone(execution));
    if (this.#running.size > MOST_OPEN_SESSIONS) {
      const [oldest, stale] = this.#running.entries().next().value!;
      this.#running.delete(oldest);
      finished.push(stale);
    }
  }

  /** The executions of which the log says no more. */
  remaining(): Execution[] {
    return [...this.#running.values()];
  }
}
