import { SpillMap } from '../io/spill-map.ts';
import { recordKey } from '../model/items.ts';
import type { SnapshotRecord } from '../model/records.ts';

/** Called for each record whose text differs, with the versions that there are. */
export type PairListener = (before: SnapshotRecord | undefined, after: SnapshotRecord | undefined) => void;

const parse = (line: string) => JSON.parse(line) as SnapshotRecord;

/**
 * Pairs the records of two snapshots, each a record to a line of JSON. It walks both in step, so where they are in the
 * same order and equal it parses nothing. Any order gives the right result.
 */
export class SnapshotPairing implements AsyncDisposable {
  readonly #oldBatches: AsyncIterator<string[]>;
  readonly #listener: PairListener;
  /** Lines whose partner has not come yet, by record key. */
  readonly #waitingOld = new SpillMap();
  readonly #waitingNew = new SpillMap();
  #oldLines: string[] = [];
  #at = 0;

  constructor(oldLines: AsyncIterable<string[]>, listener: PairListener) {
    this.#oldBatches = oldLines[Symbol.asyncIterator]();
    this.#listener = listener;
  }

  /** The next records of the new snapshot, and their lines. */
  async add(records: readonly SnapshotRecord[], lines: readonly string[]): Promise<void> {
    for (let index = 0; index < lines.length;) {
      if (this.#at === this.#oldLines.length) await this.#refill();
      if (this.#step(records[index]!, lines[index]!)) index++;
    }
  }

  async end(): Promise<void> {
    for (const [, line] of this.#waitingOld) this.#listener(parse(line), undefined);
    do {
      for (const line of this.#oldLines.slice(this.#at)) {
        const before = parse(line);
        if (!this.#meetsWaitingNew(before, line)) this.#listener(before, undefined);
      }
    } while (await this.#refill());
    for (const [, line] of this.#waitingNew) this.#listener(undefined, parse(line));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#waitingOld[Symbol.dispose]();
    this.#waitingNew[Symbol.dispose]();
    await this.#oldBatches.return?.();
  }

  /** Returns whether the new record is dealt with; otherwise only the old side has moved on. */
  #step(after: SnapshotRecord, line: string): boolean {
    const oldLine = this.#oldLines[this.#at];
    if (oldLine === line) return ++this.#at > 0;
    const key = recordKey(after);
    const partner = this.#waitingOld.get(key);
    if (partner !== undefined) {
      this.#waitingOld.delete(key);
      if (partner !== line) this.#listener(parse(partner), after);
    } else if (oldLine === undefined) {
      this.#listener(undefined, after);
    } else {
      this.#at++;
      const before = parse(oldLine);
      if (recordKey(before) === key) this.#listener(before, after);
      else if (this.#meetsWaitingNew(before, oldLine)) return false;
      else {
        this.#waitingOld.set(recordKey(before), oldLine);
        this.#waitingNew.set(key, line);
      }
    }
    return true;
  }

  #meetsWaitingNew(before: SnapshotRecord, line: string): boolean {
    const key = recordKey(before);
    const partner = this.#waitingNew.get(key);
    if (partner === undefined) return false;
    this.#waitingNew.delete(key);
    if (partner !== line) this.#listener(before, parse(partner));
    return true;
  }

  async #refill(): Promise<boolean> {
    [this.#oldLines, this.#at] = [[], 0];
    while (this.#oldLines.length === 0) {
      const next = await this.#oldBatches.next();
      if (next.done) return false;
      this.#oldLines = next.value;
    }
    return true;
  }
}
