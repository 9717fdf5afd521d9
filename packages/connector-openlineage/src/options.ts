import { secret } from '@metaferry/core';
import { httpOptions, httpUrl } from '@metaferry/http/options';
import * as z from 'zod';
import { DEFAULT_NAMESPACE } from './format/names.ts';

export const sinkOptions = z.object({
  namespace: z
    .string()
    .min(1)
    .default(DEFAULT_NAMESPACE)
    .describe('The namespace of tables that have no instance, such as postgres://db.example.com:5432.'),
  events: z
    .enum(['run', 'static'])
    .default('run')
    .describe(
      'How the catalog is described: by run events, or by the dataset and job events that fewer consumers take.',
    ),
  url: httpUrl().optional().describe('Post each event to this endpoint. A bare host stands for its /api/v1/lineage.'),
  token: secret().optional().describe('A bearer token for `url`.'),
  ...httpOptions,
});
export type SinkOptions = z.output<typeof sinkOptions>;
