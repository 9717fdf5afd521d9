import type { Diagnostics, Location } from '@metaferry/core';
import { dialectNamed, maskSql } from '@metaferry/sql-lineage';
import type { LineageEvent } from './parse-event.ts';

/** A value given to a word for a secret, as in `COPY … CREDENTIALS '…'`, or a password in an address. */
const CREDENTIAL =
  /(?:credentials?|password|secret(?:_key)?|(?:access|account|symmetric|master)_key|token)(?:['"]?\s*=>?\s*['"]|\s+'|=\w+(?![\w.]))|identified\s+by\s|:\/\/[^\s/:]+:[^\s/]+@/i;

/** Schedulers report a load's statement as it ran, with its keys. Other SQL is kept as it is. */
export function maskCredentials({ job }: LineageEvent, where: Location, { warn }: Diagnostics): void {
  const sql = job?.facets.sql;
  if (!sql?.query || !CREDENTIAL.test(sql.query)) return;
  sql.query = maskSql(sql.query, dialectNamed(sql.dialect ?? ''));
  warn({
    code: 'credential-in-sql',
    ...where,
    message: `the SQL of the job ${job!.name} seems to hold a credential, so ${sql.query ? 'its literals are masked' : 'it is left out'}`,
    hint: 'The event file still has it. Have the job use a role or a stored credential.',
  });
}
