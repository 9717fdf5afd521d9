import { isTriggerFunction } from '../script/declarations.ts';
import { isQuery, nameOf, pathOf, tableParts, type Body, type Node } from '../syntax.ts';
import { conditionOf } from './expression.ts';
import { flowOf, influenced, unresolved, type Flow } from './flow.ts';
import { matchedRelation, pivotRelation, unpivotRelation } from './pivots.ts';
import {
  isComplete,
  knownColumn,
  renamed,
  requiredColumn,
  restColumn,
  without,
  type Column,
  type Relation,
} from './relation.ts';
import type { Scope, Source } from './scope.ts';
import { partsOfTable } from './session.ts';
import { arraySource, functionSource } from './table-functions.ts';

type Join = Body<'join'>;

/** Spark and DuckDB take a file where a table's name would go. */
const fileFormat = /^(?:avro|binaryfile|csv|delta|json|orc|parquet|text|xml)$/i;
const filePath = /\/|\.(?:csv|tsv|parquet|(?:nd)?jsonl?|xlsx|gz|zst)$/i;
/** What triggers call their changed rows. The name is given in CREATE TRIGGER, which the function does not show. */
const transitionName = /^(?:(?:new|old)(?:_\w+|tab|table|rows)?|inserted|updated|deleted)$/;

/** Adds a FROM clause to the scope, and returns the flow of its rows. */
export function addSources(
  nodes: readonly Node[],
  joins: readonly Join[],
  lateralViews: readonly Body<'lateral_view'>[],
  scope: Scope,
): Flow {
  const rows = flowOf();
  const add = (node: Node, join?: Join) => {
    const left = scope.columns;
    const right = addItem(node, scope, /Apply|Lateral/.test(join?.kind ?? ''));
    const isFilter = /Semi|Anti/.test(join?.kind ?? '');
    rows.inputs.push(isFilter ? influenced('filter', right.rows) : right.rows);
    scope.columns = join ? joinedColumns(left, right.columns, join, rows) : [...left, ...right.columns];
    if (!join) return;
    if (!join.deferred_condition) rows.inputs.push(conditionOf('join', [join.on, join.match_condition], scope));
    if (isFilter) scope.columns = left;
    for (const pivot of join.pivots ?? []) {
      const reshaped = reshape(pivot, { columns: scope.columns, rows: flowOf() }, scope);
      if (reshaped) scope.sources.splice(0, Infinity, reshaped);
      scope.columns = reshaped?.columns ?? scope.columns;
      rows.inputs.push(reshaped?.rows ?? flowOf());
    }
  };
  for (const node of nodes) add(node);
  const addView = ({ this: call, table_alias, column_aliases }: Body<'lateral_view'>) => {
    const source = functionSource(
      call,
      table_alias ? nameOf(table_alias) : undefined,
      column_aliases.map(nameOf),
      scope,
    );
    scope.sources.push(source);
    scope.columns = [...scope.columns, ...source.columns];
    rows.inputs.push(source.rows);
  };
  for (const join of joins) add(join.this, join);
  lateralViews.forEach(addView);
  for (const join of joins) if (join.deferred_condition) rows.inputs.push(conditionOf('join', join.on, scope));
  return rows;
}

/** Tables joined inside brackets keep their own names, unless the brackets have one. */
function addItem(node: Node, scope: Scope, isLateral: boolean): Relation {
  if ('paren' in node) return addItem(node.paren.this, scope, isLateral);
  if (
    'subquery' in node &&
    !node.subquery.alias &&
    ('table' in node.subquery.this || 'joined_table' in node.subquery.this)
  ) {
    return addItem(node.subquery.this, scope, isLateral);
  }
  if ('joined_table' in node && !node.joined_table.alias) {
    const { left, joins, lateral_views } = node.joined_table;
    // A lateral item inside the brackets can see the items before them.
    const inner = scope.nested();
    const rows = addSources([left], joins, lateral_views, inner);
    scope.sources.push(...inner.sources);
    return { columns: inner.columns, rows };
  }
  const source = sourceOf(node, scope, isLateral);
  scope.sources.push(source);
  return source;
}

/** Resolves one item of a FROM clause. `scope` holds the items before it, which only a lateral one can see. */
export function sourceOf(node: Node, scope: Scope, isLateral = false): Source {
  if ('table' in node) return tableSource(node.table, scope);
  if ('paren' in node) return sourceOf(node.paren.this, scope, isLateral);
  if ('table_sample' in node && node.table_sample.this) return sourceOf(node.table_sample.this, scope, isLateral);
  if ('joined_table' in node) {
    const { alias, ...joined } = node.joined_table;
    return named(addItem({ joined_table: { ...joined, alias: null } }, scope.beside(), isLateral), alias?.name, []);
  }
  if ('subquery' in node || 'values' in node) {
    const { alias, column_aliases } = 'subquery' in node ? node.subquery : node.values;
    const sees = isLateral || ('subquery' in node && node.subquery.lateral) || 'values' in node;
    const relation = scope.context.relationOf(node, sees ? scope : scope.beside());
    return named(relation, alias ? nameOf(alias) : undefined, column_aliases.map(nameOf));
  }
  if (isQuery(node)) return scope.context.relationOf(node, isLateral ? scope : scope.beside());
  if ('alias' in node) {
    return aliased(node.alias.this, nameOf(node.alias.alias), node.alias.column_aliases.map(nameOf), scope, isLateral);
  }
  if ('lateral' in node) {
    return aliased(node.lateral.this, node.lateral.alias ?? undefined, node.lateral.column_aliases ?? [], scope, true);
  }
  if ('at_index' in node) {
    const source = sourceOf(node.at_index.this, scope);
    const index = { name: pathOf(node.at_index.expression)?.at(-1), flow: source.element ?? flowOf() };
    return { ...source, columns: [...source.columns, index] };
  }
  const inner = 'pivot' in node ? node.pivot.this : 'unpivot' in node ? node.unpivot.this : undefined;
  const input = inner ?? ('match_recognize' in node ? node.match_recognize.this : undefined);
  const reshaped = input && reshape(node, sourceOf(input, scope, isLateral), scope);
  if (reshaped) return reshaped;
  if ('stage_reference' in node && scope.context.dialect === 'tsql')
    return namedSource([node.stage_reference.name], scope);
  const path = pathOf(node);
  return path
    ? namedSource(
        path.flatMap((part) => part.split('.')),
        scope,
      )
    : functionSource(node, undefined, [], scope);
}

