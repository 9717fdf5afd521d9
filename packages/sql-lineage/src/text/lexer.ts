import { rulesOf, type Dialect } from '../dialects.ts';

export interface Token {
  /** `broken` is an unclosed string, name or comment, and runs to the end of the text. */
  readonly kind: TokenKind;
  readonly start: number;
  readonly end: number;
  /** Upper-cased text of a word, the character of a symbol, and otherwise empty. */
  readonly key: string;
}

type TokenKind = 'word' | 'name' | 'string' | 'number' | 'parameter' | 'path' | 'comment' | 'symbol' | 'broken';

const word = /[\w$\u0080-\uffff]+/y;
const hashWord = /[\w$#\u0080-\uffff]+/y;
const number = /(?:0[xob][\da-f_]+|(?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(?:e[+-]?\d+)?)[\w$]*/iy;
const money = /\p{Sc}[\d.]+/uy;
const dollarTag = /\$(?:[a-z_\u0080-\uffff][\w\u0080-\uffff]*)?\$/iy;
const lineEnd = /[\r\n]|$/g;
/** In Spark a backslash carries a comment on to the next line. */
const unescapedLineEnd = /(?<!\\)\n|\r|$/g;
const stage = /(?:"[^"]*"|[^\s;,()'"])+/y;
const path = /[^\s;,()'"]+/y;
const space = /\s/;
const stringPrefix = /^(?:[BENRX]|BR|RB|N?Q|_[A-Z\d]+)$/;
const closers: Readonly<Record<string, string>> = { '[': ']', '(': ')', '{': '}', '<': '>' };

/** Splits text into tokens without needing it to be valid SQL. White space is left out. */
export function lex(sql: string, dialect: Dialect): Token[] {
  return [...tokensOf(sql, dialect)];
}

/** The same, one at a time, for a text too long to hold as tokens. */
export function tokensOf(sql: string, dialect: Dialect, from = 0): Generator<Token> {
  return new Lexer(sql, dialect).run(from);
}

class Lexer {
  readonly #sql: string;
  readonly #dialect: Dialect;
  #last: Token | undefined;
  /** Set between `COPY … FROM stdin` and its semicolon, after which pg_dump writes rows. */
  #rowsFollow = false;

  constructor(sql: string, dialect: Dialect) {
    this.#sql = sql;
    this.#dialect = dialect;
  }

  *run(from: number): Generator<Token> {
    const sql = this.#sql;
    for (let at = from; at < sql.length;) {
      const code = sql.charCodeAt(at);
      if (code <= 32 || (code > 127 && space.test(sql.charAt(at)))) at++;
      else {
        this.#last = this.#token(at, code);
        at = this.#last.end;
        yield this.#last;
        if (this.#last.key === ';' && this.#rowsFollow) {
          const rows = this.#rows(at);
          if (rows) yield rows;
          at = rows?.end ?? at;
        }
      }
    }
  }

  #token(at: number, code: number): Token {
    const sql = this.#sql;
    const dialect = this.#dialect;
    const rules = rulesOf[dialect];
    if (code > 127 && dialect === 'tsql' && this.#match(money, at) > 0)
      return this.#make('number', at, money.lastIndex);
    if ((code >= 97 && code <= 122) || (code >= 65 && code <= 90) || code === 95 || code > 127) return this.#word(at);
    if (code >= 48 && code <= 57) return this.#make('number', at, this.#match(number, at));
    const char = sql.charAt(at);
    const next = sql.charAt(at + 1);
    switch (char) {
      case "'":
        return this.#string(at, at, '');
      case '"':
        return rules.doubleQuotedStrings ? this.#string(at, at, '') : this.#make('name', at, this.#close(at, '"'));
      case '`':
        if (dialect === 'postgres') break;
        return this.#make('name', at, this.#close(at, '`', dialect === 'bigquery'));
      case '[':
        if (rules.bracketNames) return this.#make('name', at, this.#close(at, ']'));
        break;
      case '.':
        if (/\d/.test(next) && !this.#followsName(at)) return this.#make('number', at, this.#match(number, at));
        break;
      case '-':
        // In MySQL `1--1` is a subtraction.
        if (next === '-' && !(dialect === 'mysql' && /[\d(.]/.test(sql.charAt(at + 2)))) return this.#line(at);
        break;
      case '/':
        if (next === '*') return this.#make('comment', at, this.#commentEnd(at));
        if (next === '/' && rules.slashComments) return this.#line(at);
        break;
      case '#':
        if (rules.hashComments) return this.#line(at);
        if (dialect === 'tsql' || dialect === 'redshift') return this.#word(at);
        break;
      case '$':
        return this.#dollar(at);
      case '@':
        if (dialect === 'snowflake' && /[\w~%"]/.test(next)) return this.#make('path', at, this.#match(stage, at));
        break;
      case '\\':
        // A psql command, such as \connect.
        if (/[a-z]/i.test(next) && /^[\r\n]?$/.test(sql.charAt(at - 1))) return this.#line(at);
        break;
    }
    return this.#make('symbol', at, at + 1, char);
  }

  #word(at: number): Token {
    const sql = this.#sql;
    const dialect = this.#dialect;
    const end = this.#match(dialect === 'tsql' || dialect === 'oracle' || sql[at] === '#' ? hashWord : word, at);
    const key = sql.slice(at, end).toUpperCase();
    const next = sql[end];
    const opensString = next === "'" || (next === '"' && rulesOf[dialect].doubleQuotedStrings);
    if (opensString && stringPrefix.test(key)) return this.#string(at, end, key);
    if (next === ':' && sql.startsWith('//', end + 1)) return this.#make('path', at, this.#match(path, at));
    if (key === 'STDIN' && this.#last?.key === 'FROM') this.#rowsFollow = true;
    return this.#make('word', at, end, key);
  }

  #string(start: number, quoteAt: number, prefix: string): Token {
    const sql = this.#sql;
    const dialect = this.#dialect;
    const quote = sql.charAt(quoteAt);
    if (prefix.endsWith('Q') && (dialect === 'oracle' || dialect === 'generic')) {
      const opener = String.fromCodePoint(sql.codePointAt(quoteAt + 1) ?? 32);
      return this.#make('string', start, this.#after(`${closers[opener] ?? opener}'`, quoteAt + 1 + opener.length));
    }
    if (dialect === 'bigquery' && sql.startsWith(quote.repeat(3), quoteAt)) {
      for (let at = quoteAt + 3; at < sql.length; at += sql[at] === '\\' ? 2 : 1) {
        if (sql.startsWith(quote.repeat(3), at)) return this.#make('string', start, at + 3);
      }
      return this.#make('string', start, -1);
    }
    // Spark's raw strings have no escapes; in BigQuery's a backslash still hides the next character.
    const raw = prefix === 'R' && (dialect === 'spark' || dialect === 'databricks');
    const escapes = prefix === 'E' || (!raw && rulesOf[dialect].backslashEscapes === true);
    let end = this.#close(quoteAt, quote, escapes);
    // Postgres continues a string on the next line under the rules of its first part.
    while (prefix === 'E' && end > 0) {
      const continued = this.#match(/[ \t]*(?:(?:--[^\r\n]*)?[\r\n][ \t]*)+'/y, end);
      if (continued < 0) break;
      end = this.#close(continued - 1, quote, true);
    }
    return this.#make('string', start, end);
  }

  #dollar(at: number): Token {
    const sql = this.#sql;
    const tagEnd = rulesOf[this.#dialect].dollarQuotes ? this.#match(dollarTag, at) : -1;
    if (tagEnd > 0) return this.#make('string', at, this.#after(sql.slice(at, tagEnd), tagEnd));
    if (/\d/.test(sql.charAt(at + 1))) {
      const isMoney = this.#dialect === 'tsql' || this.#dialect === 'generic';
      if (isMoney) return this.#make('number', at, this.#match(number, at + 1));
      return this.#make('parameter', at, this.#match(/\d+/y, at + 1));
    }
    return this.#make('symbol', at, at + 1, '$');
  }

  #rows(at: number): Token | undefined {
    this.#rowsFollow = false;
    const terminator = /^\\\.\r?$/gm;
    terminator.lastIndex = at;
    return terminator.test(this.#sql) ? this.#make('comment', at, terminator.lastIndex) : undefined;
  }

  #line(at: number): Token {
    const end = this.#dialect === 'spark' || this.#dialect === 'databricks' ? unescapedLineEnd : lineEnd;
    end.lastIndex = at;
    return this.#make('comment', at, end.exec(this.#sql)?.index ?? this.#sql.length);
  }

  #commentEnd(at: number): number {
    if (!rulesOf[this.#dialect].nestedComments) return this.#after('*/', at + 2);
    const mark = /\/\*|\*\//g;
    mark.lastIndex = at;
    let depth = 0;
    for (let found; (found = mark.exec(this.#sql));) {
      depth += found[0] === '/*' ? 1 : -1;
      if (depth === 0) return mark.lastIndex;
    }
    return -1;
  }

  #close(open: number, quote: string, escapes = false): number {
    const sql = this.#sql;
    for (let at = open + 1; at < sql.length; at++) {
      if (sql[at] === quote) {
        if (sql[at + 1] !== quote) return at + 1;
        at++;
      } else if (escapes && sql[at] === '\\') at++;
    }
    return -1;
  }

  #followsName(at: number): boolean {
    const last = this.#last;
    return last?.end === at && last.kind === 'name';
  }

  #after(text: string, from: number): number {
    const at = this.#sql.indexOf(text, from);
    return at < 0 ? -1 : at + text.length;
  }

  #match(pattern: RegExp, at: number): number {
    pattern.lastIndex = at;
    return pattern.test(this.#sql) ? pattern.lastIndex : -1;
  }

  /** An end of -1 means that the token is never closed. */
  #make(kind: TokenKind, start: number, end: number, key = ''): Token {
    return end < 0 ? { kind: 'broken', start, end: this.#sql.length, key } : { kind, start, end, key };
  }
}
