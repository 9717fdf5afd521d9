import { differences } from '../changes/differences.ts';
import { SnapshotPairing } from '../changes/pairing.ts';
import type { ChangeTally } from '../changes/tally.ts';
import type { SnapshotRecord } from '../model/records.ts';
import type { Guard } from './guard.ts';

/** Compares this run with one published snapshot. */
export class Baseline implements AsyncDisposable {
  readonly guard: Guard;
  readonly changes: ChangeTally;
  readonly #pairing: SnapshotPairing;

  constructor(publishedLines: AsyncIterable<string[]>, guard: Guard, changes: ChangeTally) {
    this.guard = guard;
    this.changes = changes;
    this.#pairing = new SnapshotPairing(publishedLines, (before, after) => {
      const found = [...differences(before, after)];
      guard.differs(before, after, found);
      // The columns of a table that comes or goes as a whole need no naming.
      for (const difference of found) this.changes.add(difference, !difference.column || Boolean(before && after));
    });
  }

  add(records: readonly SnapshotRecord[], lines: readonly string[]): Promise<void> {
    for (const record of records) this.guard.count(record);
    return this.#pairing.add(records, lines);
  }

  end(): Promise<void> {
    return this.#pairing.end();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#pairing[Symbol.asyncDispose]();
  }
}
