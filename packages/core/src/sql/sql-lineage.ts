import type { Origin, Version } from '../catalog/origin.ts';
import type { Resolver } from '../catalog/resolver.ts';
import type { Diagnostics } from '../faults/diagnostic.ts';
import type { TableName } from '../model/names.ts';
import type { Edge, SourceRecord } from '../model/records.ts';
import type { Outcome } from './outcome.ts';
import { StatedLineage } from './stated-lineage.ts';
import { taskOf } from './tasks.ts';
import { Worklist } from './worklist.ts';

export interface SqlLineageContext extends Diagnostics {
  signal: AbortSignal;
  /** Also find lineage in query records. */
  fromQueries: boolean;
  /** Applies a source's instance, defaults and rename rules to a name found in its SQL. */
  place(origin: Origin, name: TableName): TableName;
}

/** Finds lineage in the SQL text that sources hand over, against the merged catalog. */
export class SqlLineage implements Disposable {
  readonly #context: SqlLineageContext;
  readonly #origins = new Map<number, Origin>();
  readonly #stated = new StatedLineage();
  #worklist: Worklist<Outcome> | undefined;

  constructor(context: SqlLineageContext) {
    this.#context = context;
  }

  /** Sees every batch that a source yields, and remembers its scripts, definitions, `sql` references and queries. */
  collect(origin: Origin, records: readonly SourceRecord[]): void {
    this.#origins.set(origin.index, origin);
    this.#stated.add(origin, records);
    for (const record of records) {
      const task = taskOf(origin.index, record, this.#context.fromQueries);
      if (task) (this.#worklist ??= new Worklist()).add(task);
    }
  }

  /** Runs after all sources are staged and before any record reaches a sink. Loads the parser only if there is SQL. */
  async *edges(resolver: Resolver): AsyncGenerator<Version<Edge[]>> {
    if (!this.#worklist) return;
    const { signal, warn, note } = this.#context;
    const origins = this.#origins;
    const { Derivation } = await import('./derivation.ts');
    await using derivation = new Derivation(this.#worklist, {
      resolver,
      origins,
      signal,
      place: (origin, name) => this.#context.place(origin, name),
      isStated: (ref) => this.#stated.has(ref, resolver, origins),
    });
    let notSql = 0;
    for await (const { source, edges, warnings, isNotSql } of derivation.outcomes()) {
      for (const warning of warnings) warn(warning);
      if (isNotSql) notSql++;
      if (edges.length > 0) yield { value: edges, origin: origins.get(source)! };
    }
    if (notSql > 0) note(`Definitions that name no dialect and could not be read as SQL: ${notSql}.`);
  }

  [Symbol.dispose](): void {
    this.#worklist?.[Symbol.dispose]();
    this.#stated[Symbol.dispose]();
  }
}
