import { hash } from 'node:crypto';
import {
  dottedId,
  type Edge,
  inBatches,
  type LayoutName,
  type LayoutRow,
  type Location,
  type SourceRecord,
  SpillMap,
  tableName,
} from '@metaferry/core';
import * as z from 'zod';
import { assetKindOf, isTableType, nextDdlId } from '../mapping/addresses.ts';
import { decodeValue, FIELD_PREFIX, LINK_PREFIX, linkPropertyName, QUERY_PREFIX } from '../mapping/property-values.ts';
import { toAsset } from './asset.ts';
import { objectAddress } from './details.ts';
import type { Directory, TableOwner } from './directory.ts';
import type { LayoutFile } from './layout-files.ts';
import { edgeRemainderSchema, LinkReader, sourceOf, targetOf } from './links.ts';
import { RowStore } from './row-store.ts';
import { emptyCell, type Entry, type ReadContext, readEntries } from './rows.ts';
import { restatedName, toTable } from './table.ts';
import { toUser } from './user.ts';

const PROPERTY_TYPES = ['BOOLEAN', 'STRING', 'INTEGER', 'JSON'] as const;

type Definition = { layout: 'ddl' | 'history'; entry: Entry<'ddl' | 'history'> };

/** Reads the layouts that describe tables, assets and users, and the links between them. It fills the directory. */
export class SnapshotReader implements Disposable {
  readonly #files: readonly LayoutFile[];
  readonly #context: ReadContext;
  readonly #directory: Directory;
  readonly #links: LinkReader;
  readonly #store = new RowStore();
  /** The ddl and history rows of other things than tables, which wait for the `metaferry.ddl` properties. */
  readonly #definitions = new SpillMap();
  /** The asset that each such property gives a ddl row to. */
  readonly #claims = new SpillMap();
  /** What properties say of links, and of edges that start at a query, by target and property name. */
  readonly #remainders = new SpillMap();

  constructor(files: readonly LayoutFile[], context: ReadContext, directory: Directory) {
    this.#files = files;
    this.#context = context;
    this.#directory = directory;
    this.#links = new LinkReader(directory, context.options);
  }

