import type { InputFile } from './input-file.ts';
import { LIMITS } from './limits.ts';

/** Batches of lines, split on LF alone: U+2028 is legal inside a JSON string. A CR before the LF stays. */
export async function* readLines(
  file: InputFile,
  maxLength = LIMITS.recordLength,
): AsyncGenerator<{ lines: string[]; firstLine: number }> {
  let unfinished = '';
  let firstLine = 1;
  for await (const chunk of file.text()) {
    const lines = splitLines(chunk);
    lines[0] = unfinished + lines[0]!;
    if (lines[0].length > maxLength) throw file.tooLarge('the line', maxLength, firstLine);
    unfinished = lines.pop()!;
    if (lines.length > 0) yield { lines, firstLine };
    firstLine += lines.length;
  }
  if (unfinished) yield { lines: [unfinished], firstLine };
}

/** `split` looks at each character of text that is not Latin-1, which takes several times as long. */
function splitLines(text: string): string[] {
  const lines: string[] = [];
  let start = 0;
  for (let end; (end = text.indexOf('\n', start)) !== -1; start = end + 1) lines.push(text.slice(start, end));
  lines.push(text.slice(start));
  return lines;
}

export function countLineBreaks(text: string, from = 0, to = text.length, lineBreak = '\n'): number {
  let count = 0;
  for (let at = text.indexOf(lineBreak, from); at !== -1 && at < to; at = text.indexOf(lineBreak, at + 1)) count++;
  return count;
}
