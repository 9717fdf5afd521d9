import type { HttpClient } from '@metaferry/http';
import type { EntityType } from '../jsonl/schema.ts';
import { fetchPage, incomplete, type Item, itemsFrom, type Page } from './pages.ts';

type Filter =
  | { operator: 'exact' | 'contains' | 'in' | 'is_set'; field: string; value?: string | string[] }
  | { operator: 'and' | 'not'; operands: Filter[] };

/** The most that one filter returns over all its pages. A count that reaches it may itself have been cut short. */
const CAP = 10_000;
/** These two keep an address under the 8 KB that servers commonly allow. */
export const PARENTS_PER_CALL = 50;
const MOST_CONDITIONS = 32;
/** The default order is by usage, which can shift between two pages. */
const SORT = JSON.stringify({ field: 'title', order: 'asc', tie_breaker: { field: 'created_at', order: 'asc' } });

const NARROW = 'Pull one integration at a time, with the option "integration".';

const not = (filter: Filter): Filter => ({ operator: 'not', operands: [filter] });

/** A title that more resources of one type have than a listing returns, such as `id` among columns. */
interface CrowdedTitle {
  title: string;
  count: number;
}

/**
 * Lists all the resources of one type. A filter that meets the cap is split in two by a condition on the title and its
 * negation, which between them miss nothing. Resources with a crowded title are then listed parent by parent.
 */
export class CatalogListing {
  readonly #client: HttpClient;
  readonly #scope: Filter[];
  readonly #what: string;
  readonly #crowded: CrowdedTitle[] = [];
  #listed = 0;

  constructor(client: HttpClient, type: EntityType, integration: string | undefined) {
    this.#client = client;
    this.#what = `resources of type ${type}`;
    this.#scope = [{ operator: 'exact', field: 'type', value: type }];
    if (integration) this.#scope.push({ operator: 'exact', field: 'integration_id', value: integration });
  }

  /** `parents` gives the ids of all that could hold one. For nested columns, it must include those listed as it runs. */
  async *all(parents: Iterable<string[]>): AsyncGenerator<Item[]> {
    const first = await this.firstPage([]);
    yield* this.#byTitle([], first);
    if (this.#crowded.length > 0) yield* this.#byParent(parents);
    this.#requireListed(first.count, this.#listed);
  }

  firstPage(conditions: Filter[], { sorted = true } = {}): Promise<Page> {
    const filter = JSON.stringify({ operator: 'and', operands: [...this.#scope, ...conditions] });
    return fetchPage(this.#client, { path: 'resource/catalog/', query: { filter, sort: sorted ? SORT : undefined } });
  }

  async *#items(first: Page): AsyncGenerator<Item[]> {
    yield* itemsFrom(this.#client, first, this.#what);
    this.#listed += first.count;
  }

  async *#byTitle(conditions: Filter[], first: Page): AsyncGenerator<Item[]> {
    if (first.count < CAP) return yield* this.#items(first);
    const sample = [first, await this.firstPage(conditions, { sorted: false })].flatMap((page) => page.results);
    const condition = splitting(sample.map(({ title }) => (typeof title === 'string' ? title : '')));
    const isUsed = conditions.some((used) => JSON.stringify(used).includes(JSON.stringify(condition)));
    if (isUsed || conditions.length === MOST_CONDITIONS)
      throw incomplete(`no filter brings its ${this.#what} under the limit of ${CAP}`, NARROW);

    const matching = await this.firstPage([...conditions, condition]);
    const others = await this.firstPage([...conditions, not(condition)]);
    this.#requireListed(first.count, matching.count + others.count);
    if (condition.operator === 'exact' && matching.count >= CAP)
      this.#crowded.push({ title: condition.value, count: matching.count });
    else yield* this.#byTitle([...conditions, condition], matching);
    yield* this.#byTitle([...conditions, not(condition)], others);
  }

  async *#byParent(parents: Iterable<string[]>): AsyncGenerator<Item[]> {
    const before = this.#listed;
    const titled: Filter = { operator: 'in', field: 'title', value: this.#crowded.map(({ title }) => title) };
    const parentless = await this.firstPage([titled, not({ operator: 'is_set', field: 'parent_id' })]);
    yield* this.#underCap(parentless);
    for (const ids of parents) yield* this.#under(titled, ids);
    const counted = this.#crowded.reduce((sum, { count }) => sum + count, 0);
    this.#requireListed(counted, this.#listed - before);
  }

  async *#under(titled: Filter, parents: string[]): AsyncGenerator<Item[]> {
    const first = await this.firstPage([titled, { operator: 'in', field: 'parent_id', value: parents }]);
    if (first.count < CAP || parents.length === 1) return yield* this.#underCap(first);
    const middle = parents.length >> 1;
    yield* this.#under(titled, parents.slice(0, middle));
    yield* this.#under(titled, parents.slice(middle));
  }

  #underCap(first: Page): AsyncGenerator<Item[]> {
    if (first.count < CAP) return this.#items(first);
    throw incomplete(`${CAP} or more ${this.#what} have the same title and parent`, NARROW);
  }

  #requireListed(counted: number, listed: number): void {
    if (listed < counted)
      throw incomplete(`it counted ${counted} ${this.#what}, but narrower filters found ${listed}`, NARROW);
  }
}

/** The character that divides these titles most evenly or, if none divides them, the first title itself. */
function splitting(titles: string[]): { operator: 'contains' | 'exact'; field: 'title'; value: string } {
  const having = new Map<string, number>();
  for (const title of titles) {
    // Other characters may mean something to the search engine.
    for (const character of new Set(title.match(/[\p{L}\p{N}]/gu)))
      having.set(character, (having.get(character) ?? 0) + 1);
  }
  const imbalance = (count: number) => Math.abs(2 * count - titles.length);
  const [best] = [...having]
    .filter(([, count]) => count < titles.length)
    .sort((a, b) => imbalance(a[1]) - imbalance(b[1]));
  return { operator: best ? 'contains' : 'exact', field: 'title', value: best?.[0] ?? titles[0] ?? '' };
}
