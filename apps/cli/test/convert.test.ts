import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { filesIn, folderWith } from '@metaferry/testkit';
import { describe, expect, test } from 'vitest';
import { EXAMPLE, lines, metaferry, model, tables } from './metaferry.ts';

const secoda = lines(
  '{"entity_type":"column","databuilder_id":"db.s.t0.id","parent_databuilder_id":"db.s.t0","title":"id","type":"int","is_pk":true}',
  '{"entity_type":"table","databuilder_id":"db.s.t0","title":"t0","database":"db","schema":"s"}',
);
const COLUMNS = 'out/COLUMNS_20260101000000.csv';
const HEADER = '"DATABASENAME"|"TYPE"|"SCHEMANAME"|"TABLENAME"|"COLUMNNAME"|"DATATYPE"|"NULLABLE"';

test('inputs are recognised by content, whatever their names, and merged', async () => {
  const folder = folderWith({
    'in/a.txt': gzipSync(secoda),
    'in/deep/b.dat': model(tables(2)),
    'in/notes.md': '# Notes',
  });
  const { code, stdout } = await metaferry(folder, 'convert in --out out --set kada.files=columns --json');
  expect([code, JSON.parse(stdout).sources.map(({ name, files }) => [name, files])]).toEqual([
    0,
    [
      ['secoda', ['in/a.txt']],
      ['jsonl', ['in/deep/b.dat']],
    ],
  ]);
  expect(filesIn(folder)[COLUMNS]).toBe(
    lines(HEADER, '"db"|"TABLE"|"s"|"t0"|"id"|"int"|"N"', '"db"|"TABLE"|"s"|"t1"|"id"|"int"|"N"'),
  );
});

test('the summary says what was read, written and warned about', async () => {
  const edge = {
    type: 'edge',
    kind: 'direct',
    from: { ref: 'id', id: 'far\u001B[2J' },
    to: { ref: 'table', name: { table: 't0' } },
  };
  const folder = folderWith({ 'in.jsonl': model([...tables(2), edge]) });
  expect(await metaferry(folder, 'convert in.jsonl --to jsonl --out out')).toEqual({
    code: 0,
    stdout: lines(
      'Read',
      '  jsonl  2 tables, 2 columns, 1 edge in 1 file',
      'Catalog: 2 tables, 2 columns, 1 edge',
      'Wrote jsonl to out',
      '  out/catalog.jsonl  3 rows',
      '1 warning.',
    ),
    stderr: lines(
      'warning: unresolved-reference (1)',
      String.raw`  far\u001b[2J is referred to, but is not in the input`,
      '  The reference is kept as it is. Add the source that has it, or ignore this if it lies outside.',
    ),
  });
});

test('the example gives the same valid bytes in any time zone and locale', async () => {
  const outputs = await Array.fromAsync(
    [{ TZ: 'UTC' }, { TZ: 'Pacific/Chatham', LC_ALL: 'tr_TR.UTF-8' }],
    async (env) => {
      const folder = folderWith();
      const inputs = ['truedat', 'secoda', 'sqlflow'].map((name) => join(EXAMPLE, name));
      expect((await metaferry(folder, ['convert', ...inputs, '--out', 'out'], { env })).stderr).toBe('');
      expect((await metaferry(folder, 'validate out')).stdout).toMatch(
        /^Checked \d+ kada files: 0 errors, 0 warnings.\n$/,
      );
      return filesIn(folder);
    },
  );
  expect(outputs[1]).toEqual(outputs[0]);
  expect(outputs[0]['out/LINKS_20260101000000.csv']).toContain(
    '"COLUMN"|"shop.public.order_items.quantity"|"COLUMN"|"warehouse.analytics.sales.amount"|"SOURCE_OF"',
  );
});

test('an output folder inside the input is not read back', async () => {
  const folder = folderWith({ 'in.jsonl': model(tables(1)) });
  await metaferry(folder, 'convert . --out out');
  expect(
    JSON.parse((await metaferry(folder, 'convert . --out out --json')).stdout).sources.map(({ name }) => name),
  ).toEqual(['jsonl']);
});

test('--skip-invalid goes on, and lists each record that it skipped', async () => {
  const folder = folderWith({ 'in.jsonl': `${model(tables(1))}{"type":"user"}\n` });
  const { code, stderr } = await metaferry(folder, 'convert in.jsonl --out out --skip-invalid');
  expect([code, stderr]).toEqual([0, lines('skipped: in.jsonl:3: name: expected string, but it is missing')]);
});

