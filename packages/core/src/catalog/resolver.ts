import type { Diagnostics } from '../faults/diagnostic.ts';
import type { TableKind } from '../model/kinds.ts';
import { displayName, foldCase, nameFromKey, nameKey, QUALIFIERS, type TableName } from '../model/names.ts';
import { type Asset, columnPath } from '../model/records.ts';
import { describeRef, type Ref, type RefTo } from '../model/refs.ts';
import { cached } from './cached.ts';
import type { ColumnIds } from './column-ids.ts';
import { columnKey, mergeColumns, pathKey } from './merge-columns.ts';
import { covers, NameMatcher } from './name-matcher.ts';
import type { Origin } from './origin.ts';
import type { Staging } from './staging.ts';
import type { FragmentReader } from './table-fragments.ts';
import { ambiguousName } from './table-identity.ts';

interface Named {
  key: string;
  name: TableName;
}
type ColumnEntry = { path: string[]; id: string | undefined };

/** Finds what references point to. It works once identity is settled. */
export class Resolver {
  readonly #staging: Staging;
  readonly #fragments: FragmentReader;
  readonly #columnIds: ColumnIds;

  constructor(staging: Staging, fragments: FragmentReader, columnIds: ColumnIds) {
    this.#staging = staging;
    this.#fragments = fragments;
    this.#columnIds = columnIds;
  }

  /** The reference as sinks get it. Pass `warn` to report one that matches nothing, or several things. */
  resolve(ref: Ref, origin: Origin, warn?: Diagnostics['warn']): Ref {
    if (ref.ref === 'user' || ref.ref === 'sql') return ref;
    if (ref.ref === 'id' || ref.ref === 'asset') {
      const found = this.#byId(origin.index, ref.id) ?? this.#byOthersId(ref.id);
      if (!found) warn?.(unresolved(ref));
      return found ?? { ref: 'id', id: ref.id, ...(ref.nativeType && { nativeType: ref.nativeType }) };
    }
    const tables = this.#candidates(nameKey(ref.name));
    if (tables.length !== 1) {
      warn?.(
        tables.length === 0
          ? unresolved(ref)
          : ambiguousName(
              describeRef(ref),
              tables.map(({ name }) => displayName(name)),
            ),
      );
      return { ...ref, external: true };
    }
    if (ref.ref === 'table') return this.#table(tables[0]!.key);
    const column = this.#column(tables[0]!.key, ref.column);
    if (column.external) warn?.(unresolved(ref));
    return column;
  }

  /** The names of a table's outermost columns in order, or undefined if the name does not mean exactly one table. */
  columnNames(name: TableName): string[] | undefined {
    const tables = this.#candidates(nameKey(name));
    if (tables.length !== 1) return undefined;
    const paths = this.#columns(tables[0]!.key).exact.values();
    return paths.flatMap(({ path }) => (path.length === 1 ? path : [])).toArray();
  }

  /** Whether the table may have columns besides those that its sources list. */
  hasUnlistedColumns(name: TableName): boolean {
    const tables = this.#candidates(nameKey(name));
    return tables.length === 1 && this.#columns(tables[0]!.key).isPartial;
  }

