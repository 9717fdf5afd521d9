import { loadRecipe, run, type RunSettings } from '@metaferry/core';
import { findingLines } from '../print/findings.ts';
import { summaryLines } from '../print/summary.ts';
import type { CommonFlags, Outcome, Session } from '../session.ts';

export type PublishFlags = Pick<RunSettings, 'dryRun' | 'allowRemovals' | 'skipInvalid' | 'strict' | 'queryLineage'>;

export default async function runRecipe(
  [recipe]: [string],
  flags: CommonFlags & PublishFlags,
  session: Session,
): Promise<Outcome> {
  return runAndReport(await loadRecipe(recipe, session.registry), flags, session);
}

export async function runAndReport(settings: RunSettings, flags: PublishFlags, session: Session): Promise<Outcome> {
  const {
    dryRun,
    allowRemovals,
    skipInvalid = settings.skipInvalid,
    strict = settings.strict,
    queryLineage = settings.queryLineage,
  } = flags;
  const report = await run({
    ...settings,
    ...session.settings,
    dryRun,
    allowRemovals,
    skipInvalid,
    strict,
    queryLineage,
  });
  return { json: report, lines: summaryLines(report, settings.baseDirectory), remarks: findingLines(report) };
}
