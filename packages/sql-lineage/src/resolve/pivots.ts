import { contains, isQuery, listOf, literalOf, nameOf, pathOf, type Body, type Node } from '../syntax.ts';
import { conditionOf, impliedName, inputsOf, valueOf } from './expression.ts';
import { flowOf, influenced, unresolved } from './flow.ts';
import { allValues, restColumn, without, type Column, type Relation } from './relation.ts';
import type { Scope } from './scope.ts';

/** In each function here, `scope` holds only the rows being reshaped. */
export function pivotRelation(pivot: Body<'pivot'>, scope: Scope): Relation {
  if (pivot.unpivot) return simpleUnpivot(pivot, scope);
  // DuckDB's own form lists the pivoted columns first, and the aggregates after USING.
  const [measures, fields] =
    pivot.fields.length > 0 ? [pivot.expressions, pivot.fields] : [pivot.using, pivot.expressions];
  const keys = fields.map((field) => ('in' in field ? field.in.this : field));
  const grouping = pivot.group && 'group' in pivot.group ? pivot.group.group.expressions : undefined;
  const kept: Column[] =
    grouping?.map((node) => ({ name: impliedName(node, scope), flow: valueOf(node, scope) })) ??
    without(scope.columns, namesUsed([measures, keys]));
  const values = measures.map((node) => ({
    name: 'alias' in node ? nameOf(node.alias.alias) : undefined,
    flow: valueOf('alias' in node ? node.alias.this : node, scope),
  }));
  const known = allValues(kept.filter(({ rest }) => !rest));
  const rows = flowOf(conditionOf('group', keys, scope), influenced('group', known));
  const [field, another] = fields;
  const labels = field && !another && 'in' in field ? field.in.expressions.map((node) => labelOf(node, scope)) : [];
  if (labels.length === 0 || labels.includes(undefined)) {
    const unknown = unresolved('unexpanded-star', 'The columns of a pivot depend on its data');
    const subqueries = inputsOf(
      fields.map((each) => 'in' in each && [each.in.query, each.in.expressions.filter(isQuery)]),
      scope,
    );
    rows.inputs.push(influenced('group', subqueries));
    const any = allValues(values);
    return { columns: [...kept, restColumn(flowOf(unknown, any), () => any)], rows };
  }
  const isPrefixed = scope.context.dialect === 'bigquery';
  const isNamed = values.length > 1 || !/^(?:spark|databricks|tsql|snowflake)$/.test(scope.context.dialect);
  const pivoted = labels.flatMap((label) =>
    values.map(({ name, flow }) => {
      const parts = name === undefined || !isNamed ? [label] : isPrefixed ? [name, label] : [label, name];
      return { name: parts.join('_'), flow };
    }),
  );
  return { columns: [...kept, ...pivoted], rows };
}

export function unpivotRelation(unpivot: Body<'unpivot'>, scope: Scope): Relation {
  const groups = unpivot.columns.map((node) => listOf(withoutLabel(node)));
  const names = [unpivot.value_column, ...(unpivot.extra_value_columns ?? [])].map(nameOf);
  return unpivoted(groups, nameOf(unpivot.name_column), names, scope);
}

export function matchedRelation(match: Body<'match_recognize'>, scope: Scope): Relation {
  const { columns } = scope;
  const measured = (match.measures ?? []).map((measure) => measure.this);
  // Each pattern variable is another name for the rows.
  for (const alias of match.pattern?.match(/\w+/g) ?? []) scope.sources.push({ alias, columns, rows: flowOf() });
  const listed = (node: Node): Column =>
    'alias' in node
      ? { name: nameOf(node.alias.alias), flow: valueOf(node.alias.this, scope) }
      : { name: impliedName(node, scope), flow: valueOf(node, scope) };
  const keepsAll = typeof match.rows === 'string' && match.rows.startsWith('AllRows');
  return {
    columns: [...(keepsAll ? columns : (match.partition_by ?? []).map(listed)), ...measured.map(listed)],
    rows: flowOf(
      conditionOf('group', match.partition_by, scope),
      conditionOf('sort', match.order_by, scope),
      conditionOf('filter', match.define, scope),
    ),
  };
}

/** DuckDB's `UNPIVOT t ON a, b INTO NAME n VALUE v`. */
function simpleUnpivot({ expressions, into }: Body<'pivot'>, scope: Scope): Relation {
  const target = into && 'unpivot_columns' in into ? into.unpivot_columns : undefined;
  const wordOf = (node: Node) => ('var' in node ? node.var.this : (pathOf(node)?.at(-1) ?? ''));
  const groups = expressions.map((node) => listOf(withoutLabel(node)));
  return unpivoted(groups, target ? wordOf(target.this) : 'name', target?.expressions.map(wordOf) ?? ['value'], scope);
}

/** The label column holds the names of columns and none of their values, so it has no source. */
function unpivoted(groups: readonly Node[][], label: string, names: readonly string[], scope: Scope): Relation {
  const values = names.map((name, at) => ({
    name,
    flow: inputsOf(
      groups.map((group) => group[at]),
      scope,
    ),
  }));
  const labels = [{ name: label, flow: flowOf() }];
  const valuesFirst = scope.context.dialect === 'tsql' || scope.context.dialect === 'bigquery';
  const added = valuesFirst ? [...values, ...labels] : [...labels, ...values];
  return { columns: [...without(scope.columns, namesUsed(groups)), ...added], rows: flowOf() };
}

function withoutLabel(node: Node): Node {
  if ('pivot_alias' in node) return node.pivot_alias.this;
  return 'alias' in node ? node.alias.this : node;
}

/** The name of the column that a pivoted value becomes. Snowflake and Oracle keep a string's quotes in it. */
function labelOf(node: Node, scope: Scope): string | undefined {
  const { dialect } = scope.context;
  if ('alias' in node) return nameOf(node.alias.alias);
  if ('pivot_alias' in node) return literalOf(node.pivot_alias.alias) ?? pathOf(node.pivot_alias.alias)?.at(-1);
  if (!('literal' in node)) {
    const name = pathOf(node)?.at(-1);
    return name?.toUpperCase() === 'ANY' ? undefined : name;
  }
  const isNumber = node.literal.literal_type === 'number';
  if (isNumber) return `${dialect === 'bigquery' ? '_' : ''}${literalOf(node)}`;
  return dialect === 'snowflake' || dialect === 'oracle' ? `'${literalOf(node)}'` : literalOf(node);
}

function namesUsed(tree: unknown): string[] {
  const names: string[] = [];
  contains(tree, (part) => {
    if ('column' in part && typeof part.column === 'object') names.push(pathOf(part as Node)?.at(-1) ?? '');
    return false;
  });
  return names;
}
