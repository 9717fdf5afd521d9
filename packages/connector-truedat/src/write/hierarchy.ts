import {
  type Asset,
  type Column,
  columnPath,
  describeColumn,
  describeRecord,
  displayName,
  dottedId,
  type ItemKind,
  type Ref,
  refKey,
  type SinkContext,
  SpillMap,
  type Table,
} from '@metaferry/core';
import { typeWord } from '../format/kinds.ts';
import { partsOf, type Place, placeWithin } from '../format/places.ts';
import { asName } from '../format/text.ts';
import { Spool } from '../spool.ts';
import type { Lose } from './cells.ts';
import { bareEntry, COLUMN_TYPE, columnEntry, type Entry, recordEntry, type Standing } from './entries.ts';
import { type Address, addressOf, groupAt, ownText } from './groups.ts';
import type { Added, Load } from './load.ts';

/** A parent that can be looked up only once every table and asset is in. */
interface Link {
  child: Added;
  parent: { key: string } | Address;
  kind: ItemKind;
  subject: string;
}

const addressKey = ({ instance, database, schema }: Address) => `@${JSON.stringify([instance, database, schema])}`;

const columnKey = (tableKey: string, path: readonly string[]) => tableKey + JSON.stringify(path);
const keyOf = (ref: Ref) =>
  ref.ref === 'column' ? columnKey(refKey({ ref: 'table', name: ref.name }), ref.column) : refKey(ref);

/** Puts tables, columns and assets into a load under their parents, and adds the databases and schemas that are missing. */
export class Hierarchy implements Disposable {
  readonly #load: Load;
  readonly #lose: SinkContext['lose'];
  readonly #resources = new DisposableStack();
  readonly #links = this.#resources.use(new Spool<Link>());
  /** By asset id, the place that it gives its children. */
  readonly #places = this.#resources.use(new SpillMap());
  /** By address, the key of the asset that is that database or schema. */
  readonly #containers = this.#resources.use(new SpillMap());
  #isSettled = false;

  constructor(load: Load, lose: SinkContext['lose']) {
    this.#load = load;
    this.#lose = lose;
  }

