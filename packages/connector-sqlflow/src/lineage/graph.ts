import type { Properties } from '@metaferry/core';
import type { SqlflowCall, SqlflowColumn, SqlflowEnd, SqlflowFlow, SqlflowObject } from '../schema.ts';
import type { Role } from './vocabulary.ts';

/** What the containers around an object state. */
export type Place = Partial<Record<'server' | 'database' | 'schema' | 'vendor', string | null>>;

export interface Declaration {
  object: SqlflowObject;
  /** The array or element that holds it. */
  group: string;
  place: Place;
  /** A routine's package. */
  container: Owner | undefined;
  /** Unknown fields, as properties. */
  extra: Properties | undefined;
  columnExtras?: Map<SqlflowColumn, Properties>;
}

/** An object of the export. Relationships may name it before it is declared, or without that. */
export interface Owner {
  name: string | undefined;
  role: Role | undefined;
  /** Not kept for result sets, which are most of a file. */
  declaration: Declaration | undefined;
  /** Stands for the object itself. */
  whole: Node | undefined;
  /** The statement that reads this object last, on its way to writing a table. */
  process: Owner | undefined;
}

/** A column, or a whole object. */
export interface Node {
  readonly index: number;
  readonly owner: Owner;
  name: string | undefined;
  /** The first of the hops into it. */
  hops: Hop | undefined;
}

/** One source of one relationship. Hops are a linked list, which takes far less memory than an array for each node. */
export interface Hop {
  from: Node;
  readonly isDirect: boolean;
  readonly expression: string | undefined;
  readonly effect: string | undefined;
  readonly process: Owner | undefined;
  readonly next: Hop | undefined;
}

/** One export's objects and relationships, by SQLFlow's ids, in whatever order they come. */
export class Graph {
  readonly nodes: Node[] = [];
  readonly keys: { referencing: Node; referenced: Node }[] = [];
  readonly calls: { caller: Owner; callee: Owner }[] = [];
  hasIndirectHops = false;
  hasExpressions = false;
  readonly #owners = new Map<string, Owner>();
  /** By column id. The oldest XML reuses those, and a later user of one is filed under its owner's id as well. */
  readonly #columns = new Map<string, Node>();

  get owners(): MapIterator<[string, Owner]> {
    return this.#owners.entries();
  }

  owner(id: string | number, name?: string | null): Owner {
    const key = String(id);
    let owner = this.#owners.get(key);
    if (!owner) {
      owner = { name: undefined, role: undefined, declaration: undefined, whole: undefined, process: undefined };
      this.#owners.set(key, owner);
    }
    owner.name ??= name ?? undefined;
    return owner;
  }

  column(ownerId: string | number, id: string | number, name?: string | null, ownerName?: string | null): Node {
    const owner = this.owner(ownerId, ownerName);
    let key = String(id);
    let node = this.#columns.get(key);
    if (node && node.owner !== owner) node = this.#columns.get((key = `${ownerId}\0${id}`));
    if (!node) this.#columns.set(key, (node = this.addNode(owner)));
    node.name ??= name ?? undefined;
    return node;
  }

  whole(owner: Owner): Node {
    return (owner.whole ??= this.addNode(owner));
  }

  addNode(owner: Owner): Node {
    const node = { index: this.nodes.length, owner, name: undefined, hops: undefined };
    this.nodes.push(node);
    return node;
  }

  addFlow({ target, sources, effectType, processId }: SqlflowFlow, kind: 'direct' | 'indirect' | 'key'): void {
    const to = this.#end(target);
    const process = processId || processId === 0 ? this.owner(processId) : undefined;
    for (const source of sources ?? []) {
      const from = this.#end(source);
      if (kind === 'key') {
        this.keys.push({ referencing: to, referenced: from });
        continue;
      }
      const isDirect = kind === 'direct';
      const expression = isDirect ? expressionOf(source) : undefined;
      to.hops = { from, isDirect, expression, effect: effectType ?? undefined, process, next: to.hops };
      from.owner.process ??= process;
      this.hasIndirectHops ||= !isDirect;
      this.hasExpressions ||= expression !== undefined;
    }
  }

  addCall({ caller, callees }: SqlflowCall): void {
    const { owner } = this.#end(caller);
    for (const callee of callees ?? []) this.calls.push({ caller: owner, callee: this.#end(callee).owner });
  }

  #end(end: SqlflowEnd): Node {
    const { id, parentId } = end;
    const wholeId = end.sourceId ?? end.targetId;
    if (parentId !== undefined && parentId !== null && id !== undefined && id !== null)
      return this.column(parentId, id, end.column, end.parentName);
    return this.whole(this.owner((wholeId ?? id)!, end.sourceName ?? end.targetName ?? end.name));
  }
}

/** The transforms of one source nest, so the longest holds the others. A `simple` one is the column's own name. */
function expressionOf({ transforms }: SqlflowEnd): string | undefined {
  let longest = '';
  for (const { type, code } of transforms ?? [])
    if (type !== 'simple' && code && code.length > longest.length) longest = code;
  return longest || undefined;
}
