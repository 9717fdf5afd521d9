import { type Ref, refKey, SpillMap, tableId, type TableName } from '@metaferry/core';
import { fullName } from '../placeholder.ts';

/** The source's own id or, failing that, the dotted name. Neither changes between runs. */
export const preferredId = (own: string | undefined, name: TableName, column?: readonly string[]): string =>
  own ?? tableId(fullName(name), column);

/**
 * Keeps the ids of one upload distinct: assets, tables and columns share them, and may come from several sources.
 * Most column ids are their table's id, a dot and a word. Those are stored as one list for each table.
 */
export class Ids implements Disposable {
  readonly #single = new SpillMap();
  readonly #wordsByTable = new SpillMap();
  readonly #changed = new SpillMap();
  #table = { id: '', prefix: '', words: new Set<string>() };

  /** Returns `wanted`, with a number added if it is taken. `ref` names the resource for `of`. */
  claim(wanted: string, ref: () => Ref): string {
    let id = wanted;
    for (let count = 2; !this.#take(id); count++) id = `${wanted}~${count}`;
    if (id !== wanted) this.#changed.set(refKey(ref()), id);
    return id;
  }

  /** The claims that follow are those of this table's columns. */
  enterTable(id: string): void {
    const { id: left, words } = this.#table;
    if (words.size > 0) this.#wordsByTable.set(left, JSON.stringify([...words]));
    this.#table = { id, prefix: `${id}.`, words: new Set() };
  }

  of(ref: Exclude<Ref, { ref: 'user' | 'sql' }>): string {
    if (ref.ref === 'id' || ref.ref === 'asset') return ref.id;
    return this.#changed.get(refKey(ref)) ?? preferredId(ref.id, ref.name, ref.ref === 'column' ? ref.column : []);
  }

  [Symbol.dispose](): void {
    for (const map of [this.#single, this.#wordsByTable, this.#changed]) map[Symbol.dispose]();
  }

  #take(id: string): boolean {
    if (this.#single.has(id)) return false;
    const wordAt = id.lastIndexOf('.') + 1;
    const word = id.slice(wordAt);
    const { prefix, words } = this.#table;
    if (wordAt > 0 && wordAt === prefix.length && id.startsWith(prefix)) return words.size < words.add(word).size;
    const listed = wordAt > 0 && this.#wordsByTable.get(id.slice(0, wordAt - 1));
    if (listed && (JSON.parse(listed) as string[]).includes(word)) return false;
    this.#single.set(id, '');
    return true;
  }
}
