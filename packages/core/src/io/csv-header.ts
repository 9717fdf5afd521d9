import Papa from 'papaparse';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_LINES_ABOVE_HEADER = 30;

export interface CsvHeader {
  /** The names as written, without surrounding spaces or empty names at the end. */
  names: string[];
  /** The names through `headerKey`. */
  keys: string[];
  /** With a space after it, where the header and the first row both have one after each. */
  delimiter: string;
  /** A space after the separator, where there is one, is no part of the value. */
  isPadded?: boolean;
  lineBreak: '\n' | '\r';
  /** From 1. For a format that has no header, give its names yourself and 0 here. */
  line: number;
  /** Where the header starts in the text. */
  offset: number;
}

/** Says whether a row, given as `headerKey`s, is the header of the wanted format. */
export type HeaderTest = (keys: readonly string[]) => boolean;

/** A header name without its case, spaces, hyphens and underscores: `External ID` and `external_id` give `externalid`. */
export const headerKey = (name: string): string => name.toLowerCase().replaceAll(/[\s_-]/g, '');

function hasSpacedSeparators(line: string, delimiter: string): boolean {
  const afterEach = line
    .replaceAll(/"[^"]*(?:"|$)/g, '""')
    .split(delimiter)
    .slice(1);
  return afterEach.every((cell) => /^[ "]/.test(cell)) && afterEach.some((cell) => cell.startsWith(' '));
}

/** Finds the header in the head of a file, below any title, and with it the separator. */
export function findCsvHeader(head: string, isHeader: HeaderTest): CsvHeader | undefined {
  if (/^\s*(?:\{\s*"|\[\s*\{|<[?a-z])/i.test(head)) return undefined;
  // The first line break decides, since later ones may lie inside quoted values.
  const lineBreak = /^[^\r\n]*\r+(?![\r\n])/.test(head) ? '\r' : '\n';
  let offset = 0;
  const lines = head.split(lineBreak, MAX_LINES_ABOVE_HEADER);
  for (const [index, text] of lines.entries()) {
    for (const delimiter of DELIMITERS.filter((candidate) => text.includes(candidate))) {
      const [cells = []] = Papa.parse<string[]>(text.trimEnd(), { delimiter, newline: '\n' }).data;
      const names = cells.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
      while (names.at(-1) === '') names.pop();
      const keys = names.map(headerKey);
      if (!isHeader(keys)) continue;
      const firstRow = lines.slice(index + 1).find((line) => line.trim()) ?? '';
      const isSpaced = [text, firstRow].every((line) => hasSpacedSeparators(line, delimiter));
      // Where quoted values have no space before them, the space cannot be part of the separator.
      const isPadded = isSpaced && new RegExp(`${RegExp.escape(delimiter)}"(?!")[^ ]`).test(head);
      const separator = isSpaced && !isPadded ? `${delimiter} ` : delimiter;
      return { names, keys, delimiter: separator, isPadded, lineBreak, line: index + 1, offset };
    }
    offset += text.length + 1;
  }
  return undefined;
}
