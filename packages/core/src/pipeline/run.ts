import { resolve } from 'node:path';
import type { Diagnostic } from '../faults/diagnostic.ts';
import { GuardError, MetaferryError, UsageError } from '../faults/errors.ts';
import { asFailure } from '../faults/failure.ts';
import { totalOf } from '../model/items.ts';
import { displayName, type TableName } from '../model/names.ts';
import { Memory } from '../state/memory.ts';
import { asJob, type Job } from './job.ts';
import { assertRecords } from './read.ts';
import { Reader } from './reader.ts';
import type { RunOverview, RunReport } from './report.ts';
import type { RunSettings, Schemas } from './settings.ts';
import { SinkTask } from './sink-task.ts';
import { SourceTask } from './source-task.ts';

/**
 * Reads and merges the sources, writes every sink to staging, applies the guard, and only then publishes.
 * It throws a `MetaferryError` if the run fails or is refused; `report` on the error says how far it came.
 */
export function run<const Sources extends Schemas, const Sinks extends Schemas, const Transforms extends Schemas = []>(
  settings: RunSettings<Sources, Sinks, Transforms>,
): Promise<RunReport> {
  return asJob(settings as RunSettings, (job) => runJob(job, settings as RunSettings));
}

async function runJob(job: Job, settings: RunSettings): Promise<RunReport> {
  const { dryRun = false } = settings;
  const sinks = await SinkTask.all(job, settings);
  const stateFolder = settings.state === undefined ? undefined : resolve(job.baseDirectory, settings.state);
  const sources = SourceTask.all(
    job,
    [stateFolder, ...sinks.map((sink) => sink.destination?.folder?.path)].filter((path) => path !== undefined),
  );
  const reader = new Reader(job, sources);

  await using open = new AsyncDisposableStack();
  const memory = stateFolder === undefined ? undefined : open.use(await Memory.open(stateFolder, job, settings, sinks));
  for (const sink of sinks) await open.use(sink).start(dryRun);

  for await (const batch of reader.batches({
    ...memory?.hooks,
    onInstanceClash: (clash) => assertInstancesApart(clash, sinks),
  })) {
    await memory?.record(batch);
    for (const sink of sinks) await sink.write(memory?.unpublished(sink, batch) ?? batch.records);
  }
  const verdict = await memory?.judge();
  await Promise.all(sinks.map((sink) => sink.endBatches()));

  const report = (): RunReport => ({
    ...reader.report(),
    ...(verdict && { changes: verdict.changes }),
    dryRun,
    sinks: sinks.map((sink) => sink.report()),
  });
  try {
    const blindUploads = sinks.filter((sink) => sink.upload?.deletes && !memory?.knows(sink));
    if (verdict?.refusals.length && !settings.allowRemovals) throw new GuardError(verdict.refusals);
    // Confirming a first upload does not confirm that it should be empty.
    if (!settings.allowRemovals || blindUploads.length > 0) assertNotEmpty(sources, memory, report());
    if (blindUploads.length > 0 && !settings.allowRemovals) {
      if (!dryRun) throw new GuardError(blindUploads.map(blindUpload));
      for (const sink of blindUploads)
        job.findings.note(`${blindUpload(sink).message}; a real run needs --allow-removals`);
    }
    const overview = toOverview(report());
    for (const sink of sinks) await sink.finish(overview);
    assertNamesApart(sinks);
    const wipers = sinks.filter((sink) => !memory?.knows(sink) && sink.wouldWipe());
    if (wipers.length > 0) throw new MetaferryError(wipers.map(carriesNothing));
    if (settings.strict) assertClean(report());
    job.signal.throwIfAborted();
    if (!dryRun) await deliver(sinks, memory, job);
  } catch (error) {
    throw Object.assign(asFailure(error, 'the run'), { report: report() });
  }
  return report();
}

/** A sink that cannot be reached does not hold back the others. */
async function deliver(sinks: readonly SinkTask[], memory: Memory | undefined, job: Job): Promise<void> {
  const failures: Diagnostic[] = [];
  memory?.expectDeliveries();
  for (const sink of sinks) {
    try {
      await sink.deliver();
      memory?.delivered(sink);
    } catch (error) {
      job.signal.throwIfAborted();
      failures.push(...asFailure(error, `the sink ${sink.name}`).diagnostics);
    }
  }
  if (failures.length > 0) throw new MetaferryError(failures);
}

const toOverview = ({ dryRun: _dryRun, sinks, ...rest }: RunReport): RunOverview => ({
  ...rest,
  sinks: sinks.map(({ name, connector, losses }) => ({ name, connector, losses })),
});

const blindUpload = ({ name, upload }: SinkTask): Diagnostic => ({
  code: 'blind-upload',
  message: `the sink ${name} would make ${upload!.target} delete whatever this run omits, and there is no earlier upload to compare with`,
  hint: 'Look at the result with --dry-run, then confirm it with --allow-removals.',
});

const carriesNothing = ({ name }: SinkTask): Diagnostic => ({
  code: 'empty-result',
  message: `the sink ${name} can carry nothing of this input, and would replace earlier output with nothing`,
  hint: 'Check the input, or choose another sink.',
});

function assertNotEmpty(
  sources: readonly SourceTask[],
  memory: Memory | undefined,
  { catalog, filtered }: RunReport,
): void {
  // A source of activity alone may have nothing new.
  assertRecords(sources.filter((source) => !memory?.hooks.since?.(source)));
  if (totalOf(catalog) > 0 || !sources.some((source) => source.hasRecords)) return;
  const cause = totalOf(filtered) > 0 ? 'the filters leave nothing' : 'the input holds nothing';
  throw new MetaferryError({
    code: 'empty-result',
    message: `${cause} to write`,
    hint: 'Check the input and the filters.',
  });
}

function assertInstancesApart([one, other]: [TableName, TableName], sinks: readonly SinkTask[]): void {
  const sink = sinks.find((task) => !task.sink.separatesInstances);
  if (!sink) return;
  throw new MetaferryError({
    code: 'instance-clash',
    message: `${displayName(one)} and ${displayName(other)} differ only in instance, so the sink ${sink.name} would give them one id`,
    hint: 'If they are one table, give both the same instance with a rename rule. If not, rename the database of one, or run each instance in a recipe of its own.',
  });
}

function assertNamesApart(sinks: readonly SinkTask[]): void {
  const writers = new Map<string, SinkTask>();
  for (const sink of sinks) {
    const { destination, files } = sink;
    for (const { name } of destination ? files : []) {
      const first = writers.getOrInsert(`${destination!.folder?.path ?? destination!.name}/${name}`, sink);
      if (first === sink) continue;
      const message = `the sinks ${first.name} and ${sink.name} both write ${name} to ${destination!.name}`;
      throw new UsageError({ code: 'shared-file', message, hint: 'Give each its own folder.' });
    }
  }
}

function assertClean({ warnings, skipped, sinks }: RunReport): void {
  const sum = (groups: { count: number }[]) => groups.reduce((total, { count }) => total + count, 0);
  const counts = {
    warnings: sum(warnings),
    'skipped records': skipped.length,
    losses: sum(sinks.flatMap((sink) => sink.losses)),
  };
  const found = Object.entries(counts).flatMap(([what, count]) => (count > 0 ? `${what}: ${count}` : []));
  if (found.length === 0) return;
  const message = `a strict run allows no loss or warning (${found.join(', ')})`;
  throw new MetaferryError({
    code: 'strict',
    message,
    hint: 'Deal with what the report lists, or run without --strict.',
  });
}
