import type { Direction } from '@metaferry/core';
import type { Catalog, Entity } from '../catalog/catalog.ts';
import { farEnd, namesColumn } from '../graph/column-path.ts';
import { count } from '../shell/wording.ts';
import { type Connection, ConnectionLists } from './connection-lists.tsx';

const plain = (entity: Entity): Connection => ({ entity, note: entity.place });

/** Edges that name a column are only counted here; the column's own panel lists them. */
const lineageOf = (entity: Entity, side: Direction) =>
  entity[side].flatMap((link): Connection[] => {
    const ofColumns = link.edges.filter(namesColumn).length;
    const neighbour = { entity: farEnd(link, side), note: ofColumns > 0 ? count(ofColumns, 'column edge') : undefined };
    const ofWhole = link.edges.filter((edge) => !namesColumn(edge));
    return ofWhole.length > 0 ? ofWhole.map((edge) => ({ ...neighbour, edge })) : [neighbour];
  });

/** Everything that a table or asset is joined to, as lists; the graph shows only lineage, and only a part at a time. */
export function Connections({ catalog, entity }: { catalog: Catalog; entity: Entity }) {
  const lists: Record<string, Connection[]> = {
    'Foreign keys': (entity.foreignKeys ?? []).map(({ name, columns, target, targetColumns }) => ({
      entity: catalog.of(target),
      note: `${name ? `${name}: ` : ''}${columns.join(', ')} → ${targetColumns.join(', ') || target.title}`,
    })),
    'Referred to by': entity.referrers.map(plain),
    'Part of': entity.parent ? [plain(catalog.of(entity.parent))] : [],
    Contains: entity.children.map(plain),
    'Comes from': lineageOf(entity, 'upstream'),
    Feeds: lineageOf(entity, 'downstream'),
    Related: entity.relations.flatMap(({ from, to, edges }) =>
      edges.map((edge) => ({
        entity: from === entity ? to : from,
        note: `${edge.from ?? from.title} → ${edge.to ?? to.title}`,
        edge,
      })),
    ),
  };
  return <ConnectionLists lists={lists} />;
}
