import type { Diagnostic, Diagnostics } from '../faults/diagnostic.ts';
import { isMetaferryError } from '../faults/errors.ts';
import { asJob, type Job } from './job.ts';
import { assertRecords } from './read.ts';
import { Reader } from './reader.ts';
import type { SourceReport } from './report.ts';
import type { ReadSettings, Schemas } from './settings.ts';
import { SourceTask } from './source-task.ts';

const MAX_LISTED = 1000;

export interface Finding extends Diagnostic {
  severity: 'error' | 'warning';
}

export interface ValidationReport {
  sources: Omit<SourceReport, 'read'>[];
  errors: number;
  warnings: number;
  /** By file and line; up to a thousand of each severity. */
  findings: Finding[];
}

/**
 * Checks files as strictly as their own catalog would. A source that has no rules of its own is checked by reading it.
 * Faults in the files are findings; only wrong settings make it throw.
 */
export async function validate<const Sources extends Schemas>(
  settings: ReadSettings<Sources, []>,
): Promise<ValidationReport> {
  const report: ValidationReport = { sources: [], errors: 0, warnings: 0, findings: [] };
  for (const warning of settings.warnings ?? [])
    report.warnings = report.findings.push({ severity: 'warning', ...warning });
  for (const use of (settings as ReadSettings).sources) {
    await asJob({ ...settings, sources: [use], skipInvalid: true }, (job) => validateSource(job, report));
  }
  const fileOrder = (a: Finding, b: Finding) => (a.file === b.file ? 0 : (a.file ?? '') < (b.file ?? '') ? -1 : 1);
  report.findings.sort((a, b) => fileOrder(a, b) || (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
  return report;
}

async function validateSource(job: Job, report: ValidationReport): Promise<void> {
  const add = (severity: Finding['severity']) => (diagnostic: Diagnostic) => {
    if (report[`${severity}s`]++ < MAX_LISTED)
      report.findings.push({ severity, ...job.redactor.diagnostic(diagnostic) });
  };
  const diagnostics: Diagnostics = { invalid: add('error'), warn: add('warning'), note: () => {} };
  const source = SourceTask.all(job)[0]!;
  const { validate: ownRules } = source.use.use;
  try {
    if (ownRules) await source.call(ownRules, diagnostics);
    else {
      job.findings.listener = diagnostics;
      for await (const _batch of new Reader(job, [source]).batches());
      if (source.skipped.count === 0) assertRecords([source]);
    }
  } catch (error) {
    if (!isMetaferryError(error) || error.reason !== 'failed') throw error;
    error.diagnostics.forEach(diagnostics.invalid);
  }
  const { name, connector, files } = source.report;
  report.sources.push({ name, connector, files });
}
