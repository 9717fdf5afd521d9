import { hash } from 'node:crypto';
import * as z from 'zod';
import type { ActivityRecord } from '../model/records.ts';
import { instantKey, timestampSchema } from '../model/timestamps.ts';

/** Activity before `time` has been published. So have the records at or after it that `seen` counts by digest. */
export const markSchema = z.strictObject({ time: timestampSchema, seen: z.record(z.string(), z.int()) });
export type Mark = z.infer<typeof markSchema>;

/** A query that was still running when the last run read it has a runtime now, and is the same query. */
function digestOf(record: ActivityRecord): string {
  const lasting = record.type === 'query' ? { ...record, runtime: undefined } : record;
  return hash('sha256', JSON.stringify(lasting), 'base64url').slice(0, 16);
}

/** Lets through the activity of one source and type that one sink has not had, and works out the next mark. */
export class MarkGate {
  readonly #last: Mark | undefined;
  readonly #lastTime: string;
  readonly #now: string;
  /** The records at or after the last mark, by digest, that were published and have not come up again yet. */
  readonly #published: Map<string, number>;
  /** The latest time so far that is not in the future, and the records at it. */
  #time: string;
  #atTime: ActivityRecord[] = [];
  /** One record with a wrong clock must not move the mark past records that are still to come. */
  readonly #future: string[] = [];

  constructor(last: Mark | undefined, now: string) {
    this.#last = last;
    this.#time = this.#lastTime = last ? instantKey(last.time) : '';
    this.#now = instantKey(now);
    this.#published = new Map(Object.entries(last?.seen ?? {}));
  }

  /** A record with no time cannot be placed, and always passes. */
  readonly isNew = (record: ActivityRecord): boolean => {
    if (record.time === undefined) return true;
    const time = instantKey(record.time);
    if (time < this.#lastTime) return false;
    if (time > this.#now) this.#future.push(digestOf(record));
    else if (time === this.#time) this.#atTime.push(record);
    else if (time > this.#time) [this.#time, this.#atTime] = [time, [record]];

    if (this.#published.size === 0) return true;
    const digest = digestOf(record);
    const copies = this.#published.get(digest);
    if (copies === undefined) return true;
    if (copies > 1) this.#published.set(digest, copies - 1);
    else this.#published.delete(digest);
    return false;
  };

  next(): Mark | undefined {
    if (!this.#time && this.#future.length === 0) return undefined;
    const seen = new Map<string, number>();
    for (const digest of [...this.#atTime.map(digestOf), ...this.#future])
      seen.set(digest, (seen.get(digest) ?? 0) + 1);
    if (this.#time === this.#lastTime) {
      for (const [digest, copies] of Object.entries(this.#last?.seen ?? {}))
        seen.set(digest, Math.max(copies, seen.get(digest) ?? 0));
    }
    return { time: `${this.#time || '1970-01-01T00:00:00'}Z`, seen: Object.fromEntries(seen) };
  }
}
