// The contract's rules for how a file is written.
import { type Diagnostic, type Diagnostics, headerKey, headersOf, type InputFile } from '@metaferry/core';
import type { LayoutFile } from '../read/layout-files.ts';

type Fault = Omit<Diagnostic, 'file'>;
type Invalid = Diagnostics['invalid'];

const BYTE_ORDER_MARKS = /^(?:efbbbf|(?<utf16>fffe|feff))/;

export async function checkEncoding(file: InputFile, invalid: Invalid): Promise<void> {
  const where = { file: file.name, line: 1, column: 1, hint: 'Save it as UTF-8 without a byte order mark.' };
  for await (const chunk of file.bytes()) {
    const mark = BYTE_ORDER_MARKS.exec(chunk.toString('hex', 0, 3));
    if (mark?.groups?.utf16) return invalid({ ...where, code: 'wrong-encoding', message: 'is UTF-16, not UTF-8' });
    if (mark) return invalid({ ...where, code: 'byte-order-mark', message: 'starts with a byte order mark' });
    return;
  }
}

export function checkHeader({ file, layout, header }: LayoutFile, invalid: Invalid): void {
  const report = (fault: Fault) => invalid({ file: file.name, line: header.line, ...fault });
  const wanted: string[] = headersOf(layout);
  const hint = `The ${layout} header is ${wanted.map((name) => `"${name}"`).join('|')}.`;
  if (header.line > 1) {
    report({
      line: 1,
      code: 'text-above-header',
      message: 'the header is not on the first line',
      hint: 'Remove what is above it.',
    });
  }
  if (header.delimiter !== '|') {
    report({ code: 'wrong-delimiter', message: `the separator is ${JSON.stringify(header.delimiter)}, not "|"`, hint });
  }
  const byKey = new Map(wanted.map((name) => [headerKey(name), name]));
  const present = wanted.filter((name) => header.keys.includes(headerKey(name)));
  for (const name of wanted) {
    if (!present.includes(name)) report({ code: 'missing-header', message: `the header lacks ${name}`, hint });
  }
  let known = 0;
  let isInOrder = true;
  for (const [index, key] of header.keys.entries()) {
    const [name, column] = [byKey.get(key), index + 1];
    if (!name) {
      report({ column, code: 'unknown-header', message: `"${header.names[index]}" is no part of this layout`, hint });
    } else if (header.keys.indexOf(key) < index) {
      // Reading the rows reports a name that is repeated exactly.
      if (header.names.indexOf(header.names[index]!) < index) continue;
      report({ column, code: 'repeated-header', message: `the header has ${name} twice`, hint });
    } else if (present[known++] !== name && isInOrder) {
      isInOrder = false;
      report({ column, code: 'header-order', message: `${name} stands where ${present[known - 1]} should`, hint });
    }
  }
}

/** Returns a check for each row as it stands in the file. A fault that every row would share is reported once. */
export function rowTextCheck({ file, layout, header }: LayoutFile, invalid: Invalid) {
  const reported = new Set<string>();
  const spellings = new Map(headersOf(layout).map((name) => [headerKey(name), name as string]));

  return (text: string, cells: readonly string[], line: number): void => {
    const report = (fault: Fault) => invalid({ file: file.name, line, ...fault });
    const reportOnce = (fault: Fault) => reported.size < reported.add(fault.code).size && report(fault);
    const hint = 'End every row with LF alone.';
    if (/\r\n?$/.test(text.slice(-2))) reportOnce({ code: 'line-ending', message: 'rows end in CR or CRLF', hint });
    else if (!text.endsWith('\n')) report({ code: 'line-ending', message: 'the last row has no line break', hint });

    if (cells.every((cell) => cell.trim() === '')) {
      return report({ code: 'blank-row', message: 'the row is blank', hint: 'Remove it.' });
    }
    const width = header.names.length;
    if (cells.length > width && cells.slice(width).every((cell) => cell.trim() === '')) {
      reportOnce({
        column: width + 1,
        code: 'trailing-separator',
        message: 'the row ends in a separator',
        hint: 'Remove it.',
      });
    }
    const unquoted = firstUnquoted(text, cells.slice(0, width), header.delimiter);
    if (unquoted !== undefined) {
      report({
        column: unquoted + 1,
        field: header.names[unquoted],
        code: 'unquoted-value',
        message: 'is not in double quotes, with nothing around them',
        hint: 'Quote every header and value, empty ones too.',
      });
    }
    if (line !== header.line) return;
    for (const [index, key] of header.keys.entries()) {
      const name = spellings.get(key);
      if (!name || cells[index]!.replace(/\r$/, '') === name) continue;
      const message = `${JSON.stringify(cells[index])} should be spelled ${name}`;
      report({ column: index + 1, code: 'header-spelling', message, hint: 'Headers are in upper case.' });
    }
  };
}

function firstUnquoted(text: string, cells: readonly string[], delimiter: string): number | undefined {
  let at = 0;
  for (const [index, cell] of cells.entries()) {
    if (text[at] !== '"') return index;
    at += cell.length + 2;
    for (let quote = cell.indexOf('"'); quote !== -1; quote = cell.indexOf('"', quote + 1)) at++;
    const next = text[at++];
    if (next !== undefined && next !== delimiter && next !== '\n' && next !== '\r') return index;
  }
  return undefined;
}
