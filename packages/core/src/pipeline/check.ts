import type { Diagnostic } from '../faults/diagnostic.ts';
import { asFailure } from '../faults/failure.ts';
import { resolve } from 'node:path';
import { StateFolder } from '../state/state-folder.ts';
import { asJob } from './job.ts';
import { assertRecords } from './read.ts';
import type { RunSettings, Schemas } from './settings.ts';
import { SinkTask } from './sink-task.ts';
import { SourceTask } from './source-task.ts';

export interface CheckResult {
  role: 'source' | 'sink' | 'state';
  name: string;
  /** Empty if it works. */
  problems: Diagnostic[];
}

/** Tries each source and sink of a run, and its state, without writing anything. Only wrong settings make it throw. */
export function check<
  const Sources extends Schemas,
  const Sinks extends Schemas,
  const Transforms extends Schemas = [],
>(given: RunSettings<Sources, Sinks, Transforms>): Promise<CheckResult[]> {
  const settings = given as RunSettings;
  return asJob(settings, async (job) => {
    const sinks = await SinkTask.all(job, settings);
    const sources = SourceTask.all(
      job,
      sinks.flatMap((sink) => sink.destination?.folder?.path ?? []),
    );
    const results: CheckResult[] = [];
    const attempt = async (role: CheckResult['role'], name: string, work: () => Promise<void>) => {
      const thrown = await work().then(
        () => [],
        (error: unknown) => asFailure(error, `the ${role} ${name}`).diagnostics,
      );
      job.signal.throwIfAborted();
      const invalid = job.findings.rejected.splice(0);
      const problems = [...(settings.skipInvalid ? [] : invalid), ...thrown];
      results.push({
        role,
        name: job.redactor.text(name),
        problems: problems.map((problem) => job.redactor.diagnostic(problem)),
      });
    };

    for (const source of sources) {
      await attempt('source', source.origin.name, async () => {
        const { check: checkSource, recognises } = source.use.use;
        const readsFiles = recognises && source.use.with?.path;
        if (checkSource && !readsFiles) return source.call(checkSource, job.findings);
        for await (const _batch of source.read());
        if (source.skipped.count === 0) assertRecords([source]);
      });
    }
    for (const sink of sinks) await attempt('sink', sink.name, () => sink.check());
    const { state } = settings;
    if (state !== undefined)
      await attempt('state', state, async () =>
        StateFolder.open(resolve(job.baseDirectory, state), state, false).verify(),
      );
    return results;
  });
}
