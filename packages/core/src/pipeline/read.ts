import { MetaferryError } from '../faults/errors.ts';
import type { CatalogRecord } from '../model/records.ts';
import { asJob } from './job.ts';
import { Reader } from './reader.ts';
import type { ReadReport } from './report.ts';
import type { ReadSettings, Schemas } from './settings.ts';
import { SourceTask } from './source-task.ts';

/** Reads and merges the sources, and hands `consume` the batches that a sink would get. It writes nothing. */
export function read<const Sources extends Schemas, const Transforms extends Schemas = []>(
  settings: ReadSettings<Sources, Transforms>,
  consume: (batches: AsyncIterable<readonly CatalogRecord[]>) => Promise<void>,
): Promise<ReadReport> {
  return asJob(settings as ReadSettings, async (job) => {
    const sources = SourceTask.all(job);
    const reader = new Reader(job, sources);
    async function* batches() {
      for await (const { records } of reader.batches()) if (records.length > 0) yield records;
      assertRecords(sources);
    }
    await using generator = batches();
    await consume(generator);
    return reader.report();
  });
}

/** As `read`, but with every record in memory. */
export async function readAll<const Sources extends Schemas, const Transforms extends Schemas = []>(
  settings: ReadSettings<Sources, Transforms>,
): Promise<{ records: CatalogRecord[]; report: ReadReport }> {
  const records: CatalogRecord[] = [];
  const report = await read(settings, async (batches) => {
    for await (const batch of batches) for (const record of batch) records.push(record);
  });
  return { records, report };
}

/** An export that went wrong is far likelier than a system with nothing in it. */
export function assertRecords(sources: readonly SourceTask[]): void {
  const empty = sources.filter((source) => !source.hasRecords);
  if (empty.length === 0) return;
  throw new MetaferryError(
    empty.map(({ report: { name, files } }) => ({
      code: 'empty-result',
      ...(files.length === 1 && { file: files[0] }),
      message: `the source ${name} gave no records`,
      hint: 'Check that the export is whole, or that the account may see what it should.',
    })),
  );
}