describe('a fault gives a clear message and leaves earlier output whole', () => {
  test.each([
    ['truncated JSON', secoda.slice(0, -20), 'bad:2: the JSON is cut short'],
    [
      'a ragged row',
      'group;name;external_id;type\ng;a;1;Table\ng;b;2;Table;x\n',
      'bad:3: the row has 5 cells, but the header has 4',
    ],
    ['the wrong kind of file', 'name,age\nA,3\n', 'bad: is not in a format that any source knows'],
    ['an empty file', '', 'bad: is empty'],
    ['an empty result', model([]), 'bad: the source jsonl gave no records'],
    [
      'a full disk',
      model(tables(5000)),
      'the sink kada failed: the disk is full or cannot be written (EFBIG: file too large, write)',
    ],
  ])('%s', async (_title, content, message) => {
    const folder = folderWith({ good: secoda });
    await metaferry(folder, 'convert good --out out');
    writeFileSync(join(folder, 'bad'), content);
    const [files, entries] = [filesIn(folder), readdirSync(join(folder, 'out'))];
    const { code, stderr } = await metaferry(folder, 'convert bad --out out', {
      before: 'ulimit -f 100',
      env: { NODE_DISABLE_COMPILE_CACHE: '1' },
    });
    expect([code, stderr.split('\n')[0]]).toEqual([1, `error: ${message}`]);
    expect(stderr.split('\n')).toEqual([expect.any(String), expect.stringMatching(/^ {2}[A-Z].*\.$/), '']);
    expect([filesIn(folder), readdirSync(join(folder, 'out'))]).toEqual([files, entries]);
  });
});

test.each(['secoda', 'truedat'])('an input of which %s can carry nothing leaves earlier output whole', async (sink) => {
  const folder = folderWith({ good: secoda, log: model([{ type: 'query', sql: 'select 1' }]) });
  await metaferry(folder, `convert good --to ${sink} --out out`);
  const before = filesIn(folder);
  const { code, stderr } = await metaferry(folder, `convert log --to ${sink} --out out`);
  expect([code, stderr.split('\n')[0]]).toEqual([
    1,
    `error: the sink ${sink} can carry nothing of this input, and would replace earlier output with nothing`,
  ]);
  expect(filesIn(folder)).toEqual(before);
});

test('a result that cannot be printed is a failure with a message', async () => {
  const before = 'ulimit -f 0; exec > printed';
  const { code, stderr } = await metaferry(folderWith(), 'connectors', { before });
  expect([code, stderr]).toEqual([
    1,
    'error: the command has run, but its result cannot be printed (EFBIG: file too large, write)\n',
  ]);
});

test.each([
  [
    'convert postgres://me:hunter2@db/shop -o out',
    'an input is a file, folder or glob, not a URL',
    'For a live source: --from <source> --set <source>.url=<url>',
  ],
  ['convert in', 'the sink kada has no folder to write to', 'Pass --out, or set out in the recipe.'],
  ['convert in -o out --to kadda', 'there is no sink named "kadda"', 'Did you mean "kada"?'],
  ['convert in -o out --set kada.file=keys', 'file: the sink kada has no such option', 'Did you mean "files"?'],
  [
    'convert in -o out --set kda.files=keys',
    '--set names "kda", which is not a source or sink of this command',
    'Did you mean "kada"?',
  ],
  [
    'convert in -o out --set hunter2',
    '--set takes <connector>.<option>=<value>',
    'For example: --set kada.files=columns,keys',
  ],
  ['convert -o out', 'there is no input', 'Name a file or folder, or a live source with --from.'],
  ['connectors secod', 'there is no connector named "secod"', 'Did you mean "secoda"?'],
])('"%s" is wrong usage', async (command, message, hint) => {
  expect(await metaferry(folderWith({ in: secoda }), command)).toEqual({
    code: 2,
    stdout: '',
    stderr: lines(`error: ${message}`, `  ${hint}`),
  });
});

test('with --json, a failure is JSON too', async () => {
  const missing = await metaferry(folderWith(), 'convert nothing --out out --json');
  expect([missing.code, JSON.parse(missing.stdout)]).toEqual([
    1,
    {
      status: 'failed',
      errors: [{ code: 'missing-input', file: 'nothing', message: 'no such file or folder', hint: 'Check the path.' }],
    },
  ]);
  const unknown = await metaferry(folderWith(), 'convert --nothing --json');
  expect([unknown.code, JSON.parse(unknown.stdout).status]).toEqual([2, 'usage']);
});

test('connectors shows the options of one', async () => {
  const { stdout } = await metaferry(folderWith(), 'connectors jsonl');
  expect(stdout.slice(stdout.indexOf('jsonl (sink)'))).toBe(
    lines(
      "jsonl (sink): metaferry's own model, one record to a line, with nothing lost",
      '  out (text)',
      '      The folder to write to, or the URL of an S3 bucket or Azure container.',
      '  file (text; default "catalog.jsonl")',
      "      The file's name.",
    ),
  );
});
