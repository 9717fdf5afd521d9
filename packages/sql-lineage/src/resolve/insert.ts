import type { TableName } from '../analysis.ts';
import { listOf, nameOf, tableParts, type Body, type Node } from '../syntax.ts';
import { assigned, returned } from './assignments.ts';
import { conditionOf, valueOf } from './expression.ts';
import type { Delivery } from './findings.ts';
import { flowOf, unresolved } from './flow.ts';
import { valuesRelation, withCtes } from './query.ts';
import { allValues, flowAt, isComplete, restColumn, sameName, type Column, type Relation } from './relation.ts';
import type { Scope } from './scope.ts';
import { displayName, partsOfTable } from './session.ts';
import { store } from './store.ts';

export function insertRelation(insert: Body<'insert'>, outer: Scope, given?: Relation): Relation {
  const scope = withCtes(insert.with, outer);
  const { context } = scope;
  const listed = insert.values.length > 0 ? valuesRelation(insert.values, scope) : undefined;
  const query = insert.query ?? insert.source;
  const source = query ? context.relationOf(query, scope) : (listed ?? given ?? { columns: [], rows: flowOf() });
  const rows = flowOf(source.rows, given?.rows ?? flowOf());
  if (insert.directory) {
    context.findings.deliver(undefined, source.columns, rows);
    return { columns: [], rows };
  }
  const table = context.session.find(tableParts(insert.table));
  const values = insert.by_name
    ? source.columns
    : placed(table, insert.columns.map(nameOf), source.columns, scope, insert.partition);

  const own = scope.nested();
  const alias = insert.alias ?? insert.table.alias;
  const target = {
    ...context.session.read(table),
    table,
    name: partsOfTable(table),
    alias: alias ? nameOf(alias) : undefined,
  };
  own.sources.push(target);
  own.columns = target.columns;
  const updates: Delivery[] = [];
  if (insert.on_conflict && 'on_conflict' in insert.on_conflict) {
    const { action, expressions, where_ } = insert.on_conflict.on_conflict;
    const proposed = [...values, restColumn(flowOf(), () => flowOf())];
    for (const name of ['excluded', insert.source_alias?.name])
      own.sources.push({ alias: name, columns: proposed, rows });
    own.sources.push(...(source.from ?? []));
    updates.push(...assigned([...listOf(action), ...expressions], target, own));
    rows.inputs.push(conditionOf('filter', where_, own));
  }
  if (insert.overwrite && context.session.isTemporary(table)) context.session.empty(table);
  store(table, [...values, ...updates], rows, context);
  return returned(insert, target, [...values, ...updates], rows, own);
}

/** Oracle's and Snowflake's INSERT ALL and INSERT FIRST. */
export function multipleInserts({ expressions, source }: Body<'multitable_inserts'>, outer: Scope): Relation {
  const given = source ? outer.context.relationOf(source, outer) : { columns: [], rows: flowOf() };
  const scope = outer.nested();
  scope.columns = given.columns;
  let condition: Node | null = null;
  for (const branch of expressions) {
    if (!('conditional_insert' in branch) || !('insert' in branch.conditional_insert.this)) continue;
    condition = branch.conditional_insert.expression ?? condition;
    const rows = flowOf(given.rows, conditionOf('filter', condition, scope));
    insertRelation(branch.conditional_insert.this.insert, scope, { ...given, rows });
  }
  return { columns: [], rows: given.rows };
}

/** Matches values to a table's columns by position. */
export function placed(
  table: TableName,
  listed: readonly string[],
  values: readonly Column[],
  scope: Scope,
  partitions: Body<'insert'>['partition'] = [],
): Delivery[] {
  const { session, findings, dialect } = scope.context;
  const known = session.columnsOf(table);
  const spelt = (name: string) =>
    known?.find((each) => each === name) ?? known?.find((each) => sameName(each, name)) ?? name;
  const fixed = partitions.flatMap(([name, value]) =>
    value ? [{ name: spelt(nameOf(name)), flow: valueOf(value, scope) }] : [],
  );
  const dynamic = partitions.flatMap(([name, value]) => (value ? [] : [spelt(nameOf(name))]));
  const isPartition = (name: string) => partitions.some(([each]) => sameName(nameOf(each), name));
  const ordinary = (listed.length > 0 ? listed.map(spelt) : known)?.filter(
    (name) => listed.length > 0 || !isPartition(name),
  );
  const carriesData = values.some(({ flow }) => !isConstant(flow));
  if (!ordinary) {
    const message = `The columns of ${displayName(table)} are unknown, and the statement does not list them`;
    if (carriesData) findings.report({ code: 'unknown-target-columns', message });
    return values.map((value, at) => {
      const name = dynamic[at - values.length + dynamic.length];
      return name === undefined
        ? { ...value, name: value.isMadeUp ? undefined : value.name, assumed: true }
        : { name, flow: value.flow };
    });
  }
  let names = [...ordinary, ...dynamic.filter((name) => !ordinary.includes(name))];
  if (isComplete(values) && values.length < names.length && listed.length === 0) {
    // Postgres fills the leading columns; elsewhere only generated ones can be passed over.
    const generated = session.generated.get(table) ?? [];
    const takesFewer = dialect === 'postgres' || dialect === 'redshift';
    names = takesFewer ? names.slice(0, values.length) : names.filter((name) => !generated.includes(name));
  }
  if (!isComplete(values) || values.length === names.length) {
    return [...names.map((name, at) => ({ name, flow: flowAt(values, at, names.length) })), ...fixed];
  }
  if (!carriesData) return [];
  const message = `${values.length} values are given for ${names.length} columns of ${displayName(table)}`;
  const lost = unresolved('column-count', message);
  return [restColumn(flowOf(lost, allValues(values)), () => lost)];
}

function isConstant({ inputs, column, problem }: Column['flow'], depth = 0): boolean {
  return !column && !problem && depth < 4 && inputs.every((input) => isConstant(input, depth + 1));
}
