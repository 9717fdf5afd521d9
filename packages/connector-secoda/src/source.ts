import { defineSource } from '@metaferry/core';
import { layoutOf } from './layouts.ts';
import { sourceOptions } from './options.ts';

export const secodaSource = defineSource({
  name: 'secoda',
  summary: "Secoda's resources and lineage JSONL, its upload CSV, or its API",
  options: sourceOptions,
  recognises: (file) => layoutOf(file) !== undefined,
  async *read(context) {
    const { url } = context.options;
    yield* url ? (await import('./api/pull.ts')).pull(url, context) : (await import('./files.ts')).readFiles(context);
  },
  validate: async (context) => (await import('./validate.ts')).validateFiles(context),
  async check(context) {
    const { url } = context.options;
    if (url) await (await import('./api/pull.ts')).checkPull(url, context);
    else await (await import('./files.ts')).sortFiles(context);
  },
});
