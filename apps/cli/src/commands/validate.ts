import { type Finding, validate, withCommas } from '@metaferry/core';
import { applySettings, type InputFlags, sourcesFor } from '../inputs.ts';
import { diagnosticLines } from '../print/findings.ts';
import { counted } from '../print/summary.ts';
import type { CommonFlags, Outcome, Session } from '../session.ts';

interface Flags extends CommonFlags, InputFlags {
  strict?: boolean;
}

export default async function validateFiles(
  [inputs]: [string[]],
  flags: Flags,
  { registry, settings }: Session,
): Promise<Outcome> {
  const input = await sourcesFor(inputs, flags, registry);
  applySettings(input.sources, flags);
  const report = await validate({ ...input, ...settings });
  const { sources, findings, errors, warnings } = report;
  const checked = sources.map(({ connector, files }) => counted(files.length, `${connector} file`)).join(' and ');
  const unlisted = errors + warnings - findings.length;
  return {
    json: report,
    lines: [
      ...diagnosticLines(findings, (finding) => (finding as Finding).severity),
      `Checked ${checked}: ${counted(errors, 'error')}, ${counted(warnings, 'warning')}${unlisted > 0 ? ` (${withCommas(unlisted)} not listed)` : ''}.`,
    ],
    failed: errors > 0 || (flags.strict && warnings > 0),
  };
}
