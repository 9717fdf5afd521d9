import { defineSource } from '@metaferry/core';
import { layoutOf } from './layouts.ts';
import { sourceOptions } from './options.ts';

export const secodaSource = defineSource({
  name: 'secoda',
  summary: "Secoda's resources and lineage JSONL, its upload CSV, or its API",
  options: sourceOptions,
  recognises: (file) => layoutOf(file) !== undefined,
  async *read(context) {
    if (context.files.length > 0) yield* (await import('./files.ts')).readFiles(context);
    if (context.options.url) yield* (await import('./api/pull.ts')).pull(context.options.url, context);
  },
  validate: async (context) => (await import('./validate.ts')).validateFiles(context),
  async check(context) {
    if (context.files.length > 0) await (await import('./files.ts')).sortFiles(context);
    if (context.options.url) await (await import('./api/pull.ts')).checkPull(context.options.url, context);
  },
});
