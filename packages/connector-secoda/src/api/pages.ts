import { MetaferryError } from '@metaferry/core';
import type { HttpClient, HttpRequest } from '@metaferry/http';
import * as z from 'zod';

const pageSchema = z.object({
  results: z.array(z.looseObject({ id: z.string().min(1) })),
  count: z.int().min(0),
  links: z.object({ next: z.string().nullish() }),
});
export type Page = z.infer<typeof pageSchema>;
export type Item = Page['results'][number];

export const fetchPage = (client: HttpClient, request: HttpRequest): Promise<Page> => client.json(request, pageSchema);

export const incomplete = (what: string, hint: string): MetaferryError =>
  new MetaferryError({ code: 'incomplete-catalog', message: `Secoda's catalog cannot be read whole: ${what}`, hint });

/** Which ids a listing has given so far. */
export interface SeenIds {
  has(id: string): boolean;
  set(id: string, value: string): unknown;
}

/** The items of a listing from its first page on. Throws unless they are as many, all different, as each page says. */
export async function* itemsFrom(
  client: HttpClient,
  first: Page,
  what: string,
  seen: SeenIds = new Map(),
): AsyncGenerator<Item[]> {
  let received = 0;
  let page = first;
  while (page.count === first.count) {
    const fresh = page.results.filter(({ id }) => !seen.has(id) && (seen.set(id, ''), true));
    received += fresh.length;
    yield fresh;
    const { next } = page.links;
    // Secoda's samples print an absent link as "None". A page with nothing new ends a loop of links.
    if (!next || next === 'None' || fresh.length === 0) break;
    page = await fetchPage(client, { path: next });
  }
  if (received === page.count && page.count === first.count) return;
  const found = page.count === first.count ? `listed ${received}` : `then ${page.count}`;
  throw incomplete(
    `it counted ${first.count} ${what}, but ${found}`,
    'Run again when no sync is changing the catalog.',
  );
}
