import { columnKey } from '../catalog/merge-columns.ts';
import { type Difference, differences, toChange } from '../changes/differences.ts';
import { ChangeTally } from '../changes/tally.ts';
import type { LineageGraph, ReachedNode } from '../lineage/graph.ts';
import { ITEM_KINDS } from '../model/items.ts';
import { type Column, columnPath, type SnapshotRecord, type Table } from '../model/records.ts';
import type { Ref } from '../model/refs.ts';
import type { Change, Changes } from '../pipeline/report.ts';
import { disagree } from './common-ground.ts';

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

/** Gathers the changes between paired records. */
export class FoundChanges {
  readonly #formatsDiffer: boolean;
  readonly #tally = new ChangeTally();
  readonly #changes: DiffChange[] = [];
  /** The changes that may break what they fed. */
  readonly #breaking = new Map<DiffChange, Ref>();

  constructor(formatsDiffer: boolean) {
    this.#formatsDiffer = formatsDiffer;
  }

  add(before: SnapshotRecord | undefined, after: SnapshotRecord | undefined): void {
    let oldColumns: Map<string, Column> | undefined;
    for (const difference of differences(before, after)) {
      const { column, record } = difference;
      if (!difference.fields) {
        this.#note(difference, column && !(before && after) ? { withTable: true } : {});
        continue;
      }
      if (column) oldColumns ??= new Map((before as Table).columns!.map((old) => [columnKey(old), old]));
      const old: Record<string, unknown> = column ? oldColumns!.get(columnKey(column))! : before!;
      const now: Record<string, unknown> = column ?? record;
      const fields = difference.fields.filter(
        (field) => !this.#formatsDiffer || disagree(field, old[field], now[field]),
      );
      if (fields.length === 0) continue;
      const [from, to] = [(old as Column).dataType, column?.dataType];
      this.#note({ ...difference, fields }, fields.includes('dataType') && from && to ? { retyped: { from, to } } : {});
    }
  }

  /** Tables with their columns come first, then the other kinds, each by name. */
  result(lineage: LineageGraph): Omit<Changes, 'samples'> & { changes: DiffChange[] } {
    for (const [change, ref] of this.#breaking) {
      const { nodes } = lineage.walk(ref, 'downstream', { nodes: MAX_DOWNSTREAM });
      change.downstream = nodes.slice(1).map(({ more: _more, ...node }) => node);
      if (nodes.some(({ more }) => more)) change.moreDownstream = true;
    }
    const rank = ({ kind }: Change) => ITEM_KINDS.indexOf(kind === 'column' ? 'table' : kind);
    const changes = this.#changes.toSorted(
      (a, b) => rank(a) - rank(b) || Number(a.name > b.name) - Number(a.name < b.name),
    );
    const { added, changed, removed } = this.#tally.result();
    return { added, changed, removed, changes };
  }

  #note(difference: Difference, details: Pick<DiffChange, 'withTable' | 'retyped'>): void {
    const change = { ...toChange(difference), ...details };
    this.#tally.add(difference, false);
    this.#changes.push(change);
    const mayBreak = details.retyped || (difference.change === 'removed' && !details.withTable);
    const ref = mayBreak && refOf(difference);
    if (ref) this.#breaking.set(change, ref);
  }
}

function refOf({ record, column }: Difference): Ref | undefined {
  if (record.type === 'asset') return { ref: 'id', id: record.id };
  if (record.type !== 'table') return undefined;
  return column
    ? { ref: 'column', name: record.name, column: columnPath(column) }
    : { ref: 'table', name: record.name };
}
