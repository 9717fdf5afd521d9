import type { PageColumn } from '../../src/page-data.ts';
import { columnKey, type Entity } from './catalog.ts';

export interface Hit {
  entity: Entity;
  column?: PageColumn;
}

interface Entry extends Hit {
  name: string;
  /** What holds it: a table's schema, or a column's table. */
  holder: string;
  description: string;
}

/** Best first. Within each, tables and assets come before columns. */
const RANKS = { isName: 0, startsName: 2, inName: 4, inHolder: 6, inDescription: 8 };

/** Finds by any part of a name or description. A scan of every entry is fast enough, and needs no index to be built. */
export class Search {
  readonly #entries: Entry[] = [];

  constructor(entities: readonly Entity[]) {
    const fold = (text = '') => text.toLowerCase();
    for (const entity of entities) {
      const [name, holder] = [fold(entity.title), fold(entity.address)];
      this.#entries.push({ entity, column: undefined, name, holder, description: fold(entity.description) });
      for (const column of entity.columns ?? [])
        this.#entries.push({
          entity,
          column,
          name: fold(columnKey(column)),
          holder,
          description: fold(column.description),
        });
    }
  }

  /** Every word must be found. The last is taken for the name, so `orders.id` and `orders id` find a column. */
  find(query: string, limit: number): { hits: Hit[]; total: number } {
    const phrase = query.trim().toLowerCase();
    const words = phrase.split(/[\s."]+/).filter(Boolean);
    const byRank = Array.from({ length: RANKS.inDescription + 2 }, (): Hit[] => []);
    let total = 0;
    for (const entry of words.length > 0 ? this.#entries : []) {
      const rank = rankOf(entry, phrase, words);
      if (rank === undefined) continue;
      total++;
      const hits = byRank[rank + (entry.column ? 1 : 0)]!;
      if (hits.length < limit) hits.push(entry);
    }
    return { hits: byRank.flat().slice(0, limit), total };
  }
}

function rankOf({ name, holder, description, column }: Entry, phrase: string, words: string[]): number | undefined {
  let isNamed = false;
  let isDescribed = false;
  for (const word of words) {
    if (name.includes(word)) isNamed = true;
    else if (holder.includes(word)) continue;
    else if (description.includes(word)) isDescribed = true;
    else return undefined;
  }
  if (isDescribed) return RANKS.inDescription;
  // The name of a table does not list each of its columns.
  if (!isNamed) return column ? undefined : RANKS.inHolder;
  const last = words.at(-1)!;
  if (name === phrase || name === last) return RANKS.isName;
  return name.startsWith(phrase) || name.startsWith(last) ? RANKS.startsName : RANKS.inName;
}
