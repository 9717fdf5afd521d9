import { check, loadRecipe } from '@metaferry/core';
import { errorLines } from '../print/findings.ts';
import { columns } from '../print/terminal.ts';
import type { CommonFlags, Outcome, Session } from '../session.ts';

export default async function checkRecipe(
  [recipe]: [string],
  _flags: CommonFlags,
  { registry, settings }: Session,
): Promise<Outcome> {
  const results = await check({ ...(await loadRecipe(recipe, registry)), ...settings });
  const problems = results.flatMap((result) => result.problems);
  return {
    json: { results },
    lines: columns(
      results.map((result) => [result.problems.length > 0 ? 'FAILED' : 'ok', result.role, result.name]),
      '',
    ),
    remarks: errorLines(problems),
    failed: problems.length > 0,
  };
}
