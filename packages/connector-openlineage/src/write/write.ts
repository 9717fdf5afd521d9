import type { CatalogRecord, OutputFile, SinkContext } from '@metaferry/core';
import type { SinkOptions } from '../options.ts';
import { outcomeOf } from './fit.ts';
import { Snapshot } from './snapshot.ts';
import { runEvents } from './to-events.ts';

const EVENTS_PER_WRITE = 200;

/** Past runs come first: they list no datasets, and a consumer may take a job's last event for its lineage. */
export async function writeEvents(
  batches: AsyncIterable<readonly CatalogRecord[]>,
  file: OutputFile,
  context: SinkContext<SinkOptions>,
): Promise<void> {
  using snapshot = new Snapshot(context);
  const events: object[] = [];
  const flush = () => {
    const lines = events.splice(0).map((event) => `${JSON.stringify(event)}\n`);
    return file.write(lines.join(''), lines.length);
  };
  for await (const batch of batches) {
    for (const record of batch) {
      if (record.type === 'table') snapshot.addTable(record);
      else if (record.type === 'asset') snapshot.addAsset(record);
      else if (record.type === 'edge') snapshot.addEdge(record);
      else if (record.type === 'event') {
        const outcome = outcomeOf(record);
        const job = outcome && snapshot.placeOf(record.on);
        if (job) events.push(...runEvents(record, outcome, job.node));
      }
    }
    await flush();
  }
  for (const event of snapshot.events()) if (events.push(event) === EVENTS_PER_WRITE) await flush();
  await flush();
}
