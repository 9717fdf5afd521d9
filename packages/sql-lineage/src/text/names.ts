import { rulesOf, type Dialect } from '../dialects.ts';
import { splitList, unquote, type Item, type Items } from './items.ts';

/** Databases fold ASCII letters only. */
export function fold(word: string, dialect: Dialect): string {
  const { folds } = rulesOf[dialect];
  if (!folds) return word;
  if (!/[\u0080-\uffff]/.test(word)) return folds === 'lower' ? word.toLowerCase() : word.toUpperCase();
  if (dialect === 'oracle') return word.toUpperCase();
  return word.replaceAll(/[a-z]+/gi, (letters) => fold(letters, dialect));
}

/** One part of a name, as the database stores it. */
export function spelling(item: Item, dialect: Dialect): string {
  if (item.key === '[]') return fold(item.items?.map(({ text }) => text).join(' ') ?? '', dialect);
  if (item.kind !== 'name' && item.kind !== 'string') return fold(item.text, dialect);
  const name = unquote(item, dialect);
  return rulesOf[dialect].foldsQuoted ? fold(name, dialect) : name;
}

/** The position just after the dotted name that starts at `from`. */
export function nameEnd(items: Items, from: number): number {
  let at = from + 1;
  for (let item; (item = items[at]); at++) {
    const touches = !item.spaced && !/^(?:\(\)|[,=(])$/.test(item.key);
    if (!touches && item.key !== '.' && items[at - 1]?.key !== '.') break;
  }
  return at;
}

/** The parts of the dotted name that starts at `from`. A part left out, as in `db..t`, is empty. */
export function nameAt(items: Items, from: number, dialect: Dialect): string[] {
  const parts = [''];
  for (const item of items.slice(from, nameEnd(items, from))) {
    if (item.key === '.') parts.push('');
    else parts.push((parts.pop() ?? '') + spelling(item, dialect));
  }
  // BigQuery quotes a whole path at once, and no name of its own holds a dot.
  return dialect === 'bigquery' ? parts.flatMap((part) => part.split('.')) : parts;
}

/** The names in a bracketed list such as `(a, b DESC)`. */
export function namesIn(group: Item | undefined, dialect: Dialect): string[] {
  return splitList(group?.items ?? []).flatMap(([first]) => (first ? [spelling(first, dialect)] : []));
}
