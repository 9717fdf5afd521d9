import type { StatementSync } from 'node:sqlite';
import { openScratchDatabase } from '../io/scratch-database.ts';
import { SpillMap } from '../io/spill-map.ts';
import { dottedId, nameKey } from '../model/names.ts';
import type { CatalogRecord, Edge } from '../model/records.ts';
import { ownerKey, type Ref, refKey } from '../model/refs.ts';
import { type Direction, edgesOfEveryColumn, endsOf, impliedEdge, LinkGatherer } from './links.ts';
import { type LineageNode, lineageNode } from './node.ts';

export interface ReachedNode extends LineageNode {
  /** The fewest edges between it and the start. */
  depth: number;
  /** The walk stopped here because of a limit, and lineage goes on. */
  more?: true;
}

export interface ReachedEdge {
  /** Positions in `nodes`. Whichever way the walk went, `from` feeds `to`. */
  from: number;
  to: number;
  kind: 'direct' | 'indirect';
  expression?: string;
  /** The edge belongs to the column's table, and does not say whether this column takes part. */
  ofWholeTable?: true;
}

/** All that lies on one side of the start, which is `nodes[0]`. Nodes are nearest first, and edges in the order walked. */
export interface Reach {
  nodes: ReachedNode[];
  edges: ReachedEdge[];
}

export interface WalkLimits {
  /** The most edges to follow from the start. */
  depth?: number;
  /** The most nodes to reach. */
  nodes?: number;
  /** Do not follow indirect edges. */
  directOnly?: boolean;
}

type Step = Omit<ReachedEdge, 'from' | 'to'> & { far: Ref };

// What a step leaves from, within its table or asset. A column is its dotted path and a final dot, so that the
// columns nested in it are the range of keys that start with its own.
const WHOLE = '';
const EVERY_COLUMN = '*';
const columnScope = (path: readonly string[]) => `.${dottedId(path)}.`;

/** The lineage of a catalog, kept in a temporary database so that memory grows only with an answer. */
export class LineageGraph implements Disposable {
  readonly #database = openScratchDatabase(32);
  readonly #directions: readonly Direction[];
  readonly #links = new LinkGatherer((link) => this.#addLink(link));
  readonly #insert: StatementSync;
  readonly #tables = new SpillMap();
  #select: StatementSync | undefined;

  /** It can be walked only in these directions. */
  constructor(directions: readonly Direction[]) {
    this.#directions = directions;
    this.#database.exec('CREATE TABLE steps (direction TEXT, owner TEXT, scope TEXT, step TEXT)');
    this.#insert = this.#database.prepare('INSERT INTO steps VALUES (?, ?, ?, ?)');
  }

  /** Takes all the records that a sink would get, in that order, before the first walk. */
  add(record: CatalogRecord): void {
    if (record.type === 'table') this.#tables.set(nameKey(record.name), '');
    const implied = impliedEdge(record);
    if (implied) this.#addLink([implied]);
    // The catalog has added the edges that a query stands for.
    if (record.type === 'edge' && record.kind !== 'relation' && record.from.ref !== 'sql') this.#links.add(record);
  }

  /** From a table or asset it goes table by table, and from a column it goes column by column as far as is known. */
  walk(start: Ref, direction: Direction, limits: WalkLimits): Reach {
    const { depth: maxDepth = Infinity, nodes: maxNodes = Infinity, directOnly } = limits;
    const refs = [start];
    const positions = new Map([[refKey(start), 0]]);
    const reach: Reach = { nodes: [{ ...lineageNode(start), depth: 0 }], edges: [] };
    // An array's iterator also visits what is pushed meanwhile, which makes `refs` the queue.
    for (const [near, ref] of refs.entries()) {
      const node = reach.nodes[near]!;
      for (const [key, { far: farRef, ...edge }] of this.#stepsFrom(ref, direction)) {
        if (directOnly && edge.kind === 'indirect') continue;
        if ((node.depth >= maxDepth || refs.length > maxNodes) && !positions.has(key)) {
          node.more = true;
          continue;
        }
        const far = positions.getOrInsertComputed(key, () => {
          reach.nodes.push({ ...lineageNode(farRef), depth: node.depth + 1 });
          return refs.push(farRef) - 1;
        });
        reach.edges.push(
          direction === 'downstream' ? { from: near, to: far, ...edge } : { from: far, to: near, ...edge },
        );
      }
    }
    return reach;
  }

  [Symbol.dispose](): void {
    this.#database.close();
    this.#tables[Symbol.dispose]();
  }

  #addLink(link: Edge[]): void {
    const kind = link.some((edge) => edge.kind === 'direct') ? 'direct' : 'indirect';
    for (const direction of this.#directions) {
      const [near, far] = endsOf(link[0]!, direction);
      const owner = ownerKey(near);
      const insert = (scope: string, step: Step) => this.#insert.run(direction, owner, scope, JSON.stringify(step));
      insert(WHOLE, { far: this.#ownerOf(far), kind });
      for (const edge of edgesOfEveryColumn(link, direction)) {
        insert(EVERY_COLUMN, { ...stepOf(edge, direction), ...(edge.from.ref !== 'column' && { ofWholeTable: true }) });
      }
      for (const edge of link) {
        const [end] = endsOf(edge, direction);
        if (end.ref === 'column') insert(columnScope(end.column), stepOf(edge, direction));
      }
    }
  }

  /** The table of a column, and otherwise the thing itself. */
  #ownerOf(ref: Ref): Ref {
    if (ref.ref !== 'column') return ref;
    const { name, kind, external } = ref;
    return { ref: 'table', name, kind, external: external && !this.#tables.has(nameKey(name)) ? true : undefined };
  }

  /** One step for each neighbour, by its key; a direct edge outranks an indirect one. */
  #stepsFrom(ref: Ref, direction: Direction): Map<string, Step> {
    const steps = new Map<string, Step>();
    for (const [first, last] of scopesOf(ref)) {
      for (const row of this.#query().all(direction, ownerKey(ref), first, last)) {
        const step = JSON.parse(row.step as string) as Step;
        const key = refKey(step.far);
        if (!steps.has(key) || (step.kind === 'direct' && steps.get(key)!.kind !== 'direct')) steps.set(key, step);
      }
    }
    return steps;
  }

  #query(): StatementSync {
    if (this.#select) return this.#select;
    this.#links.end();
    this.#database.exec('CREATE INDEX steps_by_start ON steps (direction, owner, scope)');
    return (this.#select = this.#database.prepare(
      'SELECT step FROM steps WHERE direction = ? AND owner = ? AND scope BETWEEN ? AND ? ORDER BY scope, rowid',
    ));
  }
}

const stepOf = (edge: Edge, direction: Direction): Step => ({
  far: endsOf(edge, direction)[1],
  kind: edge.kind === 'direct' ? 'direct' : 'indirect',
  ...(edge.expression && { expression: edge.expression }),
});

/** A column shares the lineage of the columns nested in it, of those around it, and some of its table's. */
function scopesOf(ref: Ref): [first: string, last: string][] {
  if (ref.ref !== 'column') return [[WHOLE, WHOLE]];
  const own = columnScope(ref.column);
  const around = ref.column.slice(1).map((_, index) => columnScope(ref.column.slice(0, index + 1)));
  // A slash is the character after a dot.
  return [[own, `${own.slice(0, -1)}/`], ...[...around, EVERY_COLUMN].map((scope): [string, string] => [scope, scope])];
}
