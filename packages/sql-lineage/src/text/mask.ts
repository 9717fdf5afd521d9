import { rulesOf, type Dialect } from '../dialects.ts';
import { bareValues } from './bare-values.ts';
import { lex, type Token } from './lexer.ts';

/**
 * Replaces every literal and password with `?` and removes comments and hints, keeping lines and indentation.
 * Returns undefined, withholding the text, if it cannot tell where a literal or a comment ends.
 */
export function maskSql(sql: string, dialect: Dialect = 'generic'): string | undefined {
  const tokens = lex(sql, dialect);
  if (tokens.some((token) => isDoubtful(sql, token, dialect)) || hasLooseRows(sql, tokens)) return undefined;
  const code = tokens.filter((token) => token.kind !== 'comment');
  const secrets = bareValues(sql, code, dialect);
  let masked = '';
  let at = 0;
  let inSecret = false;
  for (const token of tokens) {
    const isSecret = secrets.has(token);
    if (!(isSecret && inSecret)) {
      masked += sql.slice(at, token.start);
      if (token.kind === 'comment') masked += gapLeftBy(sql, token);
      else masked += isSecret || isLiteral(token) ? '?' : sql.slice(token.start, token.end);
    }
    inSecret = isSecret;
    at = token.end;
  }
  return masked + sql.slice(at);
}

function isLiteral({ kind }: Token): boolean {
  return kind === 'string' || kind === 'number' || kind === 'path';
}

function gapLeftBy(sql: string, { start, end }: Token): string {
  const breaks = sql.slice(start, end).replaceAll(/[^\r\n]+/g, '');
  return breaks || (/\S/.test(sql.charAt(start - 1)) && /\S/.test(sql.charAt(end)) ? ' ' : '');
}

/** True for a token that suggests the text was cut short, or is in another dialect than the one given. */
function isDoubtful(sql: string, token: Token, dialect: Dialect): boolean {
  const { kind, start, end, key } = token;
  const rules = rulesOf[dialect];
  switch (kind) {
    case 'broken':
      return true;
    case 'string': {
      // A word that touches a closing quote means that the quote was probably inside the string.
      if (/\w/.test(sql.charAt(end)) && !/^(?:as|from|and|or|then|else|end|when)\b/i.test(sql.slice(end, end + 5))) {
        return true;
      }
      return dialect === 'generic' && sql.slice(start, end).includes("\\'");
    }
    case 'comment':
      // Postgres ends a line at a lone carriage return, and most others do not.
      if (sql[end] === '\r' && sql[end + 1] !== '\n' && sql[start] !== '/' && dialect !== 'postgres') return true;
      return !rules.nestedComments && dialect === 'generic' && /^\/\*[^]*\/\*/.test(sql.slice(start, end));
    case 'symbol': {
      const pair = sql.slice(start, start + 2);
      if (key === '\\' || /^[‘’“”]$/.test(key) || pair === '$$') return true;
      if (pair === '*/' && sql[start + 2] !== '*') return true;
      return dialect === 'generic' && (pair === '//' || (key === '#' && pair !== '#>'));
    }
    case 'word':
      return /[‘’“”]/.test(key);
    default:
      return false;
  }
}

/** True if what follows `COPY … FROM stdin;` lacks the mark that ends its rows. */
function hasLooseRows(sql: string, tokens: readonly Token[]): boolean {
  let rowsFollow = false;
  return tokens.some(({ key }, at) => {
    rowsFollow ||= key === 'STDIN' && tokens[at - 1]?.key === 'FROM';
    const rows = tokens[at + 1];
    if (key !== ';' || !rowsFollow || !rows) return false;
    rowsFollow = false;
    return rows.kind !== 'comment' || !/\\\.\r?$/.test(sql.slice(rows.start, rows.end));
  });
}
