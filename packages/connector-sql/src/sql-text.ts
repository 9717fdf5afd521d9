import type { InputFile } from '@metaferry/core';

const QUOTED_OR_HARD_SPACE = /--.*|\/\*[^]*?\*\/|'[^']*'|"[^"]*"|`[^`]*`|([\u00a0\u202f])/g;

/** A file's SQL with LF line ends. The no-break spaces of text copied from a web page are spaces, outside quotes. */
export async function readSqlText(file: InputFile): Promise<string> {
  const text = (await file.readText()).replaceAll(/\r\n?/g, '\n');
  if (!/[\u00a0\u202f]/.test(text)) return text;
  return text.replaceAll(QUOTED_OR_HARD_SPACE, (match, space?: string) => (space ? ' ' : match));
}
