import { describeRef, readAll } from '@metaferry/core';
import { folderWith } from '@metaferry/testkit';
import { expect, test } from 'vitest';
import { sqlSource } from '../src/index.ts';

const BASE = 'CREATE TABLE s (a int, b int)';

async function lineage(files: Record<string, string>) {
  const source = { use: sqlSource, with: { path: '.', dialect: 'postgres' } };
  const { records, report } = await readAll({ sources: [source], baseDirectory: folderWith(files) });
  const edges = records
    .filter((record) => record.type === 'edge')
    .map(({ from, kind, to }) => `${describeRef(from)} ${kind === 'direct' ? '>' : '~'} ${describeRef(to)}`);
  return [...edges.toSorted(), ...report.warnings.map(({ code }) => code)].join('; ');
}

const HISTORIES: [title: string, steps: string[], expected: string][] = [
  ['a dropped view has no lineage', ['CREATE VIEW v AS SELECT a FROM s', 'DROP VIEW v'], ''],
  [
    'a replaced view has only that of its last query',
    ['CREATE VIEW v AS SELECT a AS x FROM s', 'CREATE OR REPLACE VIEW v AS SELECT b AS x FROM s'],
    's > v; s.b > v.x',
  ],
  [
    'a view goes on reading one that is dropped and made again',
    [
      'CREATE VIEW v AS SELECT a FROM s; CREATE VIEW w AS SELECT a FROM v',
      'DROP VIEW v',
      'CREATE VIEW v AS SELECT b AS a FROM s',
    ],
    's > v; s.b > v.a; v > w; v.a > w.a',
  ],
  [
    'lineage follows renamed tables and columns',
    [
      'CREATE TABLE t AS SELECT a FROM s',
      'ALTER TABLE t RENAME TO u',
      'ALTER TABLE u RENAME a TO x; ALTER TABLE s RENAME a TO y',
    ],
    's > u; s.y > u.x',
  ],
  [
    'a star covers the columns of its day',
    ['CREATE TABLE t AS SELECT * FROM s', 'ALTER TABLE s ADD c int; ALTER TABLE s DROP b'],
    's > t; s.a > t.a',
  ],
  [
    'a work table that is dropped is traced through',
    ['CREATE TABLE w AS SELECT a FROM s WHERE b > 0; CREATE TABLE t AS SELECT a AS x FROM w', 'DROP TABLE w'],
    's > t; s.a > t.x; s.b ~ t',
  ],
  [
    'a table that is rebuilt is not its own source, and its views stay on it',
    [
      'CREATE VIEW v AS SELECT a FROM s; CREATE TABLE fresh AS SELECT * FROM s',
      'ALTER TABLE s RENAME TO stale; ALTER TABLE fresh RENAME TO s; DROP TABLE stale',
    ],
    's > v; s.a > v.a',
  ],
];

test.for(HISTORIES)('%s, in migrations and in one script', async ([, steps, expected]) => {
  const all = [BASE, ...steps];
  expect(await lineage(Object.fromEntries(all.map((sql, at) => [`V${at + 1}__step.sql`, sql])))).toBe(expected);
  expect(await lineage({ 'all.sql': all.join(';\n') })).toBe(expected);
});

test('routines that each rebuild one table all keep their lineage', async () => {
  const routine = (column: string) =>
    `CREATE PROCEDURE p${column}() AS $$ DROP TABLE t; CREATE TABLE t AS SELECT ${column} AS x FROM s $$`;
  expect(await lineage({ 'all.sql': [BASE, routine('a'), routine('b')].join(';') })).toBe(
    's > t; s.a > t.x; s.b > t.x',
  );
});

test('a job that drops a table which it did not make keeps its lineage from that table', async () => {
  const job = 'CREATE TABLE t AS SELECT a FROM s; DROP TABLE s';
  expect(await lineage({ 'schema.sql': BASE, 'job.sql': job })).toBe('s > t; s.a > t.a');
});
