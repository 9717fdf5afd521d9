import {
  type CatalogRecord,
  type Edge,
  impliedEdge,
  LinkGatherer,
  ownerKey,
  type Ref,
  type SinkContext,
  SpillMap,
} from '@metaferry/core';
import type { HtmlOptions } from './index.ts';
import { assetEntity, mentionOf, pageEdges, tableEntity } from './mapping.ts';
import { dataBlock, PAGE_END, PAGE_START } from './markup.ts';
import type { PageEntity, PageLink } from './page-data.ts';
import { SizeLimit } from './size-limit.ts';

const pairOf = ({ from, to }: Edge) => ownerKey(from) + ownerKey(to);

export async function writePage(
  batches: AsyncIterable<readonly CatalogRecord[]>,
  context: SinkContext<HtmlOptions>,
): Promise<void> {
  const file = context.createFile('index.html');
  const limit = new SizeLimit(context);
  using heldKeys = new SpillMap();
  const entities: PageEntity[] = [];
  const links: PageLink[] = [];
  /** Implied edges, until a source is seen to state them. */
  const unstated = new Map<string, Edge>();

  const endOf = (ref: Ref) => (heldKeys.has(ownerKey(ref)) ? ownerKey(ref) : mentionOf(ref));
  const addLink = (link: Edge[]) =>
    links.push({ from: endOf(link[0]!.from), to: endOf(link[0]!.to), edges: pageEdges(link) });
  const gatherer = new LinkGatherer((link) => {
    if (link.some(({ kind }) => kind !== 'relation')) unstated.delete(pairOf(link[0]!));
    addLink(link);
  });
  const flush = async () => {
    if (entities.length + links.length === 0) return;
    await file.write(dataBlock({ entities: entities.splice(0), links: links.splice(0) }));
  };

  await file.write(PAGE_START);
  for await (const batch of batches) {
    for (const record of batch) {
      if (record.type === 'edge') {
        if (record.from.ref !== 'sql' && limit.admits(record)) gatherer.add(record);
      } else if ((record.type === 'table' || record.type === 'asset') && limit.admits(record)) {
        const entity = record.type === 'table' ? tableEntity(record) : assetEntity(record);
        heldKeys.set(entity.key, '');
        entities.push(entity);
        const implied = impliedEdge(record);
        if (implied) unstated.set(pairOf(implied), implied);
      }
    }
    await flush();
  }
  gatherer.end();
  for (const edge of unstated.values()) addLink([edge]);
  await flush();

  const cutShort = limit.report();
  const run = { title: context.options.title, overview: await context.overview(), cutShort };
  await file.write(dataBlock({ run }) + PAGE_END);
}
