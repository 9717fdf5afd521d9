import { catalogs, fullCatalog, awkwardCatalog } from '@metaferry/testkit';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findingsIn, kadaFiles, read, rewrite, write } from './files.ts';
import { OTHER_COLLECTOR } from './other-collector.ts';

/** Only a row ends in a quote and a line break before a quote, unless a value does; equal files split alike. */
const rowsOf = (files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, text.split(/(?<="\n)/).sort()]));

describe('KADA to KADA', () => {
  it("gives back every row of another collector's files, and adds none", async () => {
    const files = kadaFiles(OTHER_COLLECTOR);
    expect(rowsOf(await rewrite(files))).toEqual(rowsOf(files));
  });

  it.each(Object.entries(kadaFiles(OTHER_COLLECTOR)))('gives back every row of %s on its own', async (name, text) => {
    expect(rowsOf(await rewrite({ [name]: text }))).toEqual(rowsOf({ [name]: text }));
  });

  it('gives back every row of our own files, which are valid and need no note of their spelling', async () => {
    const property = fc.asyncProperty(catalogs, async (records) => {
      const { files } = await write(records);
      expect(rowsOf(await rewrite(files))).toEqual(rowsOf(files));
      expect((await findingsIn(files)).filter((finding) => finding.startsWith('error'))).toEqual([]);
      expect(JSON.stringify((await read(files)).records)).not.toContain('kada.original');
    });
    await fc.assert(property, {
      seed: 7,
      numRuns: 15,
      endOnFailure: true,
      examples: [[fullCatalog()], [awkwardCatalog()]],
    });
  });
});
