import type { SourceRecord } from '@metaferry/core';
import { filesIn, roundTrip, writeRecords } from '@metaferry/testkit';
import { expect, test } from 'vitest';
import { openlineageSink, openlineageSource } from '../src/index.ts';
import { at, JOB, ofType, readEvents, RUN, RUN_ID } from './fixtures.ts';

/** Without the keys that say who wrote an event or facet, and to which schema. */
async function eventsOf(records: SourceRecord[], options = {}): Promise<unknown[]> {
  const { folder } = await writeRecords(records, { use: openlineageSink, with: options });
  const lines = filesIn(folder)['events.jsonl']!.trimEnd().split('\n');
  return lines.map((line): unknown =>
    JSON.parse(line, (key, value: unknown) => (/^_?(?:producer|schemaURL)$/.test(key) ? undefined : value)),
  );
}

const name = (table: string) => ({ schema: 'sales', table });
const hierarchy = (table: string) => ({
  hierarchy: [
    { type: 'SCHEMA', name: 'sales' },
    { type: 'TABLE', name: table },
  ],
});
const SHOP: SourceRecord[] = [
  { type: 'table', name: name('orders'), columns: [{ name: 'net', dataType: 'numeric', position: 0 }] },
  { type: 'table', name: name('v1.2'), kind: 'view', columns: [{ name: 'gross' }] },
  {
    type: 'edge',
    kind: 'direct',
    expression: 'net * 1.2',
    from: { ref: 'column', name: name('orders'), column: ['net'] },
    to: { ref: 'column', name: name('v1.2'), column: ['gross'] },
  },
];
const eventTime = '2025-01-02T03:04:05Z';

test('static events describe a table alone, or as the output of a job where it has lineage', async () => {
  const orders = { namespace: 'postgres://db:5432', name: 'sales.orders' };
  expect(await eventsOf(SHOP, { events: 'static', namespace: orders.namespace })).toEqual([
    {
      eventTime,
      dataset: {
        ...orders,
        facets: {
          hierarchy: hierarchy('orders'),
          schema: { fields: [{ name: 'net', type: 'numeric', ordinal_position: 1 }] },
        },
      },
    },
    {
      eventTime,
      job: {
        namespace: 'metaferry',
        name: String.raw`postgres://db:5432/sales.v1\.2`,
        facets: { jobType: { processingType: 'BATCH', integration: 'METAFERRY' } },
      },
      inputs: [{ ...orders, facets: {} }],
      outputs: [
        {
          namespace: orders.namespace,
          name: String.raw`sales.v1\.2`,
          facets: {
            hierarchy: hierarchy('v1.2'),
            datasetType: { datasetType: 'VIEW' },
            schema: { fields: [{ name: 'gross' }] },
            columnLineage: {
              fields: {
                gross: {
                  inputFields: [
                    { ...orders, field: 'net', transformations: [{ type: 'DIRECT', description: 'net * 1.2' }] },
                  ],
                },
              },
            },
          },
        },
      ],
    },
  ]);
});

test('by default each is a completed run, which is read back as neither a job nor an event', async () => {
  const run = { eventType: 'COMPLETE', eventTime, run: { facets: { processing_engine: { name: 'metaferry' } } } };
  expect(await eventsOf(SHOP)).toMatchObject([run, run]);
  const { returned } = await roundTrip(SHOP, { sink: { use: openlineageSink }, source: { use: openlineageSource } });
  expect(returned.map(({ type }) => type)).toEqual(['table', 'table', 'edge']);
});

test('a real run keeps its id and times, and comes before the description of its job', async () => {
  const events = await eventsOf(await readEvents(...RUN));
  expect(events.slice(0, 2)).toMatchObject([
    { eventType: 'START', eventTime: at(1), run: { runId: RUN_ID }, job: JOB },
    { eventType: 'COMPLETE', eventTime: at(3), run: { runId: RUN_ID }, job: JOB },
  ]);
  expect(events.at(-1)).toMatchObject({
    job: JOB,
    inputs: [{ name: 'shop.sales.orders' }, { name: 'rates.csv' }],
    outputs: [{ name: 'shop.sales.totals' }],
  });
});

test('OpenLineage to OpenLineage keeps the tables, lineage and runs, and names what it does not', async () => {
  const route = { sink: { use: openlineageSink }, source: { use: openlineageSource } };
  const { sent, returned, unreported, report } = await roundTrip(await readEvents(...RUN), route);
  expect(unreported).toEqual([]);
  for (const type of ['table', 'edge', 'event'] as const)
    expect(ofType(returned, type)).toEqual(
      ofType(sent, type).map((record) => ({ ...record, sources: type === 'event' ? undefined : ['openlineage'] })),
    );
  expect(report.sinks[0]!.losses.map(({ kind, field }) => `${kind} ${field ?? ''}`).sort()).toEqual([
    'asset lastRunAt',
    'asset parent',
    'metric ',
  ]);
});

test('of two tables that would be one dataset, the second is reported as dropped', async () => {
  const tables = [{ database: 'sales', table: 'orders' }, name('orders')].map(
    (parts) => ({ type: 'table', name: parts }) as const,
  );
  const { report } = await writeRecords(tables, { use: openlineageSink });
  expect(report.sinks).toMatchObject([
    { files: [{ rows: 1 }], losses: [{ kind: 'table', fate: 'dropped', count: 1 }] },
  ]);
});
