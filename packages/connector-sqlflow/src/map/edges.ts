import type { Edge } from '@metaferry/core';
import type { Graph, Owner } from '../lineage/graph.ts';
import type { Hop } from '../lineage/network.ts';
import { Reach } from '../lineage/reach.ts';
import { type Entity, type Port, refOf } from './entities.ts';

/** All that is known of the paths from one port to another. */
interface Flow {
  isDirect: boolean;
  /** Expressions between columns, and kinds of statement between entities. */
  labels: string[];
}

const DEAD_ENDS = new Set<Owner['role']>(['dead-end', 'orphans']);

/** Told what a statement, if the export names it, reads in order to write an entity. */
export type StatementListener = (process: Owner | undefined, written: Entity, read: readonly Port[]) => void;

/** Collapses the paths through result sets, function calls and variables into edges between physical things. */
export class Collapse {
  readonly #graph: Graph;
  readonly #direct: Reach<Port>;
  readonly #any: Reach<Port> | undefined;
  /** The transforms nearest to the target, which hold those further upstream in the same query. */
  readonly #transforms: Reach<Hop> | undefined;
  readonly #onStatement: StatementListener;

  constructor(graph: Graph, ports: readonly (Port | undefined)[], onStatement: StatementListener) {
    this.#graph = graph;
    const finds = (hop: Hop) => ports[graph.sourceOf(hop)];
    const leadsOn = (hop: Hop) => !DEAD_ENDS.has(graph.ownerOf(graph.sourceOf(hop)).role);
    const isDirect = (hop: Hop) => graph.linkOf(hop).isDirect && leadsOn(hop);
    const isTransform = (hop: Hop) => graph.linkOf(hop).expression !== undefined;
    this.#direct = new Reach(graph, { follows: isDirect, finds });
    if (graph.hasIndirectHops) this.#any = new Reach(graph, { follows: leadsOn, finds });
    if (graph.hasExpressions) {
      this.#transforms = new Reach(graph, {
        follows: (hop) => isDirect(hop) && (isTransform(hop) || !finds(hop)),
        finds: (hop) => (isTransform(hop) ? hop : undefined),
      });
    }
    this.#onStatement = onStatement;
  }

  /** The edges into an entity and its columns: one for each pair, direct if any of its paths is. */
  edgesInto(entity: Entity): Edge[] {
    const edges: Edge[] = [];
    const fromEntities = new Map<Port, Flow>();
    for (const target of [entity.whole, ...entity.columns.values()]) {
      for (const [source, flow] of this.#flowsInto(target, fromEntities)) {
        source.isLinked = target.isLinked = true;
        if (!saysMore(source, target, flow)) continue;
        const edge = edgeOf(source, target, flow);
        if (flow.labels.length > 0) edge.expression = flow.labels.sort().join('\n');
        edges.push(edge);
      }
    }
    for (const [source, flow] of fromEntities) {
      const edge = edgeOf(source, entity.whole, flow);
      // A key for each effect lets the same edge from two exports merge without conflict.
      for (const effect of flow.labels.sort()) (edge.properties ??= {})[`sqlflow.effectType.${effect}`] = true;
      edges.push(edge);
    }
    return edges;
  }

  #flowsInto(target: Port, fromEntities: Map<Port, Flow>): Map<Port, Flow> {
    const graph = this.#graph;
    const flows = new Map<Port, Flow>();
    const add = (source: Port, isDirect: boolean, effect: string | undefined) => {
      addFlow(flows, source, isDirect);
      addFlow(fromEntities, source.entity.whole, isDirect, effect);
    };
    for (const node of target.nodes) {
      for (const hop of graph.hopsInto(node)) {
        const link = graph.linkOf(hop);
        const direct = this.#direct.through(hop);
        const all = this.#any?.through(hop);
        for (const source of direct) add(source, true, link.effect);
        for (const source of all ?? []) add(source, false, link.effect);
        for (const transform of this.#transforms?.through(hop) ?? [])
          for (const source of this.#direct.through(transform))
            addFlow(flows, source, true, graph.linkOf(transform).expression);
        this.#onStatement(processOf(link.process, graph.ownerOf(graph.sourceOf(hop))), target.entity, all ?? direct);
      }
    }
    return flows;
  }
}

/** Table-level output goes through the process itself, and a hop that filters rows names none. */
function processOf(named: Owner | undefined, source: Owner): Owner | undefined {
  if (source.role === 'process') return source;
  return named ?? (source.role === 'passage' ? source.process : undefined);
}

function addFlow(flows: Map<Port, Flow>, source: Port, isDirect: boolean, label?: string): void {
  let flow = flows.get(source);
  if (!flow) flows.set(source, (flow = { isDirect, labels: [] }));
  flow.isDirect ||= isDirect;
  if (label !== undefined && !flow.labels.includes(label)) flow.labels.push(label);
}

/** Values that come from or go to a whole table have passed a `*`, which says no more than the edge between the tables. */
function saysMore(source: Port, target: Port, { isDirect }: Flow): boolean {
  if (source.column && target.column) return true;
  if (!source.column && !target.column) return false;
  return !isDirect || (source.column ? target : source).entity.record.type === 'asset';
}

function edgeOf(source: Port, target: Port, { isDirect }: Flow): Edge {
  return { type: 'edge', kind: isDirect ? 'direct' : 'indirect', from: refOf(source), to: refOf(target) };
}
