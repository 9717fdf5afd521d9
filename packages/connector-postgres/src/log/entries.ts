import {
  type CsvHeader,
  type Diagnostic,
  type Diagnostics,
  invalidRecord,
  readCsv,
  readJsonLines,
} from '@metaferry/core';
import * as z from 'zod';
import type { LogFile } from './files.ts';

const text = z.string().optional();
const time = z.string().regex(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d(?:\.\d+)? \S+$/, 'expected a time with its zone');

/** One message, under jsonlog's names. `detail` holds a statement's parameters, and is never read. */
const entrySchema = z.compile(
  z.object({
    timestamp: time,
    user: text,
    dbname: text,
    remote_host: text,
    session_id: text,
    line_num: z.int(),
    session_start: time.optional(),
    error_severity: text,
    message: text,
    context: text,
    /** The statement that an error is about. */
    statement: text,
    application_name: text,
  }),
);
export type Entry = z.output<typeof entrySchema> & { file: string; line: number };

/** The columns of csvlog, which has no header. Later versions add more at the end. */
const CSV_COLUMNS = `log_time user_name database_name process_id connection_from session_id session_line_num command_tag
  session_start_time virtual_transaction_id transaction_id error_severity sql_state_code message detail hint
  internal_query internal_query_pos context query query_pos location application_name`.split(/\s+/);
const CSV_HEADER: CsvHeader = {
  names: CSV_COLUMNS,
  keys: CSV_COLUMNS,
  delimiter: ',',
  lineBreak: '\n',
  line: 0,
  offset: 0,
};
const AT = Object.fromEntries(CSV_COLUMNS.map((name, index) => [name, index]));

function fromCsv(cells: string[]) {
  const cell = (name: string) => cells[AT[name]!] || undefined;
  return {
    timestamp: cell('log_time'),
    user: cell('user_name'),
    dbname: cell('database_name'),
    remote_host: cell('connection_from')?.replace(/:\d+$/, ''),
    session_id: cell('session_id'),
    line_num: Number(cell('session_line_num')),
    session_start: cell('session_start_time'),
    error_severity: cell('error_severity'),
    message: cell('message'),
    context: cell('context'),
    statement: cell('query'),
    application_name: cell('application_name'),
  };
}

/** The entries of one file. The server may be in the middle of writing the last, so a broken one there is no error. */
export async function* readEntries({ file, format }: LogFile, diagnostics: Diagnostics): AsyncGenerator<Entry[]> {
  let broken: Diagnostic | undefined;
  const reportBrokenBefore = (line: number) => {
    if (!broken || broken.line! >= line) return;
    diagnostics.invalid(broken);
    broken = undefined;
  };
  // A parser's own message may quote the entry, literals and all.
  const invalid = ({ line }: Pick<Diagnostic, 'line'>) => {
    reportBrokenBefore(Infinity);
    const hint = 'Copy the file from the server again, or pass --skip-invalid to go on without this entry.';
    broken = {
      code: 'invalid-log-entry',
      file: file.name,
      line,
      message: `this is not a whole ${format}log entry`,
      hint,
    };
  };
  const onRagged = (cells: string[], line: number) => {
    if (cells.length > CSV_COLUMNS.length) return cells;
    invalid({ line });
    return undefined;
  };

  const batches =
    format === 'csv' ? readCsv(file, CSV_HEADER, { invalid }, { onRagged }) : readJsonLines(file, { invalid });
  for await (const batch of batches) {
    const values = 'rows' in batch ? batch.rows.map(fromCsv) : batch.values;
    yield values.flatMap((value, index) => {
      const where = { file: file.name, line: batch.lines[index]! };
      reportBrokenBefore(where.line);
      const entry = entrySchema.safeParse(value);
      if (entry.success) return [Object.assign(entry.data, where)];
      diagnostics.invalid(invalidRecord(entry.error, where));
      return [];
    });
  }
  if (broken) {
    const hint = 'If the server is still writing this file, the next run reads the entry.';
    diagnostics.warn({ ...broken, code: 'unfinished-log-entry', message: 'the last entry is unfinished', hint });
  }
}
