import { foldCase, QUALIFIERS, type TableName } from '../model/names.ts';

const agree = (a: TableName, b: TableName, spell: (part: string) => string) =>
  spell(a.table) === spell(b.table) &&
  QUALIFIERS.every((part) => !a[part] || !b[part] || spell(a[part]) === spell(b[part]));

/** No part that both names state differs, not even in case. */
export const spelledAlike = (a: TableName, b: TableName): boolean => agree(a, b, (part) => part);

/** `fuller` states every part that `name` does. */
export const covers = (fuller: TableName, name: TableName): boolean =>
  QUALIFIERS.every((part) => !name[part] || fuller[part]);

/** Finds what a name could mean among tables whose last part is the same but for case. */
export class NameMatcher<Entry extends { name: TableName }> {
  readonly #entries: Entry[] = [];
  /** By part and folded value, so that ten thousand tenants' `orders` are not compared pair by pair. */
  readonly #byPart = new Map<string, Entry[]>();

  add(entry: Entry): void {
    this.#entries.push(entry);
    for (const part of QUALIFIERS)
      this.#byPart.getOrInsert(`${part} ${foldCase(entry.name[part] ?? '')}`, []).push(entry);
  }

  /** The accepted entries that are spelled as `name` is or, failing that, those that differ only in case. */
  match(name: TableName, accept: (entry: Entry) => boolean): Entry[] {
    let pool = [this.#entries];
    for (const part of QUALIFIERS) {
      if (!name[part]) continue;
      const narrowed = [foldCase(name[part]), ''].map((value) => this.#byPart.get(`${part} ${value}`) ?? []);
      if (size(narrowed) < size(pool)) pool = narrowed;
    }
    const candidates = pool.flat().filter((entry) => agree(entry.name, name, foldCase) && accept(entry));
    const exact = candidates.filter((entry) => spelledAlike(entry.name, name));
    return exact.length > 0 ? exact : candidates;
  }
}

const size = (lists: unknown[][]) => lists.reduce((sum, list) => sum + list.length, 0);
