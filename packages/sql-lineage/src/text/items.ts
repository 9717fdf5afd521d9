import { rulesOf, type Dialect } from '../dialects.ts';
import type { Token } from './lexer.ts';

/** A token with its text, or a bracketed group of them, whose key is `()` or `[]`. */
export interface Item {
  readonly kind: Token['kind'] | 'group' | 'verbatim';
  readonly key: string;
  readonly text: string;
  /** White space or a comment comes before it. */
  readonly spaced: boolean;
  readonly start: number;
  readonly end: number;
  readonly items?: Items;
}

export type Items = readonly Item[];

/** Nests tokens by their brackets. A bracket with no partner stays a plain symbol. */
export function itemsOf(sql: string, tokens: readonly Token[]): Item[] {
  const items: Item[] = [];
  const opened: number[] = [];
  let lastEnd = -1;
  for (const { kind, key, start, end } of tokens) {
    const opener = key === ')' || key === ']' ? items[opened.at(-1) ?? -1] : undefined;
    const pair = opener && opener.key + key;
    if (opener && (pair === '()' || pair === '[]')) {
      const inner = items.splice(opened.pop() ?? 0).slice(1);
      items.push({ kind: 'group', key: pair, text: '', spaced: opener.spaced, start: opener.start, end, items: inner });
    } else {
      if (key === '(' || key === '[') opened.push(items.length);
      items.push({ kind, key, text: sql.slice(start, end), spaced: start !== lastEnd, start, end });
    }
    lastEnd = end;
  }
  return items;
}

/** Text to give to the parser as it stands. */
export function verbatim(text: string): Item {
  return { kind: 'verbatim', key: text, text, spaced: true, start: 0, end: 0 };
}

export function bracketed(items: Items): Item {
  return { kind: 'group', key: '()', text: '', spaced: true, start: 0, end: 0, items };
}

/** The items as their author wrote them, on one line and without comments. */
export function written(items: Items): string {
  let text = '';
  for (const item of items) {
    if (item.spaced && text) text += ' ';
    text += item.items ? item.key.charAt(0) + written(item.items) + item.key.charAt(1) : item.text;
  }
  return text;
}

export function hasKeys(items: Items, at: number, ...keys: string[]): boolean {
  return keys.every((key, offset) => items[at + offset]?.key === key);
}

/** The position of the first item from `from` whose key is one of `keys`, or else the length. */
export function seek(items: Items, keys: readonly string[], from = 0): number {
  let at = from;
  while (at < items.length && !keys.includes(items[at]?.key ?? '')) at++;
  return at;
}

/** The position of the first item from `from` whose key is none of `keys`. */
export function skip(items: Items, from: number, ...keys: string[]): number {
  let at = from;
  while (keys.includes(items[at]?.key ?? '')) at++;
  return at;
}

/** Splits a list at its commas, other than those inside a type such as `MAP<a, b>`. */
export function splitList(items: Items): Item[][] {
  const parts: Item[][] = [[]];
  let depth = 0;
  for (const [at, item] of items.entries()) {
    if (item.key === '<' && /^(?:STRUCT|MAP|ARRAY)$/.test(items[at - 1]?.key ?? '')) depth++;
    else if (item.key === '>' && depth > 0) depth--;
    if (item.key === ',' && depth === 0) parts.push([]);
    else parts.at(-1)?.push(item);
  }
  return parts.filter((part) => part.length > 0);
}

export function joinList(parts: readonly Items[]): Item[] {
  return parts.flatMap((part, at) => (at === 0 ? part : [verbatim(','), ...part]));
}

/** True for a query in one or more pairs of brackets. */
export function isSubquery(item: Item | undefined): boolean {
  const first = item?.key === '()' ? item.items?.[0] : undefined;
  return first !== undefined && (/^(?:SELECT|SEL|WITH)$/.test(first.key) || isSubquery(first));
}

const escapes: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };

/** The value of a string, or the spelling of a quoted name. */
export function unquote({ text, kind }: Item, dialect: Dialect): string {
  const tag = /^\$[^$]*\$/.exec(text)?.[0];
  if (tag) return text.slice(tag.length, -tag.length);
  const open = text.search(/['"`[]/);
  const prefix = text.slice(0, open).toUpperCase();
  const quote = text.slice(-1);
  if (prefix.endsWith('Q')) return text.slice(open + 2, -2);
  const width = dialect === 'bigquery' && text.startsWith(quote.repeat(3), open) ? 3 : 1;
  const body = text.slice(open + width, -width);
  if (prefix.includes('R')) return body;
  const escaped = kind === 'string' && (prefix === 'E' || rulesOf[dialect].backslashEscapes);
  if (!escaped) return body.replaceAll(quote + quote, quote);
  return body.replaceAll(new RegExp(`\\\\([^])|${quote}${quote}`, 'g'), (_, char?: string) =>
    char === undefined ? quote : (escapes[char] ?? char),
  );
}
