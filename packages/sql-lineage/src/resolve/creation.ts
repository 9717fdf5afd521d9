import type { Fact, TableName } from '../analysis.ts';
import type { Context } from './context.ts';
import { flowOf } from './flow.ts';
import { flowAt, isComplete, renamed, restColumn, sameName, type Relation } from './relation.ts';
import { store } from './store.ts';

type Creation = Extract<Fact, { action: 'create' }>;
export type Declaration = Pick<Creation, 'kind'> & Partial<Pick<Creation, 'columns' | 'keys' | 'comment'>>;

/** Creates a table or a view, from what its statement declares and from the query that fills it, if there is one. */
export function createFrom(
  table: TableName,
  query: Relation | undefined,
  declaration: Declaration,
  context: Context,
): void {
  const { session, findings, dialect } = context;
  const { columns: declared = [], keys = [] } = declaration;
  const names = declared.map(({ name }) => name);
  let values = names.map((name) => ({ name, flow: flowOf() })) as Relation['columns'];
  if (query && dialect === 'mysql' && declaration.kind === 'table') {
    // MySQL adds the query's columns to the declared ones, matching them by name.
    values = [
      ...values.filter(({ name }) => !query.columns.some((each) => sameName(each.name, name))),
      ...query.columns,
    ];
  } else if (query && names.length > 0 && !isComplete(query.columns)) {
    values = names.map((name, at) => ({ name, flow: flowAt(query.columns, at, names.length) }));
  } else if (query) values = renamed(query.columns, names);

  const byName = new Map(declared.map((column) => [column.name, column]));
  const columns = values.flatMap(({ name }) => (name === undefined ? [] : [byName.get(name) ?? { name }]));
  const complete = columns.length === values.length && columns.length > 0;
  // A temporary view of files declares nothing, and yet has columns.
  if (values.length === 0) values = [restColumn(flowOf(), () => flowOf())];
  session.drop(table);
  session.define(table, complete ? columns.map(({ name }) => name) : undefined);
  store(table, values, query?.rows ?? flowOf(), context);
  if (!session.isTemporary(table))
    findings.facts.push({ action: 'create', table, ...declaration, columns, complete, keys });
}
