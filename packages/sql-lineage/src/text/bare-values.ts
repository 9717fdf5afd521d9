import type { Dialect } from '../dialects.ts';
import { lex, type Token } from './lexer.ts';

/** Commands whose arguments are bare paths or free text. */
const freeText = /^(?:ADD|DFS|GET|PUT|LIST|LS|REMOVE|RM|CONNECT|CONN|REM|REMARK|PROMPT|DEFINE|PRAGMA|[.:!])$/;
/** These end with their line, whatever it holds. */
const lineCommand = /^(?:REM|REMARK|PROMPT|DEFINE|[:!])$/;
const takesSecrets = new Set(['CREATE', 'ALTER', 'GRANT', 'SET', 'MODIFY']);
const holdsColumns = new Set(['TABLE', 'VIEW', 'INDEX', 'FUNCTION', 'PROCEDURE', 'TRIGGER']);
const holdsSettings = new Set(['USER', 'LOGIN', 'STAGE', 'INTEGRATION', 'CREDENTIAL']);
const hasBareSettings = /^(?:hive|spark|databricks|generic|postgres|redshift|duckdb)$/;

/** The values that are written as names or bare words: passwords, paths, settings and strings in double quotes. */
export function bareValues(sql: string, tokens: readonly Token[], dialect: Dialect): Set<Token> {
  return new Set([
    ...statementsOf(sql, tokens).flatMap((statement) => [...secretsIn(sql, statement, dialect)]),
    ...(/^(?:generic|sqlite|tsql)$/.test(dialect) ? quotedValues(sql, tokens) : []),
    ...(dialect === 'tsql' ? procedureArguments(sql, tokens) : []),
  ]);
}

/**
 * Text in double quotes that the dialect does not settle as a name, each with whether it stands only where values do.
 * It may be a string, so no message shows it.
 */
export function doubleQuoted(sql: string, dialect: Dialect): Map<string, boolean> {
  const tokens = dialect === 'generic' || dialect === 'sqlite' ? lex(sql, dialect) : [];
  const values = new Set(quotedValues(sql, tokens));
  const texts = new Map<string, boolean>();
  for (const token of tokens) {
    if (token.kind !== 'name' || sql[token.start] !== '"') continue;
    const text = sql.slice(token.start + 1, token.end - 1).replaceAll('""', '"');
    texts.set(text, values.has(token) && texts.get(text) !== false);
  }
  return texts;
}

function startsLine(sql: string, tokens: readonly Token[], at: number): boolean {
  return /[\r\n]/.test(sql.slice(tokens[at - 1]?.end, tokens[at]?.start));
}

function statementsOf(sql: string, tokens: readonly Token[]): Token[][] {
  const statements: Token[][] = [];
  let current: Token[] = [];
  for (const [at, token] of tokens.entries()) {
    const isLineCommand = lineCommand.test(current[0]?.key ?? token.key);
    const endsLine = startsLine(sql, tokens, at + 1);
    const endsBatch = /^(?:\/|GO)$/.test(token.key) && endsLine && startsLine(sql, tokens, at);
    const isTerminator = !isLineCommand && (token.key === ';' || endsBatch);
    if (!isTerminator) current.push(token);
    if (isTerminator || (isLineCommand && endsLine)) {
      statements.push(current);
      current = [];
    }
  }
  return [...statements, current];
}

function secretsIn(sql: string, tokens: readonly Token[], dialect: Dialect): Set<Token> {
  const [verb = '', ...opening] = tokens.slice(0, 5).map(({ key }) => key);
  if (freeText.test(verb)) return new Set(tokens.slice(1));
  const isAccount = takesSecrets.has(verb) && !opening.some((key) => holdsColumns.has(key));
  const hasSettings = isAccount && opening.some((key) => holdsSettings.has(key));
  const isSetting = verb === 'SET' && hasBareSettings.test(dialect) && !opening.includes('SEARCH_PATH');
  const readsFiles = /^(?:spark|databricks|duckdb)$/.test(dialect);
  const secrets = new Set<Token>();
  let restIsSecret = false;
  let identified = false;
  for (const [index, token] of tokens.entries()) {
    const before = tokens[index - 1];
    if (!before) continue;
    const lead = before.key === '=' ? tokens[index - 2]?.key : before.key;
    const isPassword =
      (identified && (lead === 'BY' || lead === 'REPLACE' || lead === 'VALUES')) ||
      (isAccount && token.key !== '=' && /(?:PASSWORD|SECRET|TOKEN)$/.test(lead ?? '')) ||
      (hasSettings && before.key === '=' && token.key !== '(') ||
      (secrets.has(before) && before.end === token.start && !/[,)]/.test(token.key));
    const isLocation = token.kind === 'name' && sql.slice(token.start, token.end).includes(readsFiles ? '/' : '://');
    if (restIsSecret || isPassword || isLocation) secrets.add(token);
    restIsSecret ||= isSetting ? /^(?:=|TO)$/.test(token.key) : token.key === 'SECRET' && isAccount && index < 5;
    identified ||= token.key === 'IDENTIFIED';
  }
  return secrets;
}

/** T-SQL takes a bare word that is passed to a procedure for a string. */
function procedureArguments(sql: string, tokens: readonly Token[]): Token[] {
  let state: 'outside' | 'name' | 'arguments' = 'outside';
  return tokens.filter(({ kind, key }, at) => {
    const before = tokens[at - 1]?.key ?? '';
    if (/^EXEC(?:UTE)?$/.test(key) || key === ';') state = key === ';' ? 'outside' : 'name';
    else if (state !== 'outside' && (kind === 'word' || kind === 'name') && before !== '@' && before !== '.') {
      const isValue = state === 'arguments' && (/^[=,]$/.test(before) || !startsLine(sql, tokens, at));
      state = isValue || state === 'name' ? 'arguments' : 'outside';
      return isValue && !/^(?:OUT|OUTPUT|NULL|DEFAULT)$/.test(key);
    }
    return false;
  });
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
    const endsRange = before === 'AND' && tokens[at - 3]?.key === 'BETWEEN';
    return (
      endsRange ||
      listsValues.at(-1) === true ||
      /^(?:[=<>]|[IR]?LIKE|REGEXP|THEN|ELSE|BETWEEN|DEFAULT|COMMENT)$/.test(before)
    );
  });
}
