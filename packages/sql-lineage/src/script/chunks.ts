import type { Dialect } from '../dialects.ts';
import { itemsOf, type Items } from '../text/items.ts';
import { tokensOf, type Token } from '../text/lexer.ts';
import { splitUnterminated } from './tsql.ts';

/** SQL*Plus commands, which end with their line and may hold an odd quote. */
const lineCommand = /^\s*(?:(?:prompt|rem|remark)\b.*|(?:(?:spool|whenever|define|column|show|set)\b|@)[^;]*)/i;

/** Cuts text at semicolons, and at the terminators that client programs add: `GO`, `/` and `DELIMITER`. */
export function* chunksOf(original: string, dialect: Dialect): Generator<Items> {
  const sql = withoutClientSyntax(original, dialect);
  let tokens: Token[] = [];
  let skipTo = 0;
  const flush = (): Items[] => {
    const items = itemsOf(sql, tokens);
    tokens = [];
    if (items.length === 0) return [];
    return dialect === 'tsql' ? splitUnterminated(items) : [items];
  };
  for (const token of recoveringTokens(sql, dialect)) {
    if (token.kind === 'comment' || token.start < skipTo) continue;
    if (token.key === ';') {
      yield* flush();
    } else if (endsBatch(sql, token, dialect)) {
      skipTo = token.start + restOfLine(sql, token.start).length;
      yield* flush();
    } else {
      tokens.push(token);
      if (token.kind === 'broken') yield* flush();
    }
  }
  yield* flush();
}

/** An unclosed quote costs only the text up to the next semicolon. */
function* recoveringTokens(sql: string, dialect: Dialect): Generator<Token> {
  for (let from = 0; from < sql.length;) {
    const tokens = tokensOf(sql, dialect, from);
    from = sql.length;
    for (const token of tokens) {
      const semicolon = token.kind === 'broken' && sql[token.start] !== '/' ? sql.indexOf(';', token.start) : -1;
      if (semicolon >= 0) from = semicolon + 1;
      yield semicolon < 0 ? token : { ...token, end: semicolon };
    }
  }
}

function restOfLine(sql: string, from: number): string {
  const end = sql.indexOf('\n', from);
  return sql.slice(from, end < 0 ? undefined : end);
}

/** Every position stays where it was. */
function withoutClientSyntax(sql: string, dialect: Dialect): string {
  if (dialect === 'mysql') return withoutDelimiters(withoutVersionMarks(sql));
  if (dialect !== 'oracle') return sql;
  let betweenStatements = true;
  return sql.replaceAll(/^.+$/gm, (line) => {
    const code = betweenStatements ? line.replace(lineCommand, (command) => ' '.repeat(command.length)) : line;
    if (!/^\s*(?:--.*|\/\*.*\*\/\s*)?$/.test(code)) betweenStatements = /;\s*(?:--.*)?$|^\s*\/\s*$/.test(code);
    return code;
  });
}

function endsBatch(sql: string, { key, start }: Token, dialect: Dialect): boolean {
  const isGeneric = dialect === 'generic';
  if (!(key === 'GO' && (dialect === 'tsql' || isGeneric)) && !(key === '/' && dialect === 'oracle')) return false;
  const line = restOfLine(sql, sql.lastIndexOf('\n', start) + 1);
  return /^\s*(?:\/|go(?:\s+\d+)?\s*;?\s*(?:--.*)?)\s*$/i.test(line);
}

/** Turns each custom delimiter into a semicolon, keeping every position. */
function withoutDelimiters(sql: string): string {
  if (!/^\s*delimiter\s/im.test(sql)) return sql;
  let delimiter = ';';
  return sql.replaceAll(/^.+$/gm, (line) => {
    const declared = /^\s*delimiter\s+(\S+)/i.exec(line)?.[1];
    if (declared) delimiter = declared;
    if (declared) return ' '.repeat(line.length);
    const code = line.trimEnd();
    return code.endsWith(delimiter) ? `${code.slice(0, -delimiter.length)};`.padEnd(line.length) : line;
  });
}

/** MySQL runs what is inside a comment that starts with `!`, and mysqldump writes its views and triggers so. */
function withoutVersionMarks(sql: string): string {
  if (!sql.includes('/*!')) return sql;
  let [text, at] = ['', 0];
  for (const { kind, start, end } of tokensOf(sql, 'mysql')) {
    const mark = kind === 'comment' ? /^\/\*!\d*/.exec(sql.slice(start, end))?.[0] : undefined;
    if (mark === undefined) continue;
    text += `${sql.slice(at, start)}${' '.repeat(mark.length)}${sql.slice(start + mark.length, end - 2)}  `;
    at = end;
  }
  return text + sql.slice(at);
}
