import {
  type Diagnostic,
  invalidRecord,
  MetaferryError,
  type SourceContext,
  type SourceRecord,
  SpillMap,
} from '@metaferry/core';
import { type HttpClient, HttpError } from '@metaferry/http';
import * as z from 'zod';
import type { Structure } from '../format/schema.ts';
import type { SourceOptions } from '../options.ts';
import { Assembler } from '../read/assembler.ts';
import { jsonStructureSchema, toStructure } from '../read/json.ts';
import { Spool } from '../spool.ts';
import { connect, findSystem } from './session.ts';

type Context = SourceContext<SourceOptions>;
type Filters = { system_id?: number[] };

const SEARCH = 'api/data_structures/search';
const PAGE_SIZE = 1000;
/** How long the server keeps its place between two pages. */
const SCROLL = '5m';

const pageSchema = z.object({
  data: z.array(z.looseObject({ id: z.number(), external_id: z.unknown() })),
  scroll_id: z.string().nullish(),
});
type Item = z.output<typeof pageSchema>['data'][number];

const itemSchema = jsonStructureSchema.extend({
  /** Set where `name` is an alias that a user gave. */
  original_name: z.string().nullish(),
  /** Empty or 0 for a root. */
  parent_id: z.union([z.string(), z.number()]).nullish(),
  system: z.object({ name: z.string() }).nullish(),
});

/** All that a search gave. A child names its parent by numeric id, and may come first. */
class Results implements Disposable {
  readonly items = new Spool<Item>();
  readonly externalIds = new SpillMap();
  count = 0;

  /** Returns how many were new. */
  add(items: readonly Item[]): number {
    const before = this.count;
    for (const item of items) {
      if (this.externalIds.has(String(item.id))) continue;
      this.count++;
      this.externalIds.set(String(item.id), typeof item.external_id === 'string' ? item.external_id : '');
      if (!item.deleted_at) this.items.add(item);
    }
    return this.count - before;
  }

  [Symbol.dispose](): void {
    this.items[Symbol.dispose]();
    this.externalIds[Symbol.dispose]();
  }
}

export async function* pull(context: Context): AsyncGenerator<SourceRecord[]> {
  await using client = connect(context);
  using results = await searchAll(client, context);
  using assembler = new Assembler(context);
  for (const items of results.items) {
    context.signal.throwIfAborted();
    yield assembler.addStructures(items.flatMap((item) => structureOf(item, results, context) ?? []));
  }
  yield* assembler.finish();
}

export async function checkPull(context: Context): Promise<void> {
  await using client = connect(context);
  await search(client, await filtersFor(client, context), { size: 1 });
}

async function filtersFor(client: HttpClient, { options: { system } }: Context): Promise<Filters> {
  return system === undefined ? {} : { system_id: [await findSystem(client, system)] };
}

const search = (client: HttpClient, filters: Filters, paging: { size: number; scroll?: string }) =>
  client.json({ path: SEARCH, json: { ...paging, filters }, repeatable: true }, pageSchema);

const shortCatalog = (cause: string) =>
  new MetaferryError({
    code: 'short-catalog',
    message: `Truedat's search did not reach its end: ${cause}`,
    hint: 'Run again when the server is not reindexing.',
  });

/** Asking for a page moves the scroll on, even if the reply is lost. So after a failure it starts again. */
async function searchAll(client: HttpClient, context: Context): Promise<Results> {
  const filters = await filtersFor(client, context);
  for (let restarts = 0; ; restarts++) {
    using owner = new DisposableStack();
    const results = owner.use(new Results());
    try {
      await scroll(client, filters, results);
      owner.move();
      return results;
    } catch (error) {
      const isPassing = error instanceof HttpError && error.retry === 'if-repeatable';
      if (!isPassing || results.count === 0) throw error;
      if (restarts < context.options.retries) continue;
      const hint = 'The search was started again as often as "retries" allows. Run again later.';
      throw new MetaferryError({ ...error.diagnostics[0]!, hint });
    }
  }
}

async function scroll(client: HttpClient, filters: Filters, results: Results): Promise<void> {
  const { headers } = await client.send({ path: SEARCH, json: { size: 1, filters }, repeatable: true });
  const total = Number(headers['x-total-count']);
  let page = await search(client, filters, { size: PAGE_SIZE, scroll: SCROLL });
  while (page.data.length > 0) {
    if (results.add(page.data) === 0) throw shortCatalog('it gave the same page twice');
    if (!page.scroll_id && results.count >= total) return;
    if (!page.scroll_id) throw shortCatalog('it gave no scroll_id to go on with');
    page = await client.json({ path: SEARCH, json: { scroll: SCROLL, scroll_id: page.scroll_id } }, pageSchema);
  }
  if (results.count < total) throw shortCatalog(`it gave ${results.count} of ${total} structures`);
}

function structureOf(given: Item, { externalIds }: Results, { invalid, warn }: Context): Structure | undefined {
  const { data: item, error } = itemSchema.safeParse(given);
  if (error) {
    const finding: Diagnostic = invalidRecord(error, { id: externalIds.get(String(given.id)) || undefined });
    invalid({ ...finding, message: `${finding.message}, in the structure with id ${given.id}` });
    return undefined;
  }
  // The search index mixes the mutable metadata into the other.
  for (const key of Object.keys(item.mutable_metadata ?? {})) delete item.metadata?.[key];
  const structure = toStructure({ ...item, name: item.original_name || item.name });
  structure.system = item.system?.name ?? '';
  if (item.original_name) structure.cells.push(['alias', item.name]);
  if (!Number(item.parent_id)) return structure;

  const parent = externalIds.get(String(item.parent_id));
  if (parent) return { ...structure, parents: [parent] };
  warn({
    code: 'unresolved-reference',
    message: `the parent of "${item.external_id}" is not among the structures that the search gave`,
    hint: 'Check that the user may see every domain.',
  });
  return structure;
}
