import type { Diagnostics } from '../faults/diagnostic.ts';
import { describeRecord, recordKey } from '../model/items.ts';
import { nameFromKey, nameKey, type TableName } from '../model/names.ts';
import type { Asset, Event, ForeignKey, Metric, SnapshotRecord, Table } from '../model/records.ts';
import { type Ref, REF_FIELDS, type RefTo } from '../model/refs.ts';
import { parentsFirst } from './asset-order.ts';
import { ColumnIds } from './column-ids.ts';
import { EDGE_ORDER } from './edge-order.ts';
import { mergeColumns } from './merge-columns.ts';
import { mergeFields, sourceNames } from './merge-fields.ts';
import type { Origin, Version } from './origin.ts';
import { settleAssetIds, settleTableIds } from './own-ids.ts';
import { Resolver } from './resolver.ts';
import { type SortOrder, sortVersions } from './sorter.ts';
import { groupByKey, type Spooled, type Staging, type VersionRow } from './staging.ts';
import { FragmentReader } from './table-fragments.ts';
import { settleTableIdentity } from './table-identity.ts';

/** The merged view of what was staged. Tables and assets must all be staged before it is made; edges may follow. */
export class Catalog {
  readonly resolver: Resolver;
  /** Two tables that differ only in instance, if there are any. */
  readonly instanceClash: [TableName, TableName] | undefined;
  readonly #staging: Staging;
  readonly #fragments: FragmentReader;
  readonly #warn: Diagnostics['warn'];

  constructor(staging: Staging, diagnostics: Diagnostics) {
    this.#staging = staging;
    this.#warn = diagnostics.warn;
    staging.buildIndexes();
    this.instanceClash = settleTableIdentity(staging, diagnostics);
    settleTableIds(staging, diagnostics);
    const columnIds = new ColumnIds(staging);
    columnIds.placeNestedColumns(diagnostics);
    settleAssetIds(staging, diagnostics);
    this.#fragments = new FragmentReader(staging, columnIds);
    this.resolver = new Resolver(staging, this.#fragments, columnIds);
  }

  /** The estate as it stands, in the order that sinks are promised. Read it once. */
  *snapshot(): Generator<SnapshotRecord> {
    yield* parentsFirst(this.#assets(), this.#warn);
    yield* this.#tables();
    yield* this.#sorted('user', { outer: recordKey });
    yield* this.#sorted('edge', EDGE_ORDER);
    yield* this.#sorted('grant', { outer: recordKey });
  }

  /** Events and metrics as they were read, with their references resolved. */
  *activity(): Generator<Version<(Event | Metric)[]>> {
    yield* this.#resolved('event');
    yield* this.#resolved('metric');
  }

  *#assets(): Generator<Asset> {
    const sql = 'SELECT key, source, carried, body FROM assets ORDER BY key, carried, seq';
    for (const rows of groupByKey(this.#staging.iterate<VersionRow & { key: string }>(sql))) {
      const versions = rows.map((row) => this.#staging.toVersion<Asset>(row));
      for (const { value, origin } of versions) {
        value.id = rows[0]!.key;
        this.#resolveRefs(value, origin);
      }
      yield this.#merge(versions);
    }
  }

  *#tables(): Generator<Table> {
    for (const { key, tables, columns } of this.#fragments.all()) {
      const name = nameFromKey(key);
      const foreignKeys = tables.flatMap(({ value, origin }) => {
        value.name = name;
        this.#resolveRefs(value, origin);
        return value.foreignKeys?.map((foreignKey) => this.#resolveForeignKey(name, foreignKey, origin)) ?? [];
      });
      const table = this.#merge(tables);
      const merged = mergeColumns(name, columns, this.#warn);
      if (merged.length > 0) table.columns = merged;
      if (foreignKeys.length > 0) table.foreignKeys = distinctForeignKeys(foreignKeys);
      yield table;
    }
  }

  *#sorted<Type extends 'user' | 'edge' | 'grant'>(type: Type, order: SortOrder<Extract<Spooled, { type: Type }>>) {
    for (const versions of sortVersions(this.#staging, type, this.#resolved(type), order)) {
      yield this.#merge(versions as Version<SnapshotRecord>[]);
    }
  }

  *#resolved<Type extends Spooled['type']>(type: Type) {
    for (const batch of this.#staging.spooled(type)) {
      for (const record of batch.value) this.#resolveRefs(record, batch.origin);
      yield batch;
    }
  }

  #merge<Merged extends SnapshotRecord>(versions: Version<Merged>[]): Merged {
    const merged = mergeFields(versions, describeRecord, this.#warn);
    merged.sources = sourceNames(versions);
    return merged;
  }

  #resolveRefs(record: Table | Asset | Spooled, origin: Origin): void {
    const refs = record as Partial<Record<(typeof REF_FIELDS)[number], Ref>>;
    for (const field of REF_FIELDS)
      if (refs[field]) refs[field] = this.resolver.resolve(refs[field], origin, this.#warn);
  }

  /** Gives a key's tables and columns the spelling that they have in the catalog. */
  #resolveForeignKey(table: TableName, key: ForeignKey, origin: Origin): ForeignKey {
    const { name: target } = this.resolver.resolve(
      { ref: 'table', name: key.target },
      origin,
      this.#warn,
    ) as RefTo<'table'>;
    const spell = (name: TableName) => (column: string) =>
      (this.resolver.resolve({ ref: 'column', name, column: [column] }, origin) as RefTo<'column'>).column[0]!;
    return {
      ...key,
      columns: key.columns.map(spell(table)),
      target,
      targetColumns: key.targetColumns.map(spell(target)),
    };
  }
}

/** Drops a key whose column pairs an earlier one has; a format without composite keys gives them pair by pair. */
function distinctForeignKeys(keys: ForeignKey[]): ForeignKey[] {
  const pairsOf = (key: ForeignKey) =>
    key.columns.map((column, index) => JSON.stringify([nameKey(key.target), column, key.targetColumns[index]]));
  const kept: { key: ForeignKey; pairs: string[] }[] = [];
  for (const key of keys) {
    const pairs = pairsOf(key);
    const same = kept.find(
      (other) =>
        (!key.name || !other.key.name || key.name === other.key.name) &&
        pairs.every((pair) => other.pairs.includes(pair)),
    );
    if (!same) kept.push({ key, pairs });
    else if (key.name) same.key.name = key.name;
  }
  return kept.map(({ key }) => key);
}
