import { execFile } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { defineStore, secret } from '../src/index.ts';
import {
  failureOf,
  fileNamesIn,
  filesIn,
  folderWith,
  from,
  listed,
  listSink,
  runIn,
  sourceThat,
  table,
} from './harness.ts';

const one = [table('s.one')];
const two = [table('s.two')];
const to = (...sinks) => ({
  sinks: sinks.map((use, index) => ({ use, with: { out: index === 0 ? 'out' : `out${index}` } })),
});
const live = (read, settings = {}) => ({ sources: [{ use: sourceThat(read), ...settings }] });

/** Writes each of `names`, out of a set of two. */
const setSink = (names) =>
  listSink({
    fileSet: () => ['a.txt', 'b.txt'],
    async write(batches, { createFile }) {
      await Array.fromAsync(batches);
      for (const name of names) await createFile(name).write(name);
    },
  });

describe('output', () => {
  test('a run replaces its own files, and reports what it read and wrote', async () => {
    const folder = folderWith({ 'out/notes.txt': 'mine' });
    await runIn(folder, one);
    expect(await runIn(folder, two, { now: new Date(0) })).toEqual({
      time: '1970-01-01T00:00:00Z',
      dryRun: false,
      sources: [{ name: 'records', connector: 'records', files: [], read: { table: 1 } }],
      catalog: { table: 1 },
      filtered: {},
      sinks: [
        {
          name: 'list',
          connector: 'list',
          out: 'out',
          delivery: 'published',
          files: [{ name: 'list.txt', rows: 1, bytes: 6 }],
          losses: [],
        },
      ],
      warnings: [],
      skipped: [],
      notes: [],
    });
    expect(filesIn(folder)).toEqual({ 'out/list.txt': 's.two\n', 'out/notes.txt': 'mine' });
    expect(readdirSync(join(folder, 'out'))).toEqual(['.metaferry.json', 'list.txt', 'notes.txt']);
  });

  test("somebody else's file is never replaced, and then no sink publishes", async () => {
    const folder = folderWith({ 'out1/list.txt': 'mine' });
    const error = await failureOf(runIn(folder, one, to(listSink(), listSink())));
    expect(error.message).toBe('out1/list.txt: is in the way, and metaferry did not write it');
    expect(fileNamesIn(folder)).toEqual(['out1/list.txt']);
  });

  test('nor is one of its own that was edited', async () => {
    const folder = folderWith();
    await runIn(folder, one);
    writeFileSync(join(folder, 'out/list.txt'), 's.ONE\n');
    expect((await failureOf(runIn(folder, two))).message).toBe(
      'out/list.txt: is in the way, and was changed after metaferry wrote it',
    );
  });

  test('a file of the set that this run does not write is removed, if metaferry wrote it', async () => {
    const [ours, theirs] = [folderWith(), folderWith({ 'out/b.txt': 'mine' })];
    await runIn(ours, one, to(setSink(['a.txt', 'b.txt'])));
    for (const folder of [ours, theirs]) await runIn(folder, one, to(setSink(['a.txt'])));
    expect(filesIn(ours)).toEqual({ 'out/a.txt': 'a.txt' });
    expect(filesIn(theirs)).toEqual({ 'out/a.txt': 'a.txt', 'out/b.txt': 'mine' });
  });

  test('a sink cannot write outside its folder, and two cannot write one file', async () => {
    const folder = folderWith();
    expect((await failureOf(runIn(folder, one, to(setSink(['../a.txt']))))).diagnostics[0].code).toBe(
      'invalid-file-name',
    );
    const sinks = [listSink(), listSink()].map((use) => ({ use, with: { out: 'out' } }));
    expect((await failureOf(runIn(folder, one, { sinks }))).message).toBe(
      'the sinks list and list-2 both write list.txt to out',
    );
    expect(readdirSync(folder)).toEqual([]);
  });

  test('a URL goes to the store that accepts it, and is reported without its token', async () => {
    const published = [];
    const landing = { publish: async (files) => void published.push(files.map(({ name, bytes }) => [name, bytes])) };
    const stores = [
      defineStore({ name: 'box', summary: '', accepts: (url) => url.protocol === 'box:', open: async () => landing }),
    ];
    const report = await runIn(folderWith(), one, {
      stores,
      sinks: [{ use: listSink(), with: { out: 'box://b/in?sig=abc123' } }],
    });
    expect([report.sinks[0].out, published]).toEqual(['box://b/in', [[['list.txt', 6]]]]);
  });

  test("processes that stage in one folder at once leave each other's files alone", async () => {
    const program = `
      import { readFileSync } from 'node:fs';
      import { defineStore } from '${import.meta.resolve('../src/index.ts')}';
      import { listSink, runIn, table } from '${import.meta.resolve('./harness.ts')}';
      let published = 0;
      const publish = async ([file]) => void (published += readFileSync(file.path, 'utf8') === 's.t\\n');
      const store = defineStore({ name: 'mem', summary: 'Memory', accepts: () => true, open: async () => ({ publish }) });
      const sinks = Array.from({ length: 10 }, (_, at) => ({ use: listSink(), with: { out: 'mem://' + at } }));
      for (let turn = 0; turn < 30; turn++) await runIn('.', [table('s.t')], { sinks, stores: [store] });
      process.stdout.write(String(published));`;
    const TMPDIR = folderWith({});
    const start = () =>
      promisify(execFile)(process.execPath, ['--input-type=module', '--eval', program], { env: { TMPDIR } });
    const results = await Promise.all(Array.from({ length: 4 }, start));
    expect(results.map(({ stdout }) => stdout)).toEqual(['300', '300', '300', '300']);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  test('a dry run counts rows and writes nothing', async () => {
    const folder = folderWith();
    const { sinks } = await runIn(folder, one, { dryRun: true, state: 'state' });
    expect([sinks[0].delivery, sinks[0].files]).toEqual(['withheld', [{ name: 'list.txt', rows: 1, bytes: 6 }]]);
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe('a failed run leaves earlier output whole', () => {
  const breaksOff = live(async function* () {
    yield two;
    throw new Error('connection lost');
  });
  const hangs = live(
    async function* () {
      yield await new Promise(() => {});
    },
    { timeout: 0.01 },
  );
  const diskFull = () => Promise.reject(Object.assign(new Error('no space left on device'), { code: 'ENOSPC' }));
  const instances = ['prod', 'test'].map((instance) => from(one, { instance }));

  test.each([
    ['a source that breaks off', breaksOff, 'the source live failed: connection lost'],
    ['a source that hangs', hangs, 'the source live did not finish within 0.01 seconds'],
    ['one empty source', { sources: [from(two), from([])] }, 'the source records-2 gave no records'],
    ['filters that leave nothing', { filters: { include: ['none'] } }, 'the filters leave nothing to write'],
    [
      'an invalid record',
      { sources: [from([...two, { type: 'user', name: 7 }])] },
      'name: expected string, received number, in a user record from the source records',
    ],
    [
      'a full disk',
      to(listSink(), listSink({ write: diskFull })),
      'the sink list-2 failed: the disk is full or cannot be written (no space left on device)',
    ],
    [
      'a sink that stops reading',
      to(listSink({ write: async () => {} })),
      'the sink list failed: it stopped reading before the last record',
    ],
    [
      'half a character',
      { sources: [from([table('s.\ud83d')])] },
      'list.txt: half of a Unicode character cannot be written as UTF-8: "s.\\ud83d"',
    ],
    [
      'a loss in a strict run',
      { ...to(listSink({ carries: {} })), strict: true },
      'a strict run allows no loss or warning (losses: 1)',
    ],
    [
      'ids that would collide',
      { sources: instances },
      'prod.s.one and test.s.one differ only in instance, so the sink list would give them one id',
    ],
  ])('%s', async (_title, settings, message) => {
    const folder = folderWith();
    await runIn(folder, one);
    const error = await failureOf(runIn(folder, two, settings));
    expect([error.reason, error.message]).toEqual(['failed', message]);
    expect(fileNamesIn(folder)).toEqual(['out/.metaferry.json', 'out/list.txt']);
    expect(listed(folder)).toEqual(['s.one']);
  });

  test("an abort rejects with the caller's reason, and removes the folder that the run made", async () => {
    const [folder, stop] = [folderWith(), new AbortController()];
    const stopsItself = live(async function* () {
      yield one;
      stop.abort('enough');
      await new Promise(() => {});
    });
    expect(await failureOf(runIn(folder, [], { ...stopsItself, signal: stop.signal }))).toBe('enough');
    expect(existsSync(join(folder, 'out'))).toBe(false);
  });
});

test('losses are counted from what the sink declares', async () => {
  const carries = {
    table: {
      name: true,
      properties: [{ fate: 'dropped', why: 'only text', when: ([, value]) => typeof value !== 'string' }],
    },
    column: {
      name: [{ fate: 'approximated', why: 'cut to 3', when: (name) => name.length > 3 }],
      nullable: [{ fate: 'approximated', why: 'becomes Y', ifUnknown: true }],
    },
  };
  const records = [
    table('s.t', ['id', { name: 'longer', nullable: true }], { description: 'x', properties: { a: 'text', b: 1 } }),
    { type: 'user', name: 'etl' },
  ];
  const { sinks } = await runIn(folderWith(), records, to(listSink({ carries })));
  const noPlace = 'the format has no place for it';
  expect(sinks[0].losses).toEqual([
    { kind: 'table', field: 'description', fate: 'dropped', why: noPlace, count: 1, samples: ['s.t'] },
    { kind: 'table', field: 'properties.b', fate: 'dropped', why: 'only text', count: 1, samples: ['s.t'] },
    { kind: 'column', field: 'nullable', fate: 'approximated', why: 'becomes Y', count: 1, samples: ['s.t.id'] },
    { kind: 'column', field: 'name', fate: 'approximated', why: 'cut to 3', count: 1, samples: ['s.t.longer'] },
    { kind: 'user', fate: 'dropped', why: noPlace, count: 1, samples: ['etl'] },
  ]);
});

test("no secret reaches a warning, a note or a driver's error", async () => {
  const options = z.strictObject({ key: secret().optional(), url: z.string() });
  const given = { key: 'k3y/+=', url: 'db://etl:p%40ss-w0rd@host/x' };
  const leaks = `${given.url} p@ss-w0rd k3y/+= k3y%2F%2B%3D fresh-token https://h/c?sv=1&sig=abc`;
  const hidden = 'db://etl:***@host/x *** *** *** *** https://h/c?sv=1&sig=***';
  const leaky = (fails) =>
    sourceThat(
      async function* ({ warn, note, hideSecret }) {
        warn({ code: 'odd', message: leaks });
        note(leaks);
        hideSecret('fresh-token');
        if (fails) throw new Error(leaks);
        yield one;
      },
      { options },
    );
  const report = await runIn(folderWith(), [], { sources: [{ use: leaky(false), with: given }] });
  expect([report.notes[0], report.warnings[0].samples[0].message]).toEqual([hidden, hidden]);
  const error = await failureOf(runIn(folderWith(), [], { sources: [{ use: leaky(true), with: given }] }));
  expect(error.message).toBe(`the source live failed: ${hidden}`);
  expect(`${error.stack} ${JSON.stringify(error)} ${String(error.cause)}`).not.toMatch(/w0rd|k3y|fresh-token/);
});
