import {
  check,
  defineSink,
  type Diagnostic,
  recordsSource,
  run,
  type RunReport,
  type RunSettings,
  type Store,
} from '@metaferry/core';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';

type Texts = Record<string, string>;

/** An empty folder on a server that the test has started. */
export interface TestFolder {
  /** What a user would give as `out`. */
  out: string;
  /** Writes an object as somebody else would. */
  put(name: string, text: string): Promise<unknown>;
  /** The text of each object in the folder, by name. */
  contents(): Promise<Texts>;
}

/** More than either SDK sends in one request. */
const LARGE_TEXT = 'Größe;顧客\n'.repeat(2_500_000);

function settingsFor(store: Store, out: string, files: Texts) {
  const sink = defineSink({
    name: 'texts',
    summary: 'Writes the given files',
    options: z.object({}),
    carries: { user: true },
    fileSet: () => ['a.csv', 'b.csv'],
    async write(batches, { createFile }) {
      await Array.fromAsync(batches);
      for (const [name, text] of Object.entries(files)) await createFile(name).write(text);
    },
  });
  const sources = [{ use: recordsSource([{ type: 'user', name: 'etl' }]) }];
  return { sources, sinks: [{ use: sink, with: { out } }], stores: [store] };
}

/** Runs the pipeline with a sink that writes these files. `a.csv` and `b.csv` form its set. */
export const deliver = (store: Store, out: string, files: Texts, more?: Partial<RunSettings>): Promise<RunReport> =>
  run({ ...settingsFor(store, out, files), ...more });

/** The problems that `metaferry check` finds with this `out`. */
export const checkStore = async (store: Store, out: string): Promise<Diagnostic[]> =>
  (await check(settingsFor(store, out, {}))).flatMap(({ problems }) => problems);

/** Adds the tests that every store must pass. */
export function testStore(store: Store, newFolder: () => Promise<TestFolder>): void {
  describe(`the ${store.name} store`, () => {
    test('delivers files of any size and name', async () => {
      const folder = await newFolder();
      const small = { 'a.csv': 'é\n', 'empty.csv': '', 'a b+c%#顧客.csv': 'x' };
      const report = await deliver(store, folder.out, { ...small, 'large.csv': LARGE_TEXT });
      const { 'large.csv': large, ...rest } = await folder.contents();
      expect(rest).toEqual(small);
      expect(large === LARGE_TEXT, 'the large file is the same').toBe(true);
      expect(report.sinks).toMatchObject([{ delivery: 'published', out: folder.out.split('?')[0] }]);
    });

    test('replaces its own objects, and removes those of the set that are outdated', async () => {
      const folder = await newFolder();
      await deliver(store, folder.out, { 'a.csv': 'old', 'b.csv': 'old', 'dated.csv': 'old' });
      await deliver(store, folder.out, { 'a.csv': 'new' });
      expect(await folder.contents()).toEqual({ 'a.csv': 'new', 'dated.csv': 'old' });
    });

    test("changes nothing if somebody else's object is in the way, even one that was once its own", async () => {
      const folder = await newFolder();
      await deliver(store, folder.out, { 'a.csv': 'old', 'b.csv': 'old' });
      await folder.put('b.csv', 'edited');
      await expect(deliver(store, folder.out, { 'a.csv': 'new', 'b.csv': 'new' })).rejects.toThrow(
        '/b.csv: is in the way, and metaferry did not write it',
      );
      expect(await folder.contents()).toEqual({ 'a.csv': 'old', 'b.csv': 'edited' });
    });

    test("leaves somebody else's object that has an outdated name", async () => {
      const folder = await newFolder();
      await folder.put('b.csv', 'theirs');
      await deliver(store, folder.out, { 'a.csv': 'new' });
      expect(await folder.contents()).toEqual({ 'a.csv': 'new', 'b.csv': 'theirs' });
    });

    test('changes nothing in a dry run or a check', async () => {
      const folder = await newFolder();
      await deliver(store, folder.out, { 'a.csv': 'new' }, { dryRun: true });
      expect(await checkStore(store, folder.out)).toEqual([]);
      expect(await folder.contents()).toEqual({});
    });
  });
}
