import type { CatalogRecord, Edge } from '../model/records.ts';
import { ownerKey, type Ref } from '../model/refs.ts';

export const DIRECTIONS = ['upstream', 'downstream'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Gathers the edges between the same two tables or assets, which the catalog hands over one after another. */
export class LinkGatherer {
  readonly #onLink: (edges: Edge[]) => void;
  #edges: Edge[] = [];
  #pair = '';

  constructor(onLink: (edges: Edge[]) => void) {
    this.#onLink = onLink;
  }

  add(edge: Edge): void {
    const pair = ownerKey(edge.from) + ownerKey(edge.to);
    if (pair !== this.#pair) this.end();
    this.#pair = pair;
    this.#edges.push(edge);
  }

  /** Hands over the last link. */
  end(): void {
    if (this.#edges.length > 0) this.#onLink(this.#edges);
    this.#edges = [];
  }
}

/** A chart feeds the dashboard that shows it, though sources say so only by naming its parent. */
export function impliedEdge(record: CatalogRecord): Edge | undefined {
  if (record.type !== 'asset' || record.kind !== 'chart') return undefined;
  const { id, kind, name, parent } = record;
  if (parent?.ref !== 'asset' || (parent.kind !== 'dashboard' && parent.kind !== 'report')) return undefined;
  return { type: 'edge', kind: 'direct', from: { ref: 'asset', id, kind, name }, to: parent };
}

/** The end of an edge that a walk in this direction leaves from, then the end at which it arrives. */
export const endsOf = ({ from, to }: Edge, direction: Direction): [near: Ref, far: Ref] =>
  direction === 'downstream' ? [from, to] : [to, from];

/**
 * The lineage edges of a link that a walk follows from any column of the table, though they name none. Where a link
 * does not say which columns it uses, any may matter. A column that feeds a whole table, as a filter does, always
 * feeds each of its columns.
 */
export function edgesOfEveryColumn(link: readonly Edge[], direction: Direction): Edge[] {
  const lineage = link.filter(({ kind }) => kind !== 'relation');
  const ofWholeTable = lineage.filter((edge) => endsOf(edge, direction)[0].ref === 'table');
  const namesColumns = ofWholeTable.length < lineage.length;
  return namesColumns ? ofWholeTable.filter(({ from }) => from.ref === 'column') : ofWholeTable;
}
