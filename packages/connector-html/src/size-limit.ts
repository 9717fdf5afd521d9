import {
  type Asset,
  describeColumn,
  describeRecord,
  type Edge,
  type Loss,
  type SinkContext,
  type Table,
} from '@metaferry/core';
import type { HtmlOptions } from './index.ts';

const WHY = 'the page has reached its limit';
const LOSSES = {
  table: { kind: 'table', fate: 'dropped', why: WHY },
  asset: { kind: 'asset', fate: 'dropped', why: WHY },
  column: { kind: 'column', fate: 'dropped', why: WHY },
  edge: { kind: 'edge', fate: 'dropped', why: WHY },
} satisfies Record<string, Loss>;

const HINT =
  "Narrow the run with filters in a recipe, as in `filters: { include: ['sales.*'] }`, or raise the html option limit.";

/** Keeps the page to a size that a browser opens, and accounts for the rest. A large catalog never fails the run. */
export class SizeLimit {
  readonly #context: SinkContext<HtmlOptions>;
  readonly #held = { entities: 0, columns: 0, edges: 0 };
  readonly #leftOut = new Map<keyof typeof LOSSES, number>();

  constructor(context: SinkContext<HtmlOptions>) {
    this.#context = context;
  }

  /** A table is held with all of its columns or not at all. */
  admits(record: Table | Asset | Edge): boolean {
    const { limit } = this.#context.options;
    const tally = record.type === 'edge' ? 'edges' : 'entities';
    const columns = (record.type === 'table' && record.columns) || [];
    if (this.#held[tally] < limit && this.#held.columns + columns.length <= limit) {
      this.#held[tally]++;
      this.#held.columns += columns.length;
      return true;
    }
    this.#lose(record.type, describeRecord(record));
    for (const column of columns) this.#lose('column', describeColumn(record as Table, column));
    return false;
  }

  /** Warns if anything was left out, and returns the same words for the page. */
  report(): string | undefined {
    if (this.#leftOut.size === 0) return undefined;
    const counts = [...this.#leftOut].map(
      ([kind, count]) => `${count.toLocaleString('en')} ${kind}${count === 1 ? '' : 's'}`,
    );
    const message = `the catalog is too large for one page, which leaves out ${new Intl.ListFormat('en-GB').format(counts)}`;
    this.#context.warn({ code: 'page-too-large', message, hint: HINT });
    return `T${message.slice(1)}. ${HINT}`;
  }

  #lose(kind: keyof typeof LOSSES, subject: string): void {
    this.#leftOut.set(kind, (this.#leftOut.get(kind) ?? 0) + 1);
    this.#context.lose(LOSSES[kind], subject);
  }
}
