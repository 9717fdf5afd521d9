import { readingOnly, type SourceContext, type SourceRecord } from '@metaferry/core';
import type { Conventions } from '../options.ts';
import { Directory } from './directory.ts';
import { layoutFilesOf, withoutOlderSnapshots } from './layout-files.ts';
import { readQueries } from './queries.ts';
import { readEntries } from './rows.ts';
import { SnapshotReader } from './snapshot.ts';
import { toEvent, toGrant, toMetric } from './uses.ts';

export async function* readFiles(context: SourceContext<Conventions>): AsyncGenerator<SourceRecord[]> {
  const files = withoutOlderSnapshots(await layoutFilesOf(context.files), context.note);
  using directory = new Directory(context.options);
  {
    using snapshot = new SnapshotReader(files, context, directory);
    yield* snapshot.read();
  }
  for await (const batch of readEntries(files, 'grants', context)) {
    yield batch.map(({ entry }) => toGrant(entry, directory));
  }
  const activity = readingOnly('activity', context);
  for await (const batch of readEntries(files, 'events', activity)) {
    yield batch.map(({ entry }) => toEvent(entry, directory));
  }
  for await (const batch of readEntries(files, 'metrics', activity)) {
    yield batch.map(({ entry }) => toMetric(entry, directory));
  }
  yield* readQueries(files, activity);
}
