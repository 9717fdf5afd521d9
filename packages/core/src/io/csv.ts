import Papa from 'papaparse';
import type { Diagnostics } from '../faults/diagnostic.ts';
import { MetaferryError } from '../faults/errors.ts';
import type { CsvHeader } from './csv-header.ts';
import type { InputFile } from './input-file.ts';
import { LIMITS } from './limits.ts';
import { countLineBreaks } from './lines.ts';

/** Rows with a cell for every header name, and the line on which each starts. */
export interface CsvRows {
  rows: string[][];
  lines: number[];
}

export interface CsvSettings {
  /** For a format that does not escape its values: each line is split at every separator, and is left at that. */
  isRaw?: boolean;
  /** Decides on a row with too few or too many cells; returns the cells to use, or undefined to pass over it. */
  onRagged?(cells: string[], line: number): string[] | undefined;
  /** Sees each row that parses, the header and blank ones too, as it stands in the file with its line break. */
  onText?(text: string, cells: readonly string[], line: number): void;
}

const isBlank = (cell: string) => cell.trim() === '';

/**
 * Reads the rows below a header that `findCsvHeader` found. Blank rows and trailing separators are passed over;
 * a ragged or wrongly quoted row is reported as invalid.
 *
 * A cell is a slice that keeps its whole chunk of input alive: use `SpillMap` to hold on to many.
 */
export async function* readCsv(
  file: InputFile,
  header: CsvHeader,
  { invalid }: Pick<Diagnostics, 'invalid'>,
  settings: CsvSettings = {},
): AsyncGenerator<CsvRows> {
  const { delimiter, lineBreak, names } = header;
  const repeated = names.find((name, index) => name && names.indexOf(name) !== index);
  if (repeated) {
    const message = `the header has "${repeated}" twice`;
    throw new MetaferryError({
      code: 'repeated-header',
      file: file.name,
      line: header.line,
      message,
      hint: 'Remove one of them.',
    });
  }
  const onRagged = (cells: string[], line: number) => {
    if (settings.onRagged) return settings.onRagged(cells, line);
    const message = `the row has ${cells.length} cells, but the header has ${names.length}`;
    const hint = `Quote any value that holds ${JSON.stringify(delimiter)} or a line break, and check that the file is whole.`;
    invalid({ code: 'ragged-row', file: file.name, line, message, hint });
    return undefined;
  };

  let text = '';
  let rowStart = 0;
  let nextLine = header.line || 1;
  let batch: CsvRows = { rows: [], lines: [] };

  const parser = new Papa.Parser({
    delimiter,
    newline: lineBreak,
    fastMode: settings.isRaw || undefined,
    step({ data, errors, meta: { cursor } }: Papa.ParseStepResult<string[][]>) {
      const cells = data[0]!;
      const line = nextLine;
      const start = rowStart;
      nextLine += countLineBreaks(text, rowStart, cursor, lineBreak);
      if (settings.onText && errors.length === 0 && cursor > rowStart) {
        settings.onText(text.slice(rowStart, cursor), cells, line);
      }
      rowStart = cursor;
      if (line === header.line) return;
      if (errors.length > 0) {
        const unclosed = errors[0]!.code === 'MissingQuotes';
        const message = unclosed ? 'a quoted value is never closed' : 'a quote inside a quoted value is not doubled';
        const hint = 'Double each quote inside a value, and check that the file is whole.';
        const before = text.slice(start, errors[0]!.index);
        const column = Papa.parse<string[]>(before, { delimiter, newline: lineBreak }).data[0]!.length;
        return invalid({ code: 'bad-quoting', file: file.name, line, column, message, hint });
      }
      // The parser splits on LF, so that a file may mix line endings; an unquoted last cell is left with the CR.
      const last = cells.length - 1;
      if (cells[last]!.endsWith('\r') && text.endsWith('\r\n', cursor) && !text.endsWith('\r"\r\n', cursor)) {
        cells[last] = cells[last]!.slice(0, -1);
      }
      if (cells.every(isBlank)) return;
      if (header.isPadded) for (let at = 1; at <= last; at++) cells[at] = cells[at]!.replace(/^ /, '');
      if (!settings.isRaw) while (cells.length > names.length && isBlank(cells.at(-1)!)) cells.pop();
      const row = settings.isRaw || cells.length === names.length ? cells : onRagged(cells, line);
      if (!row) return;
      batch.rows.push(row);
      batch.lines.push(line);
    },
  });
  const parse = (isLast: boolean): CsvRows => {
    batch = { rows: [], lines: [] };
    rowStart = 0;
    parser.parse(text, 0, !isLast);
    text = text.slice(rowStart);
    return batch;
  };

  let aboveHeader = header.offset;
  let unfinished = 0;
  for await (const chunk of file.text()) {
    text += chunk.slice(aboveHeader);
    aboveHeader = Math.max(0, aboveHeader - chunk.length);
    // An unfinished row is parsed again from its start, so wait until the text has doubled.
    if (text.length < Math.min(2 * unfinished, LIMITS.recordLength)) continue;
    if (parse(false).rows.length > 0) yield batch;
    unfinished = text.length;
    if (unfinished > LIMITS.recordLength) throw file.tooLarge('the row', LIMITS.recordLength, nextLine);
  }
  if (parse(true).rows.length > 0) yield batch;
}
