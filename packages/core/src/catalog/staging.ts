import type { StatementSync } from 'node:sqlite';
import { openScratchDatabase } from '../io/scratch-database.ts';
import { ScratchFile } from '../io/scratch-file.ts';
import { foldCase, nameKey } from '../model/names.ts';
import type { Asset, Column, Columns, Edge, Event, Grant, Metric, Table, User } from '../model/records.ts';
import { encodeColumns } from './column-codec.ts';
import type { Origin, Version } from './origin.ts';

/** Records that are only read back in order, and so are stored a batch to a row. */
export type Spooled = Edge | User | Grant | Event | Metric;
export type Staged = Table | Columns | Asset | Spooled;

/** The columns that `toVersion` needs. */
export interface VersionRow {
  source: number;
  carried: number;
  body: number;
}

/** Characters that usually stand between a parent's id and the rest of a column's. */
export const ID_SEPARATORS = './:#|';

// A `body`, and a table's `columns`, are places in the scratch file.
// `key` is what records merge by. A table's starts as `own`, the key of its name as given, and an asset's as its id.
// `handle` is a table's id, or a stand-in. `odd_ids` holds the few column ids that do not extend their parent's id;
// the others are found from the id itself, which spares an index entry for each column.
const SCHEMA = `
  CREATE TABLE tables (
    seq INTEGER PRIMARY KEY, source INTEGER, carried INTEGER, key TEXT, own TEXT, folded TEXT,
    handle TEXT, id TEXT, kind TEXT, body INTEGER, columns INTEGER);
  CREATE TABLE columns (source INTEGER, parent TEXT, body INTEGER);
  CREATE TABLE odd_ids (id TEXT, source INTEGER, parent TEXT);
  CREATE TABLE assets (
    seq INTEGER PRIMARY KEY, source INTEGER, carried INTEGER, key TEXT, id TEXT, kind TEXT, instance TEXT,
    place TEXT, body INTEGER);
  CREATE TABLE spooled (seq INTEGER PRIMARY KEY, type TEXT, source INTEGER, carried INTEGER, body INTEGER)`;

const INDEXES = `
  CREATE INDEX tables_by_name ON tables (folded, own, source);
  CREATE INDEX tables_by_handle ON tables (handle, source);
  CREATE INDEX tables_by_key ON tables (key, carried);
  CREATE INDEX columns_by_parent ON columns (parent, source, body);
  CREATE INDEX odd_ids_by_id ON odd_ids (id, source);
  CREATE INDEX assets_by_id ON assets (id);
  CREATE INDEX assets_by_place ON assets (place) WHERE place IS NOT NULL;
  CREATE INDEX assets_by_key ON assets (key, carried)`;

/** A stored list costs about as much as this many columns, so shorter ones are held in the hope that they grow. */
const SHORT_LIST = 6;
const MAX_HELD_COLUMNS = 200_000;

type Parameter = string | number | null;

/** Holds records as their sources gave them, in a temporary database, so that memory does not grow with the input. */
export class Staging implements Disposable {
  readonly origins: readonly Origin[];
  readonly texts = new ScratchFile();
  readonly #database = openScratchDatabase(48);
  readonly #statements = new Map<string, StatementSync>();
  #unnamedTables = 0;
  /** Columns that came apart from their parent and are not stored yet. */
  #loose = { source: 0, count: 0, byParent: new Map<string, Column[]>() };

  constructor(origins: readonly Origin[]) {
    this.origins = origins;
    this.#database.exec(SCHEMA);
  }

