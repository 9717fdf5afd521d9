import { check, run } from '@metaferry/core';
import type { Fault } from '@metaferry/http/testing';
import type { Files } from '@metaferry/testkit';
import { expect, test } from 'vitest';
import { secodaSink } from '../src/index.ts';
import { diagnosticsOf, filesSource, JSONL_FILES, rewrite, UPLOAD_CSV } from './fixtures.ts';
import { startSecoda, TOKEN } from './stand-in.ts';

const settings = (url: string, options: object = {}, files: Files = JSONL_FILES) => ({
  ...filesSource(files),
  sinks: [{ use: secodaSink, with: { url, token: TOKEN, integration: 'own', ...options } }],
  allowRemovals: true,
});

test('both files go in one request, which is reported as accepted but not confirmed', async () => {
  const server = await startSecoda();
  const report = await run(settings(server.url));
  const { files } = await rewrite(JSONL_FILES);
  expect(server.uploads).toEqual([{ resources_file: files['resources.jsonl'], lineages_file: files['lineage.jsonl'] }]);
  expect(report.sinks).toMatchObject([{ delivery: 'accepted', upload: `${server.url}, integration own` }]);
});

test('without lineage, an empty lineage file is sent', async () => {
  const server = await startSecoda();
  await run(settings(`${server.url}/api/v1`, {}, { 'upload.csv': UPLOAD_CSV }));
  expect(server.uploads).toMatchObject([{ lineages_file: '' }]);
});

test('the CSV goes to its own call', async () => {
  const server = await startSecoda();
  await run(settings(server.url, { format: 'csv' }, { 'upload.csv': UPLOAD_CSV }));
  expect(server.uploads).toEqual([{ file: UPLOAD_CSV }]);
});

test("the parts can be renamed, and the server's refusal is passed on", async () => {
  const server = await startSecoda();
  const [failure] = await diagnosticsOf(run(settings(server.url, { resourcesPart: 'a', lineagePart: 'b' })));
  expect(Object.keys(server.requests.at(-1)!.form)).toEqual(['a', 'b']);
  expect(failure!.message).toContain('400 Bad Request: Expected resources_file,lineages_file');
});

test('an upload is sent again after a 429', async () => {
  const server = await startSecoda();
  server.inject(429, { path: 'import' });
  await run(settings(server.url));
  expect(server.uploads).toHaveLength(1);
});

test.for<[Fault, string]>([
  [401, 'http-status'],
  [500, 'http-status'],
  ['cut', 'http-cut'],
  ['stall', 'http-timeout'],
])('an upload that meets %s fails, and is not repeated', async ([fault, code]) => {
  const server = await startSecoda();
  server.inject(fault, { path: 'import' });
  const timeout = fault === 'stall' ? 2 : 60;
  expect(await diagnosticsOf(run(settings(server.url, { timeout })))).toMatchObject([{ code }]);
  expect(server.requests.filter(({ method }) => method === 'POST')).toHaveLength(1);
});

test('nothing is sent in a dry run, or when no state shows what the upload would remove', async () => {
  const server = await startSecoda();
  await run({ ...settings(server.url), dryRun: true });
  await expect(run({ ...settings(server.url), allowRemovals: false })).rejects.toMatchObject({ reason: 'refused' });
  expect(server.requests).toEqual([]);
});

test.for<[string, object, Files, string]>([
  ['no resources', {}, { 'lineage.jsonl': JSONL_FILES['lineage.jsonl'] }, 'empty-upload'],
  ["one of Secoda's own integrations", { integration: 'warehouse' }, JSONL_FILES, 'not-custom-integration'],
  ['no integration', { integration: undefined }, JSONL_FILES, 'missing-option'],
  ['no token', { token: undefined }, JSONL_FILES, 'missing-option'],
])('an upload with %s is refused', async ([, options, files, code]) => {
  const server = await startSecoda();
  expect(await diagnosticsOf(run(settings(server.url, options, files)))).toMatchObject([{ code }]);
  expect(server.uploads).toEqual([]);
});

test('check looks the integration up and sends nothing', async () => {
  const server = await startSecoda();
  await check(settings(server.url));
  expect(server.requests.map(({ method, path }) => `${method} ${path}`)).toEqual([
    'GET /api/v1/integration/integrations/own/',
  ]);
});
