// Decides what the graph shows: which tables and assets, which of their columns, and the lines between.
import type { Direction } from '@metaferry/core';
import type { PageColumn } from '../../src/page-data.ts';
import { columnKey, type Entity, type Link } from '../catalog/catalog.ts';
import { type ColumnPath, columnPath, farEnd, namesColumn, SIDES } from './column-path.ts';

/** How many neighbours of one table appear at a time. */
export const NEIGHBOURS = 8;
/** How many tables each step of depth may add on one side. */
const TABLES_PER_STEP = 12;
const TABLES_ON_PATH = 30;
/** More cards than this do not fit a laptop's screen at a size that can be read. */
const CROWD = 12;
const ROWS = 60;

export interface Choices {
  focus: Entity;
  column: string | undefined;
  depth: number;
  /** By default a column's path follows indirect edges unless they make a crowd, as the keys of many joins do. */
  followsIndirect?: boolean;
  /** Tables that show their columns. */
  opened: ReadonlySet<Entity>;
  /** Tables that the reader asked for, beyond the depth. */
  added: readonly Entity[];
}

export interface Row {
  key: string;
  column: PageColumn | undefined;
  isLit: boolean;
}

export interface Card {
  entity: Entity;
  rows: Row[];
  columnCount: number;
  isOpen: boolean;
  isDimmed: boolean;
  /** Neighbours that are not in the scene. */
  hidden: Record<Direction, Entity[]>;
}

export interface Line {
  link: Link;
  /** Positions among the cards' rows; -1 is the heading. */
  fromRow: number;
  toRow: number;
  isDirect: boolean;
  isLit: boolean;
}

export interface Scene {
  cards: Card[];
  links: Link[];
  lines: Line[];
  /** A greater depth would show more. */
  goesDeeper: boolean;
  isPathCut: boolean;
  followsIndirect: boolean;
}

export function sceneOf({ focus, column, depth, opened, added, ...choices }: Choices): Scene {
  const pathOf = (indirect: boolean) =>
    column === undefined ? undefined : columnPath(focus, column, TABLES_ON_PATH, indirect);
  const followsIndirect = choices.followsIndirect ?? (pathOf(true)?.columns.size ?? 0) <= CROWD;
  const path = pathOf(followsIndirect);
  const near = neighbourhood(focus, depth);
  const onPath = new Set(path?.columns.keys());
  const withContext = near.union(onPath);
  const shown = new Set([...(path && withContext.size > CROWD ? onPath : withContext), ...added]);
  const cards = new Map([...shown].map((entity) => [entity, cardOf(entity, shown, opened.has(entity), path)]));
  const links = [...shown].flatMap((entity) => entity.downstream.filter(({ to }) => shown.has(to)));
  return {
    cards: [...cards.values()],
    links,
    lines: links.flatMap((link) => linesOf(link, cards.get(link.from)!, cards.get(link.to)!, path)),
    goesDeeper: neighbourhood(focus, depth + 1).size > near.size,
    isPathCut: path?.isCut ?? false,
    followsIndirect,
  };
}

function neighbourhood(focus: Entity, depth: number): Set<Entity> {
  const sides = SIDES.map((side) => {
    const reached = new Set([focus]);
    let edgeOfScene = [focus];
    for (let step = 0; step < depth && edgeOfScene.length > 0; step++) {
      const next = edgeOfScene.flatMap((entity) => neighboursOutside(reached, entity, side).slice(0, NEIGHBOURS));
      edgeOfScene = [...new Set(next)].slice(0, TABLES_PER_STEP);
      for (const entity of edgeOfScene) reached.add(entity);
    }
    return [...reached];
  });
  return new Set(sides.flat());
}

/** Those joined by the most edges come first. */
const neighboursOutside = (shown: ReadonlySet<Entity>, entity: Entity, side: Direction) =>
  entity[side]
    .filter((link) => !shown.has(farEnd(link, side)))
    .sort((a, b) => b.edges.length - a.edges.length)
    .map((link) => farEnd(link, side));

function cardOf(entity: Entity, shown: ReadonlySet<Entity>, isOpen: boolean, path: ColumnPath | undefined): Card {
  const linked = new Set([
    ...entity.upstream.flatMap(({ edges }) => edges.flatMap(({ to }) => to ?? [])),
    ...entity.downstream.flatMap(({ edges }) => edges.flatMap(({ from }) => from ?? [])),
  ]);
  // Lineage may name columns that the table does not list.
  const columns = new Map<string, PageColumn | undefined>(entity.columns?.map((column) => [columnKey(column), column]));
  for (const key of linked) if (!columns.has(key)) columns.set(key, undefined);

  const lit = path?.columns.get(entity);
  const wanted = new Set([...(lit ?? []), ...(isOpen ? [...linked, ...columns.keys()] : [])]);
  const kept = new Set([...wanted].slice(0, ROWS));
  return {
    entity,
    rows: [...columns].flatMap(([key, column]) =>
      kept.has(key) ? { key, column, isLit: lit?.has(key) ?? false } : [],
    ),
    columnCount: columns.size,
    isOpen,
    isDimmed: path !== undefined && lit === undefined,
    hidden: {
      upstream: neighboursOutside(shown, entity, 'upstream'),
      downstream: neighboursOutside(shown, entity, 'downstream'),
    },
  };
}

/** Edges that join the same two rows or headings become one line, which is direct or lit if any of them is. */
function linesOf(link: Link, from: Card, to: Card, path: ColumnPath | undefined): Line[] {
  const isDrawnByColumn = link.edges.some(namesColumn) && from.rows.length + to.rows.length > 0;
  const rowOf = ({ rows }: Card, column: string | undefined) => rows.findIndex(({ key }) => key === column);
  const lines = new Map<string, Line>();
  for (const edge of link.edges) {
    const isLit = path?.edges.has(edge) ?? false;
    if (isDrawnByColumn && !namesColumn(edge) && !isLit) continue;
    const [fromRow, toRow] = [rowOf(from, edge.from), rowOf(to, edge.to)];
    const key = `${fromRow} ${toRow} ${isLit}`;
    const isDirect = edge.kind === 'direct' || lines.get(key)?.isDirect === true;
    lines.set(key, { link, fromRow, toRow, isDirect, isLit });
  }
  // Beside a lit line, the others of the link would only show columns that are folded away.
  const hasLit = lines.values().some(({ isLit }) => isLit);
  return [...lines.values()].filter(({ isLit }) => isLit || !hasLit || (from.isOpen && to.isOpen));
}
