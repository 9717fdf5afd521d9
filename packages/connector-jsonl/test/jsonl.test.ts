import { formatDiagnostic, readAll, run } from '@metaferry/core';
import { filesIn, folderWith, testSink, testSource } from '@metaferry/testkit';
import { expect, test } from 'vitest';
import { jsonlSink, jsonlSource } from '../src/index.ts';

const HEADER = '{"format":"metaferry","version":1}\n';
const USER = '{"type":"user","name":"etl"}\n';
const CATALOG = `${HEADER}{"type":"table","name":{"schema":"s","table":"t"},"columns":[{"name":"id"}]}\n${USER}`;

testSource(jsonlSource, { files: { 'catalog.jsonl': CATALOG } });
testSink(jsonlSink, { readBack: { use: jsonlSource } });

const sourceOf = (text) => ({
  baseDirectory: folderWith({ in: text }),
  sources: [{ use: jsonlSource, with: { path: 'in' } }],
});

test('a file that it wrote is copied byte for byte', async () => {
  const out = folderWith();
  await run({ ...sourceOf(CATALOG), sinks: [{ use: jsonlSink, with: { out } }] });
  expect(filesIn(out)).toEqual({ 'catalog.jsonl': CATALOG });
});

test('files joined end to end are read as one', async () => {
  expect((await readAll(sourceOf(CATALOG + CATALOG))).report.catalog).toEqual({ table: 1, column: 1, user: 1 });
});

test('a field that the model lacks is a warning, and the record is kept', async () => {
  const { records, report } = await readAll(
    sourceOf(`${HEADER}{"type":"table","name":{"table":"t"},"columns":[{"name":"id","size":4}]}`),
  );
  expect(records[0].columns).toEqual([{ name: 'id' }]);
  expect(report.warnings[0].samples.map(formatDiagnostic)).toEqual([
    'in:2: columns.0.size: is not in the model, so it is left out',
  ]);
});

test.each([
  [USER, 'in:1: the first line is not the header'],
  ['{"format":"metaferry","version":2}\n', 'in:1: the file has format version 2, and this release reads version 1'],
  [`${HEADER}{"type":"user","name":1}\n`, 'in:2: name: expected string, received number'],
])('%j is refused', async (text, message) => {
  await expect(readAll(sourceOf(text))).rejects.toHaveProperty('message', message);
});
