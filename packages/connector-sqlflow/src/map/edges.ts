import type { Edge, Properties } from '@metaferry/core';
import type { Graph, Hop, Owner } from '../lineage/graph.ts';
import { Reach } from '../lineage/reach.ts';
import type { Entity, Port } from './entities.ts';

/** All that is known of the paths from one port to another. */
interface Flow {
  isDirect: boolean;
  effects: string[];
  expressions: string[];
}

/** Told what a statement, if the export names it, reads in order to write an entity. */
export type StatementListener = (process: Owner | undefined, written: Entity, read: readonly Port[]) => void;

/** Collapses the paths through result sets, function calls and variables into edges between physical things. */
export class Collapse {
  readonly #direct: Reach<Port>;
  readonly #any: Reach<Port> | undefined;
  /** The transforms nearest to the target, which hold those further upstream in the same query. */
  readonly #transforms: Reach<Hop> | undefined;
  readonly #onStatement: StatementListener;

  constructor(graph: Graph, ports: readonly (Port | undefined)[], onStatement: StatementListener) {
    const count = graph.nodes.length;
    const finds = (hop: Hop) => ports[hop.from.index];
    const isDirect = (hop: Hop) => hop.isDirect && leadsOn(hop);
    this.#direct = new Reach(count, { follows: isDirect, finds });
    if (graph.hasIndirectHops) this.#any = new Reach(count, { follows: leadsOn, finds });
    if (graph.hasExpressions) {
      this.#transforms = new Reach(count, {
        follows: (hop) => isDirect(hop) && (hop.expression !== undefined || !finds(hop)),
        finds: (hop) => (hop.expression === undefined ? undefined : hop),
      });
    }
    this.#onStatement = onStatement;
  }

  /** The edges into an entity and its columns: one for each pair, direct if any of its paths is. */
  edgesInto(entity: Entity): Edge[] {
    const edges: Edge[] = [];
    const betweenEntities = new Map<Port, Flow>();
    for (const target of [entity.whole, ...entity.columns.values()]) {
      for (const [source, flow] of this.#flowsInto(target)) {
        const { effects } = flowFrom(betweenEntities, source.entity.whole, flow.isDirect);
        for (const effect of flow.effects) include(effects, effect);
        if (saysMore(source, target, flow)) edges.push(edgeOf(source, target, flow));
      }
    }
    for (const [source, flow] of betweenEntities) edges.push(edgeOf(source, entity.whole, flow));
    return edges;
  }

  #flowsInto(target: Port): Map<Port, Flow> {
    const flows = new Map<Port, Flow>();
    for (const node of target.nodes) {
      for (let hop = node.hops; hop; hop = hop.next) {
        const direct = this.#direct.through(hop);
        const all = this.#any?.through(hop) ?? direct;
        for (const source of direct) flowFrom(flows, source, true);
        for (const source of all) include(flowFrom(flows, source, false).effects, hop.effect);
        for (const transform of this.#transforms?.through(hop) ?? [])
          for (const source of this.#direct.through(transform))
            include(flows.get(source)!.expressions, transform.expression);
        this.#onStatement(processOf(hop), target.entity, all);
      }
    }
    return flows;
  }
}

const leadsOn = ({ from: { owner } }: Hop) => owner.role !== 'dead-end' && owner.role !== 'orphans';

/** Table-level output goes through the process itself, and a hop that filters rows names none. */
function processOf({ process, from: { owner } }: Hop): Owner | undefined {
  if (owner.role === 'process') return owner;
  return process ?? (owner.role === 'passage' ? owner.process : undefined);
}

function flowFrom(flows: Map<Port, Flow>, source: Port, isDirect: boolean): Flow {
  let flow = flows.get(source);
  if (!flow) flows.set(source, (flow = { isDirect, effects: [], expressions: [] }));
  flow.isDirect ||= isDirect;
  return flow;
}

function include(list: string[], value: string | undefined): void {
  if (value !== undefined && !list.includes(value)) list.push(value);
}

/** Values that come from or go to a whole table have passed a `*`, which says no more than the edge between the tables. */
function saysMore(source: Port, target: Port, { isDirect }: Flow): boolean {
  if (source.column && target.column) return true;
  if (!source.column && !target.column) return false;
  return !isDirect || (source.column ? target : source).ref.ref === 'asset';
}

function edgeOf(source: Port, target: Port, { isDirect, effects, expressions }: Flow): Edge {
  const edge: Edge = { type: 'edge', kind: isDirect ? 'direct' : 'indirect', from: source.ref, to: target.ref };
  if (expressions.length > 0) edge.expression = expressions.sort().join('\n');
  if (effects.length > 0) {
    // A key for each effect lets the same edge from two exports merge without conflict.
    const properties: Properties = (edge.properties = {});
    for (const effect of effects.sort()) properties[`sqlflow.effectType.${effect}`] = true;
  }
  return edge;
}
