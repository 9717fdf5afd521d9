import type { ast } from '@polyglot-sql/sdk';
import { partsOf, restored } from './rewrite/render.ts';

/** A node of the parser's tree: an object whose one key is its kind. */
export type Node = ast.Expression;

type KindOf<T> = T extends unknown ? keyof T : never;
export type Body<Kind extends KindOf<Node>> = Extract<Node, Record<Kind, unknown>>[Kind];
export type Identifier = Body<'identifier'>;

export function nameOf(identifier: Identifier): string {
  return restored(identifier.name);
}

/** The parts of a table's name. A part left out, as in `db..t`, is empty. */
export function tableParts({ catalog, schema, name }: Body<'table'>): string[] {
  return [catalog, schema, name].flatMap((part) => (part ? partsOf(part.name) : []));
}

/** The parts of a dotted reference, if that is all the node is. */
export function pathOf(node: Node): string[] | undefined {
  if ('identifier' in node) return partsOf(node.identifier.name);
  if ('column' in node) {
    const { table, name } = node.column;
    return table ? [...partsOf(table.name), nameOf(name)] : [nameOf(name)];
  }
  const head = 'dot' in node ? pathOf(node.dot.this) : undefined;
  return head && 'dot' in node ? [...head, nameOf(node.dot.field)] : undefined;
}

export function isQuery(node: Node): boolean {
  return 'select' in node || 'subquery' in node || 'union' in node || 'except' in node || 'intersect' in node;
}

export function listOf(node: Node | null | undefined): Node[] {
  if (!node) return [];
  return 'tuple' in node ? node.tuple.expressions : [node];
}

export function literalOf(node: Node | undefined): string | undefined {
  return node && 'literal' in node && typeof node.literal.value === 'string' ? node.literal.value : undefined;
}

/** The lower-case name of a called function, whether or not the parser has a kind of node for it. */
export function calledName(node: Node): string {
  if ('function' in node) return node.function.name.toLowerCase();
  if ('aggregate_function' in node) return node.aggregate_function.name.toLowerCase();
  return Object.keys(node)[0] ?? '';
}

/** True if `test` holds for any object in the tree. Subtrees are not entered once it does. */
export function contains(tree: unknown, test: (part: object) => boolean): boolean {
  if (typeof tree !== 'object' || tree === null) return false;
  return test(tree) || Object.values(tree).some((child) => contains(child, test));
}
