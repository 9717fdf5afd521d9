import { defineSource } from '@metaferry/core';
import * as z from 'zod';
import { artifactOf, isProjectFile } from './recognise.ts';

export const dbtSource = defineSource({
  name: 'dbt',
  summary: 'dbt artifacts: models, sources, exposures, lineage, runs and test results',
  options: z.object({}),
  ignoresCase: true,
  listsSomeColumns: true,
  recognises: (file) => artifactOf(file.head) !== undefined || isProjectFile(file),
  async *read(context) {
    const { readArtifacts } = await import('./read.ts');
    yield* readArtifacts(context);
  },
});

export default [dbtSource];
