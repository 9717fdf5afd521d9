import { recordsSource, run } from '@metaferry/core';
import { type Fault, startStandIn } from '@metaferry/http/testing';
import { filesIn, folderWith } from '@metaferry/testkit';
import { expect, test } from 'vitest';
import { openlineageSink } from '../src/index.ts';

const TOKEN = 'token-of-the-endpoint';

/** Takes one JSON event a request, as OpenLineage's HTTP API does. */
async function startEndpoint(path = '/api/v1/lineage', status = 201) {
  const events: string[] = [];
  const server = await startStandIn((request) => {
    if (request.method !== 'POST' || request.path !== path) return undefined;
    if (request.headers.authorization !== `Bearer ${TOKEN}`) return { status: 401 };
    expect(request.json).toHaveProperty('eventTime');
    events.push(`${request.text}\n`);
    return { status };
  });
  return { ...server, events };
}

const settings = (options: object) => ({
  sources: [{ use: recordsSource(['a', 'b', 'c'].map((table) => ({ type: 'table', name: { table } }))) }],
  sinks: [{ use: openlineageSink, with: { token: TOKEN, ...options } }],
});

test('the events of the file are posted in order, with no need to allow removals', async () => {
  await using endpoint = await startEndpoint();
  const out = folderWith();
  const report = await run(settings({ url: endpoint.url, out }));
  expect(endpoint.events).toHaveLength(3);
  expect(filesIn(out)).toEqual({ 'events.jsonl': endpoint.events.join('') });
  expect(report.sinks).toMatchObject([{ delivery: 'published', upload: `${endpoint.url}/api/v1/lineage` }]);
});

test('a path is used as it is given, and a 202 is reported as accepted only', async () => {
  await using endpoint = await startEndpoint('/openlineage/events', 202);
  const report = await run(settings({ url: `${endpoint.url}/openlineage/events` }));
  expect(report.sinks).toMatchObject([{ delivery: 'accepted' }]);
});

test.for<Fault>([429, 500, 'cut', 'stall'])('an event that meets %s is sent again', async (fault) => {
  await using endpoint = await startEndpoint();
  endpoint.inject(fault, { after: 1 });
  await run(settings({ url: endpoint.url, timeout: 1 }));
  expect(new Set(endpoint.events).size).toBe(3);
});

test.for([401, 422])('a %i fails the run, and no later event is sent', async (status) => {
  await using endpoint = await startEndpoint();
  endpoint.inject(status, { after: 1 });
  await expect(run(settings({ url: endpoint.url }))).rejects.toThrow(`was answered with ${status}`);
  expect(endpoint.requests).toHaveLength(2);
});

test('a dry run sends nothing', async () => {
  await using endpoint = await startEndpoint();
  await run({ ...settings({ url: endpoint.url }), dryRun: true });
  expect(endpoint.requests).toEqual([]);
});
