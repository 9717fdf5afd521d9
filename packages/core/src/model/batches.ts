import type { SourceRecord } from './records.ts';

/** Records and columns in one batch. */
const BATCH_WEIGHT = 1000;

/** Gathers records into batches, none of them empty. A table counts with its columns, so wide ones keep memory flat. */
export function* inBatches<Item extends SourceRecord>(records: Iterable<Item>): Generator<Item[]> {
  let batch: Item[] = [];
  let weight = 0;
  for (const record of records) {
    batch.push(record);
    weight += 1 + (record.type === 'table' ? (record.columns?.length ?? 0) : 0);
    if (weight < BATCH_WEIGHT) continue;
    yield batch;
    [batch, weight] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
