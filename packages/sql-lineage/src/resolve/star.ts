import { Failure } from '../failure.ts';
import { partsOf } from '../rewrite/render.ts';
import { nameOf, type Body, type Node } from '../syntax.ts';
import type { Flow } from './flow.ts';
import { isComplete, requiredColumn, restColumn, sameName, unknownColumns, without, type Column } from './relation.ts';
import type { Scope } from './scope.ts';

/** Stars over self-joins double the columns at each step. No database allows a tenth of this. */
const mostColumns = 100_000;

export function starColumns(
  { table, except, replace, rename }: Body<'star'>,
  scope: Scope,
  valueOf: (node: Node, scope: Scope) => Flow,
): readonly Column[] {
  let columns = table ? qualifiedColumns(partsOf(table.name), scope) : scope.columns;
  if (columns.length > mostColumns) throw new Failure('too-complex', 'A star stands for too many columns');
  if (except)
    columns = without(
      columns,
      except.map((name) => partsOf(name.name).at(-1) ?? ''),
    );
  for (const { this: value, alias } of replace ?? []) {
    columns = replaced(columns, nameOf(alias), { name: nameOf(alias), flow: valueOf(value, scope) });
  }
  for (const [from, to] of rename ?? []) {
    columns = replaced(columns, nameOf(from), { name: nameOf(to), flow: requiredColumn(columns, nameOf(from)) });
  }
  return columns;
}

/** The columns of `value.*`, for a struct or a row. */
export function fieldColumns(value: Flow, owner: string): readonly Column[] {
  if (value.fields) return value.fields;
  // A record that no table fills, such as a trigger function's NEW, has no lineage to lose.
  if (value.inputs.length === 0 && !value.column && !value.problem) return [restColumn(value, () => value)];
  const unknown = unknownColumns(owner, () => value);
  return [{ ...unknown, flow: { inputs: [unknown.flow, value] } }];
}

/** The known columns whose names match, for `* ILIKE` and `COLUMNS()`. */
export function matchingColumns(pattern: RegExp, { columns }: Scope): Column[] {
  return columns.filter(({ name, rest }) => rest || pattern.test(name ?? ''));
}

function qualifiedColumns(qualifier: readonly string[], scope: Scope): readonly Column[] {
  const source = scope.source(qualifier) ?? scope.source(qualifier, true);
  if (source && !(source.element && scope.context.rules.structs)) return source.columns;
  return fieldColumns(source?.element ?? scope.reference(qualifier), qualifier.join('.'));
}

function replaced(columns: readonly Column[], name: string, column: Column): readonly Column[] {
  const at = columns.findIndex((each) => sameName(each.name, name));
  if (at >= 0 || isComplete(columns)) return at < 0 ? columns : columns.with(at, column);
  // Its place among the unknown columns is unknown too, so it goes between two lots of them.
  const others = without(columns, [name]);
  return [...others, column, unknownColumns('a star', () => undefined)];
}
