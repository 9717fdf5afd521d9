import { check, defineSink } from '@metaferry/core';
import { startStandIn } from '@metaferry/http/testing';
import { folderWith, testSource } from '@metaferry/testkit';
import { expect, onTestFinished, test } from 'vitest';
import * as z from 'zod';
import { sqlflowSource } from '../src/index.ts';
import { failureOf, LOAD, LOAD_EDGES, readWith } from './exports.ts';

const ACCOUNT = { userId: 'gudu|42', secretKey: 'key-of-the-user' };
const EXPORT = 'exportFullLineageAsJson';

/** A server that keeps to the documented calls. It gives `statuses` in turn, and stays at the last. */
async function serve({ statuses = ['success'], isOld = false, hasTokens = true } = {}) {
  let tokens = 0;
  const server = await startStandIn(({ method, path, form }) => {
    expect([method, form.userId]).toEqual(['POST', ACCOUNT.userId]);
    const call = path.replace('/gspLive_backend/', '');
    if (call === 'user/generateToken') {
      const isKnown = form.secretKey === ACCOUNT.secretKey;
      return {
        json: isKnown
          ? { code: '200', token: `issued-token-${++tokens}` }
          : { code: '401', error: `bad key ${form.secretKey}` },
      };
    }
    if (form.token !== (hasTokens ? `issued-token-${tokens}` : undefined))
      return { json: { code: 401, error: 'bad token' } };
    if (form.jobId !== 'j1') return { json: { code: 400, error: 'no such job' } };
    if (call === 'sqlflow/job/displayUserJobSummary') {
      const job = { status: statuses.length > 1 ? statuses.shift() : statuses[0] };
      return { json: { code: 200, data: isOld ? { jobDetails: [job] } : job } };
    }
    if (call !== `sqlflow/job/${isOld ? 'exportLineageAsJson' : EXPORT}`) return undefined;
    expect(form.showRelationType).toBe('fdd,fdr,call,er');
    return { json: { code: 200, data: { mode: 'global', sqlflow: LOAD }, job: { userEmail: 'owner@firm.example' } } };
  });
  onTestFinished(() => server[Symbol.asyncDispose]() as Promise<void>);
  const calls = () => server.requests.map(({ path }) => path.split('/').at(-1));
  return { server, calls, options: { url: `${server.url}/gspLive_backend`, ...ACCOUNT, jobId: 'j1', retries: 1 } };
}

testSource(sqlflowSource, {
  with: async () => (await serve()).options,
  truncated: {
    async with() {
      const { server, options } = await serve();
      server.inject('cut-body', { path: EXPORT });
      return { ...options, retries: 0 };
    },
  },
  failing: [{ with: async () => ({ ...(await serve()).options, secretKey: 'a-mistyped-key' }) }],
  secrets: ['issued-token-1', 'owner@firm.example'],
});

test('a job is exported once it has ended', async () => {
  const { options, calls } = await serve({ statuses: ['create', 'partial_success'] });
  const { edges, warnings } = await readWith(options);
  expect([edges, warnings]).toEqual([LOAD_EDGES, ['sqlflow-missing-lineage: SQLFlow job j1 succeeded only in part']]);
  expect(calls()).toEqual(['generateToken', 'displayUserJobSummary', 'displayUserJobSummary', EXPORT]);
});

test('an older server with tokens off is read too', async () => {
  const { options } = await serve({ isOld: true, hasTokens: false });
  expect((await readWith({ ...options, secretKey: undefined })).edges).toEqual(LOAD_EDGES);
});

test('a token that has expired, which arrives as HTTP 200, is renewed', async () => {
  const { server, options, calls } = await serve();
  server.inject({ json: { code: 401, error: 'expired' } }, { path: EXPORT });
  expect((await readWith(options)).edges).toEqual(LOAD_EDGES);
  expect(calls().slice(2)).toEqual([EXPORT, 'generateToken', EXPORT]);
});

test.each([429, 500, 'stall', 'cut-body', { json: { code: '500', error: 'busy' } }] as const)(
  'the export is tried again after %j',
  async (fault) => {
    const { server, options } = await serve();
    server.inject(fault, { path: EXPORT });
    expect((await readWith({ ...options, timeout: 2 })).edges).toEqual(LOAD_EDGES);
  },
);

test.each([
  [
    { json: { code: 403, error: 'quota used up' } },
    'was answered with 403 Forbidden: {"code":403,"error":"quota used up"}',
  ],
  [
    { json: { code: 200, error: 'job has no result' } },
    'SQLFlow job j1: SQLFlow answered with a failure (code 200): job has no result',
  ],
  [{ json: { code: 200, data: { mode: 'summary', sqlflow: LOAD } } }, 'SQLFlow job j1: this is a summary'],
  [{ text: '<html>Sign in</html>' }, 'gave a reply that is a web page'],
])('HTTP 200 with %j fails the run', async (answer, message) => {
  const { server, options } = await serve();
  server.inject(answer, { path: EXPORT });
  expect(await failureOf(readWith(options))).toContain(message);
});

test.each([
  [['fail'], {}, 'SQLFlow job j1 failed'],
  [['create'], { wait: 0 }, 'SQLFlow job j1 has not ended after 0 s'],
  [['success'], { jobId: 'j2' }, 'no such job'],
  [['success'], { jobId: undefined }, 'the sqlflow source needs "jobId" to pull from "url"'],
  [['success'], { secretKey: 'mistyped' }, 'was answered with 401'],
])('nothing is exported with the statuses %j and the options %j', async (statuses, changes, message) => {
  const { options, calls } = await serve({ statuses });
  expect(await failureOf(readWith({ ...options, ...changes }))).toContain(message);
  expect(calls()).not.toContain(EXPORT);
});

test('check logs in and finds the job, and exports nothing', async () => {
  const { options, calls } = await serve();
  const sinks = [
    {
      use: defineSink({ name: 'none', summary: '', options: z.object({}), carries: {}, async write() {} }),
      with: { out: folderWith() },
    },
  ];
  const [result] = await check({ sources: [{ use: sqlflowSource, with: options }], sinks });
  expect(result!.problems).toEqual([]);
  expect(calls()).toEqual(['generateToken', 'displayUserJobSummary']);
});
