import { inKindOrder, ITEM_KINDS } from '../model/items.ts';
import type { Change, Changes } from '../pipeline/report.ts';
import { type Difference, toChange } from './differences.ts';

const SORTS = ['removed', 'changed', 'added'] as const;
/** For each sort and kind. */
const MAX_SAMPLES = 20;

export class ChangeTally {
  readonly #changes: Changes = { added: {}, changed: {}, removed: {}, samples: [] };
  readonly #named = new Map<string, number>();
  readonly #namesEveryRemoval: boolean;

  constructor(namesEveryRemoval: boolean) {
    this.#namesEveryRemoval = namesEveryRemoval;
  }

  add(difference: Difference, isWorthNaming = true): void {
    const counts = this.#changes[difference.change];
    counts[difference.kind] = (counts[difference.kind] ?? 0) + 1;
    const key = `${difference.change} ${difference.kind}`;
    const named = this.#named.get(key) ?? 0;
    const hasRoom = named < MAX_SAMPLES || (this.#namesEveryRemoval && difference.change === 'removed');
    if (!isWorthNaming || !hasRoom) return;
    this.#named.set(key, named + 1);
    this.#changes.samples.push(toChange(difference));
  }

  result(): Changes {
    const { added, changed, removed, samples } = this.#changes;
    const rank = ({ change, kind }: Change) => SORTS.indexOf(change) * ITEM_KINDS.length + ITEM_KINDS.indexOf(kind);
    return {
      added: inKindOrder(added),
      changed: inKindOrder(changed),
      removed: inKindOrder(removed),
      samples: samples.toSorted((a, b) => rank(a) - rank(b)),
    };
  }
}
