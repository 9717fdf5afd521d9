/* oxlint-disable no-unused-expressions -- a tagged template runs a statement */
import type { Origin } from '../catalog/origin.ts';
import type { Resolver } from '../catalog/resolver.ts';
import { openScratchDatabase } from '../io/scratch-database.ts';
import type { SourceRecord } from '../model/records.ts';
import { ownerKey, type Ref, refKey } from '../model/refs.ts';

const mayBeColumn = ({ ref }: Ref) => ref === 'column' || ref === 'id';

/** The ends of some edges. Those in `assets` count only if they turn out to be assets. */
interface Batch {
  any: Ref[];
  assets: string[];
}

/** The columns and assets whose direct lineage a source states. References are resolved only if someone asks. */
export class StatedLineage implements Disposable {
  readonly #database = openScratchDatabase(2);
  readonly #sql = this.#database.createTagStore();
  #isIndexed = false;

  constructor() {
    this.#database.exec(`
      CREATE TABLE batches (source INTEGER, refs TEXT);
      CREATE TABLE stated (key TEXT PRIMARY KEY) WITHOUT ROWID`);
  }

  add(origin: Origin, records: readonly SourceRecord[]): void {
    const refs: Batch = { any: [], assets: [] };
    for (const record of records) {
      if (record.type !== 'edge' || record.kind !== 'direct' || record.from.ref === 'sql') continue;
      if (mayBeColumn(record.from) && mayBeColumn(record.to)) refs.any.push(record.to);
      else if (record.to.ref === 'asset' || record.to.ref === 'id') refs.assets.push(record.to.id);
    }
    if (refs.any.length + refs.assets.length > 0)
      this.#sql.run`INSERT INTO batches VALUES (${origin.index}, ${JSON.stringify(refs)})`;
  }

  /** Whether lineage is stated into this resolved column or asset or, for a table, into any of its columns. */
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
      const { any, assets } = JSON.parse(refs as string) as Batch;
      const resolve = (ref: Ref) => resolver.resolve(ref, origins.get(source as number)!);
      const ends = [
        ...any.map(resolve).filter(({ ref }) => ref === 'column' || ref === 'asset'),
        ...assets.map((id) => resolve({ ref: 'id', id })).filter(({ ref }) => ref === 'asset'),
      ];
      for (const ref of ends) this.#sql.run`INSERT OR IGNORE INTO stated VALUES (${refKey(ref)}), (${ownerKey(ref)})`;
    }
  }
}
