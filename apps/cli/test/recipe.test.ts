import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, folderWith } from '@metaferry/testkit';
import { describe, expect, test } from 'vitest';
import { lines, metaferry, model, tables } from './metaferry.ts';

const SOURCES = 'sources:\n  - { use: jsonl, with: { path: in.jsonl } }\n';
const SINKS = 'sinks:\n  - { use: jsonl, with: { out: out } }\n';
const project = (recipe, files = {}) =>
  folderWith({ 'metaferry.yaml': recipe, 'in.jsonl': model(tables(30)), ...files });

/** A plugin file with one source, whose `read` has this body. */
const plugin = (body, members = '') => `
  import { defineSource } from '${import.meta.resolve('../../../packages/core/src/index.ts')}';
  import * as z from '${import.meta.resolve('../../../packages/core/node_modules/zod/index.js')}';
  const options = z.strictObject({ key: z.string().optional(), count: z.int().default(1) });
  export default { ...defineSource({ name: 'mine', summary: 'Mine', options, async *read({ options, warn }) { ${body} } }), ${members} };`;
const ONE_USER = "yield [{ type: 'user', name: `user-${options.count}` }];";

test('init, check and run work together, and paths are relative to the recipe', async () => {
  const folder = folderWith({ 'nightly/exports/in.jsonl': model(tables(1)) });
  const nightly = join(folder, 'nightly');
  expect((await metaferry(nightly, 'init exports')).code).toBe(0);
  expect((await metaferry(nightly, 'init')).stderr).toBe(
    lines('error: metaferry.yaml: exists already', '  Edit it, or move it away.'),
  );
  expect((await metaferry(folder, 'check nightly/metaferry.yaml')).stdout).toBe(
    lines('ok  source  jsonl', 'ok  sink    kada', 'ok  state   .metaferry'),
  );
  expect(readdirSync(nightly)).toEqual(['exports', 'metaferry.schema.json', 'metaferry.yaml']);
  expect((await metaferry(folder, 'run nightly/metaferry.yaml')).stdout).toContain(
    '  nightly/out/kada/COLUMNS_20260101000000.csv  1 row\n',
  );
  expect(readdirSync(nightly)).toEqual(['.metaferry', 'exports', 'metaferry.schema.json', 'metaferry.yaml', 'out']);
});

test('check tries every source and sink, and says which fail', async () => {
  const folder = project(`${SOURCES}  - { use: secoda, with: { path: gone } }\n${SINKS}`, { out: 'a file' });
  expect(await metaferry(folder, 'check')).toEqual({
    code: 1,
    stdout: lines(
      'ok      source  jsonl',
      'FAILED  source  secoda',
      'FAILED  sink    jsonl',
      'ok      state   .metaferry',
    ),
    stderr: lines(
      'error: gone: no such file or folder',
      '  Check the path.',
      'error: out: cannot be a folder, since a file is in its way',
      '  Choose another.',
    ),
  });
});

test("two recipes that share the default state do not hold back each other's activity", async () => {
  const recipe = (name) =>
    `{ sources: [{ use: jsonl, with: { path: ${name}.jsonl } }], sinks: [{ use: jsonl, with: { out: ${name} } }] }`;
  const log = (time) => model([{ type: 'query', sql: 'select 1', time }]);
  const folder = folderWith({
    'east.yaml': recipe('east'),
    'east.jsonl': log('2025-06-02T00:00:00Z'),
    'west.yaml': recipe('west'),
    'west.jsonl': log('2025-06-01T00:00:00Z'),
  });
  const heldBack = async (name) => JSON.parse((await metaferry(folder, `run ${name}.yaml --json`)).stdout).notes;
  expect([await heldBack('east'), await heldBack('west'), await heldBack('east')]).toEqual([
    [],
    [],
    ['left out of the sink jsonl, which has had them or later ones: 1 query'],
  ]);
});

