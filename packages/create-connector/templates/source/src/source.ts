import { defineSource, invalidRecord, readJsonLines } from '@metaferry/core';
import * as z from 'zod';
import { lineSchema, toTable } from './format.ts';

export const acmeSource = defineSource({
  name: 'acme',
  summary: 'Tables and columns from acme exports',
  options: z.object({
    database: z.string().min(1).optional().describe('The database that the tables are in, which an export leaves out.'),
  }),
  recognises: ({ head }) => /"format"\s*:\s*"acme"/.test(head),
  async *read({ files, options, invalid }) {
    for (const file of files) {
      for await (const { values, lines } of readJsonLines(file, { invalid })) {
        yield values.flatMap((value, index) => {
          const line = lineSchema.safeParse(value);
          if (line.success) return [toTable(line.data, options.database)];
          invalid(invalidRecord(line.error, { file: file.name, line: lines[index] }));
          return [];
        });
      }
    }
  },
});
