import {
  type Diagnostics,
  displayName,
  LIMITS,
  nameKey,
  openScratchDatabase,
  type SourceRecord,
  SpillMap,
  type Table,
  tableKindOf,
  tableName,
  type TableName,
} from '@metaferry/core';
import { isTableKind, type Kind, statedKind } from '../format/kinds.ts';
import { OWN } from '../format/metadata.ts';
import { type Place, placeWithin, tablePlace } from '../format/places.ts';
import type { Structure } from '../format/schema.ts';
import { Spool } from '../spool.ts';
import { otherParents, toAsset, toTable } from './records.ts';

/** What a structure's children need to know of it. */
export interface Container extends Pick<Structure, 'name' | 'type' | 'group' | 'system' | 'file'> {
  kind: Kind;
  /** Its fields are columns. A structure of unknown kind becomes a table when it gets the first. */
  takesColumns: boolean;
  parent?: string;
}

/**
 * The structures that are not columns. They wait until the load has been read, since a table's name depends on its
 * ancestors and on its namesakes.
 */
export class Containers implements Disposable {
  readonly #diagnostics: Diagnostics;
  readonly #resources = new DisposableStack();
  readonly #byId = this.#resources.use(new SpillMap());
  readonly #structures = this.#resources.use(new Spool<[Kind, Structure]>());
  /** Rows mostly come family by family. */
  #latest: { id: string; container: Container } | undefined;

  constructor(diagnostics: Diagnostics) {
    this.#diagnostics = diagnostics;
  }

  /** The same id in another file is another load of the same structure, and the catalog merges the two. */
  add(structure: Structure, kind: Kind): void {
    const { external_id: id, name, type, group, system, file, line } = structure;
    const earlier = this.get(id);
    if (earlier && earlier.file === file) {
      const [message, hint] = [`"${id}" is the id of an earlier structure`, 'Give each structure its own id.'];
      return this.#diagnostics.invalid({ code: 'repeated-id', file, line, field: 'external_id', id, message, hint });
    }
    const takesColumns = isTableKind(kind) || (kind === 'other' && !statedKind(structure));
    if (!earlier)
      this.#set(id, { kind, takesColumns, name, type, group, system, file, parent: structure.parents?.[0] });
    this.#structures.add([earlier?.kind ?? kind, structure]);
  }

  get(id: string): Container | undefined {
    if (this.#latest?.id === id) return this.#latest.container;
    const stored = this.#byId.get(id);
    if (stored === undefined) return undefined;
    this.#latest = { id, container: JSON.parse(stored) as Container };
    return this.#latest.container;
  }

  noteColumn(id: string, container: Container): void {
    if (container.kind === 'other') this.#set(id, { ...container, kind: tableKindOf(container.type) });
  }

  *records(): Generator<SourceRecord[]> {
    using contested = this.#contestedNames();
    for (const batch of this.#settled()) {
      const records: SourceRecord[] = [];
      for (const [kind, structure] of batch) {
        if (isTableKind(kind)) {
          const table = toTable(structure, kind, this.#nameOf(structure));
          if (contested.has(nameKey(table.name))) this.#setApart(table, structure);
          records.push(table);
        } else records.push(toAsset(structure, kind, this.#placeWithin(structure.parents?.[0])));
        records.push(...otherParents(structure));
      }
      yield records;
    }
  }

  [Symbol.dispose](): void {
    this.#resources.dispose();
  }

  #set(id: string, container: Container): void {
    this.#byId.set(id, JSON.stringify(container));
    this.#latest = { id, container };
  }

  *#settled(): Generator<[Kind, Structure][]> {
    for (const batch of this.#structures) {
      for (const entry of batch) if (entry[0] === 'other') entry[0] = this.get(entry[1].external_id)!.kind;
      yield batch;
    }
  }

  /** The keys of the names that several tables would have. */
  #contestedNames(): SpillMap {
    using database = openScratchDatabase(8);
    database.exec('CREATE TABLE names (key TEXT, id TEXT)');
    const insert = database.prepare('INSERT INTO names VALUES (?, ?)');
    for (const batch of this.#settled()) {
      for (const [kind, table] of batch)
        if (isTableKind(kind)) insert.run(nameKey(this.#nameOf(table)), table.external_id);
    }
    const contested = new SpillMap();
    for (const { key } of database.prepare('SELECT key FROM names GROUP BY key HAVING min(id) <> max(id)').iterate()) {
      contested.set(key as string, '');
    }
    return contested;
  }

  #nameOf(table: Structure): TableName {
    const { database, schema } = tablePlace(table, this.#placeWithin(table.parents?.[0]));
    return tableName({ instance: table.system, database, schema, table: table.name });
  }

  /** The depth limit also ends a cycle of parents. */
  #placeWithin(id: string | undefined, depth = 0): Place {
    const container = id === undefined || depth > LIMITS.nesting ? undefined : this.get(id);
    if (!container || isTableKind(container.kind)) return {};
    return placeWithin(this.#placeWithin(container.parent, depth + 1), container.kind, container.name);
  }

  /** Truedat tells tables apart by id, and the model by name. */
  #setApart(table: Table, { external_id: id, file, line }: Structure): void {
    const { name } = table;
    const schema = (id.endsWith(`/${name.table}`) && id.slice(0, -name.table.length - 1)) || id;
    this.#diagnostics.warn({
      code: 'repeated-name',
      file,
      line,
      message: `several tables are named ${displayName(name)}, so this one gets the schema "${schema}" from its id`,
      hint: 'To choose the names, fill m:database and m:schema.',
    });
    table.name = tableName({ ...name, schema });
    table.properties = { ...table.properties, [OWN.setApart]: true };
  }
}