test('a short export exits 3 until its removals are allowed, and a dry run shows the plan', async () => {
  const folder = project(SOURCES + SINKS);
  await metaferry(folder, 'run');
  writeFileSync(join(folder, 'in.jsonl'), model(tables(29)));
  expect((await metaferry(folder, 'run --dry-run')).stdout).toContain(
    lines(
      'Changes since the last run',
      '  removed  1 table, 1 column',
      '  - table db.s.t29',
      'Would write jsonl to out',
    ),
  );
  writeFileSync(join(folder, 'in.jsonl'), model(tables(10)));
  const before = filesIn(folder);
  const refused = await metaferry(folder, 'run --json');
  expect([refused.code, JSON.parse(refused.stdout)]).toMatchObject([
    3,
    { status: 'refused', changes: { removed: { table: 20, column: 20 } } },
  ]);
  expect(filesIn(folder)).toEqual(before);
  expect((await metaferry(folder, 'run --allow-removals')).code).toBe(0);
  expect(filesIn(folder)['out/catalog.jsonl'].split('\n')).toHaveLength(12);
});

test.each([
  [`${SOURCES}${SINKS}stat: x`, '5:1: stat: is not a known key', 'Did you mean "state"?'],
  [`${SOURCES}${SINKS}guard: { percnt: 5 }`, '5:10: guard.percnt: is not a known key', 'Did you mean "percent"?'],
  [
    SOURCES.replace('jsonl,', 'secda,') + SINKS,
    '2:7: sources[0].use: there is no source named "secda"',
    'Did you mean "secoda"?',
  ],
  [
    SOURCES + SINKS.replace('out:', 'ot:'),
    '4:27: sinks[0].with.ot: the sink jsonl has no such option',
    'Did you mean "out"?',
  ],
  [
    SOURCES.replace('in.jsonl', '"${UNSET}"') + SINKS,
    '2:27: sources[0].with.path: the environment variable UNSET is not set',
    'Set it where metaferry runs.',
  ],
  [`${SOURCES}${SINKS}sinks: []`, '5:1: not valid YAML (a key is repeated)', 'Join the two into one.'],
  [
    `${SOURCES}${SINKS}state: a: b`,
    '5:8: not valid YAML (Nested mappings are not allowed in compact mappings)',
    'Indent with spaces, and quote a value that holds ${VAR}, a colon or a leading *.',
  ],
  [`sources: [{ use: jsonl, path: a }]\n${SINKS}`, '1:25: sources[0].path: is not a known key', 'Put it under "with".'],
  [`sources: [{ use: jsonl }]\n${SINKS}`, '1:11: sources[0].with: the source jsonl needs the option path'],
  [
    `${SOURCES}sinks: [{ use: jsonl }]`,
    '3:9: sinks[0].with: the sink jsonl has no folder to write to',
    'Pass --out, or set out in the recipe.',
  ],
  [`${SOURCES}${SINKS}state: ~/state`, '5:1: state: starts with ~, which only a shell expands; write ${HOME}'],
  [
    `${SOURCES}${SINKS}filters: { exclude: [{ name: 1 }] }`,
    '5:24: filters.exclude[0].name: expected string, received number',
  ],
  [SOURCES, '1:1: sinks: is required'],
])('a mistake in a recipe is shown at its line and column (%#)', async (recipe, message, ...hint) => {
  const stderr = lines(`error: metaferry.yaml:${message}`, ...hint.map((text) => `  ${text}`));
  expect(await metaferry(project(recipe), 'run')).toEqual({ code: 2, stdout: '', stderr });
});

test('a section whose lines are all commented out is left out', async () => {
  const folder = project(`${SOURCES}${SINKS}transforms:\nfilters:\n  exclude:\n    # - t1\n`);
  expect(JSON.parse((await metaferry(folder, 'run --json')).stdout).catalog).toEqual({ table: 30, column: 30 });
});