  readonly #candidates = cached(100_000, (ownKey): Named[] => {
    const name = nameFromKey(ownKey);
    const folded = foldCase(name.table);
    const same = this.#staging.get<{ key: string }>(
      'SELECT key FROM tables WHERE folded = ? AND own = ?',
      folded,
      ownKey,
    );
    if (same) return [{ key: same.key, name: nameFromKey(same.key) }];
    const { matcher } = this.#namesakes(folded);
    const fuller = matcher.match(name, (table) => covers(table.name, name));
    // `db.raw.orders` may mean `raw.orders`, but `raw.orders` is not taken for a bare `orders`.
    const innermost = QUALIFIERS.findLast((part) => name[part]);
    return fuller.length > 0 ? fuller : matcher.match(name, (table) => !innermost || Boolean(table.name[innermost]));
  });

  readonly #namesakes = cached(
    100_000,
    (folded) => {
      const matcher = new NameMatcher<Named>();
      const rows = this.#staging.all<{ key: string }>(
        'SELECT DISTINCT key FROM tables WHERE folded = ? ORDER BY key',
        folded,
      );
      for (const { key } of rows) matcher.add({ key, name: nameFromKey(key) });
      return { matcher, size: rows.length };
    },
    ({ size }) => 4 * size,
  );

  readonly #table = cached(100_000, (key): RefTo<'table'> => {
    const sql = 'SELECT id, kind FROM tables WHERE key = ? ORDER BY carried, seq';
    const rows = this.#staging.all<{ id: string | null; kind: TableKind | null }>(sql, key);
    const id = rows.find((row) => row.id)?.id;
    const kind = rows.find((row) => row.kind)?.kind;
    return { ref: 'table', name: nameFromKey(key), ...(id && { id }), ...(kind && { kind }) };
  });

  readonly #columns = cached(
    200_000,
    (key) => {
      // Conflicts are reported when the table itself is merged.
      const lists = this.#fragments.one(key).columns;
      const columns = mergeColumns(nameFromKey(key), lists, () => {});
      const isPartial = lists.every(({ origin, value }) =>
        value.every(({ position }) => origin.listsSomeColumns && position === undefined),
      );
      const exact = new Map(columns.map((column) => [columnKey(column), { path: columnPath(column), id: column.id }]));
      return { exact, isPartial, folded: undefined as Map<string, ColumnEntry[]> | undefined };
    },
    ({ exact }) => exact.size,
  );

  #column(key: string, path: string[]): RefTo<'column'> {
    const { name, kind } = this.#table(key);
    const columns = this.#columns(key);
    let found = columns.exact.get(pathKey(path));
    if (!found) {
      columns.folded ??= Map.groupBy(columns.exact.values(), (column) => foldCase(pathKey(column.path)));
      const alike = columns.folded.get(foldCase(pathKey(path)));
      if (alike?.length === 1) found = alike[0];
    }
    const ref: RefTo<'column'> = { ref: 'column', name, column: found?.path ?? path };
    if (found?.id) ref.id = found.id;
    if (kind) ref.kind = kind;
    if (!found) ref.external = true;
    return ref;
  }

  #byId(source: number, id: string): Ref | undefined {
    const column = this.#columnIds.find(source, id);
    return column ? this.#column(column.key, column.path) : this.#tableOrAsset(`${source} ${id}`);
  }

  readonly #byOthersId = cached(100_000, (id) =>
    this.#staging.origins
      .values()
      .map(({ index }) => this.#byId(index, id))
      .find(Boolean),
  );

  readonly #tableOrAsset = cached(100_000, (sourceAndId): Ref | undefined => {
    const source = Number.parseInt(sourceAndId);
    const id = sourceAndId.slice(sourceAndId.indexOf(' ') + 1);
    const staging = this.#staging;
    const table = staging.get<{ key: string }>('SELECT key FROM tables WHERE handle = ? AND source = ?', id, source);
    if (table) return this.#table(table.key);
    const asset = staging.get<{ key: string }>('SELECT key FROM assets WHERE id = ? AND source = ?', id, source);
    return asset && this.#asset(asset.key);
  });

  #asset(key: string): RefTo<'asset'> {
    const rows = this.#staging.all<{ body: number }>(
      'SELECT body FROM assets WHERE key = ? ORDER BY carried, seq',
      key,
    );
    const assets = rows.map(({ body }) => JSON.parse(this.#staging.texts.get(body)) as Asset);
    const kind = assets.find((asset) => asset.kind !== 'other')?.kind ?? 'other';
    const nativeType = assets.find((asset) => asset.nativeType !== undefined)?.nativeType;
    return { ref: 'asset', id: key, kind, name: assets[0]!.name, ...(nativeType !== undefined && { nativeType }) };
  }
}

const unresolved = (ref: Ref) => ({
  code: 'unresolved-reference',
  message: `${describeRef(ref)} is referred to, but is not in the input`,
  hint: 'The reference is kept as it is. Add the source that has it, or ignore this if it lies outside.',
});
