import { type InputFile, MetaferryError, type SourceContext } from '@metaferry/core';
import type { PostgresOptions } from '../options.ts';

export interface LogFile {
  file: InputFile;
  format: 'csv' | 'json';
}

const CSV_START = /^\s*"?\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d+ [\w+:-]+"?,/;
const JSON_START = /^\s*\{.*"timestamp"\s*:/;

const stemOf = ({ file }: LogFile) => file.path.replace(/\.(?:csv|json)(?:\.gz)?$/, '');

/** The csvlog and jsonlog files that the option `logs` names. Plain stderr logs usually lie beside them. */
export async function findLogs({ options, findFiles }: SourceContext<PostgresOptions>): Promise<LogFile[]> {
  if (options.logs === undefined) return [];
  const logs: LogFile[] = [];
  let justRotated = false;
  for (const file of findFiles(options.logs)) {
    const head = await file.head();
    if (CSV_START.test(head)) logs.push({ file, format: 'csv' });
    else if (JSON_START.test(head)) logs.push({ file, format: 'json' });
    else if (head === '' && /\.(?:csv|json)$/.test(file.name)) justRotated = true;
  }
  if (logs.length === 0 && !justRotated) {
    throw new MetaferryError({
      code: 'no-log-files',
      file: options.logs,
      message: 'holds no PostgreSQL csvlog or jsonlog file',
      hint: "On the server, set logging_collector = on and log_destination = 'csvlog' or 'jsonlog'.",
    });
  }
  // A server that writes both formats, or a file beside its gzipped copy, would count each statement twice.
  return [...new Map(logs.map((log) => [stemOf(log), log])).values()];
}
