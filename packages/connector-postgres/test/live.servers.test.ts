import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { check, defineSink, describeRef, readAll, type ReadSettings, type Source } from '@metaferry/core';
import { folderWith } from '@metaferry/testkit';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod';
import { postgresSource } from '../src/index.ts';
import { startCluster } from './cluster.ts';
import { GROUNDWORK, SHOP } from './shop.ts';

const PAGILA = readFileSync(join(process.env.METAFERRY_SAMPLES!, 'postgres/pagila-2024.sql'), 'utf8');

const cluster = await startCluster({
  logging_collector: 'on',
  log_destination: 'csvlog,jsonlog',
  log_timezone: 'Australia/Sydney',
});
afterAll(() => cluster[Symbol.asyncDispose]());
await cluster.psql('postgres', "CREATE ROLE reader LOGIN PASSWORD 'hunter2-pw'");

async function database(name: string, sql: string): Promise<string> {
  await cluster.psql('postgres', `CREATE DATABASE ${name}`);
  await cluster.psql(name, sql);
  return cluster.url(name, 'reader:hunter2-pw');
}
const pagila = await database('pagila', PAGILA);

const sources = (options: object): ReadSettings['sources'] => [{ use: postgresSource, with: { ...options } }];
const read = (options: object) => readAll({ sources: sources(options) });
const tablesOf = async (url: string) => (await read({ url })).records.filter((record) => record.type === 'table');

test('a role that owns nothing reads all of Pagila, as a superuser would', async () => {
  const { records, report } = await read({ url: pagila });
  expect(report.catalog).toMatchObject({ table: 23, column: 131, asset: 12 });
  expect(report.warnings.map(({ code }) => code)).toEqual(['sql-dynamic-sql']);
  expect(records).toEqual((await read({ url: cluster.url('pagila') })).records);

  const intoTotal = records
    .filter((record) => record.type === 'edge')
    .filter(({ to }) => describeRef(to) === 'pagila.public.sales_by_store.total_sales');
  expect(intoTotal.map(({ from }) => describeRef(from))).toEqual(['pagila.public.payment.amount']);
});

const dump = (name: string) =>
  execFileSync(join(cluster.programs, 'pg_dump'), ['-s', '-O', '--no-comments', cluster.url(name)], {
    encoding: 'utf8',
  });
const statementsOf = (name: string) =>
  dump(name)
    .replaceAll(/^(?:--|\\).*\n/gm, '')
    .split(';\n')
    .map((text) => text.trim())
    .toSorted();

/** Runs the DDL that was read from one database in another, until what depends on later statements has succeeded. */
async function recreate(url: string, copy: string): Promise<void> {
  const ddl = (await tablesOf(url)).map(({ definition }) => definition).join('\n');
  for (let pass = 0; pass < 3; pass++) await cluster.psql(copy, ddl, { goOn: true });
}

test('the DDL recreates awkward tables so that pg_dump sees no difference', async () => {
  const url = await database('shop', GROUNDWORK + SHOP);
  await database('shop_copy', GROUNDWORK);
  await recreate(url, 'shop_copy');
  expect(statementsOf('shop_copy')).toEqual(statementsOf('shop'));
});

test('the DDL recreates Pagila, apart from its triggers', async () => {
  await database(
    'pagila_copy',
    `${PAGILA}
    SELECT format('DROP TABLE IF EXISTS %s CASCADE', oid::regclass) FROM pg_class
    WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p') \\gexec
    SELECT format('DROP SEQUENCE %s', oid::regclass) FROM pg_class WHERE relkind = 'S' \\gexec`,
  );
  await recreate(pagila, 'pagila_copy');
  const ofRelations = (name: string) =>
    statementsOf(name).filter((text) => /^(?:CREATE|ALTER) [A-Z ]*(?:TABLE|VIEW|INDEX|SEQUENCE) /.test(text));
  expect(ofRelations('pagila').length).toBeGreaterThan(100);
  expect(ofRelations('pagila_copy')).toEqual(ofRelations('pagila'));
});

