import type { Influence } from '../analysis.ts';
import { rowItem } from '../rewrite/writes.ts';
import { calledName, isQuery, literalOf, nameOf, pathOf, type Body, type Node } from '../syntax.ts';
import { flowOf, influenced, unresolved, type Flow } from './flow.ts';
import { allValues, fieldOf, flowAt, sameName } from './relation.ts';
import type { Scope } from './scope.ts';
import { starColumns } from './star.ts';

const dateParts =
  /^(?:(?:year|quarter|month|week|day|hour|minute|(?:milli|micro|nano)?second)s?|iso(?:year|week)|dayof(?:week|year)|epoch|do[wy]|yy(?:yy)?|qq|mm|wk|dd|hh|mi|ss|ms|[dmyhw])$/i;
const takesDatePartFirst = /^(?:(?:date|time|timestamp)_?(?:add|diff|part|name|trunc)(?:_big)?|pgdate_part)$/;
const typeName = /^(?:char|signed|unsigned|decimal|date|datetime|time|binary)$/i;
const keepsFields = /^(?:array|array_agg|array_func|any_value|collect_list|list|subscript|paren|ignore_nulls)$/;
const functionPackages = /^(?:safe|net|hll_count|keys|aead|ml|kll_quantiles)$/i;

/** Where an expression's value comes from. A plain reference gives the very flow of its column. */
export function valueOf(node: Node, scope: Scope): Flow {
  const path = pathOf(node);
  if (path) return scope.reference(path);
  if ('paren' in node) return valueOf(node.paren.this, scope);
  if ('dot' in node) return computed(node, fieldOf(valueOf(node.dot.this, scope), [nameOf(node.dot.field)]));
  if (isQuery(node)) return subqueryValue(node, scope);
  if ('function' in node && calledName(node) === rowItem) return rowItemValue(node.function, scope);
  const fields = structFields(node, scope);
  if (fields) return { ...allValues(fields), fields, expression: node };
  const inputs: Flow[] = [];
  gatherNode(node, scope, inputs);
  const called = calledName(node);
  const inherited =
    keepsFields.test(called) || scope.context.variables?.has(called) ? inputs.filter((input) => input.fields) : [];
  return { inputs, expression: node, fields: inherited.length === 1 ? inherited[0]?.fields : undefined };
}

/** The influence on a result's rows of every column in a clause. */
export function conditionOf(influence: Influence, clause: unknown, scope: Scope): Flow {
  const flow = influenced(influence);
  gather(clause, scope, flow.inputs);
  return flow;
}

/** Everything that some part of the tree depends on. */
export function inputsOf(tree: unknown, scope: Scope): Flow {
  const flow = flowOf();
  gather(tree, scope, flow.inputs);
  return flow;
}

/** The name that a select item has with no alias. */
export function impliedName(node: Node, scope: Scope): string | undefined {
  if ('dot' in node) return nameOf(node.dot.field);
  if ('paren' in node) return impliedName(node.paren.this, scope);
  const name = pathOf(node)?.at(-1);
  if (name !== undefined) return name.startsWith('@') ? undefined : name;
  const { rules, dialect } = scope.context;
  if (
    'cast' in node &&
    (node.cast.double_colon_syntax || rules.namesCalls || /^(?:spark|databricks|hive)$/.test(dialect))
  ) {
    return impliedName(node.cast.this, scope);
  }
  return undefined;
}

function computed(expression: Node, value: Flow): Flow {
  return { inputs: [value], expression, fields: value.fields };
}

function subqueryValue(node: Node, scope: Scope): Flow {
  const { columns, rows } = scope.context.relationOf(node, scope);
  return { inputs: [allValues(columns), rows], fields: columns.length > 1 ? columns : columns[0]?.flow.fields };
}

function rowItemValue({ args: [position, query] }: Body<'function'>, scope: Scope): Flow {
  const row = query && scope.context.relationOf(query, scope);
  return row ? flowOf(flowAt(row.columns, Number(literalOf(position)), Infinity), row.rows) : flowOf();
}

function structFields(node: Node, scope: Scope): Flow['fields'] {
  if ('struct' in node) {
    return node.struct.fields.map(([name, value]) => ({ name: name ?? undefined, flow: valueOf(value, scope) }));
  }
  if (!('function' in node)) return undefined;
  const { args } = node.function;
  if (calledName(node) === 'named_struct') {
    return args.flatMap((arg, at) => (at % 2 ? [{ name: literalOf(args[at - 1]), flow: valueOf(arg, scope) }] : []));
  }
  if (calledName(node) !== 'struct') return undefined;
  return args.map((arg) =>
    'alias' in arg
      ? { name: nameOf(arg.alias.alias), flow: valueOf(arg.alias.this, scope) }
      : { name: impliedName(arg, scope), flow: valueOf(arg, scope) },
  );
}

/** The parser has hundreds of kinds of node. Those not named in `gatherNode` just pass on what is inside them. */
function gather(tree: unknown, scope: Scope, inputs: Flow[]): void {
  if (typeof tree !== 'object' || tree === null) return;
  if (Array.isArray(tree)) {
    for (const child of tree) gather(child, scope, inputs);
    return;
  }
  const keys = Object.keys(tree);
  if (keys.length === 1) return gatherNode(tree as Node, scope, inputs);
  for (const key of keys) if (key !== 'span') gather((tree as Record<string, unknown>)[key], scope, inputs);
}

