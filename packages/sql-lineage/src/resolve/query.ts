import { Failure } from '../failure.ts';
import { nameOf, type Body, type Node } from '../syntax.ts';
import { conditionOf, valueOf } from './expression.ts';
import { flowOf, influenced, unresolved, type Flow } from './flow.ts';
import { sourceOf } from './from.ts';
import { allValues, flowAt, isComplete, knownColumn, possibleColumn, renamed, restColumn } from './relation.ts';
import type { Column, Relation } from './relation.ts';
import type { Scope } from './scope.ts';
import { selectRelation } from './select.ts';

type SetOperation = Body<'union'> | Body<'intersect'> | Body<'except'>;

/** `anchored` is given the first branch of a set operation before the others are resolved. */
export function queryRelation(node: Node, scope: Scope, anchored?: (anchor: Relation) => void): Relation {
  if ('select' in node) return selectRelation(node.select, withCtes(node.select.with, scope));
  if ('subquery' in node) {
    const inner = node.subquery.this;
    return anchored ? queryRelation(inner, scope, anchored) : scope.context.relationOf(inner, scope);
  }
  if ('paren' in node) return queryRelation(node.paren.this, scope, anchored);
  if ('annotated' in node) return queryRelation(node.annotated.this, scope, anchored);
  if ('values' in node)
    return valuesRelation(
      node.values.expressions.map((row) => row.expressions),
      scope,
    );
  if ('pivot' in node) return sourceOf(node, withCtes(node.pivot.with, scope).nested());
  if ('table' in node || 'joined_table' in node || 'alias' in node) return sourceOf(node, scope.nested());
  const operation = setOperationOf(node);
  if (!operation) throw new Failure('unsupported', `A query of the kind ${Object.keys(node)[0]} is not understood`);
  return setRelation(node, withCtes(operation.with, scope), anchored);
}

export function valuesRelation(rows: readonly (readonly Node[])[], scope: Scope): Relation {
  const columns = (rows[0] ?? []).map((_, at) => ({
    name: scope.context.rules.valuesColumn?.(at),
    flow: { inputs: rows.flatMap((row) => (row[at] ? [valueOf(row[at], scope)] : [])) },
  }));
  return { columns, rows: flowOf() };
}

export function withCtes(clause: Body<'with'> | null | undefined, outer: Scope): Scope {
  if (!clause) return outer;
  const scope = outer.nested();
  const { rules, session, relationOf } = scope.context;
  const resolvers = clause.ctes.map((cte) => {
    const key = session.keyOf(nameOf(cte.alias));
    const names = cte.columns.map(nameOf);
    const resolve = () => {
      if (clause.recursive && !scope.laterCtes.delete(key)) return;
      const mayRecur = (clause.recursive || rules.implicitRecursion) && setOperationOf(unwrapped(cte.this));
      const relation = mayRecur ? recursiveRelation(cte.this, key, names, scope) : relationOf(cte.this, scope);
      scope.ctes.set(key, { ...relation, columns: renamed(relation.columns, names) });
    };
    if (clause.recursive) scope.laterCtes.set(key, resolve);
    return resolve;
  });
  for (const resolve of resolvers) resolve();
  return scope;
}

/** Later branches read a stand-in shaped like the first, and the whole result is then fed back into it. */
function recursiveRelation(query: Node, key: string, names: readonly string[], scope: Scope): Relation {
  let standIn: Relation | undefined;
  const result = queryRelation(query, scope, (anchor) => {
    const columns = renamed(anchor.columns, names).map((each) => (each.rest ? each : { ...each, flow: flowOf() }));
    standIn = { columns, rows: flowOf() };
    scope.ctes.set(key, standIn);
  });
  const columns = renamed(result.columns, names);
  standIn?.rows.inputs.push(result.rows);
  for (const [at, { flow, rest }] of standIn?.columns.entries() ?? []) {
    if (!rest && columns[at]) flow.inputs.push(columns[at].flow);
  }
  return result;
}

