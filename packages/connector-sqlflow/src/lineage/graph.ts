import type { Properties } from '@metaferry/core';
import type { SqlflowCall, SqlflowColumn, SqlflowEnd, SqlflowFlow, SqlflowObject } from '../schema.ts';
import { Network, type Node } from './network.ts';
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

/** What a relationship says of one of its sources. */
export interface Link {
  readonly isDirect: boolean;
  readonly expression?: string;
  readonly effect?: string;
  readonly process?: Owner;
}

/** One export's objects and relationships, by SQLFlow's ids, in whatever order they come. */
export class Graph extends Network<Owner, Link> {
  readonly keys: { referencing: Node; referenced: Node }[] = [];
  readonly calls: { caller: Owner; callee: Owner; isBuiltIn: boolean | undefined }[] = [];
  hasIndirectHops = false;
  hasExpressions = false;
  readonly #owners = new Map<string, Owner>();
  /**
   * By column id. The oldest XML reuses those, and a later user of one is filed under its owner's id as well. Most ids
   * are numerals, which an object holds in a plain array: that takes a fraction of the time and memory of a Map.
   */
  readonly #columns: Record<string, Node> = Object.create(null);
  readonly #expansions = new Map<string, Node>();

  /** The latest link with each effect, which the hops that follow mostly share. */
  readonly #links = new Map<string | undefined, Link>();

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
    const first = (this.#columns[id] ??= this.addNode(owner, name ?? undefined));
    if (typeof id === 'string' && id.includes('_')) this.#expansions.set(id, first);
    if (this.ownerOf(first) === owner) return first;
    return (this.#columns[`${ownerId}\0${id}`] ??= this.addNode(owner, name ?? undefined));
  }

  /** The columns that SQLFlow expanded a `*` to, which have its id and a number: `22_0` for `22`. */
  *expansions(): Generator<{ column: Node; star: Node }> {
    for (const [id, column] of this.#expansions) {
      const star = this.#columns[id.slice(0, id.indexOf('_'))];
      if (star !== undefined && this.ownerOf(star) === this.ownerOf(column)) yield { column, star };
    }
  }

  whole(owner: Owner): Node {
    return (owner.whole ??= this.addNode(owner));
  }

  link(isDirect: boolean, effect?: string, process?: Owner, expression?: string): Link {
    const latest = this.#links.get(effect);
    if (latest?.isDirect === isDirect && latest.process === process && latest.expression === expression) return latest;
    const link = { isDirect, effect, process, expression };
    this.#links.set(effect, link);
    return link;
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
      this.addHop(to, this.link(isDirect, effectType ?? undefined, process, expression), from);
      this.ownerOf(from).process ??= process;
      this.hasIndirectHops ||= !isDirect;
      this.hasExpressions ||= expression !== undefined;
    }
  }

  addCall({ caller, callees, builtIn }: SqlflowCall): void {
    const owner = this.ownerOf(this.#end(caller));
    for (const callee of callees ?? [])
      this.calls.push({ caller: owner, callee: this.ownerOf(this.#end(callee)), isBuiltIn: builtIn ?? undefined });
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
