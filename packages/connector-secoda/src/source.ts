import { defineSource } from '@metaferry/core';
import * as z from 'zod';
import { layoutOf } from './layouts.ts';

export const secodaSource = defineSource({
  name: 'secoda',
  summary: "Secoda's resources and lineage JSONL, its upload CSV, or its API",
  options: z.object({}),
  recognises: (file) => layoutOf(file) !== undefined,
  async *read(context) {
    yield* (await import('./files.ts')).readFiles(context);
  },
});
