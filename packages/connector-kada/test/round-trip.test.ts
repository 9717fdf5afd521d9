import { catalogs, fullCatalog, awkwardCatalog } from '@metaferry/testkit';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findingsIn, kadaFiles, queryRow, read, rewrite, type Rows, write } from './files.ts';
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

  it.each<[string, Rows, Rows?]>([
    [
      'overloads of a routine that has a history row',
      { ddl: ['d|PROCEDURE|s|p|create p()', 'd|PROCEDURE|s|p|create p(int)'], history: ['d|s|p|1|PROCEDURE|ana'] },
    ],
    [
      'a repeated ddl row once',
      { ddl: ['d|PROCEDURE|s|p|create p()', 'd|PROCEDURE|s|p|create p()'] },
      { ddl: ['d|PROCEDURE|s|p|create p()'] },
    ],
    [
      'each digit of a number, and no exponent',
      {
        metrics: ['|BYTES|||TABLE|t||12345678901234567890', '|RATE|||TABLE|t||0.0000001'],
        queries: [queryRow({ SQL_STATEMENT: 'commit', RUNTIME: '0.00000025', SQL_ROW_NO: '1' })],
      },
    ],
    [
      'each history row of a table, though its counts have a point',
      { history: ['d|s|t|1|TABLE|||||5.0', 'd|s|t|2|TABLE|||||6.0'] },
      { history: ['d|s|t|1|TABLE|||||5', 'd|s|t|2|TABLE|||||6'] },
    ],
  ])('gives back %s', async (_, given, written = given) => {
    expect(rowsOf(await rewrite(kadaFiles(given)))).toEqual(rowsOf(kadaFiles(written)));
  });

  it('follows a note of the spelling that another catalog has turned into text', async () => {
    const properties = { 'kada.original': '{"type":"WIDGET"}' };
    const { files } = await write([{ type: 'asset', kind: 'other', id: 'w', name: 'Dial', properties }]);
    expect(files).toEqual(kadaFiles({ objects: ['WIDGET|w||Dial'] }));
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
