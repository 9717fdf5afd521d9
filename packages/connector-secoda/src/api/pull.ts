import { invalidRecord, type SourceContext, type SourceRecord, SpillMap } from '@metaferry/core';
import type { HttpClient } from '@metaferry/http';
import { RecordCollector } from '../jsonl/record-collector.ts';
import { ENTITY_TYPES, type EntityType, PARENT_TYPES } from '../jsonl/schema.ts';
import { toEdge } from '../jsonl/to-records.ts';
import type { SourceOptions } from '../options.ts';
import { CatalogListing, PARENTS_PER_CALL } from './catalog-listing.ts';
import { connect, integrationPath, INTEGRATIONS, integrationSchema } from './client.ts';
import { extrasOf, lineageItemSchema, resourceItemSchema, toLineage, toResource } from './items.ts';
import { fetchPage, incomplete, type Item, itemsFrom } from './pages.ts';
import { PulledIds } from './pulled-ids.ts';

type PullContext = SourceContext<SourceOptions>;

export async function checkPull(url: string, context: PullContext): Promise<void> {
  await using client = connect(url, context);
  await instanceNames(client, context.options.integration);
  await new CatalogListing(client, 'table', context.options.integration).firstPage([]);
}

export async function* pull(url: string, context: PullContext): AsyncGenerator<SourceRecord[]> {
  await using client = connect(url, context);
  using collector = new RecordCollector(context);
  using pulled = new PulledIds();
  const { integration } = context.options;
  const instances = await instanceNames(client, integration);

  const addResource = (raw: Item, type: EntityType) => {
    const { data: item, error } = resourceItemSchema.safeParse(raw);
    if (item?.entity_type && item.entity_type !== type)
      throw incomplete(
        `asked for the type ${type}, it listed a ${item.entity_type}`,
        'Check that "url" is the current API.',
      );
    pulled.add(raw.id, type, item?.stale === true);
    if (error) return context.invalid(invalidRecord(error, { file: `Secoda resource ${raw.id}`, id: raw.id }));
    if (item.stale) return;
    const instance = instances.get(item.integration_id ?? item.integration ?? '');
    collector.addResource(toResource(item, type), `Secoda resource ${raw.id}`, undefined, {
      ...extrasOf(item, raw),
      instance,
    });
  };
  for (const type of ENTITY_TYPES) {
    const parents = pulled.batches(PARENT_TYPES[type], PARENTS_PER_CALL);
    for await (const items of new CatalogListing(client, type, integration).all(parents)) {
      for (const item of items) addResource(item, type);
      yield collector.take();
    }
  }
  yield* collector.finish();

  using seen = new SpillMap();
  const first = await fetchPage(client, { path: 'lineage/manual/' });
  for await (const items of itemsFrom(client, first, 'lineage edges', seen)) {
    yield items.flatMap((item) => {
      const { data: ends, error } = lineageItemSchema.safeParse(item);
      if (error) context.invalid(invalidRecord(error, { file: `Secoda lineage ${item.id}` }));
      const states = ends?.map((id) => pulled.stateOf(id)) ?? [];
      const isWanted = !states.includes('stale') && (!integration || states.includes('live'));
      return ends && isWanted ? [toEdge(toLineage(ends))] : [];
    });
  }
}

/**
 * By integration id. Two integrations can hold tables of one name, such as production and staging, so each is an
 * instance. A single integration that was asked for needs no name, but must exist.
 */
async function instanceNames(client: HttpClient, only: string | undefined): Promise<Map<string, string>> {
  if (only) {
    await client.json({ path: integrationPath(only) }, integrationSchema);
    return new Map();
  }
  const first = await fetchPage(client, { path: INTEGRATIONS });
  const all = (await Array.fromAsync(itemsFrom(client, first, 'integrations'))).flat();
  const byName = Map.groupBy(all, ({ name }) => name);
  const isTelling = (name: unknown): name is string =>
    typeof name === 'string' && name !== '' && byName.get(name)!.length === 1;
  return new Map(all.map(({ id, name }) => [id, isTelling(name) ? name : id]));
}
