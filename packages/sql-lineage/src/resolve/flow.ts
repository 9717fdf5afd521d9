import type { Influence, SourceColumn, TableName, UnresolvedCode, Unresolved } from '../analysis.ts';
import type { Node } from '../syntax.ts';
import type { Column } from './relation.ts';

/**
 * A node in the graph of where values and rows come from. Queries share nodes rather than copy their sources, so
 * work stays linear in the length of the text. A recursive CTE makes a cycle.
 */
export interface Flow {
  readonly inputs: Flow[];
  /** The values of a stored column. */
  readonly column?: SourceColumn;
  /** The rows of a stored table. Cleared for the table that an UPDATE, DELETE or MERGE changes. */
  table?: TableName;
  /** Everything under this node is indirect. */
  readonly influence?: Influence;
  readonly expression?: Node;
  /** The parts of a struct, or of an array's elements, that the text itself puts together. */
  readonly fields?: readonly Column[];
  /** Reported only if something that the statement delivers depends on it. */
  readonly problem?: Unresolved;
}

export function flowOf(...inputs: Flow[]): Flow {
  return { inputs };
}

export function influenced(influence: Influence, ...inputs: Flow[]): Flow {
  return { inputs, influence };
}

export function unresolved(code: UnresolvedCode, message: string): Flow {
  return { inputs: [], problem: { code, message } };
}

export interface Visitor {
  direct(source: SourceColumn, expression: Node | undefined): void;
  indirect(source: SourceColumn, influence: Influence): void;
  table(table: TableName, isDirect: boolean): void;
  problem(problem: Unresolved): void;
}

/** Walks the flows into one target. What is indirect belongs to the target as a whole, and is visited once. */
export class Tracer {
  readonly #influenced = new Map<Influence, Set<Flow>>();

  trace(root: Flow, visitor: Visitor): void {
    const direct = new Set<Flow>();
    const pending: [Flow, Influence | undefined, Node | undefined][] = [[root, undefined, undefined]];
    for (let next; (next = pending.pop());) {
      const [flow] = next;
      const influence = flow.influence ?? next[1];
      const expression = next[2] ?? flow.expression;
      const seen = influence ? this.#influenced.getOrInsertComputed(influence, () => new Set()) : direct;
      if (seen.has(flow)) continue;
      seen.add(flow);
      if (flow.problem) visitor.problem(flow.problem);
      if (flow.table) visitor.table(flow.table, !influence);
      if (flow.column && influence) visitor.indirect(flow.column, influence);
      else if (flow.column) visitor.direct(flow.column, expression);
      for (let at = flow.inputs.length - 1, input; (input = flow.inputs[at]); at--) {
        pending.push([input, influence, expression]);
      }
    }
  }
}
