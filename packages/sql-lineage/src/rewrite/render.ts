import { rulesOf, type Dialect } from '../dialects.ts';
import { unquote, type Item, type Items } from '../text/items.ts';
import { fold, spelling } from '../text/names.ts';

/** Stands for a dot inside a quoted name, because the parser joins some qualified names into one string. */
const innerDot = '\uE000';

/**
 * The text that the parser gets. Names are already folded, so the tree's can be used as they are, and strings are
 * in the one form that its lexer reads reliably.
 */
export function render(items: Items, dialect: Dialect): string {
  let text = '';
  let inJsonPath = false;
  for (let at = 0, item; (item = items[at]); at++) {
    const before = items[at - 1];
    if (before && (item.spaced || before.kind === 'verbatim' || before.end !== item.start)) text += ' ';
    if (before?.key === ':') inJsonPath = items[at - 2]?.key !== ':' && !before.spaced;
    else if (item.spaced || (item.kind === 'symbol' && item.key !== '.')) inJsonPath = false;
    if (item.items) text += item.key.charAt(0) + render(item.items, dialect) + item.key.charAt(1);
    else if (item.kind === 'word') text += inJsonPath ? item.text : fold(item.text, dialect);
    else if (item.kind === 'name') text += quotedName(item, dialect);
    else if (item.kind === 'string') text += plainString(item, dialect);
    else text += item.text;
  }
  return text;
}

function quotedName(item: Item, dialect: Dialect): string {
  if (dialect === 'bigquery') return item.text;
  const quote = rulesOf[dialect].doubleQuotedStrings ? '`' : '"';
  return (
    quote +
    spelling(item, dialect)
      .replaceAll(quote, quote + quote)
      .replaceAll('.', innerDot) +
    quote
  );
}

function plainString(item: Item, dialect: Dialect): string {
  if (/^[nxb]?'[^'\\]*'$/i.test(item.text)) return item.text;
  const value = unquote(item, dialect);
  if (!rulesOf[dialect].backslashEscapes) return `'${value.replaceAll("'", "''")}'`;
  const escaped = value.replaceAll('\\', '\\\\').replaceAll('\n', '\\n');
  return `'${escaped.replaceAll("'", dialect === 'redshift' ? "''" : "\\'")}'`;
}

/** Undoes what `render` did to a name, or to text that holds names. */
export function restored(text: string): string {
  return text.includes(innerDot) ? text.replaceAll(innerDot, '.') : text;
}

/** The parts of a name that the parser joined. */
export function partsOf(joined: string): string[] {
  return joined.split('.').map(restored);
}
