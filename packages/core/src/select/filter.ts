import * as z from 'zod';
import { SpillMap } from '../io/spill-map.ts';
import type { TableName } from '../model/names.ts';
import { type Asset, type CatalogRecord, columnPath, type Table } from '../model/records.ts';
import { ownerKey, type Ref, type RefTo } from '../model/refs.ts';
import { Pattern, patternSchema, type Subject } from './pattern.ts';
import { assetSubject, knownParts, tableParts, tableSubject } from './subjects.ts';

export const filtersSchema = z.strictObject({
  include: z.array(patternSchema).optional().describe('If given, only the tables and assets that match are kept.'),
  exclude: z.array(patternSchema).optional().describe('What matches is left out, with all that hangs on it.'),
});
export type Filters = z.infer<typeof filtersSchema>;

/** `excluded` and `included` pass down to children; a child of something `omitted` is judged on its own. */
type Verdict = 'excluded' | 'omitted' | 'included' | 'kept';
const isKept = (verdict: string | undefined) => verdict !== 'excluded' && verdict !== 'omitted';

/** Applies filters to records in the catalog's order, in which what is referred to comes before what refers to it. */
export class Filter implements Disposable {
  readonly #include: Pattern[];
  readonly #exclude: Pattern[];
  readonly #verdicts = new SpillMap();
  readonly #resolveTable: (name: TableName) => RefTo<'table'>;

  /** `resolveTable` gives the kind of a foreign key's target, which may come later. */
  constructor({ include = [], exclude = [] }: Filters, resolveTable: (name: TableName) => RefTo<'table'>) {
    this.#include = include.map((pattern) => new Pattern(pattern));
    this.#exclude = exclude.map((pattern) => new Pattern(pattern));
    this.#resolveTable = resolveTable;
  }

  /** The patterns that have matched nothing. */
  unused(): string[] {
    return [...this.#include, ...this.#exclude].filter((pattern) => !pattern.used).map((pattern) => pattern.text);
  }

  /** The record without its excluded parts, or undefined if it is left out. */
  apply(record: CatalogRecord): CatalogRecord | undefined {
    if (record.type === 'table') return this.#table(record);
    if (record.type === 'asset') return this.#asset(record);
    const parts =
      record.type === 'user'
        ? [record.name]
        : record.type === 'query'
          ? knownParts(record.database, record.schema)
          : [];
    const applies = (pattern: Pattern) => record.type === 'query' || !pattern.isForAnyKind;
    if (this.#exclude.some((pattern) => applies(pattern) && pattern.matches({ kinds: [record.type], parts })))
      return undefined;
    const refs = record.type === 'edge' ? [record.from, record.to] : 'on' in record ? [record.on] : [];
    if (record.type === 'metric' && record.related) refs.push(record.related);
    if (record.type === 'grant' && record.user) refs.push({ ref: 'user', name: record.user });
    return refs.every((ref) => this.#keeps(ref)) ? record : undefined;
  }

  [Symbol.dispose](): void {
    this.#verdicts[Symbol.dispose]();
  }

  #judge(subject: Subject, parent?: Ref): Verdict {
    const inherited = parent && this.#verdicts.get(ownerKey(parent));
    // Every pattern is tried, so that one which another overlaps does not seem unused.
    const anyMatch = (patterns: Pattern[]) => patterns.filter((pattern) => pattern.matches(subject)).length > 0;
    const isIncluded = anyMatch(this.#include) || inherited === 'included';
    if (anyMatch(this.#exclude) || inherited === 'excluded') return 'excluded';
    if (this.#include.length === 0) return 'kept';
    return isIncluded ? 'included' : 'omitted';
  }

  #asset(asset: Asset): Asset | undefined {
    const subject = assetSubject(asset);
    let verdict = this.#judge(subject, asset.parent);
    if (asset.kind === 'database' || asset.kind === 'schema') {
      // Tables are judged by their own names, so a database or schema passes nothing down.
      if (verdict === 'excluded') verdict = 'omitted';
      else if (verdict === 'included' || this.#include.some((pattern) => pattern.leadsThrough(subject.parts)))
        verdict = 'kept';
    }
    if (verdict !== 'kept') this.#verdicts.set(ownerKey({ ref: 'id', id: asset.id }), verdict);
    return isKept(verdict) ? this.#withoutLostParent(asset) : undefined;
  }

  #table(given: Table): Table | undefined {
    const verdict = this.#judge(tableSubject(given), given.parent);
    if (given.parent) this.#verdicts.set(ownerKey({ ref: 'table', name: given.name }), verdict);
    if (!isKept(verdict)) return undefined;
    const table = { ...this.#withoutLostParent(given) };
    table.columns &&= table.columns.filter((column) => this.#keepsColumn(table.name, columnPath(column)));
    table.foreignKeys &&= table.foreignKeys.filter(
      ({ columns, target, targetColumns }) =>
        this.#keeps(this.#resolveTable(target)) &&
        columns.every((column) => this.#keepsColumn(table.name, [column])) &&
        targetColumns.every((column) => this.#keepsColumn(target, [column])),
    );
    if (table.foreignKeys?.length === 0) delete table.foreignKeys;
    return table;
  }

  #withoutLostParent<Child extends Table | Asset>(child: Child): Child {
    if (!child.parent || this.#keeps(child.parent)) return child;
    const { parent: _lost, ...rest } = child;
    return rest as Child;
  }

  #keepsColumn(table: TableName, path: readonly string[]): boolean {
    const parts = tableParts(table);
    return !this.#exclude.some((pattern) => pattern.matchesColumn(parts, path));
  }

  #keeps(ref: Ref): boolean {
    if (ref.ref === 'table' || ref.ref === 'column') {
      const verdict = this.#verdicts.get(ownerKey(ref)) ?? this.#judge(tableSubject(ref));
      return isKept(verdict) && (ref.ref === 'table' || this.#keepsColumn(ref.name, ref.column));
    }
    if (ref.ref === 'user') {
      return !this.#exclude.some(
        (pattern) => !pattern.isForAnyKind && pattern.matches({ kinds: ['user'], parts: [ref.name] }),
      );
    }
    return isKept(this.#verdicts.get(ownerKey(ref)));
  }
}
