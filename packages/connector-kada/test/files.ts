import { headersOf, type LayoutName, readAll, run, type SourceRecord, validate } from '@metaferry/core';
import { type Files, filesIn, folderWith, writeRecords } from '@metaferry/testkit';
import { kadaSink, kadaSource } from '../src/index.ts';

type Options = Record<string, unknown>;

/** The cells of each row, by layout. A row given as one text is split at its pipes. */
export type Rows = { [Name in LayoutName]?: (string | string[])[] };

const cellsIn = (row: string | string[]) => (typeof row === 'string' ? row.split('|') : row);
const line = (cells: string[]) => `${cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join('|')}\n`;

/** A file in the contract's dialect. A short row is filled with empty cells. */
export function kadaText(layout: LayoutName, rows: (string | string[])[]): string {
  const headers = headersOf(layout);
  return [headers, ...rows.map((row) => headers.map((_, index) => cellsIn(row)[index] ?? ''))].map(line).join('');
}

export const kadaFiles = (rows: Rows): Record<string, string> =>
  Object.fromEntries(
    Object.entries(rows).map(([layout, list]) => [`${layout}.csv`, kadaText(layout as LayoutName, list)]),
  );

/** A row of the queries layout that has only these cells. */
export const queryRow = (cells: Record<string, string>): string[] =>
  headersOf('queries').map((name) => cells[name] ?? '');

/** Names files as `kadaFiles` does. */
const PLAIN_NAMES = { fileName: '{KIND}.csv' };
const inLowerCase = (files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name.toLowerCase(), text]));

export async function write(records: SourceRecord[], options: Options = {}) {
  const { folder, report } = await writeRecords(records, { use: kadaSink, with: { ...PLAIN_NAMES, ...options } });
  const losses = report.sinks[0]!.losses.map(({ fate, kind, field }) => `${fate} ${kind}${field ? `.${field}` : ''}`);
  return { files: inLowerCase(filesIn(folder)), losses };
}

export async function read(files: Files, options: Options = {}, settings: { skipInvalid?: boolean } = {}) {
  const sources = [{ use: kadaSource, with: { path: '.', ...options } }] as const;
  const { records, report } = await readAll({ sources, baseDirectory: folderWith(files), ...settings });
  for (const record of records) if ('sources' in record) delete record.sources;
  return { records, report };
}

/** KADA to KADA. */
export async function rewrite(files: Files): Promise<Record<string, string>> {
  const out = folderWith();
  await run({
    sources: [{ use: kadaSource, with: { path: folderWith(files) } }],
    sinks: [{ use: kadaSink, with: { out, ...PLAIN_NAMES } }],
  });
  return inLowerCase(filesIn(out));
}

/** Each finding as `severity code file:line:column`. */
export async function findingsIn(files: Files, path: string | string[] = '.'): Promise<string[]> {
  const { findings } = await validate({
    sources: [{ use: kadaSource, with: { path } }],
    baseDirectory: folderWith(files),
  });
  return findings.map(
    ({ severity, code, file, line, column }) => `${severity} ${code} ${[file, line, column].filter(Boolean).join(':')}`,
  );
}
