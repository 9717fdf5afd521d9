import { join } from 'node:path';
import { describeRecord, type SourceRecord } from '@metaferry/core';
import { awkwardCatalog, catalogs, filesIn, fullCatalog, roundTrip, writeRecords } from '@metaferry/testkit';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openlineageSink, openlineageSource } from '../src/index.ts';
import { ofType, readEvents, readFiles, RUN, runEvent, RUN_ID } from './fixtures.ts';

const samplesIn = (folder: string) => filesIn(join(process.env.METAFERRY_SAMPLES!, 'openlineage', folder));
const realEvents = samplesIn('events');

const ajv = new Ajv2020({
  strict: false,
  schemas: Object.values(samplesIn('schemas')).map((text) => JSON.parse(text) as object),
});
formats.default(ajv);

/** Checks an event against the whole specification, and it and each facet against the schema that it names. */
function faultsOf(line: string): string[] {
  const faults: string[] = [];
  const check = (url: string, value: unknown) => ajv.validate(url, value) || faults.push(`${url}: ${ajv.errorsText()}`);
  const event: unknown = JSON.parse(line, (_, value: { schemaURL?: string; _schemaURL?: string } | null) => {
    const url = value?.schemaURL ?? value?._schemaURL;
    if (url) check(url, value);
    return value;
  });
  check('https://openlineage.io/spec/2-0-2/OpenLineage.json', event);
  return faults;
}

test('the check finds a fault in an event and in a facet', () => {
  const sql = {
    _producer: 'urn:x',
    _schemaURL: 'https://openlineage.io/spec/facets/1-1-0/SQLJobFacet.json#/$defs/SQLJobFacet',
  };
  expect(faultsOf(JSON.stringify({ job: { namespace: 'a', name: 'b', facets: { sql } } }))).toHaveLength(2);
});

test.for(['run', 'static'])('written %s events validate against the JSON Schemas', async (events) => {
  const failure = runEvent('FAIL', 4, {
    run: { runId: RUN_ID, facets: { errorMessage: { message: 'Out of memory' } } },
  });
  const inputs: SourceRecord[][] = [
    await readFiles(realEvents),
    await readEvents(...RUN, failure),
    fullCatalog(),
    awkwardCatalog(),
    ...(await fc.sample(catalogs, { seed: 5, numRuns: 40 })),
  ];
  for (const records of inputs) {
    const { folder } = await writeRecords(records, { use: openlineageSink, with: { events } });
    expect(filesIn(folder)['events.jsonl']!.trimEnd().split('\n').flatMap(faultsOf)).toEqual([]);
  }
});

describe('real events', () => {
  const starting = (prefix: string) =>
    readFiles(Object.fromEntries(Object.entries(realEvents).filter(([name]) => name.startsWith(prefix))));

  test('come back but for what the loss report names', async () => {
    const route = { sink: { use: openlineageSink }, source: { use: openlineageSource } };
    expect((await roundTrip(await readFiles(realEvents), route)).unreported).toEqual([]);
  });

  test('give one event for each run', async () => {
    const runIds = Object.values(realEvents).map((text) => (JSON.parse(text) as { run: { runId: string } }).run.runId);
    expect(ofType(await readFiles(realEvents), 'event')).toHaveLength(new Set(runIds).size);
  });

  test("from Spark give the tables behind their locations, with each column's one direct source", async () => {
    const records = await starting('spark-cll');
    expect(ofType(records, 'table')).toHaveLength(3);
    expect(ofType(records, 'asset').map(({ kind }) => kind)).toEqual(['job', 'job']);
    const direct = ofType(records, 'edge').filter(({ kind, to }) => kind === 'direct' && to.ref === 'column');
    expect(direct.map((edge) => describeRecord(edge).replaceAll(/\S+\./g, ''))).toEqual([
      'a -> ident',
      'b -> trans',
      'c -> agg',
    ]);
  });
});
