import type { Hop, Node } from './graph.ts';

/** A list that only grows, so that many sets can each be a prefix of it. */
interface Store<Item> {
  readonly serial: number;
  readonly items: Item[];
  positions: Map<Item, number> | undefined;
}

interface Prefix<Item> {
  readonly store: Store<Item>;
  readonly length: number;
}

interface Frame {
  readonly node: Node;
  /** Its place among the open nodes, from 1, and the earliest such place that it leads back to. */
  readonly position: number;
  earliest: number;
  hop: Hop | undefined;
}

export interface Walk<Item> {
  follows(this: void, hop: Hop): boolean;
  /** What the walk finds at this hop, and so goes no further. */
  finds(this: void, hop: Hop): Item | undefined;
}

const SCANNED_LENGTH = 8;

/**
 * What a walk upstream finds from any hop. Each node is visited once for all walks: Tarjan's algorithm, without
 * recursion, gives every cycle one set, and a node shares or extends its largest input's set rather than copying it.
 */
export class Reach<Item> {
  readonly #walk: Walk<Item>;
  readonly #sets: (Prefix<Item> | undefined)[];
  readonly #positions: Int32Array;
  readonly #empty: Prefix<Item> = { store: { serial: 0, items: [], positions: undefined }, length: 0 };
  #stores = 0;

  constructor(nodeCount: number, walk: Walk<Item>) {
    this.#walk = walk;
    this.#sets = new Array<undefined>(nodeCount);
    this.#positions = new Int32Array(nodeCount);
  }

  through(hop: Hop): Item[] {
    if (!this.#walk.follows(hop)) return [];
    const found = this.#walk.finds(hop);
    if (found !== undefined) return [found];
    const { store, length } = this.#sets[hop.from.index] ?? this.#settle(hop.from);
    return store.items.slice(0, length);
  }

  #settle(root: Node): Prefix<Item> {
    const { follows, finds } = this.#walk;
    const open: Node[] = [];
    const frames: Frame[] = [];
    const enter = (node: Node) => {
      const position = (this.#positions[node.index] = open.push(node));
      frames.push({ node, position, earliest: position, hop: node.hops });
    };

    enter(root);
    for (let frame = frames.at(-1); frame; frame = frames.at(-1)) {
      const { hop } = frame;
      if (hop) {
        frame.hop = hop.next;
        if (!follows(hop) || this.#sets[hop.from.index] || finds(hop) !== undefined) continue;
        const position = this.#positions[hop.from.index]!;
        if (position === 0) enter(hop.from);
        else frame.earliest = Math.min(frame.earliest, position);
        continue;
      }
      frames.pop();
      if (frame.earliest < frame.position) {
        const caller = frames.at(-1)!;
        caller.earliest = Math.min(caller.earliest, frame.earliest);
        continue;
      }
      const cycle = open.splice(frame.position - 1);
      const set = this.#union(cycle);
      for (const node of cycle) this.#sets[node.index] = set;
    }
    return this.#sets[root.index]!;
  }

  #union(cycle: readonly Node[]): Prefix<Item> {
    const { follows, finds } = this.#walk;
    const found: Item[] = [];
    const inputs: Prefix<Item>[] = [];
    let largest = this.#empty;
    for (const node of cycle) {
      for (let hop = node.hops; hop; hop = hop.next) {
        if (!follows(hop)) continue;
        const item = finds(hop);
        if (item !== undefined) found.push(item);
        const input = item === undefined && this.#sets[hop.from.index];
        if (!input) continue;
        inputs.push(input);
        // Among equals the oldest wins, so that a dense graph soon shares one store and compares no items.
        if ((input.length - largest.length || largest.store.serial - input.store.serial) > 0) largest = input;
      }
    }
    let union = largest;
    for (const { store, length } of inputs) {
      if (store === largest.store) continue;
      for (let at = 0; at < length; at++) union = this.#with(union, store.items[at]!);
    }
    for (const item of found) union = this.#with(union, item);
    return union;
  }

  #with(set: Prefix<Item>, item: Item): Prefix<Item> {
    let { store } = set;
    const { length } = set;
    if (length === 0) return { store: { serial: ++this.#stores, items: [item], positions: undefined }, length: 1 };
    if (store.items.length > SCANNED_LENGTH) store.positions ??= new Map(store.items.map((one, at) => [one, at]));
    const position = store.positions ? (store.positions.get(item) ?? -1) : store.items.indexOf(item);
    if (position !== -1 && position < length) return set;
    if (position === length) return { store, length: length + 1 };
    if (store.items.length > length)
      store = { serial: ++this.#stores, items: store.items.slice(0, length), positions: undefined };
    store.positions?.set(item, length);
    return { store, length: store.items.push(item) };
  }
}
