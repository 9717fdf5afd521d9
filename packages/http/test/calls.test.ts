import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startStandIn } from '@metaferry/http/testing';
import { folderWith } from '@metaferry/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod';
import { connect, failureOf } from './connect.ts';

test.for(['/api', '/api/'])('a path is appended to the address %s', async (prefix) => {
  await using server = await startStandIn(({ method, path, query }) => ({ json: { method, path, query } }));
  const call = { path: '/tables/', query: { filter: '{"a":"b c&d"}', page: 2, sort: undefined } };
  expect(await connect(server.url + prefix).json(call, z.unknown())).toEqual({
    method: 'GET',
    path: '/api/tables/',
    query: { filter: '{"a":"b c&d"}', page: '2' },
  });
});

test('JSON, forms and files arrive as they were given', async () => {
  const path = join(folderWith({ 'a.csv': 'é,1\r\n' }), 'a.csv');
  await using server = await startStandIn(() => ({ status: 202 }));
  const http = connect(server.url);
  await http.send({ json: { a: 1 } });
  await http.send({ form: { user: 'gudu|1', unset: undefined } });
  await http.send({ multipart: { domain: 'sales', data: { path } } });
  await http.send({ method: 'PUT', file: { path, contentType: 'text/csv' } });
  expect(server.requests).toMatchObject([
    { method: 'POST', json: { a: 1 } },
    { method: 'POST', text: 'user=gudu%7C1' },
    { method: 'POST', form: { domain: 'sales', data: 'é,1\r\n' }, text: expect.stringContaining('filename="a.csv"') },
    { method: 'PUT', text: 'é,1\r\n', headers: { 'content-length': '6', 'content-type': 'text/csv' } },
  ]);
  expect(server.requests[2]!.headers['content-length']).toBe(String(server.requests[2]!.bytes));
});

test('a download that is cut starts again, and one that fails leaves no file', async () => {
  const path = join(folderWith({}), 'export.txt');
  const text = 'line\n'.repeat(50_000);
  await using server = await startStandIn(() => ({ text }));
  server.inject('cut-body');
  await connect(server.url).download({}, path);
  expect(readFileSync(path, 'utf8')).toBe(text);

  server.inject('cut-body');
  expect(await failureOf(connect(server.url, { retries: 0 }).download({}, path))).toMatchObject({ code: 'http-cut' });
  expect(existsSync(path)).toBe(false);
});

test('a reply that is not the expected JSON is named', async () => {
  await using server = await startStandIn(({ path }) => (path === '/page' ? { text: 'OK' } : { json: { id: 1 } }));
  const http = connect(server.url);
  const schema = z.object({ id: z.string() });
  expect((await failureOf(http.json({ path: 'page' }, schema))).message).toBe(
    `Acme: GET ${server.url}/page gave a reply that is not JSON (text/plain)`,
  );
  expect((await failureOf(http.json({ path: 'item' }, schema))).message).toBe(
    `Acme: GET ${server.url}/item gave a reply of an unknown shape (id: expected string, received number)`,
  );
});

test('a web page is no success, whatever its status', async () => {
  await using server = await startStandIn(() => ({ text: '\n<!DOCTYPE html><title>Sign in</title>' }));
  expect((await failureOf(connect(server.url).send({ path: 'load', json: {} }))).message).toBe(
    `Acme: POST ${server.url}/load gave a reply that is a web page`,
  );
});

test('a malformed proxy variable is named, and not quoted', () => {
  vi.stubEnv('https_proxy', 'http://ann:pass/word@127.0.0.1:1');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(() => connect('http://127.0.0.1:1')).toThrow(/^the variable HTTPS_PROXY does not hold the address of a proxy/);
});

test.for(['http://', ''])(
  'calls go through the proxy at %shost:port, unless NO_PROXY names the host',
  async (scheme) => {
    await using proxy = await startStandIn(() => ({ text: 'proxied' }));
    await using server = await startStandIn(() => ({ text: 'direct' }));
    vi.stubEnv('http_proxy', scheme + new URL(proxy.url).host);
    vi.stubEnv('no_proxy', '');
    const proxied = await connect(server.url).send({});
    vi.stubEnv('no_proxy', '127.0.0.1');
    const direct = await connect(server.url).send({});
    vi.unstubAllEnvs();
    expect([proxied.text, direct.text]).toEqual(['proxied', 'direct']);
  },
);

test('the rate limit holds a call back until its turn, and an abort ends the wait', async () => {
  await using server = await startStandIn(() => ({}));
  const controller = new AbortController();
  const http = connect(server.url, { rateLimit: 0.1 }, controller.signal);
  const [first, second] = [http.send({}), http.send({})];
  await first;
  await connect(server.url).send({ path: 'unlimited' });
  controller.abort(new Error('stopped'));
  await expect(second).rejects.toThrow('stopped');
  expect(server.requests.map(({ path }) => path)).toEqual(['/', '/unlimited']);
});
