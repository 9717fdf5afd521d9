import type { Edge } from '../model/records.ts';
import { ownerKey, type Ref, type RefTo } from '../model/refs.ts';
import type { SortOrder } from './sorter.ts';

type ColumnRef = RefTo<'column'>;
type TableOfColumn = Pick<ColumnRef, 'name' | 'kind'>;
type Rest = Omit<Edge, 'type' | 'kind' | 'from' | 'to'>;

/** An edge between two columns of the catalog, without their tables. `0` stands for no id. */
type ShortEdge = [kind: Edge['kind'], from: string[], fromId: string | 0, to: string[], toId: string | 0, rest: Rest];

/** Edges between the same two tables, which name those tables once. */
interface Packed {
  tables?: [from: TableOfColumn, to: TableOfColumn];
  edges: (Edge | ShortEdge)[];
}

const isKnownColumn = (ref: Ref): ref is ColumnRef => ref.ref === 'column' && !ref.external;

/** By the tables at either end, then by column; an edge between the tables themselves comes first. */
export const EDGE_ORDER: SortOrder<Edge, Packed> = {
  outer: ({ from, to }) => ownerKey(from) + ownerKey(to),
  inner: ({ from, to, kind, name }) =>
    JSON.stringify([from.ref === 'column' ? from.column : 0, to.ref === 'column' ? to.column : 0, kind, name]),

  pack(edges) {
    const packed: Packed = { edges: [] };
    for (const edge of edges) {
      const { type: _type, kind, from, to, ...rest } = edge;
      const isShort = isKnownColumn(from) && isKnownColumn(to);
      if (isShort)
        packed.tables ??= [
          { name: from.name, kind: from.kind },
          { name: to.name, kind: to.kind },
        ];
      packed.edges.push(isShort ? [kind, from.column, from.id ?? 0, to.column, to.id ?? 0, rest] : edge);
    }
    return packed;
  },

  unpack: ({ tables, edges }) =>
    edges.map((edge) => {
      if (!Array.isArray(edge)) return edge;
      const [kind, from, fromId, to, toId, rest] = edge;
      return {
        type: 'edge',
        kind,
        from: columnOf(tables![0], from, fromId),
        to: columnOf(tables![1], to, toId),
        ...rest,
      };
    }),
};

function columnOf({ name, kind }: TableOfColumn, column: string[], id: string | 0): ColumnRef {
  const ref: ColumnRef = { ref: 'column', name, column };
  if (id) ref.id = id;
  if (kind) ref.kind = kind;
  return ref;
}
