import type { Node } from '../syntax.ts';
import { bracketed, isSubquery, seek, verbatim, type Item, type Items } from '../text/items.ts';

/** The parser refuses about 15 levels of brackets, and a few hundred branches of one UNION. */
const partDepth = 6;
const partBranches = 100;
const partName = /^metaferry_part_(\d+)$/;
const notCalls = /^(?:IN|AS|ON|OVER|AND|OR|NOT|FROM|JOIN|USING|VALUES|FILTER|GROUP|WHEN|THEN|ELSE|BY|WHERE|SELECT)$/;

/** Parses a statement that is too big for the parser in parts, and joins their trees. Undefined if it has no parts. */
export function parseInParts(items: Items, parse: (items: Items) => Node): Node | undefined {
  const parts: Node[] = [];
  const nameFor = (part: Node) => verbatim(`metaferry_part_${parts.push(part) - 1}`);
  const query = (text: Items) => bracketed([verbatim('SELECT'), nameFor(parse(text))]);
  const operand = (text: Items) => {
    const tree = parse([verbatim('SELECT'), ...text]);
    return nameFor(('select' in tree && tree.select.expressions[0]) || tree);
  };
  const lift = (level: Items, depth: number): Items => {
    const outline: Item[] = [];
    for (const item of withCasesGrouped(withBranchesGrouped(level, query))) {
      const isDeep = depth >= partDepth && item.key === '()';
      if (!item.items) outline.push(item);
      else if (isDeep && isSubquery(item)) outline.push(query(item.items));
      else if (isDeep && isCase(item)) outline.push(operand(item.items));
      else if (isDeep && isOperand(outline.at(-1), outline.at(-2)))
        outline.push(operand([...outline.splice(-1), item]));
      else if (isCase(item)) outline.push(bracketed([verbatim('CASE'), ...lift(item.items.slice(1), depth + 1)]));
      else outline.push({ ...item, items: lift(item.items, depth + 1) });
    }
    return outline;
  };
  const outline = lift(items, 0);
  return parts.length > 0 ? (graft(parse(outline), parts) as Node) : undefined;
}

function isCase({ items, end }: Item): boolean {
  return end === 0 && items?.[0]?.key === 'CASE';
}

/** Brackets each outermost CASE, so that it counts as a level. */
function withCasesGrouped(items: Items): Items {
  const grouped: Item[] = [];
  let [open, start] = [0, 0];
  for (const item of items) {
    if (item.key === 'CASE' && open++ === 0) start = grouped.length;
    grouped.push(item);
    if (item.key === 'END' && open > 0 && --open === 0) grouped.push(bracketed(grouped.splice(start)));
  }
  return grouped;
}

/** Replaces runs of the inner branches of a long UNION. The first and last carry the statement's other clauses. */
function withBranchesGrouped(items: Items, query: (items: Items) => Item): Items {
  const unions = items.flatMap(({ key }, at) => (key === 'UNION' ? [at] : []));
  if (unions.length <= partBranches || seek(items, ['EXCEPT', 'INTERSECT', 'MINUS', 'NAME']) < items.length)
    return items;
  const cuts = unions.filter((_, at) => at % partBranches === 0 || at === unions.length - 1);
  const runs = cuts.slice(1).flatMap((end, at) => {
    const after = (cuts[at] ?? 0) + 1;
    const start = /^(?:ALL|DISTINCT)$/.test(items[after]?.key ?? '') ? after + 1 : after;
    return [verbatim('UNION ALL'), query(items.slice(start, end))];
  });
  return [...items.slice(0, cuts[0]), ...runs, ...items.slice(cuts.at(-1))];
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
