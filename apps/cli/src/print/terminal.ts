import { styleText } from 'node:util';

const CHUNK_LENGTH = 2 ** 16;
/** Control characters, line separators, and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const LABEL = /^(?:error|warning|note|skipped)\b/;
const COLOURS = { error: 'red', warning: 'yellow', skipped: 'yellow', note: 'cyan' } as const;

/** Text from users' files cannot move the cursor, or forge a line. */
export const printable = (text: string): string =>
  text.replace(UNPRINTABLE, (character) =>
    character === '\n' ? String.raw`\n` : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Returns once the lines have been written, or with the error that stopped that. Unless they are `raw`, each is made printable. */
export async function printLines(
  stream: NodeJS.WriteStream,
  lines: Iterable<string>,
  { raw = false } = {},
): Promise<Error | null | undefined> {
  const colour = (label: string) => styleText(COLOURS[label as keyof typeof COLOURS], label, { stream });
  const write = (text: string) => new Promise<Error | null | undefined>((resolve) => stream.write(text, resolve));
  let chunk = '';
  for (const line of lines) {
    chunk += `${raw ? line : printable(line).replace(LABEL, colour)}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    const error = await write(chunk);
    if (error) return error;
    chunk = '';
  }
  return chunk ? write(chunk) : undefined;
}

/** Rows with their cells padded into columns; those in `alignRight` hold numbers. */
export function columns(
  rows: readonly (readonly string[])[],
  indent = '  ',
  alignRight: readonly number[] = [],
): string[] {
  const widths = rows[0]?.map((_, index) => rows.reduce((width, row) => Math.max(width, row[index]!.length), 0)) ?? [];
  const pad = (cell: string, index: number) =>
    alignRight.includes(index) ? cell.padStart(widths[index]!) : cell.padEnd(widths[index]!);
  return rows.map((row) => (indent + row.map(pad).join('  ')).trimEnd());
}
