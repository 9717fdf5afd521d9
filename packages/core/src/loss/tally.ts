import { describeColumn, describeRecord, ITEM_KINDS } from '../model/items.ts';
import type { CatalogRecord, Table } from '../model/records.ts';
import { type LossGroup, SAMPLES } from '../pipeline/report.ts';
import { type Carries, type Loss, lossFinder } from './carries.ts';

/** Counts what one sink loses. */
export class LossTally {
  /** Counts the losses of one record, by the sink's declaration. */
  readonly inspect: (record: CatalogRecord) => void;
  readonly #groups = new Map<string, LossGroup>();
  readonly #byIdentity = new Map<Loss, LossGroup>();

  constructor(carries: Carries) {
    this.inspect = lossFinder(carries, (loss, record, column) => {
      const group = this.#byIdentity.get(loss) ?? this.#byIdentity.getOrInsert(loss, this.#groupOf(loss));
      if (group.count++ < SAMPLES)
        group.samples.push(column ? describeColumn(record as Table, column) : describeRecord(record));
    });
  }

  /** Counts a loss that the sink found itself. */
  readonly add = (loss: Loss, subject: string): void => {
    const group = this.#groupOf(loss);
    if (group.count++ < SAMPLES) group.samples.push(subject);
  };

  /** By kind, and within a kind the commonest first. */
  groups(): LossGroup[] {
    const rank = ({ kind }: Loss) => ITEM_KINDS.indexOf(kind);
    return [...this.#groups.values()].toSorted((a, b) => rank(a) - rank(b) || b.count - a.count);
  }

  #groupOf({ kind, field, fate, why }: Loss): LossGroup {
    const create = () => ({ kind, ...(field !== undefined && { field }), fate, why, count: 0, samples: [] });
    return this.#groups.getOrInsertComputed(JSON.stringify([kind, field, fate, why]), create);
  }
}
