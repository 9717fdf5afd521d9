/* oxlint-disable no-unused-expressions -- a tagged template runs a statement */
import type { Origin } from '../catalog/origin.ts';
import type { Resolver } from '../catalog/resolver.ts';
import { openScratchDatabase } from '../io/scratch-database.ts';
import type { SourceRecord } from '../model/records.ts';
import { ownerKey, type Ref, refKey } from '../model/refs.ts';

const mayBeColumn = ({ ref }: Ref) => ref === 'column' || ref === 'id';

/** The columns whose direct lineage a source states. References are resolved only if someone asks. */
export class StatedColumns implements Disposable {
  readonly #database = openScratchDatabase(2);
  readonly #sql = this.#database.createTagStore();
  #isIndexed = false;

  constructor() {
    this.#database.exec(`
      CREATE TABLE batches (source INTEGER, refs TEXT);
      CREATE TABLE stated (key TEXT PRIMARY KEY) WITHOUT ROWID`);
  }

  add(origin: Origin, records: readonly SourceRecord[]): void {
    const refs: Ref[] = [];
    for (const record of records) {
      if (record.type === 'edge' && record.kind === 'direct' && mayBeColumn(record.from) && mayBeColumn(record.to)) {
        refs.push(record.to);
      }
    }
    if (refs.length > 0) this.#sql.run`INSERT INTO batches VALUES (${origin.index}, ${JSON.stringify(refs)})`;
  }

  /** Whether lineage is stated into this resolved column or, for a table, into any of its columns. */
  has(ref: Ref, resolver: Resolver, origins: ReadonlyMap<number, Origin>): boolean {
    if (!this.#isIndexed) this.#index(resolver, origins);
    return this.#sql.get`SELECT 1 FROM stated WHERE key = ${refKey(ref)}` !== undefined;
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }

  #index(resolver: Resolver, origins: ReadonlyMap<number, Origin>): void {
    this.#isIndexed = true;
    for (const { source, refs } of this.#sql.iterate`SELECT source, refs FROM batches`) {
      for (const given of JSON.parse(refs as string) as Ref[]) {
        const ref = resolver.resolve(given, origins.get(source as number)!);
        if (ref.ref === 'column')
          this.#sql.run`INSERT OR IGNORE INTO stated VALUES (${refKey(ref)}), (${ownerKey(ref)})`;
      }
    }
  }
}
