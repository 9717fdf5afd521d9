import {
  type Asset,
  type Column,
  columnPath,
  describeRef,
  DIRECTIONS,
  dottedId,
  type Edge,
  edgesOfEveryColumn,
  ownerKey,
  type Ref,
  type Table,
} from '@metaferry/core';
import type { Mention, PageColumn, PageEdge, PageEntity } from './page-data.ts';

/** For a column, its table. */
export function mentionOf(ref: Ref): Mention {
  const key = ownerKey(ref);
  if (ref.ref === 'table' || ref.ref === 'column') {
    const { instance, database, schema, table } = ref.name;
    const address = describeRef({ ref: 'table', name: ref.name });
    const place = dottedId([instance, database, schema]);
    return { key, address, family: 'table', kind: ref.kind ?? 'table', title: table, place };
  }
  const address = describeRef(ref);
  const { kind, name } = ref.ref === 'asset' ? ref : { kind: 'other' as const, name: '' };
  return { key, address, family: 'asset', kind, title: name || address, place: '' };
}

export function tableEntity({ type, name, kind, parent, columns, foreignKeys, ...facts }: Table): PageEntity {
  return {
    ...mentionOf({ ref: type, name, kind }),
    ...facts,
    parent: parent && mentionOf(parent),
    columns: columns?.map(pageColumn),
    foreignKeys: foreignKeys?.map((key) => ({ ...key, target: mentionOf({ ref: 'table', name: key.target }) })),
  };
}

export function assetEntity({ type, kind, name, instance, database, schema, parent, ...facts }: Asset): PageEntity {
  return {
    ...mentionOf({ ref: type, id: facts.id, kind, name }),
    place: dottedId([instance, database, schema]) || (parent ? mentionOf(parent).title : ''),
    ...facts,
    parent: parent && mentionOf(parent),
  };
}

function pageColumn(column: Column): PageColumn {
  const key = dottedId(columnPath(column));
  return key === column.name ? column : { ...column, key };
}

const columnOf = (ref: Ref) => (ref.ref === 'column' ? dottedId(ref.column) : undefined);

/** `link` is all the edges between two tables or assets. */
export function pageEdges(link: readonly Edge[]): PageEdge[] {
  const general = DIRECTIONS.map((direction) => new Set(edgesOfEveryColumn(link, direction)));
  return link.map((edge) => {
    const { type: _type, from, to, ...facts } = edge;
    const directions = DIRECTIONS.filter((_, index) => general[index]!.has(edge));
    const everyColumn = directions.length > 0 ? directions : undefined;
    return { ...facts, from: columnOf(from), to: columnOf(to), everyColumn };
  });
}
