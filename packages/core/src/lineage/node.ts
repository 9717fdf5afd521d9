import type { AssetKind, TableKind } from '../model/kinds.ts';
import { describeRef, type Ref } from '../model/refs.ts';

/** A table, column or asset in an answer about lineage. */
export interface LineageNode {
  /** The dotted name of a table or column, or the id of an asset. */
  name: string;
  kind: TableKind | AssetKind | 'column' | 'user';
  /** What an asset is called, where that is not its id. */
  title?: string;
  /** Lineage mentions it, but the input does not describe it. */
  external?: true;
}

export function lineageNode(ref: Ref): LineageNode {
  const name = describeRef(ref);
  switch (ref.ref) {
    case 'table':
    case 'column': {
      const kind = ref.ref === 'column' ? 'column' : (ref.kind ?? 'table');
      return { name, kind, ...(ref.external && { external: true }) };
    }
    case 'asset':
      return { name, kind: ref.kind, ...(ref.name && ref.name !== name && { title: ref.name }) };
    case 'user':
      return { name, kind: 'user' };
    case 'id':
    case 'sql':
      return { name, kind: 'other', external: true };
  }
}
