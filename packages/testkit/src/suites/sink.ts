import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type CatalogRecord, errorMessage, type Sink, type SinkUse } from '@metaferry/core';
import * as fc from 'fast-check';
import { expect } from 'vitest';
import { fileNamesIn, folderWith } from '../folders.ts';
import { catalogs } from '../generate/catalogs.ts';
import { awkwardCatalog, fullCatalog } from '../generate/examples.ts';
import { type Options, type ReadBack, writeRecords } from '../round-trip/round-trip.ts';
import { type Checks, elsewhereAndLater, failureOf, optionChecks, registerChecks, withVariable } from './check.ts';
import { expectCarriedFieldsWritten, expectDropsLost, expectRestToComeBack } from './declaration.ts';

export interface SinkExample {
  /** Options besides `out`. */
  with?: Options;
  /** A source that reads the sink's files. Without one, `carries` is checked only by what changes the output. */
  readBack?: ReadBack;
  /** How many random catalogs to try; 25 by default. */
  runs?: number;
  /** Picks the random catalogs; 1 by default. */
  seed?: number;
}

/** Adds the tests that every sink must pass. */
export function testSink(sink: Sink, example: SinkExample = {}): void {
  registerChecks(sink, sinkChecks(sink, example));
}

type Batches = AsyncIterable<readonly CatalogRecord[]>;

/** Every file, hidden ones too, with a character for each byte. */
const contentsOf = (folder: string) =>
  Object.fromEntries(fileNamesIn(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]));

export function sinkChecks(sink: Sink, { with: options, readBack, runs = 25, seed = 1 }: SinkExample): Checks {
  const plain: SinkUse = { use: sink, with: options };
  const writing = (write: Sink['write']): SinkUse => ({ use: { ...sink, write }, with: options });
  const outputOf = async (records: CatalogRecord[]) => contentsOf((await writeRecords(records, plain)).folder);
  const sampling = { numRuns: runs, seed };

  return {
    ...optionChecks(sink),

    async 'writes awkward text without breaking a character'() {
      for (const records of [awkwardCatalog(), ...(await fc.sample(catalogs, sampling))]) {
        const broken = Object.entries(await outputOf(records)).filter(([, content]) => {
          const bytes = Buffer.from(content, 'latin1');
          return isUtf8(bytes) && bytes.includes('\uFFFD');
        });
        expect(
          broken.map(([name]) => name),
          'files with a replacement character',
        ).toEqual([]);
      }
    },

    async 'reads every batch and changes no record'() {
      const given: CatalogRecord[] = [];
      const original: CatalogRecord[] = [];
      async function* watch(batches: Batches) {
        for await (const batch of batches) {
          given.push(...batch);
          original.push(...structuredClone(batch));
          yield batch;
        }
      }
      await writeRecords(
        fullCatalog(),
        writing((batches, context) => sink.write(watch(batches), context)),
      );
      expect(given, 'the records after writing').toEqual(original);
    },

    async 'writes the same bytes at another time and in another time zone'() {
      const first = await outputOf(fullCatalog());
      expect(await elsewhereAndLater(() => outputOf(fullCatalog())), 'the second output').toEqual(first);
    },

    async 'accepts empty input'() {
      async function* nothing(batches: Batches) {
        await Array.fromAsync(batches);
        yield [];
      }
      const written = writeRecords(
        fullCatalog(),
        writing((batches, context) => sink.write(nothing(batches), context)),
      );
      expect(await failureOf(written), 'the failure on empty input').toBeUndefined();
    },

    async 'passes on a failure, and leaves nothing behind'() {
      const { folder } = await writeRecords(fullCatalog(), plain);
      const before = contentsOf(folder);
      const scratch = folderWith();
      using _scratch = withVariable('TMPDIR', scratch);
      async function* breakingOff(batches: Batches) {
        yield* batches;
        throw new Error('the source broke off');
      }
      const failing = writing((batches, context) => sink.write(breakingOff(batches), context));
      const failure = await failureOf(writeRecords(awkwardCatalog(), failing, folder));
      expect(errorMessage(failure), "the run's failure").toContain('the source broke off');
      expect(contentsOf(folder), 'the output folder after the failure').toEqual(before);
      expect(readdirSync(scratch), 'temporary files after the failure').toEqual([]);
    },

    ...(readBack
      ? {
          'gives back all that the loss report does not name': () =>
            expectRestToComeBack({ sink: plain, source: readBack }, sampling),
          'really loses what it declares dropped': () => expectDropsLost({ sink: plain, source: readBack }, sampling),
        }
      : { 'writes each field that it declares carried': () => expectCarriedFieldsWritten(plain, outputOf) }),
  };
}
