import { type Edge, edgeSchema, type LayoutRow, type Ref } from '@metaferry/core';
import { type Address, isType } from '../mapping/addresses.ts';
import { differingCells, hasKeys, keepOriginal } from '../mapping/original.ts';
import type { Conventions } from '../options.ts';
import type { Directory } from './directory.ts';
import { addExtras } from './properties.ts';
import type { Entry } from './rows.ts';

type Link = LayoutRow<'links'>;

/** The value of a `metaferry.link:` or `metaferry.query:` property. */
export const edgeRemainderSchema = edgeSchema
  .pick({ kind: true, name: true, from: true, to: true, expression: true, properties: true })
  .partial();

export const sourceOf = (row: Link): Address => ({ type: row.SRC_OBJECT_TYPE ?? '', id: row.SRC_OBJECT_ID! });
export const targetOf = (row: Link): Address => ({ type: row.TRG_OBJECT_TYPE ?? '', id: row.TRG_OBJECT_ID! });

/** Reads links once the directory is complete. */
export class LinkReader {
  readonly #directory: Directory;
  readonly #conventions: Conventions;

  constructor(directory: Directory, conventions: Conventions) {
    this.#directory = directory;
    this.#conventions = conventions;
  }

  toEdge({ row, extras }: Entry<'links'>, remainder?: Partial<Edge>): Edge {
    const { relationships, lineageSource } = this.#conventions;
    const [source, target] = [this.#directory.resolve(sourceOf(row)), this.#directory.resolve(targetOf(row))];
    const word = row.RELATIONSHIP ?? '';
    const lineage = (['direct', 'indirect'] as const).find((kind) => isType(word, relationships[kind]));
    const kind = remainder?.kind ?? lineage ?? 'relation';
    const [from, to] = kind !== 'relation' && lineageSource === 'downstream' ? [target, source] : [source, target];
    const edge: Edge = { type: 'edge', kind, from: from.ref, to: to.ref };
    if (kind === 'relation' && word && word !== relationships.relation) edge.name = word;
    Object.assign(edge, remainder);
    addExtras(edge, extras);
    if (remainder) return edge;

    const cells = differingCells(
      {
        SRC_OBJECT_TYPE: source.written.type,
        SRC_OBJECT_ID: source.written.id,
        TRG_OBJECT_TYPE: target.written.type,
        TRG_OBJECT_ID: target.written.id,
        RELATIONSHIP: edge.name ?? relationships[kind],
      } as Link,
      row,
    );
    if (hasKeys(cells) || this.isHierarchy(row)) keepOriginal(edge, { links: [cells] });
    return edge;
  }

  /** Whether the link names a parent or an owner. */
  isHierarchy({ RELATIONSHIP }: Link): boolean {
    const { parent, owner } = this.#conventions.relationships;
    return RELATIONSHIP === parent || RELATIONSHIP === owner;
  }

  /**
   * Makes owners and a parent of a record's links. Any that the record cannot hold, such as a second parent, or that
   * the sink would write otherwise, are returned as edges.
   */
  apply(record: { owners?: string[]; parent?: Ref }, address: Address, links: Entry<'links'>[] = []): Edge[] {
    if (links.length === 0) return [];
    const { relationships, objectTypes } = this.#conventions;
    const edges: Edge[] = [];
    const owners = new Set<string>();
    let parent: Address | undefined;
    for (const link of links) {
      const [source, target] = [sourceOf(link.row), targetOf(link.row)];
      const isOurs = isSame(source, address) && !link.extras;
      if (isOurs && link.row.RELATIONSHIP === relationships.owner && target.type === objectTypes.user) {
        owners.add(target.id);
        continue;
      }
      if (isOurs && link.row.RELATIONSHIP === relationships.parent && 'type' in record) {
        const { ref, written } = this.#directory.resolve(target);
        if (isSame(target, written) && isSame(target, (parent ??= target))) {
          record.parent = ref;
          continue;
        }
      }
      edges.push(this.toEdge(link));
    }
    if (owners.size > 0) record.owners = [...owners];
    return edges;
  }
}

const isSame = (a: Address, b: Address) => a.type === b.type && a.id === b.id;
