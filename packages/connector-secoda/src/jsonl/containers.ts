import { type Asset, SpillMap, type Table, tableName } from '@metaferry/core';

/**
 * Completes the names of tables and schemas that say where they lie only through their parent. Without that, tables of
 * one title in different schemas would merge.
 */
export class Containers implements Disposable {
  readonly #byId = new SpillMap();
  readonly #held = new SpillMap();
  #heldCount = 0;

  /** Takes note of a record, and says whether it is held back until `release`. */
  holds(record: Table | Asset): boolean {
    if (record.kind === 'database' || record.kind === 'schema') {
      const { kind, name, database, parent } = record;
      this.#byId.set(record.id, JSON.stringify({ kind, name, database, parent }));
    }
    const isPartial =
      record.type === 'table'
        ? !record.name.database || !record.name.schema
        : record.kind === 'schema' && !record.database;
    if (!isPartial || !record.parent) return false;
    this.#held.set(String(this.#heldCount++), JSON.stringify(record));
    return true;
  }

  /** The held records. Call it once every database and schema has been seen. */
  *release(): Generator<Table | Asset> {
    for (const [, text] of this.#held) {
      const record = JSON.parse(text) as Table | Asset;
      const parent = this.#parentOf(record);
      const schema = parent?.kind === 'schema' ? parent : undefined;
      const outermost = schema ? this.#parentOf(schema) : parent;
      const database = schema?.database ?? (outermost?.kind === 'database' ? outermost.name : undefined);
      if (record.type === 'table') record.name = tableName({ database, schema: schema?.name, ...record.name });
      else record.database = database;
      yield record;
    }
  }

  [Symbol.dispose](): void {
    this.#byId[Symbol.dispose]();
    this.#held[Symbol.dispose]();
  }

  #parentOf({ parent }: Pick<Asset, 'parent'>): Pick<Asset, 'kind' | 'name' | 'database' | 'parent'> | undefined {
    const text = parent?.ref === 'id' && this.#byId.get(parent.id);
    return text ? (JSON.parse(text) as Asset) : undefined;
  }
}
