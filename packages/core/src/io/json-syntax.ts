import type { Diagnostic } from '../faults/diagnostic.ts';
import { errorMessage } from '../faults/errors.ts';
import { countLineBreaks } from './lines.ts';

/** Describes a failure of `JSON.parse` on `text`, which starts at `line`. The excerpt that V8 quotes is left out. */
export function invalidJson(error: unknown, text: string, file: string, line: number): Diagnostic {
  if (text.includes('}\r{')) {
    return { code: 'invalid-json', file, line, message: 'its lines end in CR alone', hint: 'Save it with LF or CRLF.' };
  }
  const cause = errorMessage(error);
  const position = Number(/at position (\d+)/.exec(cause)?.[1] ?? Number.NaN);
  const cutShort = /end of JSON|Unterminated/.test(cause) || position >= text.trimEnd().length;
  const detail = cause
    .replace(/(?: in JSON)? at position.*|, \.*".* is not valid JSON$/s, '')
    .replace(/^".*/s, 'Not a value');
  return {
    code: 'invalid-json',
    file,
    line: line + (position ? countLineBreaks(text, 0, position) : 0),
    message: cutShort ? 'the JSON is cut short' : `not valid JSON (${detail})`,
    hint: cutShort ? 'The file looks truncated: export or copy it again.' : 'Correct the text, or export it again.',
  };
}
