import { read } from '../pipeline/read.ts';
import type { ReadReport } from '../pipeline/report.ts';
import type { ReadSettings, Schemas } from '../pipeline/settings.ts';
import { LineageGraph, type Reach, type WalkLimits } from './graph.ts';
import { type Direction, DIRECTIONS } from './links.ts';
import { NameSearch } from './name-search.ts';
import { type LineageNode, lineageNode } from './node.ts';

export interface LineageQuestion extends WalkLimits {
  /** A table or column by the end of its dotted name, an asset by its name, or any of them by its id. */
  of: string;
  /** By default, both. */
  direction?: Direction;
}

export interface Lineage extends Partial<Record<Direction, Reach>> {
  of: LineageNode;
  report: ReadReport;
}

/** Reads the sources, and finds what feeds one thing and what it feeds. An unknown or ambiguous name is a `UsageError`. */
export async function traceLineage<const Sources extends Schemas, const Transforms extends Schemas = []>(
  settings: ReadSettings<Sources, Transforms>,
  { of, direction, ...limits }: LineageQuestion,
): Promise<Lineage> {
  const directions = direction ? [direction] : DIRECTIONS;
  const search = new NameSearch(of);
  using graph = new LineageGraph(directions);
  const report = await read(settings, async (batches) => {
    for await (const batch of batches) {
      for (const record of batch) {
        search.add(record);
        graph.add(record);
      }
    }
  });
  const start = search.result();
  const sides = directions.map((side) => [side, graph.walk(start, side, limits)] as const);
  return { of: lineageNode(start), ...Object.fromEntries(sides), report };
}
