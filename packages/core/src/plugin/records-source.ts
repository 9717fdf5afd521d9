import * as z from 'zod';
import type { SourceRecord } from '../model/records.ts';
import { defineSource } from './define.ts';
import type { Source } from './source.ts';

const BATCH_SIZE = 1000;

/** A source for records that a program has in hand. */
export function recordsSource(records: Iterable<SourceRecord> | AsyncIterable<SourceRecord>): Source {
  return defineSource({
    name: 'records',
    summary: 'Records from a program',
    options: z.strictObject({}),
    async *read() {
      const batch: SourceRecord[] = [];
      for await (const record of records) if (batch.push(record) === BATCH_SIZE) yield batch.splice(0);
      yield batch;
    },
  });
}
