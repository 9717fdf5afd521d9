import { readingOnly, type SourceContext, type SourceRecord } from '@metaferry/core';
import { checkCatalog, readCatalog } from './catalog/read.ts';
import { Snapshot } from './connection/snapshot.ts';
import { findLogs } from './log/files.ts';
import type { PostgresOptions } from './options.ts';

type Context = SourceContext<PostgresOptions>;

export async function* readPostgres(context: Context): AsyncGenerator<SourceRecord[]> {
  const logs = await findLogs(context);
  let server: Snapshot['server'];
  {
    // An open snapshot holds back vacuum, so it ends before the logs are read.
    await using snapshot = await Snapshot.open(context);
    server = snapshot.server;
    yield* readCatalog(snapshot, context);
  }
  if (logs.length === 0) return;
  const { readQueries } = await import('./log/queries.ts');
  yield* readQueries(logs, server, readingOnly('activity', context));
}

export async function checkPostgres(context: Context): Promise<void> {
  await findLogs(context);
  await using snapshot = await Snapshot.open(context);
  await checkCatalog(snapshot, context.options);
}
