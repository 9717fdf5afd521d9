import type { Statement } from '../analysis.ts';
import { createFrom } from './creation.ts';
import { parseStatement } from '../parser.ts';
import { repair } from '../rewrite/clauses.ts';
import { splitMultiInsert } from '../rewrite/writes.ts';
import type { Piece } from '../script/pieces.ts';
import { tableParts, type Body, type Node } from '../syntax.ts';
import type { Items } from '../text/items.ts';
import type { Context } from './context.ts';
import { insertRelation, multipleInserts } from './insert.ts';
import { queryRelation } from './query.ts';
import type { Relation } from './relation.ts';
import { Scope } from './scope.ts';
import { deleteRelation, mergeRelation, updateRelation } from './update.ts';
import { assignRow } from './variables.ts';

export function relationOf(node: Node, scope: Scope): Relation {
  if ('insert' in node) return insertRelation(node.insert, scope);
  if ('multitable_inserts' in node) return multipleInserts(node.multitable_inserts, scope);
  if ('update' in node) return updateRelation(node.update, scope);
  if ('delete' in node) return deleteRelation(node.delete, scope);
  return 'merge' in node ? mergeRelation(node.merge, scope) : queryRelation(node, scope);
}

export function resolveItems(items: Items, context: Context): Relation {
  return relationOf(treeOf(items, context), new Scope(context));
}

/** Resolves a query or a write, and sends any rows that it gives to where they go. */
export function run({ items, assigns }: Piece, context: Context): Statement['kind'] {
  const { findings, session } = context;
  let kind: Statement['kind'] = 'select';
  for (const part of splitMultiInsert(items)) {
    const node = treeOf(part, context);
    const relation = relationOf(node, new Scope(context));
    const { columns, rows } = relation;
    const into = intoOf(node);
    kind = (['insert', 'update', 'delete', 'merge'] as const).find((verb) => verb in node) ?? 'select';
    if ('multitable_inserts' in node) kind = 'insert';
    if (into && 'table' in into.this) {
      createFrom(session.name(tableParts(into.this.table), into.temporary), relation, { kind: 'table' }, context);
      return 'create';
    }
    if (assigns) assignRow(assigns, relation, context);
    if (kind !== 'select' && (assigns || columns.length === 0)) continue;
    const result = (assigns ? [] : columns).map((column) =>
      column.isMadeUp ? { ...column, name: undefined } : column,
    );
    findings.deliver(undefined, result, rows);
    findings.outputs = result.map(({ name, rest }) => (rest ? '*' : name));
  }
  return kind;
}

function treeOf(items: Items, { dialect }: Context): Node {
  return parseStatement(repair(items, dialect), dialect);
}

/** The INTO of a set operation is in its first branch. */
function intoOf(root: Node): Body<'select'>['into'] {
  let node = root;
  for (;;) {
    if ('union' in node) node = node.union.left;
    else if ('except' in node) node = node.except.left;
    else if ('intersect' in node) node = node.intersect.left;
    else return 'select' in node ? node.select.into : null;
  }
}
