/** A column or a whole object, by number. */
export type Node = number;
/** One source of one relationship, by number. */
export type Hop = number;

export const NO_HOP: Hop = -1;

/** A list of values, held outside the JavaScript heap as numbers. Each distinct value is kept once. */
class Coded<Value> {
  readonly #codes = new Integers();
  readonly #values: Value[] = [];
  readonly #known = new Map<Value, number>();

  get(index: number): Value {
    return this.#values[this.#codes.get(index)]!;
  }

  set(index: number, value: Value): void {
    let code = this.#known.get(value);
    if (code === undefined) this.#known.set(value, (code = this.#values.push(value) - 1));
    this.#codes.set(index, code);
  }
}

class Integers {
  #array = new Int32Array(256);

  get(index: number): number {
    return this.#array[index]!;
  }

  /** `index` is at most one past the last. */
  set(index: number, value: number): void {
    if (index === this.#array.length) this.#array = new Int32Array(this.#array.buffer.transferToFixedLength(8 * index));
    this.#array[index] = value;
  }
}

/**
 * Nodes, each with a linked list of the hops into it. A large export has millions of both, so they are numbers into
 * typed arrays: as objects they took several times the memory.
 */
export class Network<Owner, Link> {
  nodeCount = 0;
  #hopCount = 0;
  readonly #owners = new Coded<Owner>();
  readonly #names = new Coded<string | undefined>();
  readonly #firstHops = new Integers();
  readonly #sources = new Integers();
  readonly #links = new Coded<Link>();
  readonly #nextHops = new Integers();

  addNode(owner: Owner, name?: string): Node {
    const node = this.nodeCount++;
    this.#owners.set(node, owner);
    this.#names.set(node, name);
    this.#firstHops.set(node, NO_HOP);
    return node;
  }

  addHop(to: Node, link: Link, from: Node): void {
    const hop = this.#hopCount++;
    this.#sources.set(hop, from);
    this.#links.set(hop, link);
    this.#nextHops.set(hop, this.#firstHops.get(to));
    this.#firstHops.set(to, hop);
  }

  rename(node: Node, name: string | undefined): void {
    this.#names.set(node, name);
  }

  redirect(hop: Hop, from: Node): void {
    this.#sources.set(hop, from);
  }

  ownerOf(node: Node): Owner {
    return this.#owners.get(node);
  }

  nameOf(node: Node): string | undefined {
    return this.#names.get(node);
  }

  sourceOf(hop: Hop): Node {
    return this.#sources.get(hop);
  }

  linkOf(hop: Hop): Link {
    return this.#links.get(hop);
  }

  firstHop(node: Node): Hop {
    return this.#firstHops.get(node);
  }

  nextHop(hop: Hop): Hop {
    return this.#nextHops.get(hop);
  }

  hopsInto(node: Node): Hop[] {
    const hops: Hop[] = [];
    for (let hop = this.firstHop(node); hop !== NO_HOP; hop = this.nextHop(hop)) hops.push(hop);
    return hops;
  }
}
