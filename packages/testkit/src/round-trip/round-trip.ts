import {
  type CatalogRecord,
  carriesOf,
  isMetaferryError,
  readAll,
  recordsSource,
  run,
  type RunReport,
  type Sink,
  type SinkUse,
  type Source,
  type SourceRecord,
} from '@metaferry/core';
import { filesIn, folderWith } from '../folders.ts';
import { type Comparison, compareRecords } from './compare.ts';
import type { StatedLosses } from './entries.ts';

export type Options = Record<string, unknown>;

/** The time of every run that the kit makes. */
export const NOW = new Date('2025-01-02T03:04:05Z');

/** The source that reads a sink's files. */
export interface ReadBack {
  use: Source;
  /** Options besides `path`, which is the sink's folder unless this is a function of that folder and sets it. */
  with?: Options | ((folder: string) => Options);
}

export interface Written {
  /** A temporary folder with the sink's files. */
  folder: string;
  /** The records as the sink got them, merged and resolved. */
  sent: CatalogRecord[];
  stated: StatedLosses;
  report: RunReport;
}

/** Runs these records through the pipeline into a sink, whose `out` is set to `folder`. */
export async function writeRecords(
  records: readonly SourceRecord[],
  sink: SinkUse,
  folder = folderWith(),
): Promise<Written> {
  const sent: CatalogRecord[] = [];
  const stated = { carries: {}, reported: [] as NonNullable<StatedLosses['reported']>[number][] };
  async function* watch(batches: AsyncIterable<readonly CatalogRecord[]>) {
    for await (const batch of batches) {
      sent.push(...structuredClone(batch));
      yield batch;
    }
  }
  const watched: Sink = {
    ...sink.use,
    write(batches, context) {
      stated.carries = carriesOf(sink.use, context.options);
      return sink.use.write(watch(batches), {
        ...context,
        lose(loss, subject) {
          stated.reported.push({ loss, subject });
          context.lose(loss, subject);
        },
      });
    },
  };
  const report = await run({
    sources: [{ use: recordsSource(structuredClone(records)) }],
    sinks: [{ use: watched, with: { ...sink.with, out: folder } }],
    now: NOW,
  });
  return { folder, sent, stated, report };
}

export interface RoundTrip extends Written, Comparison {
  /** What the source read from the sink's files. */
  returned: CatalogRecord[];
}

/** Writes records with a sink, reads its files with a source, and compares. `unreported` should be empty. */
export async function roundTrip(
  records: readonly SourceRecord[],
  { sink, source }: { sink: SinkUse; source: ReadBack },
): Promise<RoundTrip> {
  const written = await writeRecords(records, sink);
  const returned = await readFolder(written.folder, source);
  return { ...written, returned, ...compareRecords(written.sent, returned, written.stated) };
}

/** A sink that dropped everything leaves no file, or none with a record in it, which a run would refuse. */
async function readFolder(folder: string, source: ReadBack): Promise<CatalogRecord[]> {
  if (Object.keys(filesIn(folder)).length === 0) return [];
  const options = typeof source.with === 'function' ? source.with(folder) : source.with;
  try {
    return (await readAll({ sources: [{ use: source.use, with: { path: folder, ...options } }], now: NOW })).records;
  } catch (error) {
    if (isMetaferryError(error) && error.diagnostics[0]?.code === 'empty-result') return [];
    throw error;
  }
}
