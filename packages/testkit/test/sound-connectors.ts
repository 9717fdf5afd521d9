// A source and a sink that pass every check. The broken connectors are these with one fault each.
import {
  type CatalogRecord,
  defineSink,
  defineSource,
  ITEM_KINDS,
  readJsonLines,
  secret,
  type SourceRecord,
} from '@metaferry/core';
import * as z from 'zod';
import type { Checks } from '../src/suites/check.ts';

export const soundSource = defineSource({
  name: 'sound',
  summary: 'Model records, one a line',
  options: z.object({ token: secret().optional().describe('Unused.') }),
  recognises: ({ head }) => head.includes('"type":'),
  async *read({ files, invalid }) {
    for (const file of files) {
      for await (const { values } of readJsonLines(file, { invalid })) yield values as SourceRecord[];
    }
  },
});

export const toLines = (records: readonly CatalogRecord[]): string =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('');

export const soundSink = defineSink({
  name: 'sound',
  summary: 'Model records, one a line',
  options: z.object({}),
  carries: Object.fromEntries(ITEM_KINDS.map((kind) => [kind, true])),
  async write(batches, { createFile }) {
    const file = createFile('records.jsonl');
    for await (const batch of batches) await file.write(toLines(batch));
  },
});

/** Runs the one check whose title starts with these words. */
export async function runCheck(checks: Checks, start: string): Promise<void> {
  await checks[Object.keys(checks).find((title) => title.startsWith(start))!]!();
}
