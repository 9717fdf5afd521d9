import { foldCase } from '@metaferry/core';
import { unquote } from '../map/names.ts';
import type { Graph } from './graph.ts';
import { type Hop, NO_HOP, type Node } from './network.ts';
import { isPhysical, isStar } from './vocabulary.ts';

/**
 * The `*` of a result set is fed by every input column, so a walk through it would link each to every consumer. This
 * points each named consumer at a copy of the star that has only the inputs of the same name or, where there is none,
 * only the objects behind it.
 */
export function narrowStars(graph: Graph): void {
  const isPassingStar = (node: Node) => isStar(graph.nameOf(node)) && !isPhysical(graph.ownerOf(node).role);
  const plainName = (node: Node) => foldCase(unquote(graph.nameOf(node) ?? ''));
  /** Undefined for other stars and for hops that filter rows, which bear on every name. */
  const inputName = (hop: Hop) =>
    graph.linkOf(hop).isDirect && !isStar(graph.nameOf(graph.sourceOf(hop)))
      ? plainName(graph.sourceOf(hop))
      : undefined;
  const copyOf = (node: Node) => graph.addNode(graph.ownerOf(node));

  // Copies are filled from these maps while the maps grow, so that no depth needs recursion.
  const narrowed = new Map<string, { copy: Node; star: Node; name: string }>();
  const coarsened = new Map<Node, Node>();
  const narrow = (star: Node, name: string) =>
    narrowed.getOrInsertComputed(`${star} ${name}`, () => ({ copy: copyOf(star), star, name })).copy;
  const coarsen = (node: Node) =>
    isPhysical(graph.ownerOf(node).role)
      ? graph.whole(graph.ownerOf(node))
      : coarsened.getOrInsertComputed(node, copyOf);

  // Some exports feed only the star, and read from the columns that it expands to.
  for (const { column, star } of graph.expansions()) {
    const isFed = graph.hopsInto(column).some((hop) => graph.linkOf(hop).isDirect);
    if (!isFed && isPassingStar(star) && graph.firstHop(star) !== NO_HOP) graph.addHop(column, graph.link(true), star);
  }
  for (let node = 0, count = graph.nodeCount; node < count; node++) {
    if (isStar(graph.nameOf(node))) continue;
    for (const hop of graph.hopsInto(node))
      if (isPassingStar(graph.sourceOf(hop))) graph.redirect(hop, narrow(graph.sourceOf(hop), plainName(node)));
  }

  const inputsByName = new Map<Node, Map<string | undefined, Hop[]>>();
  for (const { copy, star, name } of narrowed.values()) {
    const inputs = inputsByName.getOrInsertComputed(star, () => Map.groupBy(graph.hopsInto(star), inputName));
    const hops = [name, undefined].flatMap((key) => inputs.get(key) ?? []);
    for (const hop of hops) {
      const from = graph.sourceOf(hop);
      graph.addHop(copy, graph.linkOf(hop), isPassingStar(from) ? narrow(from, name) : from);
    }
    if (!hops.some((hop) => graph.linkOf(hop).isDirect)) graph.addHop(copy, graph.link(true), coarsen(star));
  }

  const copies = new Set(coarsened.values());
  for (const [node, copy] of coarsened) {
    for (const hop of graph.hopsInto(node)) {
      const from = graph.sourceOf(hop);
      graph.addHop(copy, graph.linkOf(hop), copies.has(from) ? from : coarsen(from));
    }
  }
}
