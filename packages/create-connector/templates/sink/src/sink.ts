import { defineSink } from '@metaferry/core';
import * as z from 'zod';
import { carries, toLine } from './format.ts';

export const acmeSink = defineSink({
  name: 'acme',
  summary: 'Tables and columns as a load file for acme',
  options: z.object({
    fileName: z.string().min(1).default('tables.jsonl').describe('The name of the file in the output folder.'),
  }),
  carries,
  async write(batches, { options, createFile }) {
    const file = createFile(options.fileName);
    for await (const batch of batches) {
      const lines = batch.filter((record) => record.type === 'table').map(toLine);
      await file.write(lines.map((line) => `${JSON.stringify(line)}\n`).join(''), lines.length);
    }
  },
});
