import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import { errorCode, suggest, UsageError } from '@metaferry/core';
import type { ClientConfig } from 'pg';
import { parse, toClientConfig } from 'pg-connection-string';

/** Marks our own statements in the server's log. */
export const APPLICATION_NAME = 'metaferry';

const SSL_MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];
/** The URL's TLS parameters, each with the file that libpq falls back on. */
const TLS_FILES = { sslrootcert: 'root.crt', sslcert: 'postgresql.crt', sslkey: 'postgresql.key' };
const CONNECT_TIMEOUT_SECONDS = 30;

const usage = (message: string, hint: string) => new UsageError({ code: 'invalid-option', message, hint });

/**
 * The configurations to try, in order. They follow libpq, where node-postgres by itself would skip TLS by default,
 * never fall back, and ignore PGSSLROOTCERT.
 */
export function connectionAttempts(url: string | undefined): ClientConfig[] {
  const environment = process.env;
  if (url === undefined && !environment.PGHOST && !environment.PGDATABASE) {
    throw usage('the source postgres has no server to connect to', 'Set its option url, or PGHOST and PGDATABASE.');
  }
  const [address = 'postgres://', query] = url?.trim().split(/\?(.*)/s) ?? [];
  const parameters = new URLSearchParams(query);
  const setting = (name: string) => parameters.get(name) || environment[`PG${name.toUpperCase()}`] || undefined;

  const config: ClientConfig = {
    ...parseAddress(address, parameters),
    application_name: APPLICATION_NAME,
    keepAlive: true,
    connectionTimeoutMillis: 1000 * (Number(setting('connect_timeout')) || CONNECT_TIMEOUT_SECONDS),
  };
  const trustsSystem = setting('sslrootcert') === 'system';
  const mode = setting('sslmode') ?? (trustsSystem ? 'verify-full' : 'prefer');
  if (!SSL_MODES.includes(mode)) throw usage(`"${mode}" is not a value of sslmode`, suggest(mode, SSL_MODES));
  const plain = { ...config, ssl: false };
  if (mode === 'disable' || (config.host || environment.PGHOST)?.startsWith('/')) return [plain];

  const file = (name: keyof typeof TLS_FILES) => tlsFile(name, setting(name));
  const ca = trustsSystem ? undefined : file('sslrootcert');
  if (mode === 'verify-ca' && ca === undefined) {
    throw usage('sslmode=verify-ca needs a root certificate', 'Name its file in sslrootcert or PGSSLROOTCERT.');
  }
  const ssl: ConnectionOptions = {
    ca,
    cert: file('sslcert'),
    key: file('sslkey'),
    passphrase: setting('sslpassword'),
    rejectUnauthorized: mode === 'verify-full' || trustsSystem || ca !== undefined,
    ...(mode !== 'verify-full' && !trustsSystem && { checkServerIdentity: () => undefined }),
  };
  const secure = { ...config, ssl };
  return mode === 'prefer' ? [secure, plain] : mode === 'allow' ? [plain, secure] : [secure];
}

function parseAddress(address: string, parameters: URLSearchParams): ClientConfig {
  const malformed = usage(
    'the option url of the source postgres is not a PostgreSQL URL',
    'Write it as postgres://user:password@host:5432/database, with any of @ : / ? # in the password percent-encoded.',
  );
  // A stray # or @ here means an unescaped password, part of which would be taken for the host or the database.
  if (
    !/^postgres(?:ql)?:\/\/[^/#]*(?:\/[^@#]*)?$/.test(address) ||
    parameters.keys().some((name) => name.includes('@'))
  ) {
    throw malformed;
  }
  const passed = new URLSearchParams(
    [...parameters].filter(([name]) => /^(?:host|port|user|password|options)$/.test(name)),
  );
  try {
    const config = toClientConfig(parse(`${address}?${passed.toString()}`));
    return { ...config, database: parameters.get('dbname') ?? config.database };
  } catch {
    throw malformed;
  }
}

function tlsFile(name: keyof typeof TLS_FILES, given: string | undefined): string | undefined {
  const path = given ?? join(homedir(), '.postgresql', TLS_FILES[name]);
  if (given === undefined && !existsSync(path)) return undefined;
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    throw usage(`the ${name} file ${path} cannot be read (${errorCode(error)})`, 'Check its path and permissions.');
  }
}
