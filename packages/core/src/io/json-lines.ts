import type { Diagnostics } from '../faults/diagnostic.ts';
import type { InputFile } from './input-file.ts';
import { type JsonElements, readJson, streamJson } from './json-document.ts';
import { invalidJson } from './json-syntax.ts';
import { LIMITS } from './limits.ts';
import { readLines } from './lines.ts';

export type JsonLines = Pick<JsonElements, 'values' | 'lines'>;

/** How a file of JSON records is laid out, judging by its head. */
export function jsonLayout(head: string): 'lines' | 'array' | 'document' {
  if (/^\s*\[/.test(head)) return 'array';
  return /^\s*\{[ \t\r]*\n\s*"/.test(head) ? 'document' : 'lines';
}

/**
 * Reads JSON Lines, a JSON array in its place, or a single indented object. Blank lines are passed over, and a line
 * that is not JSON is reported as invalid.
 */
export async function* readJsonLines(
  file: InputFile,
  { invalid }: Pick<Diagnostics, 'invalid'>,
): AsyncGenerator<JsonLines> {
  const layout = jsonLayout(await file.head());
  if (layout === 'document') {
    yield { values: [await readJson(file)], lines: [1] };
  } else if (layout === 'array') {
    for await (const part of streamJson(file, (path) => path.length === 0)) if ('values' in part) yield part;
  } else {
    for await (const { lines, firstLine } of readLines(file)) yield parseLines(lines, firstLine, file.name, invalid);
  }
}

function parseLines(texts: string[], firstLine: number, file: string, invalid: Diagnostics['invalid']): JsonLines {
  const batch: JsonLines = { values: [], lines: [] };
  for (let index = 0; index < texts.length; index++) {
    const text = texts[index]!;
    const line = firstLine + index;
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch (error) {
      if (text.trim()) invalid(invalidJson(error, text, file, line));
      continue;
    }
    // A shorter line has too few brackets to be too deep.
    if (text.length > 2 * LIMITS.nesting && nestsDeeperThan(value, LIMITS.nesting)) {
      invalid({
        code: 'over-limit',
        file,
        line,
        message: `the JSON is nested deeper than the limit of ${LIMITS.nesting} levels`,
      });
      continue;
    }
    batch.values.push(value);
    batch.lines.push(line);
  }
  return batch;
}

const nestsDeeperThan = (value: unknown, levels: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((member) => nestsDeeperThan(member, levels - 1)));