function aliased(
  node: Node,
  alias: string | undefined,
  names: readonly string[],
  scope: Scope,
  isLateral: boolean,
): Source {
  const isCall =
    !/^(?:table|table_sample|paren|joined_table|subquery|values|select|union|(?:un)?pivot|column|stage_reference)$/.test(
      Object.keys(node)[0] ?? '',
    );
  return isCall ? functionSource(node, alias, names, scope) : named(sourceOf(node, scope, isLateral), alias, names);
}

function named(source: Source, alias: string | undefined, names: readonly string[]): Source {
  if (source.element && names.length === 0 && alias !== undefined) return arraySource(source.element, alias);
  return { ...source, alias: alias ?? source.alias, columns: renamed(source.columns, names) };
}

function reshape(node: Node, input: Source, scope: Scope): Source | undefined {
  const inner = scope.beside();
  inner.sources.push(input);
  inner.columns = input.columns;
  const finish = (relation: Relation, body: Pick<Body<'pivot'>, 'alias' | 'alias_columns'>): Source => {
    const names = body.alias_columns ?? [];
    const rows = flowOf(input.rows, relation.rows);
    return named({ ...input, ...relation, rows }, body.alias ? nameOf(body.alias) : undefined, names.map(nameOf));
  };
  if ('pivot' in node) return finish(pivotRelation(node.pivot, inner), node.pivot);
  if ('unpivot' in node) return finish(unpivotRelation(node.unpivot, inner), node.unpivot);
  return 'match_recognize' in node
    ? finish(matchedRelation(node.match_recognize, inner), node.match_recognize)
    : undefined;
}

export function tableSource(reference: Body<'table'>, scope: Scope): Source {
  const { alias, column_aliases, identifier_func } = reference;
  if (identifier_func) return functionSource(identifier_func, alias ? nameOf(alias) : undefined, [], scope);
  const source = namedSource(tableParts(reference), scope);
  return named(source, alias ? nameOf(alias) : undefined, column_aliases.map(nameOf));
}

function namedSource(parts: readonly string[], scope: Scope): Source {
  const { session, findings, rules, dialect, trigger, variables } = scope.context;
  const [head = ''] = parts;
  const cte = parts.length === 1 ? scope.cte(head) : undefined;
  if (cte) return { ...cte, rows: flowOf(cte.rows), name: parts };
  if (rules.arrayPaths && parts.length > 1 && scope.ownsArray(head) && !session.columnsOf(session.find(parts))) {
    return arraySource(scope.reference(parts), parts.at(-1));
  }
  if (/^(?:sys\.)?dual$/i.test(parts.join('.')) && /^(?:oracle|mysql|snowflake)$/.test(dialect)) {
    return { columns: [{ name: 'dummy', flow: flowOf() }], rows: flowOf(), name: parts };
  }
  const isFile =
    dialect === 'duckdb'
      ? filePath.test(parts.join('.'))
      : parts.length === 2 && fileFormat.test(head) && filePath.test(parts[1] ?? '');
  const isTransition =
    isTriggerFunction(variables) && transitionName.test(parts.join('.')) && !session.columnsOf(session.find(parts));
  if (isFile || isTransition) return { columns: [restColumn(flowOf(), () => flowOf())], rows: flowOf(), name: parts };
  const table = session.find(trigger && /^(?:inserted|deleted)$/i.test(parts.join('.')) ? trigger : parts);
  const relation = session.read(table);
  findings.read(relation.rows);
  return { ...relation, table, name: trigger && parts.length === 1 ? parts : partsOfTable(table) };
}

/** USING and NATURAL make one column of each pair, and put it first. */
function joinedColumns(left: readonly Column[], right: readonly Column[], join: Join, rows: Flow): readonly Column[] {
  const isNatural = join.kind.startsWith('Natural');
  if (isNatural && !(isComplete(left) && isComplete(right))) {
    rows.inputs.push(unresolved('unexpanded-star', 'A natural join is on columns that are unknown'));
  }
  const shared = isNatural
    ? left.flatMap(({ name }) => (name !== undefined && knownColumn(right, name) ? [name] : []))
    : join.using.map(nameOf);
  if (shared.length === 0) return [...left, ...right];
  const pairs = shared.map((name) => ({ name, flow: flowOf(requiredColumn(left, name), requiredColumn(right, name)) }));
  rows.inputs.push(influenced('join', ...pairs.map(({ flow }) => flow)));
  return [...pairs, ...without(left, shared), ...without(right, shared)];
}
