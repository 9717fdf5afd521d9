import type { Direction } from '@metaferry/core';
import type { PageEdge } from '../../src/page-data.ts';
import type { Entity, Link } from '../catalog/catalog.ts';

export const SIDES: readonly Direction[] = ['upstream', 'downstream'];

export const farEnd = (link: Link, side: Direction): Entity => (side === 'upstream' ? link.from : link.to);

export const namesColumn = ({ from, to }: PageEdge): boolean => from !== undefined || to !== undefined;

/** One edge, seen from a column or from a table as a whole. */
export interface Step {
  edge: PageEdge;
  entity: Entity;
  column: string | undefined;
}

/** The same column, or one nested in the other. */
const overlap = (a: string, b: string) => a === b || a.startsWith(`${b}.`) || b.startsWith(`${a}.`);

export function stepsFrom(entity: Entity, column: string | undefined, side: Direction): Step[] {
  const [near, far] = side === 'upstream' ? (['to', 'from'] as const) : (['from', 'to'] as const);
  return entity[side].flatMap((link) => {
    if (column === undefined) return link.edges.map((edge) => ({ edge, entity: link[far], column: undefined }));
    return link.edges
      .filter((edge) => (edge[near] === undefined ? edge.everyColumn?.includes(side) : overlap(edge[near], column)))
      .map((edge) => ({ edge, entity: link[far], column: edge[far] }));
  });
}

/** Where a column's own sources are known, the other tables that its table reads do not supply it. */
function supplyingValues(steps: Step[], side: Direction): Step[] {
  const direct = steps.filter(({ edge }) => edge.kind === 'direct');
  const known = direct.filter(({ column }) => column !== undefined);
  return side === 'upstream' && known.length > 0 ? direct.filter(({ edge }) => namesColumn(edge)) : direct;
}

export interface ColumnPath {
  /** The columns on the path, by table. A table or asset that is on it only as a whole has none. */
  columns: Map<Entity, Set<string>>;
  edges: Set<PageEdge>;
  /** The path goes on through more tables than were allowed. */
  isCut: boolean;
}

/** All that feeds a column and all that it feeds, nearest first, through at most `tablesPerSide` on each side. */
export function columnPath(start: Entity, column: string, tablesPerSide: number, followsIndirect: boolean): ColumnPath {
  const path: ColumnPath = { columns: new Map([[start, new Set([column])]]), edges: new Set(), isCut: false };
  for (const side of SIDES) {
    const seen = new Map([[start, new Set<string | undefined>([column])]]);
    const queue: Pick<Step, 'entity' | 'column'>[] = [{ entity: start, column }];
    for (const near of queue) {
      const steps = stepsFrom(near.entity, near.column, side);
      for (const step of followsIndirect ? steps : supplyingValues(steps, side)) {
        if (!seen.has(step.entity)) {
          if (seen.size > tablesPerSide) {
            path.isCut = true;
            continue;
          }
          seen.set(step.entity, new Set());
          if (!path.columns.has(step.entity)) path.columns.set(step.entity, new Set());
        }
        path.edges.add(step.edge);
        if (seen.get(step.entity)!.has(step.column)) continue;
        seen.get(step.entity)!.add(step.column);
        if (step.column !== undefined) path.columns.get(step.entity)!.add(step.column);
        queue.push(step);
      }
    }
  }
  return path;
}
