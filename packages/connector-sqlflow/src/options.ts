import { secret } from '@metaferry/core';
import { httpOptions, httpUrl } from '@metaferry/http/options';
import * as z from 'zod';

export const sqlflowOptions = z.object({
  url: httpUrl()
    .optional()
    .describe('The base of the API, up to and including `gspLive_backend`, to pull a job in place of files.'),
  userId: z.string().min(1).optional().describe('The SQLFlow user who owns the job. Needed with `url`.'),
  secretKey: secret().optional().describe("The user's secret key. Leave it out for a server that has tokens off."),
  jobId: z.string().trim().min(1).optional().describe('The job to export. Needed with `url`.'),
  wait: z.number().min(0).default(600).describe('Seconds to wait for a job that is still running.'),
  ...httpOptions,
});

export type SqlflowOptions = z.output<typeof sqlflowOptions>;
