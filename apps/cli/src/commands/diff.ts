import { type Diff, diff, type DiffChange, type DiffInput, totalOf } from '@metaferry/core';
import { applySettings, type InputFlags, sourcesFor } from '../inputs.ts';
import { findingLines } from '../print/findings.ts';
import { changeCountLines, changeLine, countsText } from '../print/summary.ts';
import type { CommonFlags, Outcome, Session } from '../session.ts';
import { nodeLabel } from './lineage-tree.ts';

const SHOWN_DOWNSTREAM = 10;

interface Flags extends CommonFlags, InputFlags {
  exitCode?: boolean;
  queryLineage?: boolean;
}

export default async function diffInputs(
  [oldPath, newPath]: [string, string],
  flags: Flags,
  session: Session,
): Promise<Outcome> {
  const inputs = [await inputAt(oldPath, flags, session), await inputAt(newPath, flags, session)] as const;
  applySettings(
    inputs.flatMap(({ sources, writtenBy }) => [...sources, ...(writtenBy ? [writtenBy] : [])]),
    flags,
  );
  const result = await diff(...inputs);
  return {
    json: result,
    lines: diffLines(result),
    remarks: [...findingLines(result.old), ...findingLines(result.new)],
    failed: flags.exitCode && result.changes.length > 0,
  };
}

async function inputAt(path: string, flags: Flags, { registry, settings }: Session): Promise<DiffInput> {
  const input = await sourcesFor([path], flags, registry);
  const format = input.sources.length === 1 ? input.sources[0]!.use.name : '';
  const writtenBy = registry.names('sink').includes(format) ? { use: await registry.get('sink', format) } : undefined;
  return { ...input, ...settings, queryLineage: flags.queryLineage, writtenBy };
}

function* diffLines(result: Diff): Generator<string> {
  for (const change of result.changes) {
    if (change.withTable) continue;
    yield changeLine(change) + (change.retyped ? `: ${change.retyped.from} -> ${change.retyped.to}` : '');
    yield* downstreamLines(change);
  }
  if (result.changes.length === 0) yield 'No changes.';
  else yield* ['', 'Changes', ...changeCountLines(result)];
  if (totalOf(result.notCompared) > 0)
    yield `Not compared, since only one of the formats can state them: ${countsText(result.notCompared)}.`;
  if (result.fieldsNotCompared.length > 0)
    yield `Not compared, since only one of the inputs has any: ${result.fieldsNotCompared.join(', ')}.`;
}

function downstreamLines({ downstream = [], moreDownstream }: DiffChange): string[] {
  const lines = downstream.slice(0, SHOWN_DOWNSTREAM).map((node) => `    affects ${nodeLabel(node)}`);
  const unlisted = downstream.length - lines.length;
  if (unlisted > 0)
    lines.push(`    and ${moreDownstream ? 'over ' : ''}${unlisted} more, which metaferry lineage lists`);
  return lines;
}
