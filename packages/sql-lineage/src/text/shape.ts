import type { Dialect } from '../dialects.ts';
import { lex } from './lexer.ts';

/** In a statement with one of these words, a literal may name a table or a column, or hold more SQL. */
const literalsMatter = new Set([
  'PIVOT',
  'IDENTIFIER',
  'EXEC',
  'EXECUTE',
  'DO',
  'CREATE',
  'SET_CONFIG',
  'SEARCH_PATH',
  'UNLOAD',
  'COLUMNS',
  'ILIKE',
]);

/**
 * A key that is the same for texts that differ only in layout, comments, and literals with no bearing on lineage.
 * It may hold literals, so it is for comparing and never for showing.
 */
export function shapeOf(sql: string, dialect: Dialect = 'generic'): string {
  const tokens = lex(sql, dialect).filter((token) => token.kind !== 'comment');
  const keepLiterals = tokens.some(
    ({ key }, index) => literalsMatter.has(key) && (key !== 'ILIKE' || tokens[index - 1]?.key === '*'),
  );
  const parts: string[] = [];
  let inOrdinals = false;
  for (const [index, { kind, key, start, end }] of tokens.entries()) {
    const before = tokens[index - 1]?.key;
    if (key === 'BY') inOrdinals = true;
    else if (key === 'SELECT' || key === ';') inOrdinals = false;
    const isOrdinal = kind === 'number' && inOrdinals && (before === 'BY' || before === ',' || before === '(');
    const isNamePart = before === '.' || (before === '-' && tokens[index - 2]?.end === start - 1);
    const isValue = (kind === 'string' || kind === 'number') && !isOrdinal && !isNamePart && before !== 'AS';
    if (keepLiterals || !isValue) parts.push(sql.slice(start, end));
    else if (inValueList(parts)) parts.pop();
    else parts.push('?');
  }
  return parts.join(' ');
}

/** True after `IN ( ? ,`, since the length of such a list does not matter. */
function inValueList(parts: readonly string[]): boolean {
  return parts.at(-1) === ',' && parts.at(-2) === '?' && parts.at(-3) === '(' && parts.at(-4)?.toUpperCase() === 'IN';
}