function unwrapped(node: Node): Node {
  return 'subquery' in node ? unwrapped(node.subquery.this) : node;
}

function setOperationOf(node: Node): SetOperation | undefined {
  if ('union' in node) return node.union;
  if ('intersect' in node) return node.intersect;
  return 'except' in node ? node.except : undefined;
}

function setRelation(root: Node, scope: Scope, anchored?: (anchor: Relation) => void): Relation {
  // A long chain leans left, and is walked without recursion.
  const chain: [SetOperation, Node][] = [];
  let first = root;
  for (let step; (step = setOperationOf(first)) && (first === root || !step.with); first = step.left) {
    chain.push([step, first]);
  }
  // The parser hangs a WITH that covers every branch on the first of them.
  const shared = 'select' in first ? withCtes(first.select.with, scope) : scope;
  const anchor = 'select' in first ? selectRelation(first.select, shared) : queryRelation(first, shared);
  anchored?.(anchor);
  let { columns } = anchor;
  const rows = flowOf(anchor.rows);
  // The parser reads from left to right, but INTERSECT binds first, and so can be part of what EXCEPT takes away.
  const intersectsFirst = !/^(?:oracle|sqlite)$/.test(scope.context.dialect);
  let subtracts = false;
  for (const [step, node] of chain.toReversed()) {
    const branch = queryRelation(step.right, shared);
    subtracts = 'except' in node || (subtracts && intersectsFirst && 'intersect' in node);
    if (subtracts) rows.inputs.push(influenced('filter', branch.rows, allValues(branch.columns)));
    else {
      rows.inputs.push(branch.rows);
      columns =
        step.by_name || step.corresponding ? byName(columns, branch.columns) : byPosition(columns, branch.columns);
    }
  }
  const sorting = shared.nested();
  sorting.columns = columns;
  rows.inputs.push(conditionOf('sort', setOperationOf(root)?.order_by, sorting));
  return { columns, rows };
}

function byPosition(left: readonly Column[], right: readonly Column[]): Column[] {
  const unplaced = unresolved('unexpanded-star', 'The branches of a set operation have columns that are unknown');
  const lastUnknown = left.findLastIndex(({ rest }) => rest);
  const firstUnknown = left.findIndex(({ rest }) => rest);
  const total = isComplete(left) || !isComplete(right) ? left.length : right.length;
  return left.map((column, at) => {
    const { name, flow, rest } = column;
    if (rest) {
      // Two stars over one table line up, whatever its columns are.
      const isSame = right[at]?.flow.problem?.message === flow.problem?.message && left.length === right.length;
      return restColumn(flow, (each) => {
        const found = rest.find(each);
        return found && flowOf(found, (isSame && right[at]?.rest?.find(each)) || unplaced);
      });
    }
    if (at > firstUnknown && at < lastUnknown) return { name, flow: flowOf(flow, unplaced) };
    const position = lastUnknown >= 0 && at > lastUnknown ? total - (left.length - at) : at;
    return { ...column, flow: merged(flow, flowAt(right, position, total)) };
  });
}

function byName(left: readonly Column[], right: readonly Column[]): Column[] {
  const joined = (flow: Flow | undefined, others: readonly Column[], name: string) => {
    const other = knownColumn(others, name) ?? possibleColumn(others, name);
    return flow && other ? merged(flow, other) : flow;
  };
  const combine = ({ name, flow, rest }: Column, others: readonly Column[]): Column =>
    rest
      ? restColumn(flow, (each) => joined(rest.find(each), others, each))
      : { name, flow: joined(flow, others, name ?? '') ?? flow };
  const extra = right.filter(({ name, rest }) => (rest ? isComplete(left) : !knownColumn(left, name ?? '')));
  return [...left.map((column) => combine(column, right)), ...extra.map((column) => combine(column, left))];
}

function merged(first: Flow, second: Flow): Flow {
  const fields =
    second.fields && first.fields?.length === second.fields.length && byPosition(first.fields, second.fields);
  return { inputs: [first, second], fields: fields || undefined };
}
