import type { Diagnostic, Diagnostics } from '../faults/diagnostic.ts';
import { MetaferryError } from '../faults/errors.ts';
import type { Redactor } from '../secrets/redactor.ts';
import { type ReadReport, SAMPLES, type WarningGroup } from './report.ts';

const MAX_ERRORS = 20;

/** Gathers the warnings, invalid records and notes of a run. */
export class Findings implements Diagnostics {
  /** Invalid records: skipped if the user allows that, and otherwise the reasons why the run will fail. */
  readonly rejected: Diagnostic[] = [];
  /** Takes each warning and invalid record in place of this object. */
  listener: Pick<Diagnostics, 'warn' | 'invalid'> | undefined;
  readonly #warnings = new Map<string, WarningGroup>();
  readonly #notes = new Set<string>();
  readonly #skipInvalid: boolean;

  constructor(skipInvalid: boolean) {
    this.#skipInvalid = skipInvalid;
  }

  readonly warn = (diagnostic: Diagnostic): void => {
    if (this.listener) return this.listener.warn(diagnostic);
    const group = this.#warnings.getOrInsertComputed(diagnostic.code, (code) => ({ code, count: 0, samples: [] }));
    group.count++;
    const { samples } = group;
    if (samples.length < SAMPLES && !samples.some(({ message }) => message === diagnostic.message))
      samples.push(diagnostic);
  };

  readonly invalid = (diagnostic: Diagnostic): void => {
    if (this.listener) return this.listener.invalid(diagnostic);
    if (this.rejected.push(diagnostic) < MAX_ERRORS || this.#skipInvalid) return;
    const message = `reading stopped after ${MAX_ERRORS} invalid records`;
    throw new MetaferryError([
      ...this.rejected.splice(0),
      { code: 'too-many-errors', message, hint: 'metaferry validate lists more.' },
    ]);
  };

  readonly note = (message: string): void => {
    this.#notes.add(message);
  };

  /** Throws if there were invalid records that may not be skipped. `also` is a fault that ended the reading. */
  failIfInvalid(also: readonly Diagnostic[] = []): void {
    if (!this.#skipInvalid && this.rejected.length > 0) throw new MetaferryError([...this.rejected, ...also]);
  }

  report(redactor: Redactor): Pick<ReadReport, 'warnings' | 'skipped' | 'notes'> {
    const redact = (diagnostic: Diagnostic) => redactor.diagnostic(diagnostic);
    return {
      warnings: Array.from(this.#warnings.values(), (group) => ({ ...group, samples: group.samples.map(redact) })),
      skipped: this.rejected.map(redact),
      notes: Array.from(this.#notes, (note) => redactor.text(note)),
    };
  }
}
