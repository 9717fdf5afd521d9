import type { Mention, PageBlock, PageColumn, PageEdge, PageEntity, PageRun } from '../../src/page-data.ts';

export interface Entity extends PageEntity {
  /** Something refers to it, but the page does not hold it. */
  outside?: true;
  upstream: Link[];
  downstream: Link[];
  relations: Link[];
  children: Entity[];
  /** The tables with a foreign key to it. */
  referrers: Entity[];
}

export interface Link {
  from: Entity;
  to: Entity;
  edges: PageEdge[];
}

export const columnKey = (column: PageColumn): string => column.key ?? column.name;

export const hasLineage = ({ upstream, downstream }: Entity): boolean => upstream.length + downstream.length > 0;

/** The page's data, joined up. */
export class Catalog {
  readonly run: PageRun;
  readonly entities: Entity[] = [];
  readonly #byKey = new Map<string, Entity>();
  readonly #byAddress = { table: new Map<string, Entity>(), asset: new Map<string, Entity>() };

  constructor(blocks: readonly PageBlock[]) {
    this.run = blocks.at(-1)!.run!;
    for (const block of blocks) for (const entity of block.entities ?? []) this.#add(entity);
    for (const entity of this.entities) {
      if (entity.parent) this.of(entity.parent).children.push(entity);
      for (const target of new Set(entity.foreignKeys?.map((key) => this.of(key.target))))
        target.referrers.push(entity);
    }
    for (const block of blocks) {
      for (const { from, to, edges } of block.links ?? []) this.#link(this.of(from), this.of(to), edges);
    }
  }

  of(mention: string | Mention): Entity {
    if (typeof mention === 'string') return this.#byKey.get(mention)!;
    return this.#byKey.get(mention.key) ?? this.#add({ ...mention, outside: true });
  }

  at(family: Mention['family'], address: string): Entity | undefined {
    return this.#byAddress[family].get(address);
  }

  #add(facts: PageEntity & Pick<Entity, 'outside'>): Entity {
    const entity = Object.assign(facts, { upstream: [], downstream: [], relations: [], children: [], referrers: [] });
    const addresses = this.#byAddress[entity.family];
    // `a.orders` is the dotted name both of a table in the database `a` and of one in the schema `a`.
    entity.address = entity.address.toWellFormed();
    while (addresses.has(entity.address)) entity.address += '~';
    addresses.set(entity.address, entity);
    this.#byKey.set(entity.key, entity);
    this.entities.push(entity);
    return entity;
  }

  #link(from: Entity, to: Entity, edges: PageEdge[]): void {
    const lineage = { from, to, edges: edges.filter(({ kind }) => kind !== 'relation') };
    if (lineage.edges.length > 0) {
      from.downstream.push(lineage);
      to.upstream.push(lineage);
    }
    if (lineage.edges.length === edges.length) return;
    const relation = { from, to, edges: edges.filter(({ kind }) => kind === 'relation') };
    for (const end of new Set([from, to])) end.relations.push(relation);
  }
}