test.for(['csv', 'json'])("the server's own %slog gives masked queries at the right instant", async (format) => {
  const url = await database(`log_${format}`, 'CREATE TABLE t (a text); GRANT ALL ON t TO reader;');
  const setting = format === 'csv' ? 'log_min_duration_statement = 0' : "log_statement = 'all'";
  await cluster.psql('postgres', `ALTER DATABASE log_${format} SET ${setting}`);
  const before = Date.now();
  const script = `INSERT INTO t\n  VALUES ('se"cr,et');\nSELECT 1 / 0;\nSELECT a FROM t;`;
  await cluster.psql(`log_${format}`, script, { user: 'reader:hunter2-pw', goOn: true });
  const after = Date.now();

  // The collector writes a little after the statement ends.
  await vi.waitFor(async () => {
    const { records } = await read({ url, logs: join(cluster.logs, `*.${format}`) });
    const queries = records.filter((record) => record.type === 'query');
    const who = { user: 'reader', application: 'psql', clientAddress: '127.0.0.1' };
    expect(queries).toMatchObject([
      { sql: 'INSERT INTO t\n  VALUES (?);', ...who },
      { sql: 'SELECT a FROM t;', ...who },
    ]);
    expect(Date.parse(queries[0]!.time!)).toSatisfy((time: number) => time >= before && time <= after);
  }, 20_000);
});

/** The source, with another session running this SQL after each of its batches. */
const interruptedBy = (name: string, sql: string): Source => ({
  ...(postgresSource as Source),
  async *read(context) {
    for await (const batch of (postgresSource as Source).read(context)) {
      yield batch;
      await cluster.psql(name, sql);
    }
  },
});

test('a killed connection fails the run', async () => {
  const url = await database('doomed', 'CREATE TABLE t (a text)');
  const killed = interruptedBy(
    'postgres',
    "SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname = 'doomed'",
  );
  const running = readAll({ sources: [{ use: killed, with: { url } }] });
  await expect(running).rejects.toMatchObject({ reason: 'failed', diagnostics: [{ code: 'connection-lost' }] });
});

test('a table that is created during the run is not half seen', async () => {
  const url = await database('busy', 'CREATE TABLE early (a text)');
  const interrupted = interruptedBy('busy', 'CREATE TABLE IF NOT EXISTS late (a text)');
  const { report } = await readAll({ sources: [{ use: interrupted, with: { url } }] });
  expect(report.catalog.table).toBe(1);
});

const nowhere = defineSink({
  name: 'nowhere',
  summary: 'Writes nothing',
  options: z.object({}),
  carries: {},
  write: async () => {},
});

test.for([
  [
    'no_connect',
    'REVOKE CONNECT ON DATABASE no_connect FROM PUBLIC',
    'GRANT CONNECT ON DATABASE "no_connect" TO "reader";',
  ],
  ['no_select', 'REVOKE SELECT ON pg_proc FROM PUBLIC', 'GRANT SELECT ON pg_catalog.pg_proc TO "reader";'],
])('check names the missing permission in %s, and the grant that it names is enough', async ([name, revoke, grant]) => {
  const url = await database(name!, `CREATE TABLE t (a text); ${revoke}`);
  const checking = () => check({ sources: sources({ url }), sinks: [{ use: nowhere, with: { out: folderWith({}) } }] });
  expect(await checking()).toMatchObject([{ problems: [{ code: 'missing-permission', hint: grant }] }, {}]);
  await cluster.psql(name!, grant!);
  expect(await checking()).toMatchObject([{ problems: [] }, {}]);
});

test('the password may come from PGPASSWORD or the password file', async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  const url = cluster.url('pagila', 'reader');
  const file = join(folderWith({}), 'pgpass');
  vi.stubEnv('PGPASSFILE', file);
  await expect(read({ url })).rejects.toThrow('the server asks for a password, and none was given');
  writeFileSync(file, '*:*:pagila:reader:hunter2-pw\n', { mode: 0o600 });
  expect(await tablesOf(url)).toHaveLength(23);
  vi.stubEnv('PGPASSWORD', 'wrong');
  await expect(read({ url })).rejects.toThrow('password authentication failed for user "reader"');
});

test('sslmode=require never falls back to a plain connection', async () => {
  await expect(read({ url: `${pagila}?sslmode=require` })).rejects.toThrow('does not support SSL');
});
