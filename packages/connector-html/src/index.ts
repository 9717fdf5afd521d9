import { defineSink, type Exception } from '@metaferry/core';
import * as z from 'zod';

const options = z.object({
  title: z.string().min(1).default('Catalog').describe('The name of the page, in its header and its browser tab.'),
  limit: z
    .int()
    .positive()
    .default(500_000)
    .describe('The most tables and assets, the most columns and the most edges that the page holds.'),
});
export type HtmlOptions = z.output<typeof options>;

const notShown: { unless: Exception<unknown>[] } = {
  unless: [{ fate: 'dropped', why: 'the page shows only tables, assets and their lineage' }],
};

export const htmlSink = defineSink({
  name: 'html',
  summary: 'One web page, for offline use, to search the catalog and follow its lineage',
  options,
  separatesInstances: true,
  carries: {
    table: true,
    column: true,
    asset: true,
    edge: {
      kind: true,
      name: true,
      from: true,
      to: true,
      expression: true,
      properties: true,
      unless: [
        {
          fate: 'approximated',
          why: 'an edge from a query is shown as edges from what the query reads',
          when: ({ from }) => from.ref === 'sql',
        },
      ],
    },
    user: notShown,
    grant: notShown,
    query: notShown,
    event: notShown,
    metric: notShown,
  },
  async write(batches, context) {
    const { writePage } = await import('./write-page.ts');
    await writePage(batches, context);
  },
});

export default [htmlSink];
