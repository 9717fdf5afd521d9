import { labelKey } from '../script/declarations.ts';
import { variableAt } from '../script/variables.ts';
import type { Items } from '../text/items.ts';
import type { Context } from './context.ts';
import { flowOf, type Flow } from './flow.ts';
import { allValues, fieldOf, flowAt, knownColumn, restColumn, sameName, type Relation } from './relation.ts';

/** The value of a variable or of its field. The path may start with the label of the variable's routine or block. */
export function variableValue(path: readonly string[], { variables, session }: Context): Flow {
  const [head = '', ...fields] = unlabelled(path, variables);
  return fieldOf(session.variable(head), fields);
}

function unlabelled(path: readonly string[], variables: Context['variables']): readonly string[] {
  const [label = '', name] = path;
  return name !== undefined && variables?.has(labelKey(label)) && variables.has(name.toLowerCase())
    ? path.slice(1)
    : path;
}

/** Setting one field of a record leaves the others as they were. */
function assign(target: string, value: Flow, { variables, session }: Context): void {
  const [name = '', field] = unlabelled(target.split('.'), variables);
  if (field === undefined) return session.assign(name, value);
  const before = session.variable(name);
  const whole = flowOf(before, value);
  const fields =
    before.fields && knownColumn(before.fields, field)
      ? before.fields.map((column) => (sameName(column.name, field) ? { ...column, flow: value } : column))
      : [restColumn(whole, (each) => (sameName(each, field) ? value : fieldOf(before, [each])))];
  session.assign(name, { ...whole, fields });
}

/** Gives a row to one record or cursor, or its columns to several variables. */
export function assignRow(names: readonly string[], { columns, rows }: Relation, context: Context): void {
  const fields = columns.map((column) => {
    const { rest, flow } = column;
    const find = (name: string) => flowOf(rest?.find(name) ?? flow, rows);
    return { ...column, flow: flowOf(flow, rows), rest: rest && { ...rest, find } };
  });
  for (const [at, name] of names.entries()) {
    const value = names.length === 1 ? { ...allValues(fields), fields } : flowAt(fields, at, names.length);
    assign(name, value, context);
  }
}

/** Assigns an expression that holds no query, and so depends only on the variables that it names. */
export function assignValue(names: readonly string[], value: Items, context: Context): void {
  const inputs = mentioned(value, context);
  const [whole] = inputs;
  if (whole?.fields && value.length <= 2) assignRow(names, { columns: whole.fields, rows: flowOf() }, context);
  else for (const name of names) assign(name, { inputs }, context);
}

function mentioned(items: Items, context: Context): Flow[] {
  return items.flatMap((item, at) => {
    if (item.items) return mentioned(item.items, context);
    if ((item.kind !== 'word' && item.kind !== 'name') || items[at - 1]?.key === '.') return [];
    const name = variableAt(items, items[at - 1]?.key === '@' ? at - 1 : at);
    return [variableValue(items[at + 1]?.key === '.' ? [name, variableAt(items, at + 2)] : [name], context)];
  });
}
