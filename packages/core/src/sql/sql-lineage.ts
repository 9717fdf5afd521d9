import type { Origin, Version } from '../catalog/origin.ts';
import type { Resolver } from '../catalog/resolver.ts';
import type { Diagnostics } from '../faults/diagnostic.ts';
import type { TableName } from '../model/names.ts';
import type { Edge, SourceRecord } from '../model/records.ts';

export interface SqlLineageContext extends Diagnostics {
  signal: AbortSignal;
  /** Also find lineage in query records. */
  fromQueries: boolean;
  /** Applies a source's instance, defaults and rename rules to a name found in its SQL. */
  place(origin: Origin, name: TableName): TableName;
}

/** Finds lineage in the SQL text that sources hand over, against the merged catalog. */
export class SqlLineage implements Disposable {
  constructor(_context: SqlLineageContext) {}

  /** Sees every batch that a source yields, and remembers its scripts, definitions, `sql` references and queries. */
  collect(_origin: Origin, _records: readonly SourceRecord[]): void {}

  /** Runs after all sources are staged and before any record reaches a sink. Loads the parser only if there is SQL. */
  async *edges(_resolver: Resolver): AsyncGenerator<Version<Edge[]>> {}

  [Symbol.dispose](): void {}
}