  add(record: Table | Asset): void {
    const subject = describeRecord(record);
    const lose: Lose = (loss) => this.#lose({ kind: record.type, ...loss }, subject);
    const implied = impliedAddress(record);
    const above = implied ? asLoaded(implied) : this.#placeWithin(record.parent);
    const entry = recordEntry(record, above, lose);
    const key = keyOf(record.type === 'table' ? { ref: 'table', name: record.name } : { ref: 'id', id: record.id });
    const child = this.#addEntry(key, entry, record, undefined, lose);

    const parent = record.parent ? { key: keyOf(record.parent) } : implied;
    if (parent && record.parent?.ref !== 'id') this.#links.add({ child, parent, kind: record.type, subject });
    if (record.type === 'table') return this.#addColumns(record, key, entry, child);
    this.#places.set(record.id, JSON.stringify(placeWithin(above, record.kind, entry.name)));
    if (record.kind !== 'database' && record.kind !== 'schema') return;
    const address = addressKey({ ...placeWithin(record, record.kind, record.name), instance: record.instance });
    if (!this.#containers.has(address)) this.#containers.set(address, key);
  }

  /** Joins each entry to its parent. No table or asset may follow. */
  settle(): void {
    if (this.#isSettled) return;
    this.#isSettled = true;
    for (const links of this.#links) {
      for (const { child, parent, kind, subject } of links) {
        const found = 'key' in parent ? this.#load.find(parent.key) : this.#container(parent, child.isStructure);
        if (!found || this.#load.setParent(child, found) || !('key' in parent)) continue;
        const why = 'the parent is only a lineage node, or would make a cycle';
        this.#lose({ kind, field: 'parent', fate: 'dropped', why }, subject);
      }
    }
  }

  /** The entry of a reference. What lies outside the catalog is added as a lineage node. */
  entryFor(ref: Ref): Added {
    this.settle();
    const key = keyOf(ref);
    const known = this.#load.find(key);
    if (known) return known;
    if (ref.ref === 'table') {
      const { name, id = displayName(name), kind = 'table' } = ref;
      const entry = bareEntry(id, name.table, typeWord(kind), { system: name.instance, outside: ref });
      return this.#load.add(key, entry, this.#container(name, false));
    }
    if (ref.ref === 'column') {
      const { name, kind, column } = ref;
      const outer = column.slice(0, -1);
      const parent = this.entryFor(
        outer.length > 0 ? { ref: 'column', name, column: outer } : { ref: 'table', name, kind },
      );
      const entry = bareEntry(ref.id ?? `${parent.id}/${column.at(-1)}`, column.at(-1)!, COLUMN_TYPE, {
        outside: ref,
      });
      return this.#load.add(key, entry, parent);
    }
    const { id } = ref as { id: string };
    return this.#load.add(key, bareEntry(id, id, '', { outside: ref }));
  }

  [Symbol.dispose](): void {
    this.#resources.dispose();
  }

  #addEntry(key: string, entry: Entry, { id }: { id?: string }, parent: Added | undefined, lose: Lose): Added {
    const added = this.#load.add(key, entry, parent);
    if (id !== undefined && added.id !== entry.external_id) {
      lose({ field: 'id', fate: 'approximated', why: 'another structure has its id, so it gets a number' });
    }
    return added;
  }

  #addColumns(table: Table, tableKey: string, tableEntry: Entry, top: Added): void {
    const { columns = [] } = table;
    const addedByKey = columns.some(({ within }) => within) ? new Map<string, Added>() : undefined;
    const loadedName = columnNamer(columns);
    // Truedat lists fields without an order by name.
    const needsOrder = !ownText(table, 'group') && columns.every(({ position }) => position === undefined);
    for (const [index, column] of columns.entries()) {
      const lose: Lose = (loss) => this.#lose({ kind: 'column', ...loss }, describeColumn(table, column));
      const outer = column.within && addedByKey!.get(columnKey(tableKey, column.within));
      if (column.within && !outer)
        lose({ field: 'within', fate: 'dropped', why: 'the column around it is not listed' });
      const parent = outer ?? top;
      const ordered = needsOrder && !ownText(column, 'lineageOnly') ? { ...column, position: index + 1 } : column;
      const entry = columnEntry(ordered, loadedName(column), table, tableEntry, parent.id, lose);
      const key = columnKey(tableKey, columnPath(column));
      const added = this.#addEntry(key, entry, column, parent, lose);
      addedByKey?.set(key, added);
    }
  }

  #placeWithin(parent: Ref | undefined): Place {
    return JSON.parse((parent?.ref === 'asset' && this.#places.get(parent.id)) || '{}') as Place;
  }

  /** The innermost database or schema of an address, which is added if no asset stands for it. */
  #container(address: Address, isStructure: boolean): Added | undefined {
    const { instance, database, schema } = address;
    const name = schema ?? database;
    if (name === undefined) return undefined;
    const key = addressKey(address);
    const known = this.#load.find(this.#containers.get(key) ?? key);
    if (known) return known;
    const parent = schema === undefined ? undefined : this.#container({ instance, database }, isStructure);
    const id = dottedId([instance, database, schema]);
    const standing: Standing = isStructure ? { group: groupAt(address) } : { outside: { ref: 'id', id } };
    const entry = bareEntry(id, name, typeWord(schema ? 'schema' : 'database'), { ...standing, system: instance });
    return this.#load.add(key, entry, parent);
  }
}

/** The database or schema that a record with no parent goes under. What came from Truedat stays where it was. */
function impliedAddress(record: Table | Asset): Address | undefined {
  if (record.parent || ownText(record, 'group') || ownText(record, 'lineageOnly')) return undefined;
  const { instance, ...place } = addressOf(record);
  const address: Address = { instance };
  for (const part of partsOf(record.kind ?? 'table')) address[part] = place[part];
  return (address.database ?? address.schema) ? address : undefined;
}

const asLoaded = ({ database, schema }: Place): Place => ({
  database: database && asName(database),
  schema: schema && asName(schema),
});

/** Keeps apart the columns of a table whose names would become the same. */
function columnNamer(columns: readonly Column[]): (column: Column) => string {
  let byName: Map<string, Column[]> | undefined;
  return ({ name }) => {
    const loaded = asName(name);
    if (loaded === name) return name;
    byName ??= Map.groupBy(columns, (column) => asName(column.name));
    return asName(name, byName.get(loaded)!.length > 1);
  };
}
