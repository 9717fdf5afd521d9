import { defineSource } from '@metaferry/core';
import * as z from 'zod';

const options = z.strictObject({
  dialect: z
    .string()
    .optional()
    .describe(
      'postgres, snowflake, bigquery, tsql, mysql, oracle, spark, databricks, redshift, duckdb, hive, trino, teradata, ' +
        'sqlite or generic. By default each file is judged by its syntax.',
    ),
});
export type SqlOptions = z.output<typeof options>;

const SQL_NAME = /\.(?:sql|ddl|hql)(?:\.gz)?$/i;
const COMMENTS = /--.*|\/\*[^]*?\*\//g;
/** Whole phrases, since prose can start with "Create", "Update" or "Select" too. */
const SQL_OPENING = new RegExp(
  String.raw`^\s*(?:${[
    String.raw`create\s+(?:\w+\s+){0,4}(?:table|view)\s+(?:if\s+not\s+exists\s+)?[^\s(]+\s*(?:\(|as\s+(?:select|with|\())`,
    String.raw`insert\s+into\s+[^\s(]+\s*(?:\(|select\b|values\b)`,
    String.raw`merge\s+into\s+\S+(?:\s+\w+){0,2}\s+using\b`,
    String.raw`with\s+(?:recursive\s+)?\w+\s+as\s*\(\s*select\b`,
    String.raw`drop\s+(?:table|view)\s+if\s+exists\b`,
  ].join('|')})`,
  'i',
);

export const sqlSource = defineSource({
  name: 'sql',
  summary: 'SQL files: tables and keys from DDL, and lineage from views and scripts',
  options,
  recognises: ({ name, head }) => SQL_NAME.test(name) || SQL_OPENING.test(head.replaceAll(COMMENTS, ' ')),
  async *read(context) {
    const { readSqlFiles } = await import('./read.ts');
    yield* readSqlFiles(context);
  },
});
