import { type Carries, defineSink, ITEM_KINDS, MODEL_FILE_HEADER } from '@metaferry/core';
import * as z from 'zod';

export const jsonlSink = defineSink({
  name: 'jsonl',
  summary: "metaferry's own model, one record to a line, with nothing lost",
  options: z.strictObject({ file: z.string().min(1).default('catalog.jsonl').describe("The file's name.") }),
  carries: Object.fromEntries(ITEM_KINDS.map((kind) => [kind, true])) as Carries,
  separatesInstances: true,
  async write(batches, { createFile, options }) {
    const file = createFile(options.file);
    await file.write(`${JSON.stringify(MODEL_FILE_HEADER)}\n`);
    for await (const records of batches) {
      // Which sources a record came from is a fact about one run, so leaving it out makes a second pass a copy.
      const lines = records.map(
        (record) => `${JSON.stringify('sources' in record ? { ...record, sources: undefined } : record)}\n`,
      );
      await file.write(lines.join(''), lines.length);
    }
  },
});
