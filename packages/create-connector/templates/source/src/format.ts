import { type Table, tableName } from '@metaferry/core';
import * as z from 'zod';

/** One line of an export. Fields that are not listed are allowed, since the system may add more. */
export const lineSchema = z.looseObject({
  format: z.literal('acme'),
  schema: z.string().nullish(),
  table: z.string().min(1),
  comment: z.string().nullish(),
  columns: z.array(z.object({ name: z.string().min(1), type: z.string().nullish() })).default([]),
});

export function toTable(line: z.infer<typeof lineSchema>, database: string | undefined): Table {
  return {
    type: 'table',
    name: tableName({ database, schema: line.schema, table: line.table }),
    description: line.comment ?? undefined,
    columns: line.columns.map(({ name, type }, index) => ({ name, dataType: type ?? undefined, position: index + 1 })),
  };
}
