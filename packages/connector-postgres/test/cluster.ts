import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, chownSync, globSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const execute = promisify(execFile);
const NOBODY = 65_534;

export interface Cluster extends AsyncDisposable {
  port: number;
  /** The folder of the server's log files. */
  logs: string;
  /** The folder of PostgreSQL's programs. */
  programs: string;
  /** `user` may be `name:password`. */
  url(database: string, user?: string): string;
  /** Runs statements one by one in psql, and gives what they print. By default the first error throws. */
  psql(database: string, sql: string, settings?: { user?: string; goOn?: boolean }): Promise<string>;
}

async function freePort(): Promise<number> {
  await using server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}

/**
 * Starts a throwaway server on loopback, from Debian's newest PostgreSQL. `postgres` logs in freely, and every other
 * role by password. `files` are put in its data folder.
 */
export async function startCluster(
  settings: Record<string, string> = {},
  files: Record<string, string> = {},
): Promise<Cluster> {
  const programs = globSync('/usr/lib/postgresql/*/bin').toSorted().at(-1);
  if (programs === undefined) throw new Error('PostgreSQL is not installed: apt-get install postgresql');
  // The server refuses to run as root.
  const account = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  const handOver = (path: string) => account && chownSync(path, account.uid, account.gid);
  const data = mkdtempSync(join(tmpdir(), 'metaferry-postgres-'));
  handOver(data);
  const admin = (program: string, ...words: string[]) =>
    execute(join(programs, program), ['-D', data, ...words], { ...account, cwd: data });

  await admin('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');
  const port = await freePort();
  const all = {
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    fsync: 'off',
    autovacuum: 'off',
    ...settings,
  };
  appendFileSync(
    join(data, 'postgresql.conf'),
    Object.entries(all)
      .map(([name, value]) => `${name} = '${value}'\n`)
      .join(''),
  );
  const access = 'host all postgres 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n';
  for (const [name, text] of Object.entries({ 'pg_hba.conf': access, ...files })) {
    writeFileSync(join(data, name), text, { mode: 0o600 });
    handOver(join(data, name));
  }
  await admin('pg_ctl', '-w', '-l', join(data, 'start.log'), 'start');

  const url = (database: string, user = 'postgres') => `postgres://${user}@127.0.0.1:${port}/${database}`;
  return {
    port,
    programs,
    logs: join(data, 'log'),
    url,
    async psql(database, sql, { user, goOn = false } = {}) {
      const words = ['-XqAt', '-v', `ON_ERROR_STOP=${Number(!goOn)}`, url(database, user)];
      const running = execute(join(programs, 'psql'), words, { maxBuffer: 2 ** 28 });
      running.child.stdin!.end(sql);
      return (await running).stdout.trim();
    },
    async [Symbol.asyncDispose]() {
      await admin('pg_ctl', '-w', '-m', 'immediate', 'stop');
      rmSync(data, { recursive: true });
    },
  };
}
