import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { folderWith, testSource } from '@metaferry/testkit';
import { expect, test } from 'vitest';
import { dbtSource } from '../src/index.ts';
import { catalog, manifest, model, node, readFiles, readPath, relation, runResults, source } from './artifacts.ts';

const MANIFEST = manifest(source('a'), model('b', 'select id from raw.a', ['source.shop.a']));
const TARGET = {
  'manifest.json': MANIFEST,
  'catalog.json': catalog({
    'source.shop.a': relation('raw', 'a', ['id']),
    'model.shop.b': relation('app', 'b', ['id']),
  }),
  'run_results.json': runResults('run', [{ unique_id: 'model.shop.b', status: 'success' }]),
};
const EDGES = ['db.raw.a -> db.app.b', 'db.raw.a.id -> db.app.b.id'];
const childMap = Object.fromEntries(Array.from({ length: 5000 }, (_, index) => [`model.shop.m${index}`, []]));

testSource(dbtSource, { files: TARGET });

test.each(
  Object.entries({
    'a byte order mark and CRLF': `\uFEFF${MANIFEST.replaceAll('\n', '\r\n')}`,
    'UTF-16': Buffer.from(`\uFEFF${MANIFEST}`, 'utf16le'),
    gzip: gzipSync(MANIFEST),
    'its metadata far down': JSON.stringify({ child_map: childMap, ...JSON.parse(MANIFEST) }),
  }),
)('a manifest with %s, under any name, gives the same lineage', async (_, content) => {
  const { edges, warnings } = await readFiles({ prod: content, 'catalog.json': TARGET['catalog.json'] });
  expect([edges, warnings]).toEqual([EDGES, []]);
});

const OTHERS = {
  'dbt_project.yml': 'name: shop\n',
  'models/plain.sql': 'select 1\n',
  'marts/b.sql': "select id from {{ source('erp', 'a') }}\n",
  'seeds/rates.csv': 'code,rate\nEUR,1\n',
  'target/compiled/shop/models/b.sql': 'select id from raw.a\n',
  'target/run/shop/models/b.sql': 'create table app.b__dbt_tmp as (select id from raw.a)\n',
  'target/semantic_manifest.json': '{"semantic_models":[]}',
  'dbt_packages/other/docs/manifest.json': manifest(node('seed', 'theirs')),
};
const PROJECT = {
  ...OTHERS,
  ...Object.fromEntries(Object.entries(TARGET).map(([name, text]) => [`target/${name}`, text])),
};

test.each(['.', 'target'])(
  "in a project, the folder %s gives the project's own artifacts and nothing else",
  async (path) => {
    const { edges, tables, warnings, report } = await readPath(join(folderWith(PROJECT), path));
    expect([edges, tables.length, warnings]).toEqual([EDGES, 2, []]);
    expect(report.notes).toEqual([expect.stringContaining('only its artifacts are read')]);
  },
);

test("a project's SQL is claimed so that no other source reads it, and scripts beside it are not", () => {
  const files = { ...PROJECT, 'migrations/1.sql': 'create table t (a int)' };
  const folder = folderWith(files);
  const unclaimed = Object.entries(files).filter(
    ([name, head]) => !dbtSource.recognises!({ name: join(folder, name), head }),
  );
  expect(unclaimed.map(([name]) => name)).toEqual(['dbt_project.yml', 'migrations/1.sql']);
});

test('a template outside any project is left to other sources', () => {
  const head = OTHERS['marts/b.sql'];
  expect(dbtSource.recognises!({ name: join(folderWith({ 'b.sql': head }), 'b.sql'), head })).toBe(false);
});

test('each manifest has the artifacts of its own folder, and those that lie apart', async () => {
  const { table, records } = await readFiles({
    'prod/manifest.json': MANIFEST,
    'prod/catalog.json': TARGET['catalog.json'],
    'test/manifest.json': manifest(model('b', 'select 1', [], { alias: 'b_test' })),
    'test/run_results.json': TARGET['run_results.json'],
  });
  expect([table('b').columns?.length, table('b_test').columns]).toEqual([1, undefined]);
  expect(records.filter(({ type }) => type === 'event')).toMatchObject([{ on: { name: { table: 'b_test' } } }]);
  const history = await readFiles({ 'manifest.json': MANIFEST, 'runs/1.json': TARGET['run_results.json'] });
  expect(history.report.catalog.event).toBe(1);
});

test.each([
  [TARGET['catalog.json'], 'belongs to a dbt project, but the input has no manifest.json'],
  ['{"city":"Oslo"}', "is not dbt's manifest.json, catalog.json or run_results.json"],
  [MANIFEST.replace('"name": "b"', '"name": 5'), 'file:9: name: expected string, received number'],
  [JSON.stringify({ ...JSON.parse(MANIFEST), nodes: undefined }), 'nodes: expected'],
  [JSON.stringify({ ...JSON.parse(MANIFEST), nodes: [] }), 'nodes: expected object, received array'],
])('%# a wrong file is refused with its cause', async (file, message) => {
  await expect(readPath(join(folderWith({ file }), 'file'))).rejects.toThrow(message);
});

test('a manifest from before dbt 1.7 is read, with a warning', async () => {
  const { edges, warnings } = await readFiles({ ...TARGET, 'manifest.json': MANIFEST.replace('v12', 'v9') });
  expect([edges, warnings]).toEqual([EDGES, ['dbt-old-version']]);
});
