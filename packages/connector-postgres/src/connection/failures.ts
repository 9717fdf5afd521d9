import { errorCode, errorMessage, MetaferryError } from '@metaferry/core';
import type { Client } from 'pg';

const CONNECT_HINTS: Record<string, (client: Client) => string> = {
  '28P01': () => 'Check the user and password.',
  '28000': () => "Check the user, sslmode, and the server's pg_hba.conf.",
  '3D000': () => 'Check the name of the database.',
  '42501': ({ database, user }) => `GRANT CONNECT ON DATABASE "${database}" TO "${user}";`,
};

export function connectFailure(error: unknown, client: Client): MetaferryError {
  const code = errorCode(error) ?? '';
  const hint = /CERT|SIGNATURE/.test(code)
    ? "Name the authority that signed the server's certificate in sslrootcert, and connect by a name that it lists."
    : (CONNECT_HINTS[code]?.(client) ?? 'Check the host, port and sslmode, and that the server is running.');
  const message = `cannot connect to PostgreSQL at ${client.host}:${client.port}: ${errorMessage(error) || code}`;
  return new MetaferryError({ code: code === '42501' ? 'missing-permission' : 'connection-failed', message, hint });
}

export function queryFailure(error: unknown, user: string | undefined): MetaferryError {
  const code = errorCode(error);
  const cause = errorMessage(error);
  if (code === '42501') {
    const [, kind, name] = /for (table|view|function) (\w+)$/.exec(cause) ?? [];
    const privilege = kind === 'function' ? 'EXECUTE ON FUNCTION' : 'SELECT ON';
    return new MetaferryError({
      code: 'missing-permission',
      message: `the PostgreSQL role ${user} lacks a permission: ${cause}`,
      hint: name ? `GRANT ${privilege} pg_catalog.${name} TO "${user}";` : 'Let the role read pg_catalog.',
    });
  }
  // SQLSTATE classes 08 and 57P mean that the session is over; so does any error that is not the server's own.
  const isLost = code === undefined || !/^\d[\dA-Z]{4}$|^XX/.test(code) || /^(?:08|57P)/.test(code);
  return new MetaferryError({
    code: isLost ? 'connection-lost' : 'query-failed',
    message: `${isLost ? 'the connection to PostgreSQL was lost' : 'PostgreSQL could not read its catalog'}: ${cause}`,
    hint: 'Run again. If DDL was running, wait for it to end.',
  });
}
