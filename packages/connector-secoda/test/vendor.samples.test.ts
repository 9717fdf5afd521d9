import { join } from 'node:path';
import { validate } from '@metaferry/core';
import { filesIn } from '@metaferry/testkit';
import { expect, test } from 'vitest';
import { diagnosticsOf, filesSource, inAnyOrder, readFiles, rewrite } from './fixtures.ts';

const samples = Object.entries(filesIn(join(process.env.METAFERRY_SAMPLES!, 'secoda')));
const ending = (extension: string) => samples.filter(([name]) => name.endsWith(extension));
const lines = Object.fromEntries(ending('.jsonl'));

test("Secoda's example lines come back as they are", async () => {
  const { files, losses } = await rewrite(lines);
  for (const name of ['resources.jsonl', 'lineage.jsonl'])
    expect(inAnyOrder(files[name])).toEqual(inAnyOrder(lines[name]));
  expect(losses).toEqual([]);
});

test("Secoda's example lines pass validate, with warnings for what they leave out", async () => {
  const { errors, findings } = await validate(filesSource(lines));
  expect(errors).toBe(0);
  expect(new Set(findings.map(({ code }) => code))).toEqual(new Set(['missing-field', 'unresolved-reference']));
});

test.for(ending('.csv'))('%s is named as a bulk-edit file', async ([name, text]) => {
  expect(await diagnosticsOf(readFiles({ [name]: text }))).toMatchObject([{ code: 'bulk-edit-file' }]);
});