  async *read(): AsyncGenerator<SourceRecord[]> {
    const directory = this.#directory;
    await this.#gatherColumnsAndKeys();
    await this.#gatherDefinitions();
    await this.#each('users', (entry, where) => {
      const name = entry.row.USERNAME ?? entry.row.EMAIL ?? entry.row.USER_ID;
      if (name) this.#store.add({ owner: directory.addUser(name) }, 'users', entry);
      else this.#context.invalid(emptyCell('USERNAME', where));
    });
    await this.#each('objects', (entry) => {
      this.#store.add(directory.addObject(objectAddress(entry.row), entry.row.NAME ?? ''), 'objects', entry);
    });
    await this.#each('properties', (entry, where) => this.#gatherProperty(entry, where));
    this.#placeDefinitions();
    for await (const batch of readEntries(this.#files, 'links', this.#context)) {
      yield batch.flatMap(({ entry }) => this.#readLink(entry));
    }
    yield* inBatches(this.#assemble());
  }

  [Symbol.dispose](): void {
    for (const held of [this.#store, this.#definitions, this.#claims, this.#remainders]) held[Symbol.dispose]();
  }

  async #each<Name extends LayoutName>(layout: Name, take: (entry: Entry<Name>, where: Location) => void) {
    for await (const batch of readEntries(this.#files, layout, this.#context)) {
      for (const { entry, where } of batch) take(entry, where);
    }
  }

  async #gatherColumnsAndKeys(): Promise<void> {
    let last: TableOwner | undefined;
    for (const layout of ['columns', 'keys'] as const) {
      await this.#each(layout, (entry, where) => {
        const { DATABASENAME: database, SCHEMANAME: schema, TABLENAME: table, COLUMNNAME } = entry.row;
        if (!COLUMNNAME && 'DATATYPE' in entry.row) return this.#context.invalid(emptyCell('COLUMNNAME', where));
        if (!last || last.name.table !== table || last.name.schema !== schema || last.name.database !== database) {
          last = this.#directory.addTable(tableName({ database, schema, table: table! }));
        }
        if (layout === 'columns') {
          // The owner has the table's name, which is half of the text of the largest file.
          const { TYPE, DATATYPE, NULLABLE } = entry.row as LayoutRow<'columns'>;
          entry.row = { TYPE, COLUMNNAME, DATATYPE, NULLABLE };
        }
        this.#store.add({ owner: last }, layout, entry);
      });
    }
  }

  async #gatherDefinitions(): Promise<void> {
    const { options } = this.#context;
    for (const layout of ['ddl', 'history'] as const) {
      await this.#each(layout, (entry) => {
        const { DATABASENAME: database, SCHEMANAME: schema, OBJECT_NAME, OBJECT_TYPE: type } = entry.row;
        const name = tableName({ database, schema, table: OBJECT_NAME! });
        const isTable =
          !type ||
          isTableType(type, options) ||
          (assetKindOf(type, undefined, options) === 'other' && this.#directory.hasTable(name));
        if (isTable) return this.#store.add({ owner: this.#directory.addTable(name) }, layout, entry);
        // Keyed by content, so that a repeated row is not taken for an overload.
        const definition = JSON.stringify({ layout, entry } satisfies Definition);
        this.#definitions.set(hash('sha256', definition), definition);
      });
    }
  }

  #placeDefinitions(): void {
    using overloads = new SpillMap();
    for (const [, text] of this.#definitions) {
      const { layout, entry } = JSON.parse(text) as Definition;
      const { DATABASENAME, SCHEMANAME, OBJECT_NAME, OBJECT_TYPE } = entry.row;
      const parts = [DATABASENAME, SCHEMANAME, OBJECT_NAME];
      const type = OBJECT_TYPE!;
      const id = layout === 'ddl' ? nextDdlId(overloads, type, parts) : dottedId(parts);
      const owner = this.#directory.addAsset({ type, id: this.#claims.get(JSON.stringify([type, id])) ?? id });
      this.#store.add({ owner }, layout, entry);
    }
  }

  #gatherProperty(entry: Entry<'properties'>, where: Location): void {
    const { row } = entry;
    const stated = row.TYPE?.trim().toUpperCase();
    if (stated !== undefined) row.TYPE = PROPERTY_TYPES.find((type) => type === stated);
    let value = decodeValue(row);
    if (value === undefined || (stated && !row.TYPE)) {
      const message = row.TYPE ? `the value is not of type ${row.TYPE}` : `${stated} is not a type of property`;
      this.#context.warn({ ...where, code: 'property-type', field: 'TYPE', message, hint: 'It is kept as a STRING.' });
      row.TYPE = 'STRING';
      value = row.VALUE ?? '';
    }

    const address = objectAddress(row);
    const name = row.NAME ?? '';
    if ((name.startsWith(LINK_PREFIX) || name.startsWith(QUERY_PREFIX)) && z.validate(edgeRemainderSchema, value)) {
      return this.#remainders.set(JSON.stringify([address.type, address.id, name]), row.VALUE!);
    }
    const subject = this.#directory.addPropertyHolder(address);
    this.#store.add(subject, 'properties', entry);
    const { owner, path } = subject;
    if (path || typeof value !== 'string' || !name.startsWith(FIELD_PREFIX)) return;
    const field = name.slice(FIELD_PREFIX.length);
    if (owner.type === 'asset' && field === 'ddl') this.#claims.set(JSON.stringify([address.type, value]), address.id);
    if (owner.type === 'table' && (field === 'instance' || field === 'database')) {
      this.#directory.rename(owner, restatedName(owner.name, { [field]: value }));
    }
  }

  /** A link that gives a parent or an owner is stored for its record; any other is an edge. */
  #readLink(entry: Entry<'links'>): Edge[] {
    const { type, id } = targetOf(entry.row);
    const remainder = this.#remainders.get(JSON.stringify([type, id, linkPropertyName(entry.row)]));
    if (remainder) return [this.#links.toEdge(entry, JSON.parse(remainder) as Partial<Edge>)];
    const subject = this.#links.isHierarchy(entry.row) ? this.#directory.find(sourceOf(entry.row)) : undefined;
    if (!subject || subject.owner.type === 'user') return [this.#links.toEdge(entry)];
    this.#store.add(subject, 'links', entry);
    return [];
  }

  *#assemble(): Generator<SourceRecord> {
    const { options: conventions, warn } = this.#context;
    const assembly = { conventions, warn, links: this.#links };
    for (const { owner, entries } of this.#store.groups()) {
      if (owner.type === 'table') yield* toTable(owner.name, entries, assembly);
      else if (owner.type === 'asset') yield* toAsset(owner.id, owner.address, entries, assembly);
      else yield toUser(owner.name, entries, conventions);
    }
    for (const [key, value] of this.#remainders) {
      const [type, id, name] = JSON.parse(key) as [string, string, string];
      if (!name.startsWith(QUERY_PREFIX)) continue;
      const { from, ...remainder } = JSON.parse(value) as Partial<Edge>;
      if (from)
        yield { type: 'edge', kind: 'direct', from, to: this.#directory.resolve({ type, id }).ref, ...remainder };
    }
  }
}
