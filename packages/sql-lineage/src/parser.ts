import { generate, parse, type Dialect as ParserDialect } from '@polyglot-sql/sdk';
import { rulesOf, type Dialect } from './dialects.ts';
import { Failure, stoppages } from './failure.ts';
import { parseInParts } from './rewrite/deep.ts';
import { render, restored } from './rewrite/render.ts';
import type { Node } from './syntax.ts';
import type { Items } from './text/items.ts';
import { maskSql } from './text/mask.ts';

/** Text of no stated dialect may be in any. These grammars all read a double quote as the start of a name. */
const genericGrammars = ['generic', 'postgresql', 'snowflake', 'tsql', 'duckdb'];

let trapped = false;

/** True once the parser's WebAssembly has trapped, after which its memory is not to be trusted for long. */
export function hasTrapped(): boolean {
  return trapped;
}

export function parseStatement(items: Items, dialect: Dialect): Node {
  const text = render(items, dialect);
  const errors: string[] = [];
  for (const grammar of dialect === 'generic' ? genericGrammars : [rulesOf[dialect].parser]) {
    const { success, ast, error } = parse(text, grammar as ParserDialect);
    const [statement, another] = success ? (ast as Node[]) : [];
    if (statement && !another) return statement;
    errors.push(error ?? '');
    trapped ||= error?.startsWith('WASM') === true;
    if (/^WASM|E_GUARD/.test(error ?? '')) {
      const joined = parseInParts(items, (part) => parseStatement(part, dialect));
      if (joined) return joined;
      throw new Failure('too-complex', stoppages['too-complex']);
    }
  }
  if ((dialect === 'oracle' ? /&/ : /\{[{%]|\$\{/).test(maskSql(text, dialect) ?? '')) {
    throw new Failure('dynamic-sql', 'The statement is a template, and must be rendered first');
  }
  throw new Failure('syntax', `Cannot be parsed as ${dialect} SQL${placeOf(errors[0] ?? '', text, dialect)}`);
}

/** The parser's own message quotes literals, so only its position is used. */
function placeOf(error: string, text: string, dialect: Dialect): string {
  const column = Number(/line 1, column (\d+)/.exec(error)?.[1] ?? 0);
  const masked = maskSql(restored(text.slice(0, Math.max(0, column - 1))), dialect)?.trim();
  // Without a dialect, any text in double quotes may be a string.
  const before = dialect === 'generic' || dialect === 'sqlite' ? masked?.replaceAll(/(?:"[^"]*")+/g, '?') : masked;
  return before ? ` at the end of: ${before.length > 60 ? `…${before.slice(-60)}` : before}` : '';
}

export function textOf(node: Node, dialect: Dialect): string | undefined {
  const text = generate([withoutSpans(node)], rulesOf[dialect].parser as ParserDialect).sql?.[0];
  return text && restored(text);
}

/** Positions are half of a tree, and each member costs a call across the WebAssembly boundary. */
function withoutSpans(tree: unknown): unknown {
  if (typeof tree !== 'object' || tree === null) return tree;
  if (Array.isArray(tree)) return tree.map(withoutSpans);
  const copy: Record<string, unknown> = {};
  for (const key in tree) if (key !== 'span') copy[key] = withoutSpans(tree[key as keyof object]);
  return copy;
}
