import { generate, parse, type Dialect as ParserDialect } from '@polyglot-sql/sdk';
import { rulesOf, type Dialect } from './dialects.ts';
import { Failure } from './failure.ts';
import { render, restored } from './rewrite/render.ts';
import type { Node } from './syntax.ts';
import { bracketed, isSubquery, verbatim, type Item, type Items } from './text/items.ts';
import { maskSql } from './text/mask.ts';

/** The parser refuses about 15 levels of brackets, so text nested deeper than this is parsed apart. */
const partDepth = 6;
const partName = /^metaferry_part_(\d+)$/;
const notCalls = /^(?:IN|AS|ON|OVER|AND|OR|NOT|FROM|JOIN|USING|VALUES|FILTER|GROUP|WHEN|THEN|ELSE|BY|WHERE|SELECT)$/;

let trapped = false;

/** True once the parser's WebAssembly has trapped, after which its memory is not to be trusted for long. */
export function hasTrapped(): boolean {
  return trapped;
}

export function parseStatement(items: Items, dialect: Dialect): Node {
  try {
    return parseText(render(items, dialect), dialect);
  } catch (error) {
    if (!(error instanceof Failure) || error.problem.code !== 'too-complex') throw error;
    const parts: Node[] = [];
    const outline = liftDeepParts(items, 0, parts, dialect);
    if (parts.length === 0) throw error;
    return graft(parseText(render(outline, dialect), dialect), parts) as Node;
  }
}

export function parseText(text: string, dialect: Dialect): Node {
  const result = parse(text, rulesOf[dialect].parser as ParserDialect);
  const [statement] = result.success ? (result.ast as Node[]) : [];
  if (statement) return statement;
  const error = result.error ?? '';
  trapped ||= error.startsWith('WASM');
  if (/^WASM|E_GUARD/.test(error)) throw new Failure('too-complex', 'The statement is too large or too deeply nested');
  // The parser's own message quotes literals, so only its position is used.
  const column = Number(/line 1, column (\d+)/.exec(error)?.[1] ?? 0);
  const before = maskSql(restored(text.slice(0, Math.max(0, column - 1))), dialect)?.trim();
  const place = before ? ` at the end of: ${before.length > 60 ? `…${before.slice(-60)}` : before}` : '';
  throw new Failure('syntax', `Cannot be parsed as ${dialect} SQL${place}`);
}

export function textOf(node: Node, dialect: Dialect): string | undefined {
  const text = generate([node], rulesOf[dialect].parser as ParserDialect).sql?.[0];
  return text && restored(text);
}

function liftDeepParts(items: Items, depth: number, parts: Node[], dialect: Dialect): Items {
  const outline: Item[] = [];
  for (const item of items) {
    const [before, beforeThat] = [outline.at(-1), outline.at(-2)];
    const name = verbatim(`metaferry_part_${parts.length}`);
    if (!item.items) outline.push(item);
    else if (depth >= partDepth && isSubquery(item)) {
      parts.push(parseStatement(item.items, dialect));
      outline.push(bracketed([verbatim('SELECT'), name]));
    } else if (depth >= partDepth && item.key === '()' && isOperand(before, beforeThat)) {
      const call = before ? outline.splice(-1) : [];
      const query = parseStatement([verbatim('SELECT'), ...call, item], dialect);
      parts.push(('select' in query && query.select.expressions[0]) || query);
      outline.push(name);
    } else outline.push({ ...item, items: liftDeepParts(item.items, depth + 1, parts, dialect) });
  }
  return outline;
}

/** True for brackets that open an argument list or start an operand, and so can be parsed as an expression. */
function isOperand(before: Item | undefined, beforeThat: Item | undefined): boolean {
  if (!before) return true;
  const startsOperand = !beforeThat || (beforeThat.kind === 'symbol' && !/^[.:]$/.test(beforeThat.key));
  return before.kind === 'word' && !notCalls.test(before.key) && startsOperand;
}

function graft(tree: unknown, parts: readonly Node[]): unknown {
  if (typeof tree !== 'object' || tree === null) return tree;
  if (Array.isArray(tree)) return tree.map((child) => graft(child, parts));
  const node = tree as Node;
  const only = 'select' in node && !node.select.from && node.select.expressions.length === 1;
  const candidate = only ? node.select.expressions[0] : node;
  const name = candidate && 'column' in candidate ? candidate.column.name?.name : undefined;
  const part = parts[Number(partName.exec(name ?? '')?.[1])];
  return part ?? Object.fromEntries(Object.entries(tree).map(([key, child]) => [key, graft(child, parts)]));
}
