import { type Column, type ForeignKey, type Table, tableName } from '@metaferry/core';
import type { KeyDefinition, TableName } from '@metaferry/sql-lineage';
import { columnNamed, type TableState } from './table-state.ts';

const catalogName = ({ server, ...parts }: TableName) => tableName({ instance: server, ...parts });

const primaryKeyOf = (table: TableState | undefined): readonly string[] =>
  table?.keys.findLast(({ kind }) => kind === 'primary')?.columns ?? [];

/** `find` gives the table that a foreign key refers to. */
export function toTable(state: TableState, find: (name: TableName) => TableState | undefined): Table {
  const { kind, comment, statements, keys } = state;
  const foreignKeys = keys.flatMap((key) => toForeignKey(key, find));
  const uniqueKeys = keys.filter((key) => key.kind === 'unique').map((key) => [...key.columns]);
  return {
    type: 'table',
    name: catalogName(state.name),
    ...(kind && { kind }),
    ...(comment !== undefined && { description: comment }),
    ...(statements.length > 0 && { definition: statements.join(';\n'), dialect: state.origin.dialect }),
    ...(uniqueKeys.length > 0 && { properties: { uniqueKeys } }),
    columns: toColumns(state),
    ...(foreignKeys.length > 0 && { foreignKeys }),
  };
}

function toColumns(state: TableState): Column[] {
  const keyNames = primaryKeyOf(state);
  const keyColumns = new Set(keyNames.map((name) => columnNamed(state, name)));
  const columns = state.columns.map((definition, index): Column => {
    const { name, type, comment } = definition;
    const isKey = keyColumns.has(definition);
    // Only a declared column says, by its silence, that it takes nulls and is no key.
    const isDeclared = state.kind === 'table' && type !== undefined;
    const nullable = isKey ? false : (definition.nullable ?? (isDeclared || undefined));
    return {
      name,
      ...(type !== undefined && { dataType: type }),
      ...(nullable !== undefined && { nullable }),
      ...((isKey || isDeclared) && { primaryKey: isKey }),
      ...(state.complete && { position: index + 1 }),
      ...(comment !== undefined && { description: comment }),
      ...(definition.default !== undefined && { properties: { default: definition.default } }),
    };
  });
  const unlisted = state.complete ? [] : keyNames.filter((name) => !columnNamed(state, name));
  return [...columns, ...unlisted.map((name) => ({ name, primaryKey: true }))];
}

function toForeignKey(key: KeyDefinition, find: (name: TableName) => TableState | undefined): ForeignKey[] {
  const { name, columns, references } = key;
  if (!references) return [];
  const target = find(references.table);
  const targetColumns = references.columns.length > 0 ? references.columns : primaryKeyOf(target);
  return [
    {
      ...(name !== undefined && { name }),
      columns: [...columns],
      target: catalogName(target?.name ?? references.table),
      targetColumns: targetColumns.length === columns.length ? [...targetColumns] : [],
    },
  ];
}
