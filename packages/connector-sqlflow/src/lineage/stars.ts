import { foldCase } from '@metaferry/core';
import { unquote } from '../map/names.ts';
import type { Graph, Hop, Node } from './graph.ts';
import { isStar } from './vocabulary.ts';

const PLAIN_HOP = { isDirect: true, expression: undefined, effect: undefined, process: undefined };

const isPhysical = ({ owner: { role } }: Node) => role === 'table' || role === 'endpoint';
const isPassingStar = (node: Node) => isStar(node.name) && !isPhysical(node);
const nameOf = (node: Node) => foldCase(unquote(node.name ?? ''));

/**
 * The `*` of a result set is fed by every input column, so a walk through it would link each to every consumer. This
 * points each named consumer at a copy of the star that has only the inputs of the same name or, where there is none,
 * only the objects behind it.
 */
export function narrowStars(graph: Graph): void {
  // Copies are filled from these maps while the maps grow, so that no depth needs recursion.
  const narrowed = new Map<string, { copy: Node; star: Node; name: string }>();
  const coarsened = new Map<Node, Node>();
  const narrow = (star: Node, name: string) =>
    narrowed.getOrInsertComputed(`${star.index} ${name}`, () => ({ copy: graph.addNode(star.owner), star, name })).copy;
  const coarsen = (node: Node) =>
    isPhysical(node) ? graph.whole(node.owner) : coarsened.getOrInsertComputed(node, () => graph.addNode(node.owner));

  for (const node of graph.nodes.slice()) {
    if (isStar(node.name)) continue;
    for (let hop = node.hops; hop; hop = hop.next)
      if (isPassingStar(hop.from)) hop.from = narrow(hop.from, nameOf(node));
  }

  const inputsByName = new Map<Node, Map<string | undefined, Hop[]>>();
  for (const { copy, star, name } of narrowed.values()) {
    // Other stars, and hops that filter rows, bear on every name.
    const inputs = inputsByName.getOrInsertComputed(star, () =>
      Map.groupBy(hopsOf(star), (hop) => (hop.isDirect && !isStar(hop.from.name) ? nameOf(hop.from) : undefined)),
    );
    const named = inputs.get(name) ?? [];
    const general = inputs.get(undefined) ?? [];
    for (const hop of named) addHop(copy, hop, hop.from);
    for (const hop of general) addHop(copy, hop, isPassingStar(hop.from) ? narrow(hop.from, name) : hop.from);
    if (named.length === 0 && !general.some((hop) => hop.isDirect)) addHop(copy, PLAIN_HOP, coarsen(star));
  }

  const copies = new Set(coarsened.values());
  for (const [node, copy] of coarsened) {
    for (const hop of hopsOf(node)) addHop(copy, hop, copies.has(hop.from) ? hop.from : coarsen(hop.from));
  }
}

function addHop(to: Node, like: Omit<Hop, 'from' | 'next'>, from: Node): void {
  to.hops = { ...like, from, next: to.hops };
}

function* hopsOf(node: Node): Generator<Hop> {
  for (let hop = node.hops; hop; hop = hop.next) yield hop;
}
