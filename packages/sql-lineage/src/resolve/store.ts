import type { TableName } from '../analysis.ts';
import type { Context } from './context.ts';
import type { Delivery } from './findings.ts';
import { flowOf, type Flow } from './flow.ts';
import { columnsNamed, possibleColumn, restColumn, type Column } from './relation.ts';

/** Writes values into a table. A lasting one gets edges; a temporary one keeps them, with what it already holds. */
export function store(table: TableName, values: readonly Delivery[], rows: Flow, { session, findings }: Context): void {
  if (!session.isTemporary(table)) return findings.deliver(table, values, rows);
  const before = session.contents(table) ?? { columns: [], rows: flowOf() };
  const added = Map.groupBy(values, ({ name }) => (name === undefined ? name : columnsNamed(before.columns, name)[0]));
  const unknown = values.filter(({ rest }) => rest);
  const kept = before.columns.map((column): Column => {
    const { name, flow, rest } = column;
    const flows = added.get(column)?.map((value) => value.flow) ?? [];
    if (rest && unknown.length > 0)
      return restColumn(flow, (each) => both(rest.find(each), possibleColumn(unknown, each)));
    if (name !== undefined && unknown.length > 0) flows.push(possibleColumn(unknown, name) ?? flowOf());
    return flows.length > 0 ? { name, flow: flowOf(flow, ...flows) } : column;
  });
  const fresh = (added.get(undefined) ?? [])
    .filter(({ rest }) => !rest || before.columns.length === 0)
    .map(({ name, flow, rest }) => ({
      name,
      rest,
      flow: (name && both(possibleColumn(before.columns, name), flow)) || flow,
    }));
  session.fill(table, { columns: [...kept, ...fresh], rows: flowOf(before.rows, rows) });
}

function both(first: Flow | undefined, second: Flow | undefined): Flow | undefined {
  return first && second ? flowOf(first, second) : (first ?? second);
}
