import * as z from 'zod';
import { type Difference, toChange } from '../changes/differences.ts';
import type { Diagnostic } from '../faults/diagnostic.ts';
import { type Counts, type ItemKind, pluralOf, quantity, totalOf, withCommas } from '../model/items.ts';
import { dottedId } from '../model/names.ts';
import type { SnapshotRecord } from '../model/records.ts';
import { SAMPLES } from '../pipeline/report.ts';

export const guardSchema = z.strictObject({
  percent: z
    .number()
    .min(0)
    .max(100)
    .default(20)
    .describe('The share of any one source, schema or group that a run may remove.'),
  count: z.int().min(0).default(10).describe('This many may be removed whatever their share.'),
});
export type GuardSettings = z.input<typeof guardSchema>;

/** A sink whose catalog replaces whole groups. */
export interface Grouping {
  sink: string;
  groupOf(this: void, record: SnapshotRecord): string | undefined;
}

const GUARDED = ['table', 'column', 'asset', 'edge'] as const;
const MAX_REFUSALS = 12;

interface Scope {
  sort: 'source' | 'schema' | 'group';
  name: string;
  sink?: string;
  before: Counts;
  after: Counts;
  removed: Counts;
  examples: Partial<Record<ItemKind, string[]>>;
}

/** Weighs what a run removes against what each source, schema and group had. */
export class Guard {
  readonly #limits: z.output<typeof guardSchema>;
  readonly #groupings: readonly Grouping[];
  readonly #scopes = new Map<string, Scope>();

  constructor(limits: z.output<typeof guardSchema>, groupings: readonly Grouping[]) {
    this.#limits = limits;
    this.#groupings = groupings;
  }

  /** Sees every record of the new snapshot, and takes it to be unchanged until `differs` says otherwise. */
  count(record: SnapshotRecord): void {
    for (const scope of this.#scopesOf(record)) {
      add(scope.before, record, 1);
      add(scope.after, record, 1);
    }
  }

  differs(
    before: SnapshotRecord | undefined,
    after: SnapshotRecord | undefined,
    differences: readonly Difference[],
  ): void {
    if (after) for (const scope of this.#scopesOf(after)) add(scope.before, after, -1);
    if (!before) return;
    // A catalog knows things by id, so to it a new id is one thing removed and another added.
    const removals = differences.filter(({ change, fields }) => change === 'removed' || fields?.includes('id'));
    for (const scope of this.#scopesOf(before)) {
      add(scope.before, before, 1);
      for (const removal of removals) {
        scope.removed[removal.kind] = (scope.removed[removal.kind] ?? 0) + 1;
        const examples = (scope.examples[removal.kind] ??= []);
        if (examples.length < SAMPLES)
          examples.push(toChange(removal).name + (removal.change === 'changed' ? ' (its id changes)' : ''));
      }
    }
  }

  /** Why the run may not be published; empty if it may. */
  refusals(): Diagnostic[] {
    const order = ['source', 'schema', 'group'];
    const scopes = [...this.#scopes.values()].toSorted((a, b) => order.indexOf(a.sort) - order.indexOf(b.sort));
    const messages = scopes.flatMap((scope) => this.#objection(scope) ?? []);
    const more = messages.splice(MAX_REFUSALS).length;
    if (more > 0) messages.push(`${more} more schemas or groups would lose too much`);
    const hint = 'Nothing was published. --dry-run lists every removal; if they are right, pass --allow-removals.';
    return messages.map((message) => ({ code: 'too-many-removals', message, hint }));
  }

  goneGroups(): Diagnostic[] {
    const gone = this.#scopes.values().filter(({ sort, after }) => sort === 'group' && totalOf(after) === 0);
    return Array.from(gone, ({ name, sink }) => ({
      code: 'group-gone',
      message: `the whole group "${name}" has gone, and the catalog that the sink ${sink} feeds keeps any group that a load leaves out`,
      hint: 'Delete the group in that catalog by hand.',
    }));
  }

  #objection({ sort, name, before, after, removed, examples }: Scope): string | undefined {
    const { percent, count } = this.#limits;
    const losesAll = sort === 'source' && totalOf(after) === 0 && totalOf(removed) > 0;
    const isExcessive = (kind: ItemKind) => removed[kind]! > count && removed[kind]! * 100 > before[kind]! * percent;
    const kinds = losesAll ? (Object.keys(removed) as ItemKind[]) : GUARDED.filter(isExcessive);
    const [first] = kinds;
    if (!first) return undefined;
    const share = (kind: ItemKind) =>
      `${withCommas(removed[kind]!)} of its ${withCommas(before[kind]!)} ${pluralOf(kind)}`;
    const amounts = kinds.map((kind) => (losesAll ? quantity(removed[kind]!, kind) : share(kind))).join(', ');
    const names =
      examples[first]!.join(', ') +
      (removed[first]! > SAMPLES ? ` and ${withCommas(removed[first]! - SAMPLES)} more` : '');
    return `the ${sort} ${name} would lose ${losesAll ? `all that it had (${amounts})` : amounts}: ${names}`;
  }

  #scopesOf(record: SnapshotRecord): Scope[] {
    const scopes = record.sources?.map((source) => this.#scope('source', source)) ?? [];
    const schema = schemaOf(record);
    if (schema) scopes.push(this.#scope('schema', schema));
    for (const { sink, groupOf } of this.#groupings) {
      const group = groupOf(record);
      if (group !== undefined) scopes.push(this.#scope('group', group, sink));
    }
    return scopes;
  }

  #scope(sort: Scope['sort'], name: string, sink?: string): Scope {
    const key = `${sort} ${sink} ${name}`;
    return (
      this.#scopes.get(key) ??
      this.#scopes.getOrInsert(key, { sort, name, sink, before: {}, after: {}, removed: {}, examples: {} })
    );
  }
}

function add(counts: Counts, record: SnapshotRecord, sign: 1 | -1): void {
  counts[record.type] = (counts[record.type] ?? 0) + sign;
  if (record.type === 'table') counts.column = (counts.column ?? 0) + sign * (record.columns?.length ?? 0);
}

/** An edge belongs to the schema of the table that it feeds. */
function schemaOf(record: SnapshotRecord): string | undefined {
  if (record.type === 'user' || record.type === 'grant') return undefined;
  const owner = record.type === 'edge' ? record.to : record;
  const place =
    record.type === 'asset' ? record : 'name' in owner && typeof owner.name === 'object' ? owner.name : undefined;
  return place && dottedId([place.instance, place.database, place.schema]);
}
