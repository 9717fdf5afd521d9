import { LRUCache } from 'lru-cache';
import type { Diagnostics } from '../faults/diagnostic.ts';
import { LIMITS } from '../io/limits.ts';
import { type Asset, type Column, columnPath } from '../model/records.ts';
import { decodeColumns } from './column-codec.ts';
import { ID_SEPARATORS, type Staging } from './staging.ts';

const CACHED_COLUMNS = 200_000;

export interface ColumnPlace {
  /** The key of its table. */
  key: string;
  path: string[];
}

/** Finds columns by their source's own id. */
export class ColumnIds {
  readonly #staging: Staging;
  /** The paths of the columns directly under a table or column, by id. */
  readonly #children = new LRUCache<string, Map<string, string[]>>({
    maxSize: CACHED_COLUMNS,
    sizeCalculation: (paths) => Math.min(paths.size + 1, CACHED_COLUMNS),
  });

  constructor(staging: Staging) {
    this.#staging = staging;
  }

  find(source: number, id: string, depth = 0): ColumnPlace | undefined {
    // The limit also ends a cycle of parents.
    if (depth > LIMITS.nesting) return undefined;
    for (const parent of this.#possibleParents(source, id)) {
      const path = this.#childrenOf(source, parent).get(id);
      if (!path) continue;
      const table = this.#staging.get<{ key: string }>(
        'SELECT key FROM tables WHERE handle = ? AND source = ?',
        parent,
        source,
      );
      if (table) return { key: table.key, path };
      const outer = this.find(source, parent, depth + 1);
      return outer && { key: outer.key, path: [...outer.path, ...path] };
    }
    return undefined;
  }

  /**
   * Records in `nested` the table of each list of columns whose parent is a column. Columns whose parent is neither
   * a table nor a column are kept as assets.
   */
  placeNestedColumns({ warn }: Diagnostics): void {
    const staging = this.#staging;
    staging.run('CREATE TABLE nested (key TEXT, source INTEGER, parent TEXT, within TEXT)');
    const parents = staging.iterate<{ source: number; parent: string }>(`
      SELECT DISTINCT parent, source FROM columns
      WHERE NOT EXISTS (SELECT 1 FROM tables WHERE handle = parent AND tables.source = columns.source)`);
    for (const { source, parent } of parents) {
      const place = this.find(source, parent);
      if (place) {
        staging.run('INSERT INTO nested VALUES (?, ?, ?, ?)', place.key, source, parent, JSON.stringify(place.path));
        continue;
      }
      const orphans = this.columnsUnder(source, parent);
      for (const { name } of orphans) {
        const message = `the column "${name}" belongs to "${parent}", which is not a table or column in the input`;
        warn({
          code: 'orphan-column',
          message,
          hint: 'It is kept as an asset of kind field. Check that the export is whole.',
        });
      }
      staging.add(
        staging.origins[source]!,
        orphans.map((column) => asField(column, parent)),
      );
    }
    staging.run('CREATE INDEX nested_by_key ON nested (key)');
  }

  /** The columns that were staged apart from their parent. */
  columnsUnder(source: number, parent: string): Column[] {
    const sql = 'SELECT body FROM columns WHERE parent = ? AND source = ?';
    return this.columnsAt(
      this.#staging.all<{ body: number }>(sql, parent, source).map(({ body }) => body),
      parent,
    );
  }

  /** The columns at these places of the scratch file, in the order in which they were staged. */
  columnsAt(places: number[], parent: string): Column[] {
    const lists = places.sort((a, b) => a - b).map((place) => decodeColumns(this.#staging.texts.get(place), parent));
    return lists.length === 1 ? lists[0]! : lists.flat();
  }

  *#possibleParents(source: number, id: string): Generator<string> {
    const odd = this.#staging.get<{ parent: string }>(
      'SELECT parent FROM odd_ids WHERE id = ? AND source = ?',
      id,
      source,
    );
    if (odd) yield odd.parent;
    for (let at = id.length - 1; at > 0; at--) if (ID_SEPARATORS.includes(id[at]!)) yield id.slice(0, at);
  }

  #childrenOf(source: number, parent: string): Map<string, string[]> {
    const cacheKey = `${source} ${parent}`;
    let paths = this.#children.get(cacheKey);
    if (paths) return paths;
    const sql = 'SELECT columns FROM tables WHERE handle = ? AND source = ? AND columns IS NOT NULL';
    const inline = this.columnsAt(
      this.#staging.all<{ columns: number }>(sql, parent, source).map(({ columns }) => columns),
      parent,
    );
    paths = new Map();
    for (const column of [...inline, ...this.columnsUnder(source, parent)]) {
      if (column.id) paths.getOrInsert(column.id, columnPath(column));
    }
    this.#children.set(cacheKey, paths);
    return paths;
  }
}

function asField(column: Column, parent: string): Asset {
  const { within, dataType, nullable, primaryKey, partitionKey, position, ...details } = column;
  const own = Object.entries({ within, dataType, nullable, primaryKey, partitionKey, position });
  const properties = { ...Object.fromEntries(own.filter(([, value]) => value !== undefined)), ...column.properties };
  return {
    type: 'asset',
    kind: 'field',
    ...details,
    id: column.id ?? [parent, ...columnPath(column)].join('.'),
    parent: { ref: 'id', id: parent },
    ...(Object.keys(properties).length > 0 && { properties: properties as Asset['properties'] }),
  };
}
