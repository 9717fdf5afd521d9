import { starLike } from '../rewrite/clauses.ts';
import { calledName, contains, literalOf, nameOf, pathOf, type Body, type Node } from '../syntax.ts';
import { conditionOf, impliedName, inputsOf, valueOf } from './expression.ts';
import { flowOf, influenced, type Flow } from './flow.ts';
import { addSources } from './from.ts';
import { flowAt, without, type Column, type Relation } from './relation.ts';
import type { Scope } from './scope.ts';
import { fieldColumns, matchingColumns, starColumns } from './star.ts';
import { generatedColumns } from './table-functions.ts';

type Select = Body<'select'>;

const aggregates =
  /^(?:aggregate_function|count(?:_if)?|sum|avg|min|max|median|any_value|\w+_agg|group_concat|stddev\w*|var(?:iance|_\w+)|approx_\w+|logical_\w+|within_group|arg_m(?:ax|in))$/;

const namedAsKind =
  /^(?:case|coalesce|lower|upper|round|abs|length|row_number|(?:dense_)?rank|lag|lead|exists|unnest)$/;

export function selectRelation(select: Select, outer: Scope): Relation {
  const scope = outer.nested();
  const { rules } = scope.context;
  scope.windows = select.windows;
  scope.isHierarchical = Boolean(select.connect);
  const rows = addSources(select.from?.expressions ?? [], select.joins, select.lateral_views, scope);
  const filters = [select.where_clause, select.prewhere];
  if (!rules.lateralAliases) rows.inputs.push(conditionOf('filter', filters, scope));

  const items = select.expressions.map((node) => {
    const columns = itemColumns(node, scope);
    if (rules.lateralAliases) offerAliases(node, columns, scope);
    return { node, columns };
  });
  for (const { node, columns } of items) offerAliases(node, columns, scope);
  const all = items.flatMap(({ columns }) => columns);
  const columns = select.exclude
    ? without(
        all,
        select.exclude.flatMap((node) => pathOf(node) ?? []),
      )
    : all;

  const keys = (nodes: readonly Node[] | null | undefined) => nodes?.map((node) => keyOf(node, columns, scope)) ?? [];
  const grouped = select.group_by?.all
    ? items.filter(({ node }) => !isAggregate(node)).flatMap((item) => item.columns.map(({ flow }) => flow))
    : keys(select.group_by?.expressions);
  rows.inputs.push(
    conditionOf(
      'filter',
      [rules.lateralAliases && filters, select.having, select.qualify, select.connect?.start],
      scope,
    ),
    conditionOf('join', select.connect?.connect, scope),
    influenced('group', ...grouped),
  );
  scope.aliasesFirst = true;
  for (const { name, flow } of columns) if (name !== undefined) scope.aliases.getOrInsert(name.toLowerCase(), flow);
  const sorted = [select.order_by, select.sort_by, select.cluster_by].flatMap((clause) => clause?.expressions ?? []);
  rows.inputs.push(
    influenced('group', ...keys(select.distinct_on)),
    influenced('sort', ...keys(sorted.map((ordered) => ordered.this))),
    conditionOf('filter', [select.limit, select.top], scope),
  );
  return { columns, rows, from: scope.sources };
}

/** The columns of a select list, or of RETURNING. */
export function listColumns(nodes: readonly Node[], scope: Scope): Column[] {
  return nodes.flatMap((node) => itemColumns(node, scope));
}

function itemColumns(node: Node, scope: Scope): readonly Column[] {
  const { dialect, session } = scope.context;
  if ('annotated' in node) return itemColumns(node.annotated.this, scope);
  if ('star' in node) return starColumns(node.star, scope, valueOf);
  if ('dot' in node && node.dot.field.name === '*') return fieldColumns(valueOf(node.dot.this, scope), 'a struct');
  if ('alias' in node) {
    const { this: value, alias, column_aliases: names } = node.alias;
    if (names.length > 0) return generatedColumns(value, names.map(nameOf), scope);
    return [{ name: nameOf(alias), flow: valueOf(value, scope) }];
  }
  if ('query_transform' in node) {
    const { expressions, schema } = node.query_transform;
    const flow = inputsOf(expressions, scope);
    if (!schema || !('schema' in schema)) return ['key', 'value'].map((name) => ({ name, flow }));
    const declared = schema.schema.expressions;
    return declared.map((each) => ({ name: 'column_def' in each ? nameOf(each.column_def.name) : undefined, flow }));
  }
  if ('eq' in node && dialect === 'tsql') {
    const { left, right } = node.eq;
    const name = literalOf(left) ?? pathOf(left)?.join('.');
    const flow = valueOf(right, scope);
    if (name?.startsWith('@')) session.assign(name, flow);
    return [{ name: name?.startsWith('@') ? undefined : name, flow }];
  }
  const matched = patternColumns(node, scope);
  if (matched) return matched;
  const [name, flow] = [impliedName(node, scope), valueOf(node, scope)];
  return [name === undefined ? { name: madeUpName(node, scope), flow, isMadeUp: true } : { name, flow }];
}

function madeUpName(node: Node, scope: Scope): string | undefined {
  if ('explode' in node || 'explode_outer' in node) return 'col';
  if (!scope.context.rules.namesCalls) return undefined;
  if ('cast' in node) return madeUpName(node.cast.this, scope);
  if ('window_function' in node) return madeUpName(node.window_function.this, scope);
  if ('within_group' in node) return madeUpName(node.within_group.this, scope);
  if ('method_call' in node) return node.method_call.method.name;
  const name = calledName(node);
  return 'function' in node || aggregates.test(Object.keys(node)[0] ?? '') || namedAsKind.test(name) ? name : undefined;
}

function patternColumns(node: Node, scope: Scope): readonly Column[] | undefined {
  const [argument] = 'function' in node ? node.function.args : [];
  const pattern = literalOf(argument);
  if (calledName(node) === starLike && pattern !== undefined) {
    const parts = pattern.split(/([%_])/).map((part) => ({ '%': '.*', _: '.' })[part] ?? RegExp.escape(part));
    return matchingColumns(new RegExp(`^${parts.join('')}$`, 'i'), scope);
  }
  if (calledName(node) !== 'columns' || !argument) return undefined;
  if ('star' in argument) return starColumns(argument.star, scope, valueOf);
  return pattern === undefined ? undefined : matchingColumns(new RegExp(pattern), scope);
}

function offerAliases(node: Node, columns: readonly Column[], scope: Scope): void {
  if (!('alias' in node)) return;
  for (const { name, flow } of columns) if (name !== undefined) scope.aliases.set(name.toLowerCase(), flow);
}

/** A key of GROUP BY or ORDER BY, which may be the position of a select item. */
function keyOf(node: Node, columns: readonly Column[], scope: Scope): Flow {
  const position = 'literal' in node && node.literal.literal_type === 'number' ? Number(node.literal.value) : 0;
  if (position > 0) return flowAt(columns, position - 1, Infinity);
  const isAll = pathOf(node)?.join('.').toUpperCase() === 'ALL';
  return isAll ? flowOf(...columns.map(({ flow }) => flow)) : inputsOf(node, scope);
}

function isAggregate(node: Node): boolean {
  return contains(node, (part) => Object.keys(part).length === 1 && aggregates.test(Object.keys(part)[0] ?? ''));
}
