import type { Client } from 'pg';
// @ts-expect-error The package has no types.
import untypedPgpass from 'pgpass';

type Target = Pick<Client, 'host' | 'port' | 'database' | 'user'>;
const pgpass = untypedPgpass as (target: Target, done: (password: string | undefined) => void) => void;

/** For a server that asks for a password that the URL lacks: PGPASSWORD, and then the password file. */
export async function passwordFor({ host, port, database, user }: Target): Promise<string> {
  const password =
    process.env.PGPASSWORD ||
    (await new Promise<string | undefined>((resolve) => pgpass({ host, port, database, user }, resolve)));
  if (password) return password;
  throw Object.assign(new Error('the server asks for a password, and none was given'), { code: '28P01' });
}
