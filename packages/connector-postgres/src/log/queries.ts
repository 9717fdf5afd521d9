import type { Query, SourceContext } from '@metaferry/core';
import { maskSql } from '@metaferry/sql-lineage';
import { APPLICATION_NAME } from '../connection/settings.ts';
import type { Server } from '../connection/snapshot.ts';
import type { PostgresOptions } from '../options.ts';
import { logClock } from './clock.ts';
import { readEntries } from './entries.ts';
import { type Execution, Executions } from './executions.ts';
import type { LogFile } from './files.ts';

const WITHHELD = '/* withheld */';

/** The statements that the logs show for the server's database. */
export async function* readQueries(
  logs: readonly LogFile[],
  { database, logTimezone }: Server,
  context: SourceContext<PostgresOptions>,
): AsyncGenerator<Query[]> {
  const { options, warn, invalid, note } = context;
  const clock = logClock(options.logTimezone ?? logTimezone);
  let count = 0;

  function toQuery({ entry, sql, runtime }: Execution): Query[] {
    const {
      file,
      line,
      session_id: sessionId,
      user,
      application_name: application,
      remote_host: clientAddress,
    } = entry;
    const time = clock(entry.timestamp);
    if (typeof time !== 'string') {
      invalid({ code: 'invalid-timestamp', file, line, message: time.problem, hint: time.hint });
      return [];
    }
    const sessionStartedAt = entry.session_start && clock(entry.session_start);
    const shown = options.maskLiterals ? maskSql(sql, 'postgres') : sql;
    if (shown === undefined) {
      const message = 'the text of a statement is withheld, because its literals could not all be found';
      warn({ code: 'statement-withheld', file, line, message, hint: 'The execution is kept without its text.' });
    }
    count++;
    return [
      {
        type: 'query',
        id: `${sessionId}.${entry.line_num}`,
        time,
        sql: shown ?? WITHHELD,
        dialect: 'postgres',
        database,
        ...(user && { user }),
        ...(application && { application }),
        ...(clientAddress && { clientAddress }),
        ...(runtime !== undefined && { runtime }),
        ...(sessionId && { sessionId }),
        ...(typeof sessionStartedAt === 'string' && { sessionStartedAt }),
      },
    ];
  }

  const executions = new Executions();
  for (const log of logs) {
    for await (const entries of readEntries(log, context)) {
      const finished: Execution[] = [];
      for (const entry of entries) {
        if (entry.dbname === database && entry.application_name !== APPLICATION_NAME) executions.add(entry, finished);
      }
      yield finished.flatMap(toQuery);
    }
  }
  yield executions.remaining().flatMap(toQuery);

  if (executions.failed > 0) note(`Logged statements left out because they failed: ${executions.failed}.`);
  if (count === 0) {
    warn({
      code: 'no-logged-statements',
      file: options.logs,
      message: `the log shows no statement in the database ${database}`,
      hint: "On the server, set log_min_duration_statement = 0 or log_statement = 'all', and lc_messages to English or C.",
    });
  }
}
