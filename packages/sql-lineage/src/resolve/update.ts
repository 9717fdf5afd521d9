import { Failure } from '../failure.ts';
import { partsOf } from '../rewrite/render.ts';
import { firstJoined } from '../rewrite/writes.ts';
import { listOf, pathOf, tableParts, type Body, type Node } from '../syntax.ts';
import { assigned, assignment, returned, type Target } from './assignments.ts';
import { conditionOf, valueOf } from './expression.ts';
import type { Delivery } from './findings.ts';
import { flowOf, influenced, type Flow } from './flow.ts';
import { addSources } from './from.ts';
import { placed } from './insert.ts';
import { withCtes } from './query.ts';
import { isComplete, knownColumn, requiredColumn, type Relation } from './relation.ts';
import type { Scope, Source } from './scope.ts';
import { store } from './store.ts';

export function updateRelation(update: Body<'update'>, outer: Scope): Relation {
  const scope = withCtes(update.with, outer).nested();
  const others = [...update.extra_tables.map((table) => ({ table })), ...(update.from_clause?.expressions ?? [])];
  const joins = [...update.table_joins, ...update.from_joins];
  const { first, rows } = addWithTarget(update.table, others, joins, scope);
  rows.inputs.push(conditionOf('filter', update.where_clause, scope), conditionOf('sort', update.order_by, scope));
  const values = new Map<Source, Delivery[]>();
  for (const [{ name }, value] of update.set) {
    const path = partsOf(name);
    if (name.startsWith('@')) scope.context.session.assign(name, valueOf(value, scope));
    else {
      const source = update.table.name.name === firstJoined ? ownerOf(path, first, scope) : first;
      values.getOrInsert(source, []).push(assignment(path, value, source, scope));
    }
  }
  for (const source of values.keys()) unread(source);
  for (const [source, columns] of values) change(source, columns, rows, scope);
  return returned(update, first, values.get(first) ?? [], rows, scope);
}

export function deleteRelation(body: Body<'delete'>, outer: Scope): Relation {
  const scope = withCtes(body.with, outer).nested();
  const table = { ...body.table, alias: body.alias ?? body.table.alias };
  const others = body.using.map((each) => ({ table: each }));
  const { first, rows } = addWithTarget(table, others, body.joins, scope);
  const named = body.tables.map((each) => {
    const parts = tableParts(each);
    return scope.source(parts) ?? scope.source(parts, true) ?? addWithTarget(each, [], [], scope).first;
  });
  const targets = named.length > 0 ? named : [first];
  targets.forEach(unread);
  // Nothing flows into the table: every source only decides which rows go.
  const deciding = influenced('filter', rows, conditionOf('filter', body.where_clause, scope));
  for (const target of targets) change(target, [], deciding, scope);
  return returned(body, targets[0] ?? first, [], deciding, scope);
}

export function mergeRelation(merge: Body<'merge'>, outer: Scope): Relation {
  const scope = withCtes(merge.with_ && 'with' in merge.with_ ? merge.with_.with : null, outer).nested();
  const incoming = scope.beside();
  const rows = addSources([merge.using], [], [], incoming);
  rows.inputs.push(addSources([merge.this], [], [], scope));
  const [target] = scope.sources;
  if (!target) throw new Failure('unsupported', 'The target of MERGE is not understood');
  unread(target);
  scope.sources.push(...incoming.sources);
  scope.columns = [...scope.columns, ...incoming.columns];
  const shared = listOf(merge.using_cond).flatMap((node) => pathOf(node) ?? []);
  const keys = shared.flatMap((name) => [requiredColumn(target.columns, name), requiredColumn(incoming.columns, name)]);
  rows.inputs.push(conditionOf('join', merge.on, scope), influenced('join', ...keys));

  const values: Delivery[] = [];
  for (const clause of merge.whens && 'whens' in merge.whens ? merge.whens.whens.expressions : []) {
    if (!('when' in clause)) continue;
    const [action, first, second] = listOf(clause.when.then);
    const isInsert = action !== undefined && 'var' in action && action.var.this === 'INSERT';
    // A row that is being inserted has no match in the target to take a bare name from.
    const visible = isInsert ? incoming : scope;
    rows.inputs.push(conditionOf('filter', clause.when.condition, visible));
    if (!first && !isInsert) continue;
    if (!first || 'star' in first || ('var' in first && first.var.this !== 'ROW'))
      values.push(...sameNames(target, incoming));
    else if (!isInsert) values.push(...assigned(listOf(first), target, scope));
    else if (target.table) {
      const names = second ? listOf(first).map((node) => pathOf(node)?.at(-1) ?? '') : [];
      const given = second ?? first;
      const row =
        'var' in given
          ? incoming.columns
          : listOf(given).map((node) => ({ name: pathOf(node)?.at(-1), flow: valueOf(node, visible) }));
      values.push(...placed(target.table, names, row, scope));
    }
  }
  change(target, values, rows, scope);
  const { expressions = [], into = null } =
    merge.returning && 'returning' in merge.returning ? merge.returning.returning : {};
  return returned({ returning: [], output: { columns: expressions, into_table: into } }, target, values, rows, scope);
}

