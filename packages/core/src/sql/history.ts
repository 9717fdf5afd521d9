import type { TableName as SqlName } from '@metaferry/sql-lineage';
import { foldCase, type TableName } from '../model/names.ts';
import type { Edge, TableChange } from '../model/records.ts';
import { type Ref, refKey, type RefTo } from '../model/refs.ts';
import { looseKey } from './table-binder.ts';

interface Entry {
  edge: Edge;
  /** The edge comes from a view's query, so it holds only while that query does. */
  isView: boolean;
}

const tableOf = (ref: Ref) => (ref.ref === 'table' || ref.ref === 'column' ? looseKey(ref.name) : '');
const columnOf = (ref: Ref) => (ref.ref === 'column' ? foldCase(ref.column[0]!) : '');
const keyOf = ({ kind, from, to }: Edge) => `${kind} ${refKey(from)} ${refKey(to)}`;

export interface HistoryContext {
  bind(this: void, name: SqlName): TableName;
  /** Whether the catalog has this table now. */
  exists(this: void, name: TableName): boolean;
}

/**
 * Keeps a script's edges true as the tables that it made are renamed, replaced and dropped. Other tables are left
 * alone, since a job that drops or renames one may run again on a new table of that name.
 */
export class History {
  readonly #context: HistoryContext;
  readonly #entries = new Map<string, Entry>();
  readonly #byTable = new Map<string, Set<Entry>>();
  readonly #made: Set<string>;

  constructor(made: readonly SqlName[], context: HistoryContext) {
    this.#context = context;
    this.#made = new Set(made.map((name) => looseKey(context.bind(name))));
  }

  get edges(): Edge[] {
    return Array.from(this.#entries.values(), ({ edge }) => edge);
  }

  /** Every name that the script's tables have had. */
  get names(): ReadonlySet<string> {
    return this.#made;
  }

  add(edge: Edge, isView: boolean): void {
    const entry = this.#entries.getOrInsert(keyOf(edge), { edge, isView });
    for (const end of [edge.from, edge.to]) this.#byTable.getOrInsertComputed(tableOf(end), () => new Set()).add(entry);
  }

  /** A table that is dropped and yet exists may be one that several routines rebuild, each in its own way. */
  applyOwn(change: TableChange): void {
    const { bind, exists } = this.#context;
    if (change.action !== 'drop' || !exists(bind(change.table))) this.apply(change);
  }

  apply(change: TableChange): void {
    const { bind, exists } = this.#context;
    const name = bind(change.table);
    const table = looseKey(name);
    if (change.action === 'create') this.#made.add(table);
    if (!this.#made.has(table)) return;
    switch (change.action) {
      case 'create':
        this.#take(table, ({ edge, isView }) => isView && tableOf(edge.to) === table);
        return;
      case 'drop':
        return this.#bypass(table, () => true);
      case 'drop-column':
        return this.#bypass(table, (ref) => columnOf(ref) === foldCase(change.column));
      case 'rename-column':
        return this.#repoint(table, (ref) =>
          ref.ref === 'column' && columnOf(ref) === foldCase(change.column) ? { ...ref, column: [change.to] } : ref,
        );
      case 'rename': {
        const to = bind(change.to);
        this.#made.add(looseKey(to));
        // A view goes on reading a name that another table has taken over.
        const isTakenOver = exists(name);
        this.#repoint(table, (ref, isViewSource) => (isViewSource && isTakenOver ? ref : { ...ref, name: to }));
      }
    }
  }

  #take(table: string, test: (entry: Entry) => boolean): Entry[] {
    const taken = [...(this.#byTable.get(table) ?? [])].filter(test);
    for (const entry of taken) {
      this.#entries.delete(keyOf(entry.edge));
      for (const end of [entry.edge.from, entry.edge.to]) this.#byTable.get(tableOf(end))?.delete(entry);
    }
    return taken;
  }

  #repoint(table: string, moved: (ref: RefTo<'table' | 'column'>, isViewSource: boolean) => Ref): void {
    const move = (ref: Ref, isViewSource: boolean) =>
      (ref.ref === 'table' || ref.ref === 'column') && tableOf(ref) === table ? moved(ref, isViewSource) : ref;
    for (const { edge, isView } of this.#take(table, () => true)) {
      this.#addMoved({ ...edge, from: move(edge.from, isView), to: move(edge.to, false) }, isView);
    }
  }

  /** Joins what filled a table, or one of its columns, to what was filled from it. A view keeps the name it reads. */
  #bypass(table: string, test: (ref: Ref) => boolean): void {
    const isGone = (ref: Ref) => tableOf(ref) === table && test(ref);
    const taken = this.#take(table, ({ edge, isView }) => isGone(edge.to) || (isGone(edge.from) && !isView));
    const edges = taken.map(({ edge }) => edge);
    const into = Map.groupBy(
      edges.filter(({ to }) => isGone(to)),
      ({ to }) => columnOf(to),
    );
    const pending = new Map(edges.filter(({ to }) => !isGone(to)).map((edge) => [keyOf(edge), edge]));
    for (const edge of pending.values()) {
      if (!isGone(edge.from)) {
        this.#addMoved(edge, false);
        continue;
      }
      for (const step of into.get(columnOf(edge.from)) ?? []) {
        const joined = { ...step, ...edge, from: step.from, kind: step.kind === 'direct' ? edge.kind : step.kind };
        if (joined.kind !== 'direct') delete joined.expression;
        pending.getOrInsert(keyOf(joined), joined);
      }
    }
  }

  /** A table that is rebuilt from a copy of itself is not its own source. */
  #addMoved(edge: Edge, isView: boolean): void {
    if (refKey(edge.from) !== refKey(edge.to)) this.add(edge, isView);
  }
}
