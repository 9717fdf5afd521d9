import { variableAt } from '../script/variables.ts';
import type { Items } from '../text/items.ts';
import type { Context } from './context.ts';
import { flowOf, type Flow } from './flow.ts';
import { allValues, fieldOf, flowAt, type Relation } from './relation.ts';

/** Gives a row to one record or cursor, or its columns to several variables. */
export function assignRow(names: readonly string[], { columns, rows }: Relation, { session }: Context): void {
  const fields = columns.map((column) => {
    const { rest, flow } = column;
    const find = (name: string) => flowOf(rest?.find(name) ?? flow, rows);
    return { ...column, flow: flowOf(flow, rows), rest: rest && { ...rest, find } };
  });
  for (const [at, name] of names.entries()) {
    session.assign(name, names.length === 1 ? { ...allValues(fields), fields } : flowAt(fields, at, names.length));
  }
}

/** Assigns an expression that holds no query, and so depends only on the variables that it names. */
export function assignValue(names: readonly string[], value: Items, context: Context): void {
  const inputs = mentioned(value, context);
  const [whole] = inputs;
  if (whole?.fields && value.length <= 2) assignRow(names, { columns: whole.fields, rows: flowOf() }, context);
  else for (const name of names) context.session.assign(name, { inputs });
}

function mentioned(items: Items, context: Context): Flow[] {
  return items.flatMap((item, at) => {
    if (item.items) return mentioned(item.items, context);
    if (item.kind !== 'word' || items[at - 1]?.key === '.') return [];
    const variable = context.session.variable(variableAt(items, items[at - 1]?.key === '@' ? at - 1 : at));
    const field = items[at + 1]?.key === '.' ? items[at + 2]?.text : undefined;
    return [field === undefined ? variable : fieldOf(variable, [field])];
  });
}
