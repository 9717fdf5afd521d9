import {
  type Analyzer,
  createAnalyzer,
  dialectNamed,
  shapeOf,
  type Statement,
  type TableName as SqlName,
} from '@metaferry/sql-lineage';
import type { Origin } from '../catalog/origin.ts';
import type { Resolver } from '../catalog/resolver.ts';
import { SpillMap } from '../io/spill-map.ts';
import { foldCase, type TableName } from '../model/names.ts';
import type { Ref } from '../model/refs.ts';
import { History } from './history.ts';
import { withStandInLiterals } from './masked.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import type { Target } from './statement-edges.ts';
import { looseKey, tableBinder } from './table-binder.ts';
import type { Task } from './tasks.ts';
import type { Worklist } from './worklist.ts';

export interface DerivationContext {
  resolver: Resolver;
  origins: ReadonlyMap<number, Origin>;
  signal: AbortSignal;
  place(origin: Origin, name: TableName): TableName;
  /** Whether a source states lineage into this column or asset or, for a table, into any of its columns. */
  isStated(ref: Ref): boolean;
}

/** Works through a run's SQL. This module is the only one in core that loads the analyzer. */
export class Derivation implements AsyncDisposable {
  readonly #analyzer: Analyzer = createAnalyzer();
  readonly #worklist: Worklist<Outcome>;
  readonly #context: DerivationContext;
  /** The tables that each source's scripts define, and the shapes of the logged statements so far. */
  readonly #seen = new SpillMap();

  constructor(worklist: Worklist<Outcome>, context: DerivationContext) {
    this.#worklist = worklist;
    this.#context = context;
  }

  async *outcomes(): AsyncGenerator<Outcome> {
    for (const { id, task, isRepeat } of this.#worklist.due()) {
      this.#context.signal.throwIfAborted();
      if (!isRepeat && this.#isRedundant(task)) continue;
      const { outcome, lacking, defined } = await this.#analyse(task);
      if (lacking.size === 0) yield outcome;
      else this.#worklist.defer(id, outcome, lacking);
      for (const [key, columns] of defined) {
        if (task.derivedFrom === 'script') this.#seen.set(`${task.source} ${key}`, '');
        if (columns?.length) this.#worklist.learn(key, columns);
      }
    }
    yield* this.#worklist.deferred();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#seen[Symbol.dispose]();
    await this.#analyzer.close();
  }

  #isRedundant(task: Task): boolean {
    if (task.derivedFrom === 'definition') {
      const { ref } = this.#targetOf(task)!;
      return ref.ref === 'table' && this.#seen.has(`${task.source} ${looseKey(ref.name)}`);
    }
    if (task.derivedFrom !== 'log') return false;
    const shape = JSON.stringify({ ...task, sql: shapeOf(task.sql, dialectNamed(task.dialect ?? '')) });
    if (this.#seen.has(shape)) return true;
    this.#seen.set(shape, '');
    return false;
  }

  #targetOf({ target, source }: Task): Target | undefined {
    if (!target) return undefined;
    const { resolver, origins } = this.#context;
    const ref = resolver.resolve(target, origins.get(source)!);
    if (ref.ref === 'table') return { ref, columns: this.#allColumns(ref.name) ?? [] };
    // The pipeline resolves edges later, and knows an asset by the id that its source gave it.
    return { ref: ref.ref === 'column' ? ref : target, columns: [] };
  }

  #allColumns(name: TableName): string[] | undefined {
    const { resolver } = this.#context;
    return resolver.hasUnlistedColumns(name) ? undefined : resolver.columnNames(name);
  }

  async #analyse(task: Task) {
    const { resolver, origins } = this.#context;
    const origin = origins.get(task.source)!;
    const target = this.#targetOf(task);
    const owner = target?.ref.ref === 'table' ? target.ref.name : undefined;
    const find = (name: TableName) => {
      const ref = resolver.resolve({ ref: 'table', name }, origin);
      return ref.ref === 'table' && !ref.external ? ref.name : undefined;
    };
    const bindName = tableBinder(task, owner, { place: (name) => this.#context.place(origin, name), find });
    const earlier = new Map(task.earlier?.map(({ table, columns }) => [looseKey(bindName(table)), columns]));

    const lacking = new Set<string>();
    const isDefinition = task.derivedFrom === 'definition';
    const sql = task.derivedFrom === 'log' ? withStandInLiterals(task.sql) : task.sql;
    const { statements } = await this.#analyzer.analyze(sql, {
      dialect: dialectNamed(task.dialect ?? ''),
      ...(!isDefinition && { database: task.database, schema: task.schema }),
      columnsOf: (written) => {
        const name = bindName(written);
        const listed = earlier.get(looseKey(name)) ?? this.#allColumns(name);
        const columns = listed?.length ? listed : this.#worklist.learned(looseKey(name));
        if (columns) return columns;
        lacking.add(looseKey(name));
        return [...(resolver.columnNames(name) ?? []), '*'];
      },
    });

    // Stored DDL keeps the name that a view was created with, even after it is renamed or moved.
    const creates = statements.flatMap(({ facts }) => facts.filter((fact) => fact.action === 'create'));
    const own = creates.find(({ table }) => foldCase(table.table) === foldCase(owner?.table ?? '')) ?? creates.at(-1);
    const bind = (name: SqlName) => (isDefinition && owner && name === own?.table ? owner : bindName(name));

    const exists = (name: TableName) => find(name) !== undefined;
    const history = new History(task.earlier?.map(({ table }) => table) ?? [], { bind, exists });
    const outcome = outcomeOf(statements, history, { task, target, bind });
    const defined = new Map<string, readonly string[] | undefined>();
    for (const key of history.names) if (!earlier.has(key)) defined.set(key, undefined);
    if (owner && task.derivedFrom !== 'query') defined.set(looseKey(owner), resultColumns(statements));
    for (const { table, columns, complete } of creates) {
      defined.set(looseKey(bind(table)), complete ? columns.map(({ name }) => name) : undefined);
    }
    if (!isDefinition || !this.#context.isStated(resolver.resolve(target!.ref, origin))) {
      return { outcome, lacking, defined };
    }
    if (owner) return { outcome: this.#withoutStated(outcome, origin), lacking, defined };
    // An asset's stated inputs stand. A name that no source lists is then a temporary view or an alias of one of them.
    const isListed = (ref: Ref) => (ref.ref !== 'table' && ref.ref !== 'column') || exists(ref.name);
    const edges = outcome.edges.filter(
      ({ from, to }) => isListed(from) && isListed(to) && !this.#isStatedColumn(to, origin),
    );
    return { outcome: { ...outcome, edges, warnings: [] }, lacking, defined };
  }

  #isStatedColumn(ref: Ref, origin: Origin): boolean {
    return ref.ref === 'column' && this.#context.isStated(this.#context.resolver.resolve(ref, origin));
  }

  /** What a source states about a column stands. A definition adds nothing unless it explains some other column. */
  #withoutStated(outcome: Outcome, origin: Origin): Outcome {
    const edges = outcome.edges.filter(({ to }) => !this.#isStatedColumn(to, origin));
    return edges.some(({ to }) => to.ref === 'column')
      ? { ...outcome, edges }
      : { ...outcome, edges: [], warnings: [] };
  }
}

/** The columns of the last bare SELECT, if all of them are known. */
function resultColumns(statements: readonly Statement[]): readonly string[] | undefined {
  const outputs = statements.findLast(({ kind }) => kind === 'select')?.outputs;
  return outputs?.every((output): output is string => output !== undefined && output !== '*') ? outputs : undefined;
}
