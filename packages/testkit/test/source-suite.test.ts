import { readFileSync } from 'node:fs';
import { MetaferryError, type Source, type SourceRecord } from '@metaferry/core';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { type SourceExample, testSource } from '../src/index.ts';
import { sourceChecks } from '../src/suites/source.ts';
import { runCheck, soundSource } from './sound-connectors.ts';

const example: SourceExample = {
  files: { 'a.jsonl': '{"type":"user","name":"ana"}\n', 'b.jsonl': '{"type":"user","name":"etl"}\n' },
  with: { token: 'open sesame' },
};
const sound: Source = soundSource;

testSource(sound, example);

const yielding = (records: () => unknown[]): Partial<Source> => ({
  async *read() {
    yield records() as SourceRecord[];
  },
});

const faults: [fault: string, broken: Partial<Source>, check: string, message: string][] = [
  ['has a summary of two lines', { summary: 'One\nTwo' }, 'has a one-line', 'the summary'],
  ['leaves an option undescribed', { options: z.object({ size: z.int() }) }, 'has a one-line', "[ 'size' ]"],
  ['takes a key as plain text', { options: z.object({ apiKey: z.string() }) }, 'marks passwords', "[ 'apiKey' ]"],
  ['yields a table without a name', yielding(() => [{ type: 'table' }]), 'yields valid', 'faults in the records'],
  ['yields nothing', yielding(() => []), 'yields valid', 'gave no records'],
  [
    'reads the clock',
    yielding(() => [{ type: 'user', name: `hour ${new Date().getUTCHours()}` }]),
    'yields the same',
    'the second reading',
  ],
  [
    'reads a time in the local zone',
    yielding(() => [{ type: 'user', name: new Date('2024-01-02T03:04:05').toISOString() }]),
    'yields the same',
    'the second reading',
  ],
  ['ignores the signal', yielding(() => [{ type: 'user', name: 'ana' }]), 'throws when', 'although aborted'],
  [
    'stops quietly on an abort',
    {
      async *read({ signal }) {
        signal.throwIfAborted();
        yield [{ type: 'user', name: 'ana' }];
        if (!signal.aborted) yield [{ type: 'user', name: 'etl' }];
      },
    },
    'throws when',
    'records left out',
  ],
  [
    'passes over a broken line',
    { read: (context) => sound.read({ ...context, invalid() {} }) },
    'refuses input',
    'the error for a.jsonl cut short',
  ],
  [
    'crashes on a broken line',
    {
      async *read({ files }) {
        yield files.map(({ path }) => JSON.parse(readFileSync(path, 'utf8')) as SourceRecord);
      },
    },
    'refuses input',
    'should name the file',
  ],
  [
    'puts its token in a record',
    {
      async *read({ options }) {
        yield [{ type: 'user', name: 'etl', properties: { login: String(options.token) } }];
      },
    },
    'keeps secrets',
    "[ 'open sesame' ]",
  ],
  ['claims every file', { recognises: () => true }, 'recognises', 'unrelated files'],
  ['claims no file', { recognises: () => false }, 'recognises', 'any of the files'],
];

test.for(faults)('a source that %s fails its check', async ([, broken, check, message]) => {
  await expect(runCheck(sourceChecks({ ...sound, ...broken }, example), check)).rejects.toThrow(message);
});

const live = (hides: boolean): Source => ({
  ...sound,
  recognises: undefined,
  async *read({ options, hideSecret }) {
    if (hides) hideSecret('session-7f3a');
    if (options.token === 'expired') throw new MetaferryError({ code: 'refused', message: 'session-7f3a has ended' });
    yield [{ type: 'user', name: 'ana' }];
  },
});

test('a live source that shows a token from its server fails, unless it hides it', async () => {
  const refused = { failing: [{ with: async () => ({ token: 'expired' }) }], secrets: ['session-7f3a'] };
  await expect(runCheck(sourceChecks(live(false), refused), 'keeps secrets')).rejects.toThrow('session-7f3a');
  await expect(runCheck(sourceChecks(live(true), refused), 'keeps secrets')).resolves.toBeUndefined();
});

test('a live source must be given truncated input, or a reason why there is none', async () => {
  await expect(runCheck(sourceChecks(live(true), {}), 'refuses input')).rejects.toThrow('needs a `truncated` input');
  const excused = sourceChecks(live(true), { truncated: { undetectable: 'any prefix is valid' } });
  expect(excused).not.toHaveProperty('refuses input that is cut short');
});
