// The server is stricter about the text of a file than the reader is.
import { type Diagnostic, type Diagnostics, readLines } from '@metaferry/core';
import { type Layout, LAYOUTS } from '../format/layouts.ts';
import type { LoadFile } from '../read/load-file.ts';

type Report = (diagnostic: Omit<Diagnostic, 'file'>) => void;

const BYTE_ORDER_MARK = /^(?:efbbbf|fffe|feff)/;

export async function checkDialect(source: LoadFile, diagnostics: Diagnostics): Promise<void> {
  const { file, header, layout } = source;
  const invalid: Report = (diagnostic) => diagnostics.invalid({ ...diagnostic, file: file.name });
  const { delimiter } = LAYOUTS[layout];

  for await (const bytes of file.bytes()) {
    if (BYTE_ORDER_MARK.test(bytes.toString('hex', 0, 3))) {
      const message = 'starts with a byte order mark, which spoils the first header';
      invalid({ code: 'byte-order-mark', line: 1, message, hint: 'Save it as UTF-8 without one.' });
    }
    break;
  }
  if (header.delimiter !== delimiter || header.isPadded) {
    const message = `the separator is ${JSON.stringify(header.isPadded ? `${header.delimiter} ` : header.delimiter)}, but a ${layout} file needs "${delimiter}"`;
    invalid({ code: 'wrong-delimiter', line: header.line, message, hint: `Save it with "${delimiter}".` });
  }
  if (header.line > 1) {
    invalid({
      code: 'misplaced-header',
      line: 1,
      message: 'is not the header',
      hint: 'Remove all that is above the header.',
    });
  }
  if (header.lineBreak === '\r') {
    return invalid({
      code: 'line-endings',
      line: 1,
      message: 'lines end in CR alone',
      hint: 'Save it with LF or CRLF.',
    });
  }
  // With a space in it, the separator hides what else is wrong with a line.
  if (header.delimiter.length > 1 || header.isPadded) return;
  await checkLines(source, invalid, (text) => checkHeader(source, text, diagnostics));
}

/** Names are matched exactly, spaces included. */
function checkHeader({ file, layout, header, at, others }: LoadFile, text: string, { invalid, warn }: Diagnostics) {
  const { required, optional }: Layout = LAYOUTS[layout];
  const cells = new Set(text.split(header.delimiter).map((cell) => cell.replace(/^"(.*)"$/, '$1')));
  const positions = at as Record<string, number | undefined>;
  const where = (index: number) => ({
    file: file.name,
    line: header.line,
    column: index + 1,
    field: header.names[index],
  });

  const expected = [
    ...[...required, ...optional].map((name) => ({ name, index: positions[name] })),
    ...others.map(({ header: name, index }) => ({ name, index })),
  ];
  for (const { name, index } of expected) {
    if (index === undefined) continue;
    const written = header.names[index]!;
    const isSplit = written.includes(header.delimiter) || written.includes('"');
    const isExact =
      (name.startsWith(':') ? written.endsWith(name) : written === name) && (isSplit || cells.has(written));
    if (isExact) continue;
    const message = `the server ignores this column unless it is spelled exactly "${name}"`;
    (required.includes(name) ? invalid : warn)({ code: 'header-spelling', ...where(index), message });
  }
  if (layout === 'rels' && positions[':TYPE'] === 0) {
    const message = 'the server crashes on CONTAINS rows when this column is the first';
    invalid({ code: 'header-order', ...where(0), message, hint: 'Put :START_ID first.' });
  }
  if (layout === 'relations' && positions.type !== undefined && positions.relation_type_name === undefined) {
    const message = 'the server ignores this column, so every relation becomes containment';
    warn({ code: 'ignored-type-header', ...where(positions.type), message, hint: 'Name it relation_type_name.' });
  }
}

/** The server parses each physical line alone. */
async function checkLines({ file, header }: LoadFile, invalid: Report, onHeader: (text: string) => void) {
  const separator = RegExp.escape(header.delimiter);
  const wholeCell = new RegExp(`(?:"[^"]*(?:""[^"]*)*"|[^"${separator}]*)(?:${separator}|$)`, 'y');
  const openCell = /"[^"]*(?:""[^"]*)*$/y;
  const blankRow = new RegExp(`^[\\s${separator}]*$`);
  let isInsideValue = false;

  for await (const { lines, firstLine } of readLines(file)) {
    for (const [offset, physical] of lines.entries()) {
      const line = firstLine + offset;
      if (line < header.line) continue;
      const continues: boolean = isInsideValue;
      const text = (continues ? '"' : '') + (physical.endsWith('\r') ? physical.slice(0, -1) : physical);
      isInsideValue = false;
      if (line === header.line) onHeader(text);
      if (blankRow.test(text)) {
        invalid({ code: 'blank-line', line, message: 'a blank row is an invalid record', hint: 'Remove it.' });
      }
      if (!text.includes('"')) continue;

      let [start, index] = [0, 0];
      for (wholeCell.lastIndex = 0; start < text.length && wholeCell.test(text); index++) start = wholeCell.lastIndex;
      if (start === text.length) continue;
      openCell.lastIndex = start;
      isInsideValue = openCell.test(text);
      if (continues) continue;
      const where = { line, column: index + 1, field: header.names[index] };
      if (isInsideValue) {
        const message = 'a quoted value runs past the end of its line, which breaks the load';
        invalid({
          code: 'line-break',
          ...where,
          message,
          hint: 'Replace the line break with a space, or close the quote.',
        });
      } else {
        const hint = 'Put the value in quotes, and double each quote inside it.';
        invalid({ code: 'bad-quoting', ...where, message: 'a quote is not escaped', hint });
      }
    }
  }
}
