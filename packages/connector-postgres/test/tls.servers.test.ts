import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { readAll } from '@metaferry/core';
import { folderWith } from '@metaferry/testkit';
import { afterAll, expect, test } from 'vitest';
import { postgresSource } from '../src/index.ts';
import { startCluster } from './cluster.ts';

/** A key and a self-signed certificate, in one PEM text. */
const certificate = (name: string) =>
  execFileSync(
    'openssl',
    `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=${name}`.split(' '),
    { encoding: 'utf8', stdio: 'pipe' },
  );

const [own, other, client] = [certificate('localhost'), certificate('other'), certificate('holder')];
const cluster = await startCluster(
  { ssl: 'on', ssl_ca_file: 'client.crt' },
  {
    'server.crt': own,
    'server.key': own,
    'client.crt': client,
    'pg_hba.conf': 'hostssl all holder 127.0.0.1/32 cert\nhostssl all postgres 127.0.0.1/32 trust\n',
  },
);
afterAll(() => cluster[Symbol.asyncDispose]());
await cluster.psql('postgres', 'CREATE TABLE t (a text); CREATE ROLE holder LOGIN');

/** The server's certificate names localhost, and not 127.0.0.1. */
function connect(address: string) {
  const folder = folderWith({ own, other, client });
  const [login, query = ''] = address.split('?');
  const files = query.replaceAll(/(?<==)(?:own|other|client)/g, (name) => join(folder, name));
  return readAll({
    sources: [{ use: postgresSource, with: { url: `postgres://${login}:${cluster.port}/postgres?${files}` } }],
  });
}

test.for([
  'postgres@127.0.0.1',
  'postgres@127.0.0.1?sslmode=allow',
  'postgres@127.0.0.1?sslmode=require',
  'postgres@127.0.0.1?sslmode=verify-ca&sslrootcert=own',
  'postgres@localhost?sslmode=verify-full&sslrootcert=own',
  'holder@127.0.0.1?sslcert=client&sslkey=client',
])('%s connects to a server that takes only TLS', async (address) => {
  expect((await connect(address)).report.catalog.table).toBe(1);
});

test.for([
  ['postgres@127.0.0.1?sslmode=disable', 'no pg_hba.conf entry'],
  ['postgres@127.0.0.1?sslmode=require&sslrootcert=other', 'self-signed certificate'],
  ['postgres@127.0.0.1?sslmode=verify-full&sslrootcert=own', 'does not match'],
  ['postgres@localhost?sslmode=verify-full', 'self-signed certificate'],
  ['postgres@localhost?sslrootcert=system', 'self-signed certificate'],
])('%s is refused', async ([address, cause]) => {
  await expect(connect(address!)).rejects.toThrow(cause);
});
