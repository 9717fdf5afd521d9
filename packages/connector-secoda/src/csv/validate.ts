import { type CsvHeader, foldCase, type InputFile, readCsv, type SourceContext, SpillMap } from '@metaferry/core';
import { validateEncoding } from '../encoding.ts';
import { FIRST_MILLISECOND_TIME, warnOfUnknownHeaders } from './read.ts';
import { CSV_FIELDS, CsvColumns, type CsvField, type CsvRow, NAME_FIELDS } from './schema.ts';

const ALIKE_FIELDS = ['description', 'is_view', 'last_updated_time'] as const;

const SPELLINGS: [field: CsvField, pattern: RegExp, expected: string][] = [
  ['col_sort_order', /^(?:-?\d+)?$/, 'a whole number'],
  ['is_view', /^(?:true|false)?$/i, 'true or false'],
  // Secoda's own sample has None.
  ['last_updated_time', /^(?:-?\d+|None)?$/, 'a Unix time in whole seconds'],
];

/** What the rows so far have said of one table. */
interface Listed {
  line: number;
  row: Pick<CsvRow, (typeof ALIKE_FIELDS)[number]>;
  /** By the name that the column has after import, which is in lower case. */
  columns: Map<string, string>;
}

export async function validateUploadCsv(file: InputFile, header: CsvHeader, context: SourceContext): Promise<void> {
  const { invalid, warn } = context;
  const columns = new CsvColumns(file.name, header);
  await validateEncoding(file, context);
  checkHeader(file.name, header, columns, context);
  warnOfUnknownHeaders(file, header, columns, context);
  using tables = new ListedTables();

  for await (const { rows, lines } of readCsv(file, header, context)) {
    for (const [index, cells] of rows.entries()) {
      const [row, line] = [columns.row(cells), lines[index]!];
      const finding = (code: string, field: CsvField, message: string, hint: string) => ({
        code,
        ...columns.locate(field, line),
        message,
        hint,
      });
      for (const field of NAME_FIELDS) {
        if (!row[field]) invalid(finding('missing-field', field, 'it is empty', 'Give a name.'));
        else if (row[field].includes('.'))
          invalid(finding('period-in-name', field, `"${row[field]}" has a period`, 'Replace it.'));
      }
      for (const [field, pattern, expected] of SPELLINGS) {
        if (!pattern.test(row[field]))
          invalid(finding('invalid-value', field, `"${row[field]}" is not ${expected}`, `Write ${expected}.`));
      }
      if (Number(row.last_updated_time) >= FIRST_MILLISECOND_TIME)
        warn(finding('doubtful-time', 'last_updated_time', 'it looks like milliseconds', 'Write seconds.'));

      const table = tables.of(row, line);
      for (const field of ALIKE_FIELDS.filter((alike) => row[alike] !== table.row[alike])) {
        const message = `it differs from line ${table.line}, which is of the same table`;
        invalid(finding('inconsistent-table', field, message, 'Make it the same on all the rows of the table.'));
      }
      const earlier = table.columns.get(foldCase(row.col_name));
      if (earlier === row.col_name)
        invalid(
          finding('repeated-column', 'col_name', `the table already has "${earlier}"`, 'Remove one of the rows.'),
        );
      else if (earlier)
        warn(
          finding(
            'repeated-column',
            'col_name',
            `Secoda lower-cases names, so this is the same as "${earlier}"`,
            'Rename one of them.',
          ),
        );
      table.columns.set(foldCase(row.col_name), row.col_name);
    }
  }
}

function checkHeader(
  file: string,
  { names, line, delimiter }: CsvHeader,
  { unknown }: CsvColumns,
  { invalid }: SourceContext,
): void {
  const about = { code: 'invalid-header', file, line };
  if (line !== 1)
    invalid({ ...about, message: 'the header is not the first line', hint: 'Remove what stands above it.' });
  if (delimiter !== ',')
    invalid({ ...about, message: `the separator is ${JSON.stringify(delimiter)}`, hint: 'Use commas.' });
  for (const [index, field] of names.entries()) {
    if (!field || unknown.includes(index) || [...CSV_FIELDS, 'sort_order'].includes(field)) continue;
    invalid({
      ...about,
      column: index + 1,
      field,
      message: 'Secoda spells it otherwise',
      hint: 'Write it in lower case, with underscores.',
    });
  }
}

/** The rows of a table are usually neighbours, so only the current table is held as an object. */
class ListedTables implements Disposable {
  readonly #others = new SpillMap();
  #current: { key: string; table: Listed } | undefined;

  of(row: CsvRow, line: number): Listed {
    const key = JSON.stringify([row.database, row.schema, row.name]);
    if (this.#current?.key === key) return this.#current.table;
    if (this.#current) {
      const { table } = this.#current;
      this.#others.set(this.#current.key, JSON.stringify([table.line, table.row, [...table.columns]]));
    }
    const stored = this.#others.get(key);
    const { description, is_view, last_updated_time } = row;
    const [first, alike, columns] = stored
      ? (JSON.parse(stored) as [number, Listed['row'], [string, string][]])
      : [line, { description, is_view, last_updated_time }, []];
    this.#current = { key, table: { line: first, row: alike, columns: new Map(columns) } };
    return this.#current.table;
  }

  [Symbol.dispose](): void {
    this.#others[Symbol.dispose]();
  }
}