test('values from the environment and from files work, and appear in no message, report or state', async () => {
  const sources = 'sources:\n  - { use: mine, with: { key: "${TOKEN} ${file:key.txt}", count: "${COUNT}" } }\n';
  const body = `if (process.env.FAIL) throw new Error(options.key); warn({ code: 'odd', message: options.key }); ${ONE_USER}`;
  const folder = project(`plugins: [./mine.mjs]\n${sources}${SINKS}`, {
    'mine.mjs': plugin(body),
    'key.txt': 'from-a-file\n',
  });
  const env = { TOKEN: 'from-the-env', COUNT: '7' };
  const done = await metaferry(folder, 'run --json', { env });
  expect(JSON.parse(done.stdout).warnings[0].samples[0].message).toBe('${TOKEN} ${file:key.txt}');
  expect(filesIn(folder)['out/catalog.jsonl']).toBe(model([{ type: 'user', name: 'user-7' }]));
  expect(JSON.stringify([done, filesIn(join(folder, '.metaferry'))])).not.toMatch(/from-/);
  expect((await metaferry(folder, 'run', { env: { ...env, FAIL: '1' } })).stderr).toBe(
    'error: the source mine failed: ${TOKEN} ${file:key.txt}\n',
  );
});

describe('plugins', () => {
  test("load by package name from the user's project", async () => {
    const manifest = JSON.stringify({ name: '@acme/mine', type: 'module', exports: { import: './main.js' } });
    const folder = folderWith({
      'node_modules/@acme/mine/package.json': manifest,
      'node_modules/@acme/mine/main.js': plugin(ONE_USER),
    });
    await metaferry(folder, 'convert --plugin @acme/mine --from mine --set mine.count=3 --to jsonl --out out');
    expect(filesIn(join(folder, 'out'))).toEqual({ 'catalog.jsonl': model([{ type: 'user', name: 'user-3' }]) });
  });

  test.each([
    [plugin('', "name: 'kada'"), 'has a source named "kada", but a built-in one has that name'],
    [plugin('', 'contract: 2'), 'is written for version 2 of the connector contract, but this metaferry has version 1'],
    [plugin('', 'read: 1'), 'has a source with no read function'],
    ['export const source = {};', 'has no connector as its default export'],
    ['export default () => {};', 'exports something that is not a connector'],
    ['throw new Error("no licence");', 'failed to load: no licence'],
  ])('that cannot be used are refused precisely (%#)', async (text, message) => {
    const { code, stderr } = await metaferry(folderWith({ 'mine.mjs': text }), 'connectors --plugin mine.mjs');
    expect([code, stderr.split('\n')[0]]).toEqual([2, `error: the plugin "mine.mjs" ${message}`]);
  });

  test("load from a package's folder, and from CommonJS", async () => {
    const folder = folderWith({
      'mine/package.json': JSON.stringify({ name: 'mine', exports: './main.cjs' }),
      'mine/main.cjs': "exports.default = require('./source.mjs').default;",
      'mine/source.mjs': plugin(ONE_USER),
    });
    await metaferry(folder, 'convert --plugin ./mine --from mine --to jsonl --out out');
    expect(filesIn(join(folder, 'out'))).toEqual({ 'catalog.jsonl': model([{ type: 'user', name: 'user-1' }]) });
  });

  test('that are installed but not built say so', async () => {
    const folder = folderWith({
      'node_modules/mine/package.json': JSON.stringify({ name: 'mine', exports: './dist/index.js' }),
    });
    expect((await metaferry(folder, 'connectors --plugin mine')).stderr).toBe(
      lines(
        'error: the plugin "mine" lacks the file that its package.json names',
        '  Check that it is built, and its dependencies installed.',
      ),
    );
  });

  test('that are not installed say so', async () => {
    const folder = folderWith();
    expect((await metaferry(folder, 'connectors --plugin absent')).stderr).toBe(
      lines(
        `error: the plugin "absent" was not found from ${folder}`,
        '  Install it in this project: npm install absent',
      ),
    );
  });
});
