import { type CatalogRecord, describeRecord, readAll } from '@metaferry/core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  at,
  filesSource,
  JOB,
  jsonl,
  nameOf,
  ofType,
  readEvents,
  readFiles,
  RUN,
  RUN_ID,
  runEvent,
  schema,
  table,
} from './fixtures.ts';

const edgesOf = (records: CatalogRecord[]) =>
  ofType(records, 'edge')
    .map((edge) => `${describeRecord(edge).replaceAll('postgres://db:5432.shop.sales.', '')} ${edge.kind}`)
    .sort();
const datasetEvent = (dataset: object, minute = 1) => ({ eventTime: at(minute), dataset });

describe('a run', () => {
  test('gives its datasets with their latest facets, and its job', async () => {
    const records = await readEvents(...RUN);
    expect(ofType(records, 'table')).toEqual([
      {
        type: 'table',
        name: nameOf('orders'),
        description: 'One row for each order',
        tags: ['tier=gold'],
        columns: [
          { name: 'net', dataType: 'numeric', description: 'Before tax' },
          { name: 'address' },
          { name: 'city', within: ['address'], tags: ['pii'] },
        ],
      },
      { type: 'table', name: nameOf('totals'), kind: 'materialized-view', columns: [{ name: 'gross' }] },
    ]);
    expect(ofType(records, 'asset')).toMatchObject([
      { kind: 'job', id: 'airflow:nightly', name: 'nightly', instance: 'airflow' },
      {
        kind: 'job',
        id: 'airflow:nightly.totals',
        parent: { id: 'airflow:nightly' },
        nativeType: 'TASK',
        owners: ['team:data'],
        lastRunAt: at(3),
        properties: { 'openlineage.integration': 'AIRFLOW', 'openlineage.processingType': 'BATCH' },
      },
      { kind: 'file', id: 's3://lake/rates.csv', name: 'rates.csv' },
      {
        kind: 'field',
        id: 's3://lake/rates.csv#rate',
        parent: { id: 's3://lake/rates.csv' },
        properties: { dataType: 'double' },
      },
    ]);
  });

  test('gives lineage through its job, between its datasets and between their columns', async () => {
    const records = await readEvents(...RUN);
    expect(edgesOf(records)).toEqual([
      'airflow:nightly.totals -> totals direct',
      'orders -> airflow:nightly.totals direct',
      'orders -> totals direct',
      'orders.address.city -> totals.gross indirect',
      'orders.net -> totals.gross direct',
      's3://lake/rates.csv -> airflow:nightly.totals direct',
      's3://lake/rates.csv -> totals indirect',
      's3://lake/rates.csv#rate -> totals indirect',
    ]);
    expect(ofType(records, 'edge').flatMap(({ expression }) => expression ?? [])).toEqual(['net * 1.2']);
  });

  test('gives one event, and a metric for each assertion and statistic', async () => {
    const job = { id: 'airflow:nightly.totals' };
    expect((await readEvents(...RUN)).filter(({ type }) => type === 'event' || type === 'metric')).toMatchObject([
      {
        on: job,
        action: 'EXECUTED',
        time: at(3),
        properties: { 'openlineage.runId': RUN_ID, 'openlineage.startedAt': at(1) },
      },
      { name: 'not_null', value: 0, on: { column: ['net'] }, related: job, time: at(2) },
      { name: 'OUTPUT_ROW_COUNT', value: 12, on: { name: nameOf('totals') }, time: at(3) },
    ]);
  });

  test('gives the same records whatever the order and repetition of its events', async () => {
    // Two events at one instant that disagree.
    const events = [...RUN, datasetEvent(table('totals', schema('other')), 3)];
    const expected = await readEvents(...events);
    const shuffled = fc.shuffledSubarray([...events, ...events], { minLength: 2 * events.length - 1 });
    await fc.assert(
      fc.property(shuffled, async (order) => {
        expect(await readEvents(...order)).toEqual(expected);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test.for<[string[], string, number]>([
    [['START'], 'STARTED', 1],
    [['RUNNING'], 'STARTED', 1],
    [['START', 'ABORT'], 'ABORTED', 2],
    [['START', 'FAIL', 'COMPLETE'], 'FAILED', 2],
  ])('with the events %j is %s', async ([types, action, minute]) => {
    const records = await readEvents(...types.map((type, index) => runEvent(type, index + 1)));
    expect(ofType(records, 'event')).toMatchObject([{ action, time: at(minute) }]);
  });

  test("with SQL gives a query, and lineage from the job's definition", async () => {
    const query = 'INSERT INTO sales.totals (gross) SELECT net FROM sales.orders';
    const job = { ...JOB, facets: { sql: { query, dialect: 'postgres' } } };
    const datasets = { inputs: [table('orders', schema('net'))], outputs: [table('totals', schema('gross'))] };
    const records = await readEvents(runEvent('START', 1, { job }), runEvent('COMPLETE', 2, datasets));
    expect(ofType(records, 'query')).toMatchObject([
      { sql: query, dialect: 'postgres', time: at(2), id: RUN_ID, runtime: 60_000 },
    ]);
    expect(edgesOf(records)).toContain('orders.net -> totals.gross direct');
  });
});

test('of the expressions that events give a link, the latest stands, and of two at one instant the greater', async () => {
  const filled = (minute: number, expressions: Record<string, string | undefined>) => {
    const fields = Object.entries(expressions).map(([field, description]) => [
      field,
      { inputFields: [{ ...table('orders'), field, transformations: [{ type: 'DIRECT', description }] }] },
    ]);
    return datasetEvent(table('totals', { columnLineage: { fields: Object.fromEntries(fields) } }), minute);
  };
  const records = await readEvents(
    filled(1, { a: 'again', b: 'older' }),
    filled(2, { a: 'between', c: 'x', d: 'only' }),
    filled(2, { c: 'y' }),
    filled(3, { a: 'again', b: 'older' }),
    filled(4, { b: 'newer', d: undefined }),
  );
  expect(ofType(records, 'edge').map(({ expression }) => expression)).toEqual(['again', 'newer', 'y', 'only']);
});

describe('lineage is not guessed', () => {
  const betweenTables = async (...events: object[]) =>
    edgesOf(await readEvents(...events)).filter((edge) => !edge.includes('airflow'));

  test('between several inputs and several outputs', async () => {
    expect(
      await betweenTables(
        runEvent('COMPLETE', 1, { inputs: [table('a'), table('b')], outputs: [table('x'), table('y')] }),
      ),
    ).toEqual([]);
  });

  test('across the runs of a job', async () => {
    const copy = (from: string, to: string) =>
      runEvent('COMPLETE', 1, { run: { runId: from }, inputs: [table(from)], outputs: [table(to)] });
    expect(await betweenTables(copy('a', 'x'), copy('b', 'y'))).toEqual(['a -> x direct', 'b -> y direct']);
  });

  test('where a lineage facet states it', async () => {
    const lineage = { entries: [{ type: 'DATASET', ...table('x'), inputs: [{ type: 'DATASET', ...table('b') }] }] };
    const event = {
      eventTime: at(1),
      job: { ...JOB, facets: { lineage } },
      inputs: [table('a'), table('b')],
      outputs: [table('x')],
    };
    expect(await betweenTables(event)).toEqual(['b -> x direct']);
  });
});

describe('datasets', () => {
  test.for<[string, string, object]>([
    [
      'bigquery',
      'project.sales.orders',
      { name: { instance: 'bigquery', database: 'project', schema: 'sales', table: 'orders' } },
    ],
    ['default', 'sales.orders', { name: { schema: 'sales', table: 'orders' } }],
    [
      'oracle://db',
      String.raw`svc.example.com.sales.v1\.2`,
      { name: { instance: 'oracle://db', database: 'svc.example.com', schema: 'sales', table: 'v1.2' } },
    ],
    [
      'arn:aws:glue:eu-west-1:1',
      'table/sales/orders',
      { name: { instance: 'arn:aws:glue:eu-west-1:1', schema: 'sales', table: 'orders' } },
    ],
    ['mysql://etl:p@ss@db:3306', 'orders', { name: { instance: 'mysql://db:3306', table: 'orders' } }],
    ['file', '/data/a.csv', { kind: 'file', id: 'file:/data/a.csv', name: '/data/a.csv', instance: 'file' }],
    [
      'kafka://broker:9092',
      'shop.orders',
      { kind: 'dataset', id: 'kafka://broker:9092/shop.orders', name: 'shop.orders', instance: 'kafka://broker:9092' },
    ],
  ])('%s and %s are read by the naming conventions', async ([namespace, name, expected]) => {
    expect(await readEvents(datasetEvent({ namespace, name }))).toEqual([{ type: expect.any(String), ...expected }]);
  });

  test('a location is the table that its symlink names, even in events without the symlink', async () => {
    const location = { namespace: 's3://lake', name: '/warehouse/orders' };
    const symlinks = { identifiers: [{ namespace: 'hive://meta', name: 'sales.orders', type: 'TABLE' }] };
    const records = await readEvents(
      runEvent('COMPLETE', 2, {
        inputs: [{ ...location, name: 'warehouse/orders', facets: schema('id') }],
        outputs: [table('x')],
      }),
      datasetEvent({ ...location, facets: { symlinks } }),
    );
    expect(ofType(records, 'table')[0]).toEqual({
      type: 'table',
      name: { instance: 'hive://meta', schema: 'sales', table: 'orders' },
      columns: [{ name: 'id' }],
      properties: { 'openlineage.symlinks': [{ ...location, type: 'LOCATION' }] },
    });
    expect(edgesOf(records)).toContain('hive://meta.sales.orders -> x direct');
    expect(ofType(records, 'asset').map(({ kind }) => kind)).toEqual(['job']);
  });

  test('a table that another event takes for a location stays a table', async () => {
    const [files, first, second] = ['files', 'first', 'second'].map((name) => ({ namespace: 's3://lake', name }));
    const storedFor = (location, owner) =>
      datasetEvent({ ...location, facets: { symlinks: { identifiers: [{ ...owner, type: 'TABLE' }] } } });
    const records = await readEvents(storedFor(files, first), storedFor(first, second));
    expect(ofType(records, 'table').map(({ name }) => name.table)).toEqual(['first', 'second']);
  });

  test('a deleted facet goes, a null one says nothing, and any other is a property unless it can hold credentials', async () => {
    const before = {
      ...schema('id'),
      documentation: { description: 'Old' },
      dataSource: { uri: 'postgres://etl:secret@db' },
    };
    const after = {
      schema: null,
      documentation: { _deleted: true },
      storage: { _producer: 'urn:x', storageLayer: 'iceberg' },
    };
    expect(await readEvents(datasetEvent(table('a', after), 2), datasetEvent(table('a', before)))).toEqual([
      {
        type: 'table',
        name: nameOf('a'),
        columns: [{ name: 'id' }],
        properties: { 'openlineage.storage': { storageLayer: 'iceberg' } },
      },
    ]);
  });

  test('column metrics are named by their keys', async () => {
    const dataQualityMetrics = { rowCount: 9, columnMetrics: { id: { nullCount: 0, quantiles: { '0.5': 4 } } } };
    const metrics = ofType(
      await readEvents(datasetEvent(table('a', { ...schema('id'), dataQualityMetrics }))),
      'metric',
    );
    expect(metrics.map(({ name, value, on }) => [name, value, on.ref])).toEqual([
      ['ROW_COUNT', 9, 'table'],
      ['NULL_COUNT', 0, 'column'],
      ['QUANTILES_0.5', 4, 'column'],
    ]);
  });

  test('a job and a file of one name stay apart', async () => {
    const same = { namespace: 'default', name: 'jobs/clean' };
    expect(edgesOf(await readEvents({ eventTime: at(1), job: same, outputs: [same] }))).toEqual([
      'job:jobs/clean -> jobs/clean direct',
    ]);
  });
});

describe('files', () => {
  test('an array, and a file for each event, read as JSON Lines do', async () => {
    const expected = await readEvents(...RUN);
    expect(await readFiles({ 'all.json': `\uFEFF${JSON.stringify(RUN, null, 2)}` })).toEqual(expected);
    expect(
      await readFiles(Object.fromEntries(RUN.map((event, index) => [`${index}.json`, JSON.stringify(event, null, 2)]))),
    ).toEqual(expected);
  });

  test('numbers and booleans may be in quotes', async () => {
    const quoted = jsonl(...RUN)
      .replace('"rowCount":12', '"rowCount":"12"')
      .replace('"success":false', '"success":"False"');
    expect(await readFiles({ 'events.jsonl': quoted })).toEqual(await readEvents(...RUN));
  });

  test.for<[string, object]>([
    ['eventTime', { eventTime: 'yesterday' }],
    ['eventType', { eventType: 'DONE' }],
    ['job', { job: undefined }],
    ['run.runId', { run: {} }],
    ['inputs.0.facets.schema.fields.0.name', { inputs: [table('a', { schema: { fields: [{ type: 'int' }] } })] }],
  ])('a fault in %s is named with its line', async ([field, keys]) => {
    const { report } = await readAll({
      ...filesSource({ 'e.jsonl': jsonl(RUN[0], runEvent('COMPLETE', 2, keys)) }),
      skipInvalid: true,
    });
    expect(report.skipped).toMatchObject([{ file: 'e.jsonl', line: 2, field }]);
  });
});
