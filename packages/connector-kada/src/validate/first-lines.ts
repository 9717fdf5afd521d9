import { SpillMap } from '@metaferry/core';

/** A name, and what it shares with its neighbours in a file: a column and its table, say. */
export type Key = [group: string, name: string];

/** Bounds the cost of a look-up in a file whose rows are in no order. */
const MAX_LIST_LENGTH = 2000;
const CONTROL_CHARACTER = /\p{Cc}/u;

/** Ids that come together mostly differ only after their last dot or, if they are counted, in their last two digits. */
export function keyOfId(scope: string, id: string): Key {
  const nameStart = id.lastIndexOf('.') + 1 || id.search(/\d{0,2}$/);
  return [scope + id.slice(0, nameStart), id.slice(nameStart)];
}

/**
 * The line on which each key was first seen. The names that come together when a group is first met are stored as one
 * list, so a file in the usual order costs an entry for each table and not for each row.
 */
export class FirstLines implements Disposable {
  /** By group, `\n<name>\t<line>` for each name. */
  readonly #lists = new SpillMap();
  /** The keys that came too late for their list, or do not fit in one. */
  readonly #strays = new SpillMap();
  #group: string | undefined;
  #list = '';
  /** Whether the current list is yet to be stored, and has room. */
  #isOpen = false;

  has(key: Key): boolean {
    return this.#find(key) !== undefined;
  }

  /** Returns the earlier line, if the key has one. */
  add(key: Key, line = 1): number | undefined {
    const first = this.#find(key);
    if (first !== undefined) return first;
    const [, name] = key;
    if (this.#isOpen && !CONTROL_CHARACTER.test(name)) this.#list += `\n${name}\t${line}`;
    else this.#strays.set(strayKey(key), String(line));
    if (this.#list.length > MAX_LIST_LENGTH) this.#close();
    return undefined;
  }

  [Symbol.dispose](): void {
    for (const map of [this.#lists, this.#strays]) map[Symbol.dispose]();
  }

  #find(key: Key): number | undefined {
    const [group, name] = key;
    if (CONTROL_CHARACTER.test(name)) return this.#stray(key);
    if (group !== this.#group) this.#enter(group);
    const at = this.#list.indexOf(`\n${name}\t`);
    if (at !== -1) return Number.parseInt(this.#list.slice(at + name.length + 2), 10);
    return this.#isOpen ? undefined : this.#stray(key);
  }

  #stray(key: Key): number | undefined {
    const line = this.#strays.get(strayKey(key));
    return line === undefined ? undefined : Number(line);
  }

  #enter(group: string): void {
    this.#close();
    this.#group = group;
    this.#list = this.#lists.get(group) ?? '';
    this.#isOpen = this.#list === '';
  }

  #close(): void {
    if (this.#isOpen && this.#list) this.#lists.set(this.#group!, this.#list);
    this.#isOpen = false;
  }
}

const strayKey = ([group, name]: Key) => `${group.length} ${group}${name}`;
