// Two formats rarely say the same things in the same way. This cuts both sides down to what both can state.
import { PER_SOURCE, sameValue } from '../catalog/merge-fields.ts';
import { type Carries, type Loss, lossFinder } from '../loss/carries.ts';
import { LinkGatherer } from '../lineage/links.ts';
import type { Counts, ItemKind } from '../model/items.ts';
import { foldCase, nameKey } from '../model/names.ts';
import type { Properties } from '../model/properties.ts';
import type { Column, Edge, ForeignKey, SnapshotRecord } from '../model/records.ts';
import { type Ref, refKey } from '../model/refs.ts';
import { COLUMN_SORT, namesColumn, sortOf } from './sorts.ts';

/** What one side can state: what its format's sink declares or, where there is none, the sorts that it has. */
export type Ability = { carries: Carries } | { sorts: ReadonlySet<string> };

/** Fields without which an item cannot be paired or named, so they stay even where a format alters them. */
const IDENTIFYING = new Set(['name', 'within', 'id', 'from', 'to', 'on', 'user', 'role']);

type Item = SnapshotRecord | Column;

export class CommonGround {
  /** Items that were set aside because one side cannot state them. */
  readonly setAside: Counts = {};
  readonly #lossFinders: ((record: SnapshotRecord) => void)[];
  readonly #sorts: ReadonlySet<string>[];
  readonly #losses = new Map<Item, Loss[]>();

  constructor(abilities: readonly Ability[]) {
    const note = (loss: Loss, record: unknown, column?: Column) =>
      this.#losses.getOrInsert(column ?? (record as SnapshotRecord), []).push(loss);
    this.#lossFinders = abilities.flatMap((ability) => ('carries' in ability ? lossFinder(ability.carries, note) : []));
    this.#sorts = abilities.flatMap((ability) => ('sorts' in ability ? ability.sorts : []));
  }

  /** Changes the records in place. */
  *reduce(batches: Iterable<SnapshotRecord[]>): Generator<SnapshotRecord[]> {
    const kept: SnapshotRecord[] = [];
    const links = new LinkGatherer((link) => {
      for (const edge of this.#reduceLink(link)) kept.push(edge);
    });
    for (const batch of batches) {
      for (const record of batch) {
        if (record.type === 'edge' && record.kind !== 'relation') links.add(record);
        else if (!isImpliedByNames(record) && this.#isKept(record)) kept.push(record);
      }
      yield kept.splice(0);
    }
    links.end();
    yield kept;
  }

  /**
   * Some formats link tables wherever their columns are linked, and some have one kind of lineage. So every link
   * gets an edge between its tables, and edges are told apart by their ends alone.
   */
  #reduceLink(link: Edge[]): Edge[] {
    const whole = link.find((edge) => !namesColumn(edge));
    const implied: Edge = { type: 'edge', kind: 'direct', from: tableOf(link[0]!.from), to: tableOf(link[0]!.to) };
    const edges = link.filter((edge) => this.#isKept(edge));
    if (!whole && this.#canState(implied)) edges.unshift(implied);
    const byEnds = Map.groupBy(edges, ({ from, to }) => refKey(from) + refKey(to));
    return Array.from(byEnds.values(), ([first, ...others]) => ({
      ...first!,
      kind: 'direct',
      name: undefined,
      ...(others.length > 0 && { expression: undefined, properties: undefined }),
    }));
  }

  #isKept(record: SnapshotRecord): boolean {
    const columns = (record.type === 'table' && record.columns) || [];
    if (!this.#canState(record)) {
      this.#setAside(record.type, 1);
      this.#setAside('column', columns.length);
      return false;
    }
    for (const item of [record, ...columns]) for (const loss of this.#losses.get(item) ?? []) forget(item, loss);
    if (record.type === 'table') {
      const hasColumns = this.#sorts.every((sorts) => sorts.has(COLUMN_SORT));
      record.columns = columns.filter((column) => hasColumns && !this.#isDropped(column));
      this.#setAside('column', columns.length - record.columns.length);
    }
    return true;
  }

  /** Also leaves the record's losses in `#losses`. */
  #canState(record: SnapshotRecord): boolean {
    this.#losses.clear();
    for (const findLosses of this.#lossFinders) findLosses(record);
    const sort = sortOf(record);
    return !this.#isDropped(record) && (record.type === 'table' || this.#sorts.every((sorts) => sorts.has(sort)));
  }

  #isDropped(item: Item): boolean {
    return this.#losses.get(item)?.some(({ field, fate }) => field === undefined && fate === 'dropped') ?? false;
  }

  #setAside(kind: ItemKind, count: number): void {
    if (count > 0) this.setAside[kind] = (this.setAside[kind] ?? 0) + count;
  }
}

/** Some formats list every database and schema, and others leave them to the names of their tables. */
const isImpliedByNames = (record: SnapshotRecord) =>
  record.type === 'asset' && (record.kind === 'database' || record.kind === 'schema');

const tableOf = (ref: Ref): Ref =>
  ref.ref === 'column' ? { ref: 'table', name: ref.name, external: ref.external } : ref;

function forget(item: Item, { field }: Loss): void {
  if (field === undefined || IDENTIFYING.has(field) || (field === 'kind' && 'from' in item)) return;
  if (field.startsWith('properties.')) Reflect.deleteProperty(item.properties!, field.slice('properties.'.length));
  else Reflect.deleteProperty(item, field);
}

/** A format without composite or named keys gives them pair by pair. */
const columnPairs = (keys: ForeignKey[]) =>
  keys.flatMap(({ columns, target }) => columns.map((column) => JSON.stringify([column, nameKey(target)])));

const asSet = (members: string[]) => [...new Set(members)].sort();

/** For fields that two formats may write differently and mean the same. */
const ESSENCE: Partial<Record<string, (value: never) => unknown>> = {
  dataType: (type: string) => foldCase(type).replaceAll(/\s/g, ''),
  owners: asSet,
  tags: asSet,
  foreignKeys: (keys: ForeignKey[]) => asSet(columnPairs(keys)),
};

/** Whether two formats really disagree on a field. What one leaves unsaid, or each has of its own, is no change. */
export function disagree(field: string, before: unknown, after: unknown): boolean {
  if (before === undefined || after === undefined || PER_SOURCE.has(field)) return false;
  if (field === 'properties' || field === 'propertyDescriptions') {
    const known = new Map(Object.entries(after as Properties));
    return Object.entries(before as Properties).some(
      ([key, value]) => known.has(key) && !sameValue(field, value, known.get(key)),
    );
  }
  const essence = ESSENCE[field] ?? ((value: unknown) => value);
  return !sameValue(field, essence(before as never), essence(after as never));
}
