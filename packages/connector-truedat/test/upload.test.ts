import { check, recordsSource, run, type RunSettings, type SourceRecord, type Table } from '@metaferry/core';
import { folderWith } from '@metaferry/testkit';
import { describe, expect, test } from 'vitest';
import { truedatSink } from '../src/index.ts';
import { LOGIN, startTruedat } from './server.ts';

const LOAD = 'POST /api/systems/shop%2Fmain/metadata';
const UNIT = '/api/units/shop%2Fmain';

const table = (database: string, name: string): Table => ({
  type: 'table',
  kind: 'table',
  name: { database, schema: 'public', table: name },
  columns: [{ name: 'id', description: 'é'.repeat(500) }],
});
const [orders, totals] = [table('shop', 'orders'), table('shop', 'totals')];
const ends = { from: { ref: 'table', name: orders.name }, to: { ref: 'table', name: totals.name } } as const;
const WITH_LINEAGE: SourceRecord[] = [orders, totals, { type: 'edge', kind: 'direct', ...ends }];

const settingsFor = (url: string, records: SourceRecord[], options = {}) => ({
  sources: [{ use: recordsSource(structuredClone(records)) }],
  sinks: [{ use: truedatSink, with: { url, system: 'shop/main', ...LOGIN, retries: 1, ...options } }],
});
const send = (
  url: string,
  records: SourceRecord[],
  options = {},
  more: Partial<RunSettings> = { allowRemovals: true },
) => run({ ...settingsFor(url, records, options), ...more });

describe('structures', () => {
  test('are sent after a login, and reported as accepted but not confirmed', async () => {
    const server = await startTruedat();
    const report = await send(server.url, [orders], { domain: 'retail', realm: 'ldap' });
    expect(server.calls()).toEqual(['POST /api/sessions', 'GET /api/systems', LOAD]);
    expect(server.requests[0]!.json).toMatchObject({ auth_realm: 'ldap' });
    expect(server.requests[2]!.form.domain).toBe('retail');
    expect([...server.catalog.keys()]).toEqual(['shop', 'shop.public.orders', 'shop.public.orders/id', 'shop.public']);
    expect(report.sinks).toMatchObject([{ delivery: 'accepted', upload: `${server.url} (system shop/main)` }]);
  });

  test('over the body limit go as whole groups, each relation with both its ends, on renewed tokens', async () => {
    const records = ['a', 'b', 'c', 'd', 'e'].flatMap((database) => [table(database, 'one'), table(database, 'two')]);
    const [whole, limited] = [await startTruedat(), await startTruedat({ bodyLimit: 7000, tokenLife: 2 })];
    await send(whole.url, records);
    await send(limited.url, records, { bodyLimit: 7000 });
    expect(limited.log).toEqual([]);
    expect(limited.catalog).toEqual(whole.catalog);
    expect(new Set(limited.relations)).toEqual(new Set(whole.relations));
    expect(limited.calls().slice(2)).toEqual([LOAD, LOAD, 'POST /api/sessions', LOAD, LOAD]);
  });

  test('are not sent at all if groups that belong together do not fit', async () => {
    const server = await startTruedat();
    const sending = send(server.url, [table('a', 'one'), orders, totals], { bodyLimit: 3000 });
    await expect(sending).rejects.toThrow(
      'the group "shop", with the 1 that relations tie to it, must go in one request',
    );
    expect(server.calls()).toEqual([]);
  });

  test('are not sent to an unknown system', async () => {
    const server = await startTruedat();
    await expect(send(server.url, [orders], { system: 'shop/mian' })).rejects.toMatchObject({
      diagnostics: [{ code: 'unknown-system', hint: 'Did you mean "shop/main"?' }],
    });
  });

  test('are sent only if each relation type is registered', async () => {
    const records: SourceRecord[] = [orders, totals, { type: 'edge', kind: 'relation', name: 'feeds', ...ends }];
    const [without, registered] = [await startTruedat(), await startTruedat({ relationTypes: ['feeds'] })];
    await expect(send(without.url, records, { relationTypes: ['feeds'] })).rejects.toThrow(
      'has no relation type "feeds"',
    );
    expect(without.calls()).not.toContain(LOAD);
    await send(registered.url, records, { relationTypes: ['feeds'] });
    expect(registered.relations.at(-1)).toMatchObject({ relation_type_name: 'feeds' });
  });
});

