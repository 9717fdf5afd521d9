import type { LayoutRow, Query } from '@metaferry/core';
import { numberCell } from '../mapping/numbers.ts';
import { timeCell } from '../mapping/timestamps.ts';
import type { RowOutput } from './row-output.ts';

/** Each row of a split statement repeats the other values. */
export function addQuery({ add, options: { maxStatementLength = Infinity } }: RowOutput, query: Query): void {
  const { sql } = query;
  const row: LayoutRow<'queries'> = {
    DATABASENAME: query.database,
    EXECUTION_TIME: timeCell(query.time),
    QUERY_ID: query.id,
    USERNAME: query.user,
    USER_ID: query.userId,
    SCHEMANAME: query.schema,
    HOST_ID: query.host,
    APP_ID: query.application,
    CLIENT_ID: query.client,
    CLIENT_ADDRESS: query.clientAddress,
    SQL_STATEMENT: sql,
    RUNTIME: numberCell(query.runtime),
    ROW_COUNT: query.rowCount?.toString(),
    SESSION_ID: query.sessionId,
    SESSION_START_TIME: timeCell(query.sessionStartedAt),
    SESSION_SOURCE: query.sessionSource,
    PROXY_USERNAME: query.proxyUser,
    PROXY_ROLE: query.proxyRole,
    COMPUTE_ID: query.computeId,
    COMPUTE_NAME: query.computeName,
    SQL_ROW_NO: '1',
  };
  if (sql.length <= maxStatementLength) return add('queries', row);
  for (let start = 0, number = 1; start < sql.length; number++) {
    let end = start + maxStatementLength;
    // The two halves of a character beyond U+FFFF stay in one row.
    if ((sql.codePointAt(end - 1) ?? 0) > 0xffff) end--;
    add('queries', { ...row, SQL_STATEMENT: sql.slice(start, end), SQL_ROW_NO: String(number) });
    start = end;
  }
}
