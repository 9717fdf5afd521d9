import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type CatalogRecord, describeRecord, type Sink } from '@metaferry/core';
import { expect, test } from 'vitest';
import { testSink } from '../src/index.ts';
import { sinkChecks } from '../src/suites/sink.ts';
import { runCheck, soundSink, soundSource, toLines } from './sound-connectors.ts';

const sound: Sink = soundSink;
const example = { readBack: { use: soundSource }, runs: 8 };

testSink(sound, example);

/** A sink that writes whatever `toText` makes of all the records. */
const writing = (toText: (records: CatalogRecord[]) => string): Partial<Sink> => ({
  async write(batches, { createFile }) {
    const records = (await Array.fromAsync(batches)).flat();
    await createFile('records.jsonl').write(toText(records));
  },
});
const without = (field: string) =>
  writing((records) => toLines(records.map((record) => ({ ...record, [field]: undefined }))));

const faults: [fault: string, broken: Partial<Sink>, check: string, message: string][] = [
  [
    'cuts a name inside a character',
    writing((records) =>
      records.map((record) => Buffer.from(describeRecord(record)).toString('utf8', 0, 30)).join('\n'),
    ),
    'writes awkward',
    'a replacement character',
  ],
  [
    'cannot write a line break',
    writing((records) => toLines(records.map((record) => JSON.parse(`"${describeRecord(record)}"`) as CatalogRecord))),
    'writes awkward',
    'JSON',
  ],
  [
    'changes a record',
    writing((records) => toLines(records.map((record) => Object.assign(record, { seen: true })))),
    'reads every',
    'the records after writing',
  ],
  ['stops reading early', { write: async () => {} }, 'reads every', 'stopped reading'],
  ['reads the clock', writing(() => `hour ${new Date().getUTCHours()}`), 'writes the same', 'the second output'],
  ['needs a first record', writing((records) => records[0]!.type), 'accepts empty', 'the failure on empty input'],
  [
    'swallows a failure',
    { write: (batches, context) => sound.write(batches, context).catch(() => {}) },
    'passes on',
    "the run's failure",
  ],
  [
    'leaves a temporary file',
    {
      async write(batches, context) {
        const path = join(tmpdir(), 'spool');
        writeFileSync(path, '');
        await sound.write(batches, context);
        rmSync(path);
      },
    },
    'passes on',
    "[ 'spool' ]",
  ],
  [
    'drops a field that it declares',
    without('email'),
    'gives back',
    "user 'etl': email 'etl@example.com' did not come back",
  ],
  [
    'drops a kind that it declares',
    writing((records) => toLines(records.filter(({ type }) => type !== 'grant'))),
    'gives back',
    "grant 'SELECT on shop.sales.orders to etl' did not come back",
  ],
  ['writes nothing', writing(() => ''), 'gives back', "table 'shop.sales.orders' did not come back"],
  [
    'mangles awkward text',
    writing((records) => toLines(records).replaceAll('\u2028', ' ')),
    'gives back',
    'lost without being reported',
  ],
  [
    'writes a kind that it declares dropped',
    { carries: { ...sound.carries, asset: undefined } },
    'really loses',
    'declared dropped, but always came back',
  ],
  [
    'writes fields that it declares dropped',
    { carries: { ...sound.carries, table: { name: true } } },
    'really loses',
    'declared dropped, but always came back',
  ],
];

test.for(faults)('a sink that %s fails its check', async ([, broken, check, message]) => {
  await expect(runCheck(sinkChecks({ ...sound, ...broken }, example), check)).rejects.toThrow(message);
});

test('a loss that the sink reports as it writes is allowed', async () => {
  const reporting: Sink = {
    ...sound,
    async write(batches, { createFile, lose }) {
      const records = (await Array.fromAsync(batches)).flat();
      const { grant = [], kept = [] } = Object.groupBy(records, ({ type }) => (type === 'grant' ? type : 'kept'));
      for (const record of grant) lose({ kind: 'grant', fate: 'dropped', why: 'no room' }, describeRecord(record));
      await createFile('records.jsonl').write(toLines(kept));
    },
  };
  await expect(runCheck(sinkChecks(reporting, example), 'gives back')).resolves.toBeUndefined();
});

test('a sink that nothing reads fails if a field that it declares makes no difference to its output', async () => {
  await expect(runCheck(sinkChecks(sound, {}), 'writes each field')).resolves.toBeUndefined();
  const broken = { ...sound, ...without('email') };
  await expect(runCheck(sinkChecks(broken, {}), 'writes each field')).rejects.toThrow("[ 'user.email' ]");
});
