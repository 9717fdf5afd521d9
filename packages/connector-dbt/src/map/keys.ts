import { type Column, displayName, type ForeignKey, type Table } from '@metaferry/core';
import { type Project, type Test, unquote } from '../project.ts';
import type { DbtConstraint, DbtNode } from '../schema.ts';
import type { Columns } from './columns.ts';
import { textsIn } from './details.ts';

/** Sets a table's keys from its constraints and, where those say nothing, from its tests. */
export function addKeys(table: Table, node: DbtNode, columns: Columns, tests: readonly Test[], project: Project): void {
  const constraints: DbtConstraint[] = [
    ...(node.constraints ?? []),
    ...Object.values(node.columns ?? {}).flatMap(
      ({ name, constraints: own }) => own?.map((one) => ({ ...one, columns: [name] })) ?? [],
    ),
  ];
  /** Nothing, unless every name is a column: a test can be on an expression. */
  const find = (names: readonly (string | undefined)[]): Column[][] => {
    const found = names.map((name) => columns.find(name));
    return found.length > 0 && found.every((column) => column !== undefined) ? [found] : [];
  };
  const constrained = (type: string) =>
    constraints.flatMap((one) => (one.type === type ? find(one.columns ?? []) : []));
  const tested = (kind: string) =>
    tests.flatMap((test) =>
      test.kind === kind && test.isBinding ? find(textsIn(test.column, test.arguments.combination_of_columns)) : [],
    );

  for (const column of constrained('not_null').flat()) column.nullable = false;
  const unique = new Map(
    [...constrained('unique'), ...tested('unique'), ...tested('unique_combination_of_columns')].map((key) => [
      JSON.stringify(namesOf(key)),
      key,
    ]),
  );
  if (unique.size > 0) (table.properties ??= {})['dbt.uniqueKeys'] = Array.from(unique.values(), namesOf);

  const filled = new Set([...constrained('not_null'), ...tested('not_null')].flat());
  const candidates = [...unique.values()].filter((key) => key.every((column) => filled.has(column)));
  const declared = constrained('primary_key');
  const primary = declared.length > 0 ? declared : candidates.length === 1 ? candidates : [];
  for (const column of primary.flat()) column.primaryKey = true;

  const references = [
    ...constraints.filter(({ type }) => type === 'foreign_key').map(referenceOf),
    ...tests
      .filter(({ kind }) => kind === 'relationships')
      .map(({ column, arguments: { to, field } }) => ({ name: undefined, from: [column], to, fields: textsIn(field) })),
  ];
  for (const { name, from, to, fields } of references) {
    const [own] = find(from);
    const target = project.tableNamed(to);
    if (own && target) {
      const key: ForeignKey = {
        ...(name && { name }),
        columns: namesOf(own),
        target,
        targetColumns: fields.map(unquote),
      };
      (table.foreignKeys ??= []).push(key);
    } else {
      project.warn({
        code: 'dbt-unmapped-key',
        message: `the reference from ${displayName(table.name)} (${from.join(', ')}) does not join columns of two tables, so it is no foreign key`,
        hint: 'This is expected for an expression or an ephemeral model.',
      });
    }
  }
}

const namesOf = (key: readonly Column[]) => key.map(({ name }) => name);

/** Before dbt 1.9 the target is SQL text: `sales.orders (id)`. */
function referenceOf({ name, columns, to, to_columns, expression }: DbtConstraint) {
  const [, table, list] = /^([^()]*)(?:\(([^()]*)\))?/.exec(expression ?? '')!;
  const fields = to ? (to_columns ?? []) : textsIn(list?.split(',').map((field) => field.trim()));
  return { name, from: columns ?? [], to: to || table, fields };
}
