import { defineSource } from '@metaferry/core';
import { sqlflowOptions } from './options.ts';
import { layoutOf } from './read/layout.ts';

export const sqlflowSource = defineSource({
  name: 'sqlflow',
  summary: 'Gudu SQLFlow lineage: JSON, XML and CSV exports, or a job on a SQLFlow server',
  options: sqlflowOptions,
  ignoresCase: true,
  recognises: ({ head }) => layoutOf(head) !== undefined,
  async *read(context) {
    const { readExport } = await import('./read/export.ts');
    for (const file of context.files) yield* readExport(file, context);
    if (context.options.url) yield* (await import('./api.ts')).pullJob(context);
  },
  check: async (context) => (await import('./api.ts')).checkJob(context),
});

export default [sqlflowSource];