/** Spark's `UPDATE SET *` and `INSERT *`, which match columns by name. */
function sameNames(target: Source, { columns }: Scope): readonly Delivery[] {
  if (!isComplete(target.columns)) return columns;
  return target.columns.flatMap(({ name = '' }) =>
    isComplete(columns) && !knownColumn(columns, name) ? [] : [{ name, flow: requiredColumn(columns, name) }],
  );
}

/** In T-SQL the changed table may be named again in FROM, or only by the alias that it has there. */
function addWithTarget(table: Body<'table'>, others: readonly Node[], joins: readonly Body<'join'>[], scope: Scope) {
  const parts = tableParts(table);
  const mayRepeat =
    !table.alias &&
    parts[0] !== firstJoined &&
    !/^(?:postgres|mysql|duckdb|bigquery|snowflake)$/.test(scope.context.dialect);
  if (mayRepeat && others.length > 0) {
    const inner = scope.beside();
    const rows = addSources(others, joins, [], inner);
    const repeated = inner.source(parts) ?? inner.source(parts, true);
    if (!repeated) rows.inputs.push(addSources([{ table }], [], [], scope));
    const first = repeated ?? scope.sources[0];
    if (repeated || joins.length === 0 || scope.context.dialect === 'tsql') {
      scope.sources.push(...inner.sources);
      scope.columns = [...scope.columns, ...inner.columns];
      if (first) return { first, rows };
    }
    unread(first);
    scope.sources.length = 0;
    scope.columns = [];
  }
  const at = scope.sources.length;
  const rows = addSources(parts[0] === firstJoined ? others : [{ table }, ...others], joins, [], scope);
  const first = scope.sources[at];
  if (!first) throw new Failure('unsupported', 'The table to change is not understood');
  return { first, rows };
}

/** MySQL can change any of the tables that it joins. */
function ownerOf(path: readonly string[], first: Source, scope: Scope): Source {
  if (path.length > 1) return scope.source(path.slice(0, -1)) ?? first;
  return scope.sources.find(({ columns }) => knownColumn(columns, path[0] ?? '')) ?? first;
}

/** Changing a table's rows is not reading it. */
function unread(source: Source | undefined): void {
  if (source) source.rows.table = undefined;
  if (source?.from?.length === 1) unread(source.from[0]);
}

function change(source: Source, values: readonly Delivery[], rows: Flow, { context }: Scope): void {
  if (isTarget(source)) return store(source.table, values, flowOf(rows), context);
  // Through a CTE or a subquery, only a plain copy of a stored column can be changed.
  const stored = values.map(({ name = '', flow }) => ({ base: requiredColumn(source.columns, name).column, flow }));
  const tables = new Set(
    values.length > 0 ? stored.map(({ base }) => base?.table) : source.from?.map(({ table }) => table),
  );
  const [table, other] = tables;
  if (!table || other || tables.has(undefined))
    throw new Failure('unsupported', 'The table to change is not understood');
  store(
    table,
    stored.map(({ base, flow }) => ({ name: base?.column, flow })),
    flowOf(rows),
    context,
  );
}

function isTarget(source: Source): source is Target {
  return source.table !== undefined;
}
