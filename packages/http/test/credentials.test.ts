import type { HttpSettings } from '@metaferry/http';
import { startStandIn } from '@metaferry/http/testing';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { connect, failureOf } from './connect.ts';

const token: HttpSettings['token'] = (anonymous) => anonymous.json({ path: 'login', json: {} }, z.string());

test('calls that meet an expired token share one new login', async () => {
  let logins = 0;
  await using server = await startStandIn(({ path, headers }) => {
    if (path === '/login') return { json: `token-${++logins}` };
    return { status: headers.authorization === 'Bearer token-2' ? 202 : 401 };
  });
  const http = connect(server.url, { token });
  const replies = await Promise.all([http.send({ json: 1 }), http.send({ json: 2 })]);
  expect(replies.map(({ status }) => status)).toEqual([202, 202]);
  expect(http.hidden).toEqual(['token-1', 'token-2']);
});

test('a second 401 is final, and a token that the server quotes is hidden', async () => {
  await using server = await startStandIn(({ path, headers }) =>
    path === '/login' ? { json: 'hunter2' } : { status: 401, text: `bad ${headers.authorization}` },
  );
  expect((await failureOf(connect(server.url, { token }).send({ path: 'a' }))).message).toBe(
    `Acme: GET ${server.url}/a was answered with 401 Unauthorized: bad Bearer ***`,
  );
  expect(server.requests.map(({ path }) => path)).toEqual(['/login', '/a', '/login', '/a']);
});

test('a token can be a form field, and its expiry can arrive as HTTP 200', async () => {
  let logins = 0;
  await using server = await startStandIn(({ path, form }) =>
    path === '/login'
      ? { json: `token-${++logins}` }
      : { text: form.token === 'token-2' ? `job ${form.id}` : 'expired' },
  );
  const statusInBody = (text: string) => (text === 'expired' ? 401 : undefined);
  const http = connect(server.url, { token, tokenField: 'token', statusInBody });
  expect((await http.send({ form: { id: '7' } })).text).toBe('job 7');
});

test('a line break after a key is dropped, and one inside it is refused', async () => {
  await using server = await startStandIn(({ headers }) => ({ text: headers.authorization }));
  expect((await connect(server.url, { token: 'key\r\n' }).send({})).text).toBe('Bearer key');
  await expect(connect(server.url, { token: 'k\ney' }).send({})).rejects.toThrow('holds a character that no token has');
});

test('neither a redirect nor a link reaches another origin', async () => {
  await using other = await startStandIn(() => ({}));
  await using server = await startStandIn(() => ({ status: 307, headers: { location: `${other.url}/?sig=abc` } }));
  const http = connect(server.url, { token: 'key' });
  const refusal = {
    code: 'http-other-origin',
    message: `${server.url} pointed to ${other.url}, which was not followed`,
  };
  expect(await failureOf(http.send({}))).toMatchObject(refusal);
  expect(await failureOf(http.send({ path: `${other.url}/page/2` }))).toMatchObject(refusal);
  expect(other.requests).toEqual([]);
});

test('within the origin, a POST follows only a redirect that keeps its body', async () => {
  await using server = await startStandIn(({ path, text, headers }) =>
    path === '/new'
      ? { text: `${headers.authorization} ${text}` }
      : { status: Number(path.slice(1)), headers: { location: '/new' } },
  );
  const http = connect(server.url, { token: 'key' });
  expect((await http.send({ path: `${server.url}/301` })).text).toBe('Bearer key ');
  expect((await http.send({ path: '308', json: 1 })).text).toBe('Bearer key 1');
  expect(await failureOf(http.send({ path: '301', json: 1 }))).toMatchObject({ status: 301 });
});

test('a loop of redirects ends', async () => {
  await using server = await startStandIn(() => ({ status: 302, headers: { location: '/' } }));
  expect(await failureOf(connect(server.url).send({}))).toMatchObject({ status: 302 });
  expect(server.requests).toHaveLength(6);
});

test('an address with a password in it is refused without being shown', async () => {
  await using server = await startStandIn(() => ({}));
  expect(() => connect(server.url.replace('//', '//ann:hunter2@'))).toThrow(
    /^the address of Acme holds a user name or password$/,
  );
});
