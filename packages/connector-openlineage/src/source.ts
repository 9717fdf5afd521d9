import { defineSource } from '@metaferry/core';
import * as z from 'zod';

const EVENT_TIME = /"eventTime"\s*:\s*"/;
const EVENT_PART = /"(?:runId|namespace)"\s*:\s*"/;
// Large facets can push the keys above out of the head of a file.
const SPECIFICATION = /"_?schemaURL"\s*:\s*"[^"]*openlineage/i;

export const openlineageSource = defineSource({
  name: 'openlineage',
  summary: 'OpenLineage events: datasets, jobs, runs, lineage and quality',
  options: z.object({}),
  recognises: ({ head }) =>
    /^\s*[[{]/.test(head) && ((EVENT_TIME.test(head) && EVENT_PART.test(head)) || SPECIFICATION.test(head)),
  async *read(context) {
    yield* (await import('./read/read.ts')).readEvents(context);
  },
});
