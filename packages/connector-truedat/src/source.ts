import { defineSource } from '@metaferry/core';
import * as z from 'zod';
import { findLayout } from './format/layouts.ts';

export const truedatSource = defineSource({
  name: 'truedat',
  summary: 'Truedat structures, fields, relations and lineage files',
  options: z.strictObject({}),
  recognises: ({ head }) => findLayout(head) !== undefined,
  async *read(context) {
    const { readFiles } = await import('./read/files.ts');
    yield* readFiles(context.files, context);
  },
});
