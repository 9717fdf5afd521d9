import {
  type Direction,
  DIRECTIONS,
  type Lineage,
  type LineageNode,
  type Reach,
  type ReachedEdge,
  withCommas,
} from '@metaferry/core';

/** A deeper branch is continued as a tree of its own, so that a long chain does not run off the screen. */
const MAX_LEVELS = 20;
/** More edges than this from one node to nodes that are shown elsewhere are only counted. */
const MAX_REPEATS = 3;
const MAX_EXPRESSION = 60;
const HEADINGS = { upstream: 'Upstream', downstream: 'Downstream' };

export function nodeLabel(
  { name, kind, title, external }: LineageNode,
  notes: (string | false | undefined)[] = [],
): string {
  const what = title ? `${kind} "${title}"` : kind !== 'table' && kind !== 'column' && !external && kind;
  const remarks = [what, external && 'not in the input', ...notes].filter(Boolean);
  return remarks.length > 0 ? `${name} (${remarks.join(', ')})` : name;
}

export function* treeLines(lineage: Lineage): Generator<string> {
  yield nodeLabel(lineage.of);
  for (const direction of DIRECTIONS) {
    const reach = lineage[direction];
    if (!reach) continue;
    yield '';
    yield `${HEADINGS[direction]}: ${reach.edges.length > 0 ? withCommas(reach.nodes.length - 1) : 'nothing'}`;
    yield* branchLines(reach, direction);
  }
}

/** Each node is shown once, under the nearest node that leads to it. */
function* branchLines({ nodes, edges }: Reach, direction: Direction): Generator<string> {
  const [near, far] = direction === 'upstream' ? (['to', 'from'] as const) : (['from', 'to'] as const);
  const edgesFrom = Map.groupBy(edges, (edge) => edge[near]);
  const firstEdgeTo = new Map<number, ReachedEdge>();
  for (const edge of edges) if (edge[far] !== 0) firstEdgeTo.getOrInsert(edge[far], edge);
  const roots = [0];

  function* below(node: number, indent: string, level: number): Generator<string> {
    const { branches = [], repeats = [] } = Object.groupBy(edgesFrom.get(node) ?? [], (edge) =>
      firstEdgeTo.get(edge[far]) === edge ? 'branches' : 'repeats',
    );
    const leaves =
      repeats.length > MAX_REPEATS
        ? [`${withCommas(repeats.length)} shown elsewhere`]
        : repeats.map((edge) =>
            edgeLabel(nodes[edge[far]]!, edge, edge[far] === 0 || edge[far] === node ? 'a cycle' : 'shown elsewhere'),
          );
    const isLast = (index: number) => index === branches.length + leaves.length - 1;

    for (const [index, edge] of branches.entries()) {
      const child = nodes[edge[far]]!;
      const isDeferred = level === MAX_LEVELS && edgesFrom.has(edge[far]);
      const note = child.more ? 'goes on' : isDeferred && 'continued below';
      yield `${indent}${isLast(index) ? '└' : '├'}─ ${edgeLabel(child, edge, note)}`;
      if (isDeferred) roots.push(edge[far]);
      else yield* below(edge[far], indent + (isLast(index) ? '   ' : '│  '), level + 1);
    }
    for (const [index, leaf] of leaves.entries())
      yield `${indent}${isLast(branches.length + index) ? '└' : '├'}─ ${leaf}`;
  }

  for (const root of roots) {
    if (root !== 0) yield `Continued from ${nodes[root]!.name}`;
    yield* below(root, '', 1);
  }
}

function edgeLabel(node: LineageNode, { kind, ofWholeTable, expression }: ReachedEdge, note: string | false): string {
  const label = nodeLabel(node, [kind === 'indirect' && kind, ofWholeTable && 'by way of the whole table', note]);
  if (!expression) return label;
  const characters = Array.from(expression.trim().replaceAll(/\s+/g, ' '));
  return `${label}  via ${characters.slice(0, MAX_EXPRESSION).join('')}${characters.length > MAX_EXPRESSION ? '…' : ''}`;
}
