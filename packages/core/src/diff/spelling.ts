import { cached } from '../catalog/cached.ts';
import { pathKey } from '../catalog/merge-columns.ts';
import { covers, NameMatcher } from '../catalog/name-matcher.ts';
import { foldCase, nameFromKey, nameKey, QUALIFIERS, type TableName } from '../model/names.ts';
import { columnPath, type SnapshotRecord, type Table } from '../model/records.ts';
import { type Ref, REF_FIELDS } from '../model/refs.ts';
import type { StoredInput } from './stored-input.ts';

/**
 * Gives the old side's tables and columns the names that they have on the new side, by the catalog's rules: the same
 * spelling first, then a name that differs in case or has more parts, if there is only one.
 */
export class Spelling {
  readonly #before: StoredInput;
  readonly #after: StoredInput;

  constructor(before: StoredInput, after: StoredInput) {
    this.#before = before;
    this.#after = after;
  }

  /** Changes the record in place. */
  respell(record: SnapshotRecord): void {
    const refs = record as Partial<Record<(typeof REF_FIELDS)[number], Ref>>;
    for (const field of REF_FIELDS) {
      const ref = refs[field];
      if (ref?.ref === 'column') ref.column = this.#column(ref.name, ref.column);
      if (ref?.ref === 'column' || ref?.ref === 'table') ref.name = this.#table(ref.name);
    }
    if (record.type === 'table') this.#respellTable(record);
  }

  #respellTable(table: Table): void {
    const respelled = this.#columns(nameKey(table.name));
    for (const column of respelled.size > 0 ? (table.columns ?? []) : []) {
      const path = respelled.get(pathKey(columnPath(column)));
      if (path) Object.assign(column, { name: path.at(-1) }, column.within && { within: path.slice(0, -1) });
    }
    for (const key of table.foreignKeys ?? []) {
      key.columns = key.columns.flatMap((name) => this.#column(table.name, [name]));
      key.targetColumns = key.targetColumns.flatMap((name) => this.#column(key.target, [name]));
      key.target = this.#table(key.target);
    }
    table.name = this.#table(table.name);
  }

  #table(name: TableName): TableName {
    return this.#tables(foldCase(name.table)).get(nameKey(name)) ?? name;
  }

  #column(table: TableName, path: string[]): string[] {
    return this.#columns(nameKey(table)).get(pathKey(path)) ?? path;
  }

  readonly #tables = cached(
    100_000,
    (folded) => pairTables(this.#before.namesakes(folded), this.#after.namesakes(folded)),
    ({ size }) => size,
  );

  readonly #columns = cached(
    200_000,
    (key) => {
      const name = nameFromKey(key);
      return pairColumns(this.#before.columnsOf(name), this.#after.columnsOf(this.#table(name)));
    },
    ({ size }) => size,
  );
}

/** Instances are left out, since a format may have no place for them and yet fill in the other parts. */
const oneCoversOther = (a: TableName, b: TableName) =>
  covers(a, { ...b, instance: undefined }) || covers(b, { ...a, instance: undefined });

const partCount = (name: TableName) => QUALIFIERS.filter((part) => name[part]).length;

/** The new names of those that have none of the same spelling. Fuller names choose first. */
function pairTables(before: TableName[], after: TableName[]): Map<string, TableName> {
  const taken = new Set(before.map(nameKey)).intersection(new Set(after.map(nameKey)));
  const [old, now] = [before, after].map((names) => {
    const matcher = new NameMatcher<{ name: TableName }>();
    for (const name of names) matcher.add({ name });
    return (name: TableName) =>
      matcher
        .match(name, (other) => !taken.has(nameKey(other.name)) && oneCoversOther(name, other.name))
        .map((other) => other.name);
  }) as [(name: TableName) => TableName[], (name: TableName) => TableName[]];

  const pairs = new Map<string, TableName>();
  for (const name of before.toSorted((a, b) => partCount(b) - partCount(a))) {
    const [partner, ...others] = taken.has(nameKey(name)) ? [] : now(name);
    if (!partner || others.length > 0) continue;
    if (old(partner).some((rival) => rival !== name && partCount(rival) >= partCount(name))) continue;
    taken.add(nameKey(name)).add(nameKey(partner));
    pairs.set(nameKey(name), partner);
  }
  return pairs;
}

type Paths = Map<string, string[]>;

function pairColumns(before: Paths, after: Paths): Paths {
  const leftOver = (side: Paths, other: Paths) =>
    Map.groupBy(
      side.keys().filter((key) => !other.has(key)),
      foldCase,
    );
  const candidates = leftOver(after, before);
  const pairs: Paths = new Map();
  for (const [folded, keys] of leftOver(before, after)) {
    const alike = candidates.get(folded);
    if (keys.length === 1 && alike?.length === 1) pairs.set(keys[0]!, after.get(alike[0]!)!);
  }
  return pairs;
}
