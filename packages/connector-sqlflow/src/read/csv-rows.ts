// SQLFlow does not escape CSV values, so a name keeps its SQL quotes, separators and line breaks: `"hr"."staff"`,
// `NVL(a,0)`. Rows are put together by SQL's rules for quotes and brackets, which fit ordinary CSV quoting too.
import { type CsvHeader, type InputFile, readCsv } from '@metaferry/core';
import type { Intake } from './intake.ts';

export interface Row {
  cells: string[];
  line: number;
}

const CLOSERS = new Map(Object.entries({ '"': '"', "'": "'", '`': '`', '[': ']' }));
const CSV_QUOTED = /^"(?:[^"]|"")*"$/;
const ERROR_LOG = /^error log:/i;
/** Past this, an open quote is a stray one. */
const MOST_LINES_IN_A_ROW = 200;

/** Rows with a cell for every header name. The error log that ends captured command-line output goes to `intake`. */
export async function* readRows(file: InputFile, header: CsvHeader, intake: Intake): AsyncGenerator<Row[]> {
  const { delimiter, names } = header;
  const fitted = (cells: string[]) =>
    cells.length >= names.length && cells.slice(names.length).every((cell) => /^\s*(?:"")?\s*$/.test(cell))
      ? cells.slice(0, names.length)
      : undefined;
  const refuse = (problem: string, line: number) => {
    const hint = 'SQLFlow does not quote names: export with a delimiter that no name holds, or as JSON.';
    intake.invalid({ code: 'ragged-row', line, message: problem, hint });
  };

  let isInLog = false;
  let open: Row | undefined;
  for await (const batch of readCsv(file, header, intake, { isRaw: true })) {
    const rows: Row[] = [];
    for (const [index, pieces] of batch.rows.entries()) {
      isInLog ||= ERROR_LOG.test(pieces[0]!);
      if (isInLog) {
        const text = pieces.join(delimiter).replace(ERROR_LOG, '');
        intake.problem({ errorMessage: text.replace(/[,;|\s]+$/, '') });
        continue;
      }
      const line = open?.line ?? batch.lines[index]!;
      const split = open
        ? open.cells.toSpliced(-1).concat(`${open.cells.at(-1)}\n${pieces[0]}`, pieces.slice(1))
        : pieces;
      const { cells, isOpen } = rejoin(split, delimiter);
      let row = isOpen ? undefined : fitted(cells);
      // A name such as `o'clock` has a quote that opens nothing.
      if (!row && !open && !pieces.some((piece) => piece.startsWith('"'))) row = fitted(pieces);
      open = undefined;
      if (row) rows.push({ cells: withoutCsvQuotes(row), line });
      else if (!isOpen) refuse(`the row has ${cells.length} cells, but the header has ${names.length}`, line);
      else if (batch.lines[index]! - line < MOST_LINES_IN_A_ROW) open = { cells: split, line };
      else refuse('a quote or bracket is never closed', line);
    }
    yield rows;
  }
  if (open) refuse('a quote or bracket is never closed', open.line);
}

/** Joins the pieces that a separator inside quotes or brackets has split. */
function rejoin(pieces: readonly string[], delimiter: string): { cells: string[]; isOpen: boolean } {
  const cells: string[] = [];
  let closer: string | undefined;
  let depth = 0;
  for (const piece of pieces) {
    cells.push(closer || depth > 0 ? cells.pop()! + delimiter + piece : piece);
    for (const mark of piece.match(/["'`[\]()]/g) ?? []) {
      if (closer) closer = mark === closer ? undefined : closer;
      else if (mark === '(') depth++;
      else if (mark === ')') depth = Math.max(0, depth - 1);
      else closer = CLOSERS.get(mark);
    }
  }
  return { cells, isOpen: closer !== undefined || depth > 0 };
}

/** The download from the UI puts every value in quotes, and may leave the quotes within it single. */
function withoutCsvQuotes(written: readonly string[]): string[] {
  const cells = written.map((cell) => cell.trim());
  const isAllQuoted = cells.every((cell) => /^".*"$/s.test(cell));
  return cells.map((cell) => {
    if (CSV_QUOTED.test(cell)) return cell.slice(1, -1).replaceAll('""', '"');
    return isAllQuoted ? cell.slice(1, -1) : cell;
  });
}
