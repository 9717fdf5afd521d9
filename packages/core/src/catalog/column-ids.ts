import type { Diagnostics } from '../faults/diagnostic.ts';
import { LIMITS } from '../io/limits.ts';
import { type Asset, type Column, columnPath } from '../model/records.ts';
import { cached } from './cached.ts';
import { decodeColumns } from './column-codec.ts';
import { ID_SEPARATORS, type Staging } from './staging.ts';

const CACHED_COLUMNS = 200_000;

export interface ColumnPlace {
  /** The key of its table. */
  key: string;
  path: string[];
}

interface Children {
  /** Set if the parent is a table. */
  key: string | undefined;
  /** The paths of the columns directly under it, by id. */
  paths: Map<string, string[]>;
}

/** Finds columns by their source's own id. */
export class ColumnIds {
  readonly #staging: Staging;
  readonly #hasOddIds: boolean;
  /** For each source, by the id of a table or column. */
  readonly #childrenOf: ((parent: string) => Children)[];

  constructor(staging: Staging) {
    this.#staging = staging;
    this.#hasOddIds = Boolean(staging.get('SELECT 1 FROM odd_ids'));
    this.#childrenOf = staging.origins.map(({ index }) =>
      cached(
        CACHED_COLUMNS,
        (parent) => this.#readChildren(index, parent),
        ({ paths }) => paths.size,
      ),
    );
  }

  find(source: number, id: string, depth = 0): ColumnPlace | undefined {
    // The limit also ends a cycle of parents.
    if (depth > LIMITS.nesting) return undefined;
    const sql = 'SELECT parent FROM odd_ids WHERE id = ? AND source = ?';
    const odd = this.#hasOddIds && this.#staging.get<{ parent: string }>(sql, id, source);
    let place = odd ? this.#findUnder(source, odd.parent, id, depth) : undefined;
    for (let at = id.length - 1; at > 0 && !place; at--) {
      if (ID_SEPARATORS.includes(id[at]!)) place = this.#findUnder(source, id.slice(0, at), id, depth);
    }
    return place;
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

  #findUnder(source: number, parent: string, id: string, depth: number): ColumnPlace | undefined {
    const { key, paths } = this.#childrenOf[source]!(parent);
    const path = paths.get(id);
    if (!path) return undefined;
    if (key !== undefined) return { key, path };
    const outer = this.find(source, parent, depth + 1);
    return outer && { key: outer.key, path: [...outer.path, ...path] };
  }

  #readChildren(source: number, parent: string): Children {
    const sql = 'SELECT key, columns FROM tables WHERE handle = ? AND source = ?';
    const tables = this.#staging.all<{ key: string; columns: number | null }>(sql, parent, source);
    const inline = this.columnsAt(
      tables.flatMap(({ columns }) => columns ?? []),
      parent,
    );
    const paths = new Map<string, string[]>();
    for (const column of [...inline, ...this.columnsUnder(source, parent)]) {
      if (column.id) paths.getOrInsert(column.id, columnPath(column));
    }
    return { key: tables[0]?.key, paths };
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
