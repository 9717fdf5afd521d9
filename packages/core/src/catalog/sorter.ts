import type { Version } from './origin.ts';
import { groupByKey, type Staging, type VersionRow } from './staging.ts';

export interface SortOrder<Value, Stored extends object = object> {
  /** Records with the same outer key are stored together, and have to fit in memory. */
  outer(value: Value): string;
  inner?(value: Value): string;
  /** A shorter form in which to store records that have the same outer key. */
  pack?(values: Value[]): Stored;
  unpack?(stored: Stored): Value[];
}

/** Sorts any number of records on disk, and brings together those with the same keys in the order they were added. */
export function* sortVersions<Value>(
  staging: Staging,
  name: string,
  batches: Iterable<Version<Value[]>>,
  order: SortOrder<Value>,
): Generator<Version<Value>[]> {
  staging.run(`CREATE TABLE sorted_${name} (key TEXT, source INTEGER, carried INTEGER, body INTEGER)`);
  const insert = `INSERT INTO sorted_${name} VALUES (?, ?, ?, ?)`;
  for (const { value: batch, origin, carried } of batches) {
    for (const [key, values] of Map.groupBy(batch, (value) => order.outer(value))) {
      staging.run(insert, key, origin.index, Number(carried ?? false), staging.keep(order.pack?.(values) ?? values));
    }
  }
  const sql = `SELECT * FROM sorted_${name} ORDER BY key, carried, rowid`;
  for (const rows of groupByKey(staging.iterate<VersionRow & { key: string }>(sql))) {
    const byInnerKey = new Map<string, Version<Value>[]>();
    for (const row of rows) {
      const { value: stored, origin, carried } = staging.toVersion<Value[]>(row);
      const values = order.unpack?.(stored) ?? stored;
      for (const value of values)
        byInnerKey.getOrInsert(order.inner?.(value) ?? '', []).push({ value, origin, carried });
    }
    for (const key of [...byInnerKey.keys()].toSorted()) yield byInnerKey.get(key)!;
  }
}
