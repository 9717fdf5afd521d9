// The text that the server can load: it parses each physical line alone, and stores values in PostgreSQL.
import { hash } from 'node:crypto';

export const MAX_NAME_LENGTH = 255;

export const isBlank = (text: string): boolean => text.trim() === '';

/** PostgreSQL counts code points. */
export const isTooLong = (text: string): boolean =>
  text.length > MAX_NAME_LENGTH && Array.from(text).length > MAX_NAME_LENGTH;

// oxlint-disable-next-line no-control-regex
const BREAK = /\r\n|[\r\n\0]/g;

/** Line breaks and NUL become spaces. Few texts have any, and searching costs less than replacing. */
export const oneLine = (text: string): string =>
  (text.search(BREAK) === -1 ? text : text.replaceAll(BREAK, ' ')).toWellFormed();

/** For a value that must not be blank. */
export function asRequired(text: string): string {
  const line = oneLine(text);
  return isBlank(line) ? '(unnamed)' : line;
}

/** A name, type or group. One that is cut, or must be `distinct`, ends in a digest of the whole, so that names stay apart. */
export function asName(text: string, distinct = false): string {
  const line = asRequired(text);
  if (!distinct && !isTooLong(line)) return line;
  const ending = `~${hash('sha256', text).slice(0, 8)}`;
  const start = Array.from(line).slice(0, MAX_NAME_LENGTH - ending.length);
  return start.join('') + ending;
}
