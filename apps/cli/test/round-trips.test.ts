import type { CatalogRecord } from '@metaferry/core';
import { awkwardCatalog, catalogs, fullCatalog, roundTrip } from '@metaferry/testkit';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FORMAT_NAMES, FORMATS, unreportedLosses } from './round-trips.ts';

const pairs = FORMAT_NAMES.flatMap((home) => FORMAT_NAMES.map((away) => ({ home, away })));

describe.for(pairs)('$home to $away and back keeps all that the loss reports do not name', ({ home, away }) => {
  const lossesOf = async (records: CatalogRecord[]) =>
    unreportedLosses((await roundTrip(records, FORMATS[home])).returned, home, away);

  test('with every field', async () => {
    expect(await lossesOf(fullCatalog())).toEqual([]);
  });

  test('with awkward text', async () => {
    expect(await lossesOf(awkwardCatalog())).toEqual([]);
  });

  test('with random catalogs', async () => {
    const property = fc.property(catalogs, async (records) => {
      expect(await lossesOf(records)).toEqual([]);
    });
    await fc.assert(property, { seed: 3, numRuns: 20, endOnFailure: true });
  });
});
