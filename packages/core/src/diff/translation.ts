import { SpillMap } from '../io/spill-map.ts';
import { LinkGatherer } from '../lineage/links.ts';
import { type Carries, type Loss, lossFinder } from '../loss/carries.ts';
import type { Column, Edge, SnapshotRecord } from '../model/records.ts';
import { ownerKey, type Ref, refKey } from '../model/refs.ts';
import { isAuthored } from './authored-fields.ts';
import { COLUMN_SORT, namesColumn, sortOf } from './sorts.ts';

/** What an input can state: what its format's sink declares or, where there is none, the sorts that it has. */
export type Ability = { carries: Carries } | { sorts: ReadonlySet<string> };

export type Item = (SnapshotRecord | Column) & {
  /** The other input cannot state it, so it is no change if it has no partner there. */
  excused?: true;
};

/**
 * Fields without which an item cannot be paired or named, so they stay even where a format alters them. An asset
 * needs only its id.
 */
const IDENTIFYING = new Set(['name', 'within', 'id', 'from', 'to', 'on', 'user', 'role']);

/** Readies one input for comparison with an input of another format, by cutting it down to what that one can state. */
export class Translation implements Disposable {
  readonly #other: Ability;
  readonly #findLosses: (record: SnapshotRecord) => void;
  readonly #losses: [Item, Loss][] = [];
  readonly #outside = new SpillMap();
  readonly #excusedAssets = new SpillMap();

  constructor(other: Ability) {
    this.#other = other;
    this.#findLosses =
      'carries' in other
        ? lossFinder(other.carries, (loss, record, column) => this.#losses.push([column ?? (record as Item), loss]))
        : () => {};
  }

  /** Changes the records in place. */
  *translate(batches: Iterable<SnapshotRecord[]>): Generator<SnapshotRecord[]> {
    const ready: SnapshotRecord[] = [];
    const links = new LinkGatherer((link) => {
      for (const edge of this.#translateLink(link)) ready.push(edge);
    });
    for (const batch of batches) {
      for (const record of batch) {
        if (record.type === 'edge' && record.kind !== 'relation') links.add(record);
        else if (!isImpliedByNames(record)) ready.push(this.#cutDown(record));
      }
      yield ready.splice(0);
    }
    links.end();
    yield ready;
  }

  /** Whether this input's lineage names something that the input does not list. Ask once it has been translated. */
  onlyRefersTo(ref: Ref): boolean {
    return this.#outside.has(refKey(ref));
  }

  [Symbol.dispose](): void {
    this.#outside[Symbol.dispose]();
    this.#excusedAssets[Symbol.dispose]();
  }

  /**
   * Some formats link tables wherever their columns are linked, and some have one kind of lineage. So every link
   * gets an edge between its tables, and edges are told apart by their ends alone.
   */
  #translateLink(link: Edge[]): Edge[] {
    for (const end of link.flatMap(({ from, to }) => [from, to])) {
      if (end.ref !== 'id' && !('external' in end && end.external)) continue;
      for (const key of [ownerKey(end), refKey(end)]) this.#outside.set(key, '');
    }
    const edges = link.map((edge) => this.#cutDown(edge));
    if (link.every(namesColumn)) {
      const { from, to, kind } = link[0]!;
      edges.unshift(this.#cutDown({ type: 'edge', kind, from: tableOf(from), to: tableOf(to) }));
    }
    const byEnds = Map.groupBy(edges, ({ from, to }) => refKey(from) + refKey(to));
    return Array.from(byEnds.values(), (same) => ({
      ...(same.find(({ excused }: Item) => !excused) ?? same[0]!),
      kind: 'direct',
      name: undefined,
      ...(same.length > 1 && { expression: undefined, properties: undefined }),
    }));
  }

  #cutDown<Kept extends SnapshotRecord>(record: Kept): Kept {
    this.#findLosses(record);
    for (const [item, { field, fate }] of this.#losses.splice(0)) {
      if (field !== undefined) forget(item, field);
      else if (fate === 'dropped') item.excused = true;
    }
    if ('sorts' in this.#other) excuseMissingSorts(record, this.#other.sorts);
    const item: SnapshotRecord & Item = record;
    if (item.type === 'asset' && item.excused) this.#excusedAssets.set(item.id, '');
    if (
      item.type === 'edge' &&
      [item.from, item.to].some((end) => end.ref === 'asset' && this.#excusedAssets.has(end.id))
    )
      item.excused = true;
    return record;
  }
}

function excuseMissingSorts(record: SnapshotRecord & Item, sorts: ReadonlySet<string>): void {
  if (record.type !== 'table' && !sorts.has(sortOf(record))) record.excused = true;
  if (record.type === 'table' && !sorts.has(COLUMN_SORT))
    for (const column of (record.columns ?? []) as Item[]) column.excused = true;
}

/** Some formats list every database and schema, and others leave them to the names of their tables. */
const isImpliedByNames = (record: SnapshotRecord) =>
  record.type === 'asset' && (record.kind === 'database' || record.kind === 'schema');

const tableOf = (ref: Ref): Ref =>
  ref.ref === 'column' ? { ref: 'table', name: ref.name, external: ref.external } : ref;

/** An authored field becomes null, to be told apart from one that the input itself leaves out. */
function forget(item: Item, field: string): void {
  const isAssetName = field === 'name' && 'type' in item && item.type === 'asset';
  if (IDENTIFYING.has(field) && !isAssetName) return;
  if (field.startsWith('properties.')) Reflect.deleteProperty(item.properties!, field.slice('properties.'.length));
  else if (isAuthored(field)) Reflect.set(item, field, null);
  else Reflect.deleteProperty(item, field);
}
