import { defineSource } from '@metaferry/core';
import { options } from './options.ts';

export const postgresSource = defineSource({
  name: 'postgres',
  summary: 'A live PostgreSQL database: tables, views, routines, roles and grants, and its query log',
  options,
  async *read(context) {
    const { readPostgres } = await import('./read.ts');
    yield* readPostgres(context);
  },
  async check(context) {
    const { checkPostgres } = await import('./read.ts');
    await checkPostgres(context);
  },
});