describe('lineage', () => {
  test('is polled until it has loaded', async () => {
    const server = await startTruedat();
    await send(server.url, WITH_LINEAGE);
    expect(server.calls().slice(2)).toEqual([LOAD, `GET ${UNIT}`, `PUT ${UNIT}`, `GET ${UNIT}`, `GET ${UNIT}`]);
  });

  test('alone is confirmed', async () => {
    const server = await startTruedat();
    const report = await send(server.url, [WITH_LINEAGE[2]!], { unit: 'nightly' });
    expect(report.sinks[0]!.delivery).toBe('published');
    expect(server.calls()).toContain('PUT /api/units/nightly');
  });

  test('does not take the success of the load before for its own', async () => {
    const events: (string | undefined)[] = ['LoadSucceeded'];
    const server = await startTruedat({ events });
    await send(server.url, WITH_LINEAGE);
    events.splice(0, 1, undefined, 'LoadFailed');
    await expect(send(server.url, WITH_LINEAGE)).rejects.toThrow(
      'Truedat failed to load the lineage unit "shop/main": {"message":"as scripted"}\nTruedat had accepted 1 of 1 uploads',
    );
  });

  test('that never finishes loading is a failure', async () => {
    const server = await startTruedat({ events: ['LoadStarted'] });
    await expect(send(server.url, WITH_LINEAGE, { loadTimeout: 0.2 })).rejects.toThrow('has not finished loading');
  });
});

describe('faults', () => {
  test('a 429 is waited out', async () => {
    const server = await startTruedat();
    server.inject({ status: 429, headers: { 'retry-after': '0' } }, { path: '/metadata' });
    await send(server.url, [orders]);
    expect(server.catalog.size).toBe(4);
  });

  test.for([500, 'cut', 'stall'] as const)('a load that meets a %s fails, and is not sent twice', async (fault) => {
    const server = await startTruedat();
    server.inject(fault, { path: '/metadata' });
    await expect(send(server.url, [orders], { timeout: 1 })).rejects.toThrow(`POST ${server.url}/api/systems/`);
    expect(server.calls().filter((call) => call === LOAD)).toHaveLength(1);
  });

  test('a poll that meets a 500 is made again', async () => {
    const server = await startTruedat({ events: ['LoadSucceeded'] });
    server.inject(500, { path: '/units', after: 2 });
    await send(server.url, WITH_LINEAGE);
    expect(server.calls().slice(-3)).toEqual([`PUT ${UNIT}`, `GET ${UNIT}`, `GET ${UNIT}`]);
  });

  test('a refused login does not show the password, even if the server does', async () => {
    const server = await startTruedat();
    server.inject({ status: 401, text: `bad password ${LOGIN.password}` });
    const sending = send(server.url, [orders]);
    await expect(sending).rejects.toThrow('401 Unauthorized');
    await expect(sending).rejects.not.toThrow(LOGIN.password);
  });
});

describe('safety', () => {
  test('an upload with nothing to compare with is refused, and a dry run sends nothing', async () => {
    const server = await startTruedat();
    await expect(send(server.url, [orders], {}, {})).rejects.toMatchObject({ reason: 'refused' });
    await send(server.url, [orders], {}, { dryRun: true, allowRemovals: true });
    expect(server.calls()).toEqual([]);
  });

  test('the guard refuses a run that would empty most of one group', async () => {
    const server = await startTruedat();
    const state = folderWith();
    const tablesOf = (database: string, length: number) => Array.from({ length }, (_, at) => table(database, `t${at}`));
    await send(server.url, [...tablesOf('big', 300), ...tablesOf('small', 20)], {}, { state, allowRemovals: true });
    const shrunk = send(server.url, [...tablesOf('big', 300), ...tablesOf('small', 1)], {}, { state });
    await expect(shrunk).rejects.toMatchObject({ reason: 'refused', message: expect.stringContaining('small.public') });
    expect(server.catalog.has('small.public.t19')).toBe(true);
  });

  test('check logs in and finds the system, and changes nothing', async () => {
    const server = await startTruedat();
    expect(await check(settingsFor(server.url, [orders]))).toMatchObject([{ problems: [] }, { problems: [] }]);
    expect(server.calls()).toEqual(['POST /api/sessions', 'GET /api/systems']);
  });

  test('url needs a system and a login', async () => {
    const sending = send('http://127.0.0.1:9', [orders], { system: undefined, password: undefined });
    await expect(sending).rejects.toMatchObject({
      reason: 'usage',
      message: expect.stringMatching(/system.*required when url is set/),
    });
  });
});
