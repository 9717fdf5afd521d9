import { rulesOf, type Dialect } from '../dialects.ts';
import { lex, type Token } from './lexer.ts';

/** Commands whose arguments are bare paths or free text. */
const freeText = new Set([
  'ADD',
  'DFS',
  'GET',
  'PUT',
  'LIST',
  'LS',
  'REMOVE',
  'RM',
  'CONNECT',
  'CONN',
  'REM',
  'PROMPT',
  '.',
]);
const takesSecrets = new Set(['CREATE', 'ALTER', 'GRANT', 'SET', 'MODIFY']);
const holdsColumns = new Set(['TABLE', 'VIEW', 'INDEX', 'FUNCTION', 'PROCEDURE', 'TRIGGER']);

/**
 * Replaces every literal and password with `?` and removes comments and hints, keeping lines and indentation.
 * Returns undefined, withholding the text, if it cannot tell where a literal or a comment ends.
 */
export function maskSql(sql: string, dialect: Dialect = 'generic'): string | undefined {
  const tokens = lex(sql, dialect);
  if (tokens.some((token) => isDoubtful(sql, token, dialect))) return undefined;
  const code = tokens.filter((token) => token.kind !== 'comment');
  const secrets = bareSecrets(sql, code, dialect);
  if (dialect === 'generic' || dialect === 'sqlite') for (const token of quotedValues(sql, code)) secrets.add(token);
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
      return key === 'STDIN' ? /^[^;]*;\s*[^\s]/.test(sql.slice(end)) && !/^\\\.\r?$/m.test(sql) : /[‘’“”]/.test(key);
    default:
      return false;
  }
}

/** Where the dialect leaves it open, text in double quotes is taken for a string if it stands where values do. */
function quotedValues(sql: string, tokens: readonly Token[]): Token[] {
  const listsValues: boolean[] = [];
  let inValues = false;
  return tokens.filter(({ key, kind, start }, at) => {
    const [before = '', after] = [tokens[at - 1]?.key, tokens[at + 1]?.key];
    if (key === '(') listsValues.push(before === 'IN' || inValues || listsValues.at(-1) === true);
    else if (key === ')') listsValues.pop();
    else if (key === 'VALUES' || key === ';' || key === 'SELECT') inValues = key === 'VALUES';
    if (key === 'SELECT' && listsValues.length > 0) listsValues[listsValues.length - 1] = false;
    if (kind !== 'name' || sql[start] !== '"' || before === '.' || after === '.') return false;
    return listsValues.at(-1) === true || /^(?:[=<>]|[IR]?LIKE|REGEXP|THEN|ELSE|BETWEEN|DEFAULT|COMMENT)$/.test(before);
  });
}

/** Values that are written as names or bare words: passwords, paths and settings. */
function bareSecrets(sql: string, tokens: readonly Token[], dialect: Dialect): Set<Token> {
  const secrets = new Set<Token>();
  const hasBareSettings =
    dialect === 'hive' || dialect === 'spark' || dialect === 'databricks' || dialect === 'generic';
  let first = 0;
  let restIsSecret = false;
  let isAccount = false;
  let identified = false;
  for (const [index, token] of tokens.entries()) {
    const before = tokens[index - 1];
    if (token.key === ';') {
      first = index + 1;
      restIsSecret = identified = false;
      continue;
    }
    if (index === first) {
      restIsSecret = freeText.has(token.key);
      isAccount = takesSecrets.has(token.key);
      continue;
    }
    if (index < first + 5 && holdsColumns.has(token.key)) isAccount = false;
    const lead = before?.key === '=' ? tokens[index - 2]?.key : before?.key;
    const isPassword =
      (identified && (lead === 'BY' || lead === 'REPLACE' || lead === 'VALUES')) ||
      (isAccount && token.key !== '=' && /(?:PASSWORD|SECRET|TOKEN)$/.test(lead ?? '')) ||
      (before !== undefined && secrets.has(before) && before.end === token.start && !/[,)]/.test(token.key));
    // Snowflake takes a location in double quotes.
    const isLocation = token.kind === 'name' && sql.slice(token.start, token.end).includes('://');
    if (restIsSecret || isPassword || isLocation) secrets.add(token);
    if (token.key === 'SECRET' && isAccount && index < first + 5) restIsSecret = true;
    if (token.key === 'IDENTIFIED') identified = true;
    if (token.key === '=' && hasBareSettings && tokens[first]?.key === 'SET') restIsSecret = true;
  }
  return secrets;
}
