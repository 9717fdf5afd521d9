import type { Version } from './origin.ts';
import { groupByKey, type Staging, type VersionRow } from './staging.ts';

/** Sorts any number of records on disk, and brings together those with the same key in the order they were added. */
export function* sortVersions<Value>(
  staging: Staging,
  name: string,
  versions: Iterable<Version<Value>>,
  keyOf: (value: Value) => string,
): Generator<Version<Value>[]> {
  staging.run(`CREATE TABLE sorted_${name} (key TEXT, source INTEGER, carried INTEGER, body TEXT)`);
  const insert = `INSERT INTO sorted_${name} VALUES (?, ?, ?, ?)`;
  for (const { value, origin, carried } of versions) {
    staging.run(insert, keyOf(value), origin.index, Number(carried ?? false), JSON.stringify(value));
  }
  const rows = staging.iterate<VersionRow & { key: string }>(
    `SELECT * FROM sorted_${name} ORDER BY key, carried, rowid`,
  );
  for (const group of groupByKey(rows)) yield group.map((row) => staging.toVersion<Value>(row));
}
