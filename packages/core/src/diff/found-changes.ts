import { columnKey } from '../catalog/merge-columns.ts';
import { type Difference, differences, toChange } from '../changes/differences.ts';
import type { LineageGraph, ReachedNode } from '../lineage/graph.ts';
import { type Counts, inKindOrder, ITEM_KINDS } from '../model/items.ts';
import { type Column, columnPath, type SnapshotRecord, type Table } from '../model/records.ts';
import type { Ref } from '../model/refs.ts';
import type { Change, Changes } from '../pipeline/report.ts';
import { disagree } from './disagreement.ts';
import type { Item, Translation } from './translation.ts';

/** How much of what lies downstream of one change is listed. */
const MAX_DOWNSTREAM = 100;

export interface DiffChange extends Change {
  /** On a column that was added or removed along with its table. */
  withTable?: true;
  retyped?: { from: string; to: string };
  /** On a removed table or asset, or a removed or retyped column: what it fed in the old input, nearest first. */
  downstream?: ReachedNode[];
  /** There is more downstream than is listed. */
  moreDownstream?: true;
}

export interface DiffChanges extends Omit<Changes, 'samples'> {
  /** Tables with their columns, then the other kinds, each by name. */
  changes: DiffChange[];
  /** Where the formats differ, the items of either input that the other cannot state. */
  notCompared: Counts;
}

interface Found {
  change: DiffChange;
  /** For a table, column or asset. */
  ref: Ref | undefined;
  /** It is listed with nothing but a name, as some formats must list whatever their lineage refers to. */
  isBare: boolean;
}

/** Gathers the changes between paired records. */
export class FoundChanges {
  readonly #translations: Record<'old' | 'new', Translation> | undefined;
  readonly #sharedFields: ReadonlySet<string>;
  readonly #found: Found[] = [];
  readonly #notCompared: Counts = {};

  /** There are `translations` where the formats differ. `sharedFields` are the authored fields that both inputs use. */
  constructor(translations: Record<'old' | 'new', Translation> | undefined, sharedFields: ReadonlySet<string>) {
    this.#translations = translations;
    this.#sharedFields = sharedFields;
  }

  add(before: SnapshotRecord | undefined, after: SnapshotRecord | undefined): void {
    let oldColumns: Map<string, Column> | undefined;
    if (before?.type === 'table' && after?.type === 'table') ignoreShifts(before.columns ?? [], after.columns ?? []);
    for (const difference of differences(before, after)) {
      const { column, record, kind } = difference;
      const item: Item = column ?? record;
      if (difference.fields) {
        if (column) oldColumns ??= new Map((before as Table).columns!.map((old) => [columnKey(old), old]));
        this.#addChanged(difference, column ? oldColumns!.get(columnKey(column))! : before!, item);
      } else if (item.excused) tally(this.#notCompared, kind);
      else {
        const change: DiffChange = {
          ...toChange(difference),
          ...(column && !(before && after) && { withTable: true }),
        };
        this.#found.push({ change, ref: refOf(difference), isBare: isBare(item) });
      }
    }
  }

  result(oldLineage: LineageGraph): DiffChanges {
    const counts = { added: {}, changed: {}, removed: {} };
    const changes: DiffChange[] = [];
    for (const { change, ref, isBare } of this.#found) {
      const lacking = this.#translations?.[change.change === 'added' ? 'old' : 'new'];
      if (ref && isBare && lacking?.onlyRefersTo(ref)) {
        tally(this.#notCompared, change.kind);
        continue;
      }
      tally(counts[change.change], change.kind);
      const mayBreak = change.retyped || (change.change === 'removed' && !change.withTable);
      changes.push(ref && mayBreak ? { ...change, ...downstreamOf(ref, oldLineage) } : change);
    }
    const rank = ({ kind }: Change) => ITEM_KINDS.indexOf(kind === 'column' ? 'table' : kind);
    return {
      added: inKindOrder(counts.added),
      changed: inKindOrder(counts.changed),
      removed: inKindOrder(counts.removed),
      changes: changes.sort((a, b) => rank(a) - rank(b) || Number(a.name > b.name) - Number(a.name < b.name)),
      notCompared: inKindOrder(this.#notCompared),
    };
  }

  #addChanged(difference: Difference, before: Record<string, unknown>, after: Record<string, unknown>): void {
    const fields = difference.fields!.filter(
      (field) =>
        !this.#translations ||
        disagree(field, before[field], after[field], this.#sharedFields.has(`${difference.kind}.${field}`)),
    );
    if (fields.length === 0) return;
    const [from, to] = [before.dataType, after.dataType] as (string | undefined)[];
    const retyped = fields.includes('dataType') && from && to ? { retyped: { from, to } } : undefined;
    this.#found.push({
      change: { ...toChange({ ...difference, fields }), ...retyped },
      ref: refOf(difference),
      isBare: false,
    });
  }
}

/** Adding or dropping a column shifts those after it, which is no change to them if they stay in order. */
function ignoreShifts(before: Column[], after: Column[]): void {
  const earlier = new Map(before.map((column) => [columnKey(column), column]));
  const pairs = after.flatMap((now) => {
    const old = earlier.get(columnKey(now));
    return old?.position === undefined || now.position === undefined ? [] : [{ old, now }];
  });
  const oldOrder = pairs.toSorted((a, b) => a.old.position! - b.old.position!);
  const newOrder = pairs.toSorted((a, b) => a.now.position! - b.now.position!);
  for (const [rank, pair] of oldOrder.entries()) if (pair === newOrder[rank]) pair.old.position = pair.now.position;
}

function tally(counts: Counts, kind: Change['kind']): void {
  counts[kind] = (counts[kind] ?? 0) + 1;
}

function isBare(item: Item): boolean {
  const { dataType, description, definition, columns = [] } = item as Partial<Column & Pick<Table, 'columns'>>;
  return !dataType && !description && !definition && columns.every(isBare);
}

function refOf({ record, column }: Difference): Ref | undefined {
  if (record.type === 'asset') return { ref: 'id', id: record.id };
  if (record.type !== 'table') return undefined;
  return column
    ? { ref: 'column', name: record.name, column: columnPath(column) }
    : { ref: 'table', name: record.name };
}

function downstreamOf(ref: Ref, lineage: LineageGraph): Pick<DiffChange, 'downstream' | 'moreDownstream'> {
  const { nodes } = lineage.walk(ref, 'downstream', { nodes: MAX_DOWNSTREAM });
  const downstream = nodes.slice(1).map(({ more: _more, ...node }) => node);
  return { downstream, ...(nodes.some(({ more }) => more) && { moreDownstream: true }) };
}
