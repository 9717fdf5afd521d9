import type { TableName } from '@metaferry/core';

/** Stands in for a database or schema that the source does not state, since Secoda requires both. */
export const PLACEHOLDER = 'default';

export const fullName = ({ database = PLACEHOLDER, schema = PLACEHOLDER, table }: TableName) => ({
  database,
  schema,
  table,
});
