import { type CatalogRecord, readAll } from '@metaferry/core';
import { type Files, folderWith } from '@metaferry/testkit';
import { openlineageSource } from '../src/index.ts';

export const jsonl = (...events: unknown[]): string => events.map((event) => `${JSON.stringify(event)}\n`).join('');

export const WAREHOUSE = 'postgres://db:5432';
export const table = (name: string, facets: object = {}) => ({
  namespace: WAREHOUSE,
  name: `shop.sales.${name}`,
  facets,
});
export const nameOf = (name: string) => ({ instance: WAREHOUSE, database: 'shop', schema: 'sales', table: name });
export const schema = (...names: string[]) => ({ schema: { fields: names.map((name) => ({ name })) } });

export const RUN_ID = '0a1b2c3d-0000-4000-8000-000000000001';
export const JOB = { namespace: 'airflow', name: 'nightly.totals' };
export const at = (minute: number) => `2024-05-01T02:${String(minute).padStart(2, '0')}:00Z`;

export const runEvent = (eventType: string, minute: number, keys: object = {}) => ({
  eventType,
  eventTime: at(minute),
  run: { runId: RUN_ID },
  job: JOB,
  ...keys,
});

/** One run that reads a table and a file, and fills a table. Each event knows a part of that. */
export const RUN = [
  runEvent('START', 1, {
    run: { runId: RUN_ID, facets: { parent: { job: { namespace: 'airflow', name: 'nightly' } } } },
    job: {
      ...JOB,
      facets: {
        jobType: { processingType: 'BATCH', integration: 'AIRFLOW', jobType: 'TASK' },
        ownership: { owners: [{ name: 'team:data' }] },
      },
    },
    inputs: [table('orders', schema('dropped_since'))],
  }),
  runEvent('RUNNING', 2, {
    inputs: [
      {
        ...table('orders', {
          schema: {
            fields: [
              { name: 'net', type: 'numeric', description: 'Before tax' },
              { name: 'address', fields: [{ name: 'city' }] },
            ],
          },
          documentation: { description: 'One row for each order' },
          tags: {
            tags: [
              { key: 'tier', value: 'gold' },
              { key: 'pii', value: 'true', field: 'address.city' },
            ],
          },
        }),
        inputFacets: {
          dataQualityAssertions: { assertions: [{ assertion: 'not_null', success: false, column: 'net' }] },
        },
      },
      { namespace: 's3://lake', name: 'rates.csv', facets: { schema: { fields: [{ name: 'rate', type: 'double' }] } } },
    ],
  }),
  runEvent('COMPLETE', 3, {
    outputs: [
      {
        ...table('totals', {
          ...schema('gross'),
          datasetType: { datasetType: 'VIEW', subType: 'MATERIALIZED' },
          columnLineage: {
            fields: {
              gross: {
                inputFields: [
                  { ...table('orders'), field: 'net', transformations: [{ type: 'DIRECT', description: 'net * 1.2' }] },
                  {
                    ...table('orders'),
                    field: 'address.city',
                    transformations: [{ type: 'INDIRECT', subtype: 'GROUP_BY' }],
                  },
                ],
              },
            },
            dataset: [{ namespace: 's3://lake', name: 'rates.csv', field: 'rate' }],
          },
        }),
        outputFacets: { outputStatistics: { rowCount: 12 } },
      },
    ],
  }),
];

export const filesSource = (files: Files) => ({
  sources: [{ use: openlineageSource, with: { path: Object.keys(files) } }],
  baseDirectory: folderWith(files),
});

export async function readFiles(files: Files) {
  const { records } = await readAll(filesSource(files));
  for (const record of records) Reflect.deleteProperty(record, 'sources');
  return records;
}

export const readEvents = (...events: unknown[]) => readFiles({ 'events.jsonl': jsonl(...events) });

export const ofType = <Type extends CatalogRecord['type']>(records: CatalogRecord[], type: Type) =>
  records.filter((record): record is Extract<CatalogRecord, { type: Type }> => record.type === type);
