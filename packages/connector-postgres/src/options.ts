import { secret } from '@metaferry/core';
import * as z from 'zod';

export const options = z.strictObject({
  url: secret()
    .optional()
    .describe('Like postgres://user:password@host:5432/database?sslmode=verify-full. PG* variables fill in the rest.'),
  logs: z
    .string()
    .min(1)
    .optional()
    .describe("A file, folder or glob of the server's csvlog or jsonlog files, to read the query log from."),
  logTimezone: z
    .string()
    .min(1)
    .optional()
    .describe("The zone of the times in the log, like Europe/Paris. By default, the server's log_timezone."),
  maskLiterals: z.boolean().default(true).describe('Removes literals and comments from logged statements.'),
  includeSystem: z.boolean().default(false).describe('Also reads pg_catalog, information_schema and the pg_ roles.'),
  includeExtensions: z.boolean().default(false).describe('Also reads the objects that extensions own.'),
});

export type PostgresOptions = z.output<typeof options>;
