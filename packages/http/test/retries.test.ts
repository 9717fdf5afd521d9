import { type Fault, startStandIn } from '@metaferry/http/testing';
import { expect, test, vi } from 'vitest';
import { connect, failureOf } from './connect.ts';

const doubtful: [Fault, string][] = [
  [500, 'http-status'],
  ['cut', 'http-cut'],
  ['cut-body', 'http-cut'],
  ['stall', 'http-timeout'],
  ['stall-body', 'http-timeout'],
];
const timeoutFor = (code: string) => (code === 'http-timeout' ? 1 : 30);

test.for(doubtful)('a repeatable call gets past %s', async ([fault, code]) => {
  await using server = await startStandIn(() => ({ text: 'whole' }));
  server.inject(fault);
  const http = connect(server.url, { timeout: timeoutFor(code), retries: 3 });
  expect((await http.send({ json: {}, repeatable: true })).text).toBe('whole');
});

test.for(doubtful)('a POST is not repeated after %s', async ([fault, code]) => {
  await using server = await startStandIn(() => ({ text: 'whole' }));
  server.inject(fault);
  const failure = await failureOf(connect(server.url, { timeout: timeoutFor(code) }).send({ json: {} }));
  expect(failure).toMatchObject({ code, hint: expect.stringContaining('may have acted on this call') });
  expect(server.requests).toHaveLength(1);
});

test('retries are bounded, and the failure quotes the server but not the query', async () => {
  await using server = await startStandIn(() => ({ status: 503, text: 'down\nfor now' }));
  expect(await failureOf(connect(server.url).send({ path: 'a', query: { key: 'hunter2' } }))).toEqual({
    status: 503,
    code: 'http-status',
    message: `Acme: GET ${server.url}/a was answered with 503 Service Unavailable: down for now (2 attempts)`,
    hint: "See the server's log, or run again later.",
  });
  expect(server.requests).toHaveLength(2);
});

test.for([400, 401, 403, 404])('a %i is final', async (status) => {
  await using server = await startStandIn(() => ({ status }));
  expect(await failureOf(connect(server.url, { token: 'key' }).send({}))).toMatchObject({ status });
  expect(server.requests).toHaveLength(1);
});

test('a POST that met a 429 is sent again, no sooner than the server asked', async () => {
  let allowedAt: number | undefined;
  await using server = await startStandIn(() => {
    allowedAt ??= performance.now() + 1900;
    return performance.now() < allowedAt ? { status: 429, headers: { 'retry-after': '2' } } : { status: 201 };
  });
  expect((await connect(server.url).send({ json: {} })).status).toBe(201);
});

test.for(['3600', 'Fri, 01 Jan 2100 00:00:00 GMT'])('a Retry-After of %s is too long to wait for', async (wait) => {
  await using server = await startStandIn(() => ({ status: 429, headers: { 'retry-after': wait } }));
  expect((await failureOf(connect(server.url).send({}))).hint).toMatch(/^The server asks for a wait of \d+ seconds/);
  expect(server.requests).toHaveLength(1);
});

test('a POST to a server that has gone is tried again, since nothing was sent', async () => {
  const server = await startStandIn(() => ({}));
  await server[Symbol.asyncDispose]();
  expect((await failureOf(connect(server.url).send({ json: {} }))).message).toMatch(/ECONNREFUSED.*\(2 attempts\)$/);
});

test('an abort ends a stalled call with its own reason', async () => {
  await using server = await startStandIn(() => ({}));
  server.inject('stall');
  const controller = new AbortController();
  const call = connect(server.url, {}, controller.signal).send({});
  await vi.waitUntil(() => server.requests.length === 1, 30_000);
  controller.abort(new Error('stopped'));
  await expect(call).rejects.toThrow('stopped');
});
