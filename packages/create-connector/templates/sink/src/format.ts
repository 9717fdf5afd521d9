import { type Carries, columnPath, displayName, dottedId, type Table } from '@metaferry/core';

/** What `toLine` keeps. The pipeline reports everything else as dropped. */
export const carries: Carries = {
  table: { name: true, description: true },
  column: { name: true, within: true, dataType: true },
};

export const toLine = ({ name, description, columns = [] }: Table) => ({
  table: displayName(name),
  comment: description,
  columns: columns.map((column) => ({ name: dottedId(columnPath(column)), type: column.dataType })),
});
