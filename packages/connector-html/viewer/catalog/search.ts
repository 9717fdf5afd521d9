import type { PageColumn } from '../../src/page-data.ts';
import { columnKey, type Entity } from './catalog.ts';

export interface Hit {
  entity: Entity;
  column: PageColumn | undefined;
}

interface Entry extends Hit {
  name: string;
  /** The name and then the description, so that one scan covers both. */
  text: string;
}

/** Best first. Within each, tables and assets come before columns. */
const RANKS = { isName: 0, startsName: 2, inName: 4, inAddress: 6, inDescription: 8 };

const entryOf = (entity: Entity, column?: PageColumn): Entry => {
  const name = (column ? columnKey(column) : entity.title).toLowerCase();
  const { description } = column ?? entity;
  return { entity, column, name, text: description ? `${name}\n${description}`.toLowerCase() : name };
};

/** Finds by any part of a name or description. A scan of every entry is fast enough, and needs no index to be built. */
export class Search {
  readonly #groups: { address: string; entries: Entry[] }[];

  constructor(entities: readonly Entity[]) {
    this.#groups = entities.map((entity) => ({
      address: entity.address.toLowerCase(),
      entries: [entryOf(entity), ...(entity.columns ?? []).map((column) => entryOf(entity, column))],
    }));
  }

  /** Every word must be found. The last is taken for the name, so `orders.id` and `orders id` find a column. */
  find(query: string, limit: number): { hits: Hit[]; total: number } {
    const phrase = query.trim().toLowerCase();
    const words = phrase.split(/[\s."]+/).filter(Boolean);
    if (words.length === 0) return { hits: [], total: 0 };
    const byRank = Array.from({ length: RANKS.inDescription + 2 }, (): Hit[] => []);
    let total = 0;
    for (const { address, entries } of this.#groups) {
      const inAddress = words.map((word) => address.includes(word));
      for (const entry of entries) {
        const rank = rankOf(entry, phrase, words, inAddress);
        if (rank === undefined) continue;
        total++;
        const hits = byRank[rank + (entry.column ? 1 : 0)]!;
        if (hits.length < limit) hits.push(entry);
      }
    }
    return { hits: byRank.flat().slice(0, limit), total };
  }
}

function rankOf(
  { name, text, column }: Entry,
  phrase: string,
  words: string[],
  inAddress: boolean[],
): number | undefined {
  let isNamed = false;
  let isDescribed = false;
  for (let index = 0; index < words.length; index++) {
    const at = text.indexOf(words[index]!);
    if (at !== -1 && at < name.length) isNamed = true;
    else if (inAddress[index]) continue;
    else if (at !== -1) isDescribed = true;
    else return undefined;
  }
  if (isDescribed) return RANKS.inDescription;
  // The name of a table does not list each of its columns.
  if (!isNamed) return column ? undefined : RANKS.inAddress;
  const last = words.at(-1)!;
  if (name === phrase || name === last) return RANKS.isName;
  return name.startsWith(phrase) || name.startsWith(last) ? RANKS.startsName : RANKS.inName;
}