  add({ index: source }: Origin, records: readonly Staged[], isCarried = false): void {
    const carried = Number(isCarried);
    if (source !== this.#loose.source) this.#storeLooseColumns(source);
    const loose = this.#loose;
    const spooled = new Map<string, Spooled[]>();
    let parentId: string | undefined;
    let siblings: Column[] = [];
    for (const record of records) {
      if (record.type === 'columns') {
        if (record.parentId !== parentId) siblings = loose.byParent.getOrInsert((parentId = record.parentId), []);
        for (const column of record.columns) siblings.push(column);
        loose.count += record.columns.length;
      } else if (record.type === 'table') this.#addTable(source, carried, record);
      else if (record.type === 'asset') this.#addAsset(source, carried, record);
      else spooled.getOrInsert(record.type, []).push(record);
    }
    const isScattered = loose.byParent.size > 64 && loose.count < SHORT_LIST * loose.byParent.size;
    if (!isScattered || loose.count > MAX_HELD_COLUMNS) this.#storeLooseColumns(source);
    for (const [type, batch] of spooled) {
      this.run('INSERT INTO spooled VALUES (NULL, ?, ?, ?, ?)', type, source, carried, this.keep(batch));
    }
  }

  /** Call once the sources have been read: indexes built in one go cost least. */
  buildIndexes(): void {
    this.#storeLooseColumns(0);
    this.#database.exec(INDEXES);
  }

  /** The batches of one type, in the order in which they were added. */
  *spooled<Type extends Spooled['type']>(type: Type): Generator<Version<Extract<Spooled, { type: Type }>[]>> {
    for (const row of this.iterate<VersionRow>(
      'SELECT source, carried, body FROM spooled WHERE type = ? ORDER BY seq',
      type,
    )) {
      yield this.toVersion(row);
    }
  }

  /** Returns the `body` for a row. */
  keep(value: object): number {
    return this.texts.put(JSON.stringify(value));
  }

  toVersion<Value>({ source, carried, body }: VersionRow): Version<Value> {
    return { value: JSON.parse(this.texts.get(body)) as Value, origin: this.origins[source]!, carried: carried === 1 };
  }

  run(sql: string, ...parameters: Parameter[]): void {
    this.#statement(sql).run(...parameters);
  }

  get<Row>(sql: string, ...parameters: Parameter[]): Row | undefined {
    return this.#statement(sql).get(...parameters) as Row | undefined;
  }

  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.#statement(sql).all(...parameters) as Row[];
  }

  iterate<Row>(sql: string, ...parameters: Parameter[]): IteratorObject<Row> {
    return this.#database.prepare(sql).iterate(...parameters) as IteratorObject<unknown> as IteratorObject<Row>;
  }

  [Symbol.dispose](): void {
    this.#database.close();
    this.texts[Symbol.dispose]();
  }

  #statement(sql: string): StatementSync {
    return this.#statements.get(sql) ?? this.#statements.getOrInsert(sql, this.#database.prepare(sql));
  }

  #storeLooseColumns(nextSource: number): void {
    const { source, byParent } = this.#loose;
    this.#loose = { source: nextSource, count: 0, byParent: new Map() };
    for (const [parent, columns] of byParent) {
      this.run('INSERT INTO columns VALUES (?, ?, ?)', source, parent, this.texts.put(encodeColumns(columns, parent)));
      this.#indexOddIds(source, parent, columns);
    }
  }

  #addTable(source: number, carried: number, table: Table): void {
    const key = nameKey(table.name);
    const handle = table.id ?? `\u0001${this.#unnamedTables++}`;
    const values = [
      key,
      key,
      foldCase(table.name.table),
      handle,
      table.id ?? null,
      table.kind ?? null,
      this.keep({ ...table, name: undefined, columns: undefined }),
      table.columns ? this.texts.put(encodeColumns(table.columns, handle)) : null,
    ];
    this.run('INSERT INTO tables VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)', source, carried, ...values);
    if (table.columns) this.#indexOddIds(source, handle, table.columns);
  }

  #addAsset(source: number, carried: number, asset: Asset): void {
    const { id, kind, instance, database, name } = asset;
    const place = kind === 'database' || kind === 'schema' ? JSON.stringify([kind, instance, database, name]) : null;
    const values = [id, id, kind, instance ?? null, place, this.keep(asset)];
    this.run('INSERT INTO assets VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)', source, carried, ...values);
  }

  #indexOddIds(source: number, parent: string, columns: readonly Column[]): void {
    for (const { id } of columns) {
      if (
        id === undefined ||
        (ID_SEPARATORS.includes(id[parent.length] ?? '?') && id.slice(0, parent.length) === parent)
      )
        continue;
      this.run('INSERT INTO odd_ids VALUES (?, ?, ?)', id, source, parent);
    }
  }
}

/** Gathers each run of rows that have the same key. */
export function* groupByKey<Row extends { key: string }>(rows: Iterable<Row>): Generator<Row[]> {
  let group: Row[] = [];
  for (const row of rows) {
    if (group.length > 0 && group[0]!.key !== row.key) {
      yield group;
      group = [];
    }
    group.push(row);
  }
  if (group.length > 0) yield group;
}
