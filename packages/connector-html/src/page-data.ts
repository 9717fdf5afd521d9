// What the sink writes into the page and the viewer reads back. Types only, so the viewer bundles nothing of core.
import type { Asset, Column, Direction, Edge, ForeignKey, RunOverview, Table } from '@metaferry/core';

/** Enough of a table or asset to draw it, even if the page does not hold it. */
export interface Mention {
  key: string;
  /** What it is called in the page's address: a table's dotted name, or an asset's id. */
  address: string;
  family: 'table' | 'asset';
  kind: NonNullable<Table['kind']> | Asset['kind'];
  title: string;
  /** The instance, database and schema that hold it, with dots between; failing those, an asset's parent. */
  place: string;
}

export interface PageColumn extends Column {
  /** The dotted path by which edges name it, where that is not its name. */
  key?: string;
}

export interface PageForeignKey extends Omit<ForeignKey, 'target'> {
  target: Mention;
}

type Facts = Omit<Table, 'type' | 'name' | 'kind' | 'parent' | 'columns' | 'foreignKeys'>;

export interface PageEntity extends Mention, Facts {
  parent?: Mention;
  columns?: PageColumn[];
  foreignKeys?: PageForeignKey[];
}

export interface PageEdge extends Omit<Edge, 'type' | 'from' | 'to'> {
  /** Column keys. An end without one is the table or asset as a whole. */
  from?: string;
  to?: string;
  /** The directions in which a column's path follows this edge, though the edge does not name the column. */
  everyColumn?: Direction[];
}

/** The edges between two tables or assets. An end that the page holds is given by its key. */
export interface PageLink {
  from: string | Mention;
  to: string | Mention;
  edges: PageEdge[];
}

export interface PageRun {
  title: string;
  overview: RunOverview;
  /** Set if the catalog was too large for the page: what was left out, and what to do. */
  cutShort?: string;
}

/** The page holds many blocks, in this order, so that neither side needs the whole catalog as one text. */
export interface PageBlock {
  entities?: PageEntity[];
  links?: PageLink[];
  run?: PageRun;
}
