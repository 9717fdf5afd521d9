import { defineSource } from '@metaferry/core';
import { findLayout, isJsonLoad } from './format/layouts.ts';
import { sourceOptions } from './options.ts';

export const truedatSource = defineSource({
  name: 'truedat',
  summary: 'Truedat structures, fields, relations and lineage files, or the structures on a server',
  options: sourceOptions,
  recognises: ({ head }) => isJsonLoad(head) || findLayout(head) !== undefined,
  async *read(context) {
    if (context.options.url === undefined) yield* (await import('./read/files.ts')).readFiles(context.files, context);
    else yield* (await import('./api/pull.ts')).pull(context);
  },
  async validate(context) {
    await (await import('./validate/files.ts')).validateFiles(context.files, context);
  },
  async check(context) {
    await (await import('./api/pull.ts')).checkPull(context);
  },
});