function gatherNode(node: Node, scope: Scope, inputs: Flow[]): void {
  if ('literal' in node || 'data_type' in node) return;
  if ('column' in node || 'dot' in node || isQuery(node)) inputs.push(valueOf(node, scope));
  // The parser takes a column with this name for a bare word.
  else if ('identifier' in node && /^interval$/i.test(node.identifier.name)) inputs.push(valueOf(node, scope));
  else if ('function' in node) gatherCall(node.function, scope, inputs);
  else if ('method_call' in node) gatherMethod(node.method_call, scope, inputs);
  else if ('normalize' in node) gather(node.normalize.this, scope, inputs);
  else if ('exists' in node) inputs.push(scope.context.relationOf(node.exists.this, scope).rows);
  else if ('star' in node) inputs.push(allValues(starColumns(node.star, scope, valueOf)));
  else if ('count' in node && node.count.this && 'star' in node.count.this) gather(node.count.filter, scope, inputs);
  else if ('lambda' in node) gather(node.lambda.body, binding(node.lambda.parameters.map(nameOf), scope), inputs);
  else if ('comprehension' in node) {
    const { expression, ...parts } = node.comprehension;
    gather(parts, binding(pathOf(expression) ?? [], scope), inputs);
  } else if ('connect_by_root' in node) gatherOperand(node.connect_by_root.this, scope, inputs);
  else if ('j_s_o_n_key_value' in node) {
    gatherOperand(node.j_s_o_n_key_value.this, scope, inputs);
    gatherOperand(node.j_s_o_n_key_value.expression, scope, inputs);
  } else if ('raw' in node) inputs.push(unresolved('unsupported', 'Part of an expression is not understood'));
  else if ('parameter' in node) inputs.push(parameterValue(node.parameter, scope));
  else if (!('next_value_for' in node)) {
    if ('window_function' in node) gatherWindow(node.window_function.over, scope, inputs, new Set());
    gather(Object.values(node)[0], scope, inputs);
  }
}

/** In some places the parser takes a column for a keyword. */
function gatherOperand(node: Node, scope: Scope, inputs: Flow[]): void {
  if ('var' in node) inputs.push(scope.reference(node.var.this.split('.')));
  else gatherNode(node, scope, inputs);
}

function gatherCall(call: Body<'function'>, scope: Scope, inputs: Flow[]): void {
  const name = call.name.toLowerCase();
  const [first, second] = call.args;
  const { dialect } = scope.context;
  if (scope.context.variables?.has(name)) inputs.push(scope.context.session.variable(name));
  else if (name === 'struct' || name === 'named_struct') inputs.push(valueOf({ function: call }, scope));
  else if (name === 'get_format') gather(second, scope, inputs);
  else if (name === 'columns' && dialect === 'duckdb')
    inputs.push(unresolved('unsupported', 'COLUMNS inside an expression is not expanded'));
  else if (name === 'values' && first && pathOf(first))
    inputs.push(scope.reference(['excluded', ...(pathOf(first) ?? [])]));
  else if (/^(?:try_)?convert$/.test(name) && /^(?:mysql|redshift|generic)$/.test(dialect) && second) {
    // One argument is a type, which the parser takes for a column.
    gather(
      dialect === 'mysql' || (dialect === 'generic' && typeName.test(pathOf(second)?.[0] ?? '')) ? first : second,
      scope,
      inputs,
    );
  } else {
    const isPartFirst = takesDatePartFirst.test(name) && dialect !== 'bigquery';
    const hasPart = isPartFirst && first && dateParts.test(pathOf(first)?.join('.') ?? '');
    const takesParts = call.args.length > 2 || !/add|diff/.test(name);
    gather(hasPart && takesParts ? call.args.slice(1) : call.args, scope, inputs);
  }
}

/** `a.f(x)` is mostly a function in schema `a`, but may be a method of column `a`. */
function gatherMethod({ this: owner, method, args }: Body<'method_call'>, scope: Scope, inputs: Flow[]): void {
  const { dialect } = scope.context;
  const path = pathOf(owner);
  const isMethod =
    dialect === 'tsql'
      ? /^(?:value|query|exist|nodes|ToString|ST[A-Z]\w+|Get(?:Level|Ancestor)|IsDescendantOf)$/.test(method.name)
      : dialect === 'duckdb' && !functionPackages.test(path?.[0] ?? '');
  if (!path || isMethod) inputs.push(valueOf(owner, scope));
  gather(args, scope, inputs);
}

function gatherWindow({ window_name }: Body<'over'>, scope: Scope, inputs: Flow[], seen: Set<unknown>): void {
  const window = window_name && scope.windows?.find(({ name }) => sameName(name.name, window_name.name));
  if (!window || seen.has(window)) return;
  gather(window.spec, scope, inputs);
  gatherWindow(window.spec, scope, inputs, seen.add(window));
}

/** Snowflake's `$2` is the second column; elsewhere a parameter is a variable, or comes from the caller. */
function parameterValue({ name, index, style }: Body<'parameter'>, scope: Scope): Flow {
  if (name) return scope.context.session.variable(name);
  const isColumn = scope.context.dialect === 'snowflake' && style === 'Dollar' && scope.columns.length > 0;
  return isColumn && index ? flowAt(scope.columns, index - 1, Infinity) : flowOf();
}

/** The array that feeds a lambda's parameters is another argument of the same call, so they add nothing. */
function binding(names: readonly string[], scope: Scope): Scope {
  const inner = scope.nested();
  for (const name of names) inner.aliases.set(name.toLowerCase(), flowOf());
  return inner;
}
