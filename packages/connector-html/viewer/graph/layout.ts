import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from '@dagrejs/dagre';
import type { Entity, Link } from '../catalog/catalog.ts';
import type { Card, Line, Scene } from './scene.ts';

/** In pixels. Cards are drawn from these, so that lines meet their rows without anything being measured. */
export const CARD = { heading: 52, row: 26, footer: 26 };

/** Layout time grows steeply with links, so in a dense scene the rest are drawn but do not move any card. */
const LINKS_LAID_OUT = 150;
const LOOP = 28;

export interface Box extends Point {
  height: number;
}

export interface Placement {
  /** Of every card. */
  width: number;
  boxes: Map<Entity, Box>;
  /** The SVG path of a line. */
  pathOf(this: void, line: Line): string;
}

const heightOf = ({ rows, columnCount }: Card) =>
  CARD.heading + rows.length * CARD.row + (columnCount > 0 ? CARD.footer : 0);

/** Room for the longest title, within limits: names in one schema often differ only in their ends. */
function widthOf(cards: readonly Card[]): number {
  const longest = Math.max(...cards.map(({ entity }) => entity.title.length));
  return Math.min(Math.max(216, 64 + 7.5 * longest), 320);
}

/** Lays the cards out from left to right. An `anchor` stays where it was, so that it does not move under the pointer. */
export function place({ cards, links }: Scene, anchor?: { entity: Entity } & Point): Placement {
  const width = widthOf(cards);
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ rankdir: 'LR', ranksep: 84, nodesep: 22, edgesep: 14 });
  const ids = new Map(cards.map(({ entity }, index) => [entity, `card ${index}`]));
  for (const card of cards) graph.setNode(ids.get(card.entity)!, { width, height: heightOf(card) });
  const laidOut = connectingFirst(links).slice(0, Math.max(LINKS_LAID_OUT, cards.length));
  // Where no crossing decides, Dagre puts the last link at the top.
  for (const { from, to } of laidOut.toReversed()) graph.setEdge(ids.get(from)!, ids.get(to)!, {});
  layout(graph);

  const corner = (entity: Entity): Box => {
    const { x = 0, y = 0, height } = graph.node(ids.get(entity)!);
    return { x: x - width / 2, y: y - height / 2, height };
  };
  const from = anchor && ids.has(anchor.entity) ? corner(anchor.entity) : undefined;
  const shift = <At extends Point>(at: At): At =>
    anchor && from ? { ...at, x: at.x + anchor.x - from.x, y: at.y + anchor.y - from.y } : at;
  const boxes = new Map(cards.map(({ entity }) => [entity, shift(corner(entity))]));

  const pathOf = ({ link, fromRow, toRow }: Line) => {
    const [source, target] = [boxes.get(link.from)!, boxes.get(link.to)!];
    const start = { x: source.x + width, y: source.y + middleOf(fromRow) };
    const end = { x: target.x - 2, y: target.y + middleOf(toRow) };
    if (end.x < start.x) return loopBack(start, end, Math.max(source.y + source.height, target.y + target.height));
    // Every other point of a route lies among a column of cards, where the layout has left a gap for it.
    const points = graph.edge(ids.get(link.from)!, ids.get(link.to)!)?.points ?? [];
    const gaps = points.slice(1, -1).filter((_, index) => index % 2 === 1);
    return through(start, gaps.map(shift), end, width);
  };
  return { width, boxes, pathOf };
}

/** Puts first the links that join cards which no earlier link has joined, so that a cut leaves no card adrift. */
function connectingFirst(links: readonly Link[]): Link[] {
  const leaders = new Map<Entity, Entity>();
  const leaderOf = (entity: Entity): Entity => (leaders.has(entity) ? leaderOf(leaders.get(entity)!) : entity);
  const { connecting = [], others = [] } = Object.groupBy(links, ({ from, to }) => {
    if (from === to) return 'loops';
    if (leaderOf(from) === leaderOf(to)) return 'others';
    leaders.set(leaderOf(to), leaderOf(from));
    return 'connecting';
  });
  return [...connecting, ...others];
}

const middleOf = (row: number) => (row < 0 ? CARD.heading / 2 : CARD.heading + (row + 0.5) * CARD.row);

function through(start: Point, gaps: Point[], end: Point, width: number): string {
  let at = start;
  let path = `M${at.x},${at.y}`;
  const curveTo = ({ x, y }: Point) => `C${(at.x + x) / 2},${at.y} ${(at.x + x) / 2},${y} ${x},${y}`;
  for (const { x, y } of gaps) {
    path += `${curveTo({ x: x - width / 2, y })}h${width}`;
    at = { x: x + width / 2, y };
  }
  return path + curveTo(end);
}

/** A line that closes a cycle runs back underneath its cards. */
function loopBack(start: Point, end: Point, bottom: number): string {
  const y = bottom + 12;
  const [right, left] = [start.x + LOOP, end.x - LOOP];
  return `M${start.x},${start.y}C${right},${start.y} ${right},${y} ${start.x},${y}H${end.x}C${left},${y} ${left},${end.y} ${end.x},${end.y}`;
}
