import { type Direction, traceLineage } from '@metaferry/core';
import { applySettings, type InputFlags, sourcesFor } from '../inputs.ts';
import { findingLines } from '../print/findings.ts';
import type { CommonFlags, Outcome, Session } from '../session.ts';
import { mermaidLines } from './lineage-mermaid.ts';
import { treeLines } from './lineage-tree.ts';

const PRINTERS = { tree: treeLines, mermaid: mermaidLines };

interface Flags extends CommonFlags, InputFlags {
  of: string;
  direction: Direction | 'both';
  depth?: number;
  directOnly?: boolean;
  format: keyof typeof PRINTERS;
  queryLineage?: boolean;
  skipInvalid?: boolean;
}

export default async function lineage(
  [inputs]: [string[]],
  flags: Flags,
  { registry, settings }: Session,
): Promise<Outcome> {
  const { of, direction, depth, directOnly, format, queryLineage, skipInvalid } = flags;
  const input = await sourcesFor(inputs, flags, registry);
  applySettings(input.sources, flags);
  const answer = await traceLineage(
    { ...input, ...settings, queryLineage, skipInvalid },
    { of, depth, directOnly, direction: direction === 'both' ? undefined : direction },
  );
  return { json: answer, lines: PRINTERS[format](answer), remarks: findingLines(answer.report) };
}
