import { type Hop, type Network, NO_HOP, type Node } from './network.ts';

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
  hop: Hop;
}

export interface Walk<Item> {
  follows(this: void, hop: Hop): boolean;
  /** What the walk finds at this hop, and so goes no further. */
  finds(this: void, hop: Hop): Item | undefined;
}

/** Up to this length a list is searched and copied, which takes less memory than an index and room to grow. */
const SHORT_LENGTH = 8;
/** A walk of up to this many steps is forgotten: most are never repeated, and remembering them all is costly. */
const CHEAP_STEPS = 64;

/**
 * What a walk upstream finds from any hop. Long walks are shared by all targets: Tarjan's algorithm, without
 * recursion, gives every cycle one set, and a node shares or extends its largest input's set rather than copying it.
 */
export class Reach<Item> {
  readonly #network: Network<unknown, unknown>;
  readonly #walk: Walk<Item>;
  readonly #sets: (Prefix<Item> | undefined)[];
  readonly #positions: Int32Array;
  readonly #empty: Prefix<Item> = { store: { serial: 0, items: [], positions: undefined }, length: 0 };
  #stores = 0;
  #steps = 0;

  constructor(network: Network<unknown, unknown>, walk: Walk<Item>) {
    const { nodeCount } = network;
    this.#network = network;
    this.#walk = walk;
    this.#sets = Array.from({ length: nodeCount });
    this.#positions = new Int32Array(nodeCount);
  }

  through(hop: Hop): Item[] {
    if (!this.#walk.follows(hop)) return [];
    const found = this.#walk.finds(hop);
    if (found !== undefined) return [found];
    const from = this.#network.sourceOf(hop);
    const { store, length } = this.#sets[from] ?? this.#settle(from);
    return store.items.slice(0, length);
  }

  #settle(root: Node): Prefix<Item> {
    const { follows, finds } = this.#walk;
    const open: Node[] = [];
    const frames: Frame[] = [];
    const visited: Node[] = [];
    this.#steps = 0;
    const enter = (node: Node) => {
      visited.push(node);
      const position = (this.#positions[node] = open.push(node));
      frames.push({ node, position, earliest: position, hop: this.#network.firstHop(node) });
    };

    enter(root);
    for (let frame = frames.at(-1); frame; frame = frames.at(-1)) {
      const { hop } = frame;
      if (hop !== NO_HOP) {
        const from = this.#network.sourceOf(hop);
        frame.hop = this.#network.nextHop(hop);
        this.#steps++;
        if (!follows(hop) || this.#sets[from] || finds(hop) !== undefined) continue;
        const position = this.#positions[from]!;
        if (position === 0) enter(from);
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
      for (const node of cycle) this.#sets[node] = set;
    }
    const found = this.#sets[root]!;
    if (this.#steps <= CHEAP_STEPS) {
      for (const node of visited) {
        this.#sets[node] = undefined;
        this.#positions[node] = 0;
      }
    }
    return found;
  }

  #union(cycle: readonly Node[]): Prefix<Item> {
    const { follows, finds } = this.#walk;
    const found: Item[] = [];
    const inputs: Prefix<Item>[] = [];
    let largest = this.#empty;
    for (const node of cycle) {
      for (const hop of this.#network.hopsInto(node)) {
        if (!follows(hop)) continue;
        const item = finds(hop);
        if (item !== undefined) found.push(item);
        const input = item === undefined && this.#sets[this.#network.sourceOf(hop)];
        if (!input) continue;
        inputs.push(input);
        // Among equals the oldest wins, so that a dense graph soon shares one store and compares no items.
        if ((input.length - largest.length || largest.store.serial - input.store.serial) > 0) largest = input;
      }
    }
    let union = largest;
    for (const { store, length } of inputs) {
      if (store === largest.store) continue;
      this.#steps += length;
      for (let at = 0; at < length; at++) union = this.#with(union, store.items[at]!);
    }
    for (const item of found) union = this.#with(union, item);
    return union;
  }

  #with(set: Prefix<Item>, item: Item): Prefix<Item> {
    const { store, length } = set;
    const { items } = store;
    if (items.length > SHORT_LENGTH) store.positions ??= new Map(items.map((one, at) => [one, at]));
    const position = store.positions ? (store.positions.get(item) ?? -1) : items.indexOf(item);
    if (position !== -1 && position < length) return set;
    if (position === length) return { store, length: length + 1 };
    if (store.positions && items.length === length) {
      store.positions.set(item, length);
      return { store, length: items.push(item) };
    }
    const copy = items.toSpliced(length, Infinity, item);
    return { store: { serial: ++this.#stores, items: copy, positions: undefined }, length: length + 1 };
  }
}
