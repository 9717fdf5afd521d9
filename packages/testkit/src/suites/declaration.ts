// Checks that a sink's `carries` is true.
import { isDeepStrictEqual } from 'node:util';
import type { CatalogRecord, ItemKind, SinkUse } from '@metaferry/core';
import * as fc from 'fast-check';
import { expect } from 'vitest';
import { catalogs } from '../generate/catalogs.ts';
import { awkwardCatalog, fullCatalog } from '../generate/examples.ts';
import { entriesOf, lossOf } from '../round-trip/entries.ts';
import { IDENTITY, statedFields } from '../round-trip/fields.ts';
import { roundTrip, writeRecords } from '../round-trip/round-trip.ts';

type Route = Parameters<typeof roundTrip>[1];
type Sampling = { numRuns: number; seed: number };

/** A dropped value may come back by chance, as a format's default; this many times without fail is no chance. */
const BEYOND_CHANCE = 5;
/** Shrinking a catalog takes many runs, so a failure is reported with the smallest one found in this many. */
const SHRINKING_RUNS = 150;

export async function expectRestToComeBack(route: Route, sampling: Sampling): Promise<void> {
  const expectAllBack = async (records: CatalogRecord[]) => {
    const { unreported } = await roundTrip(records, route);
    if (unreported.length > 0) throw new Error(`lost without being reported:\n${unreported.join('\n')}`);
  };
  await expectAllBack(fullCatalog());
  await expectAllBack(awkwardCatalog());
  let allowed = sampling.numRuns + SHRINKING_RUNS;
  const property = fc.property(catalogs, async (records) => {
    if (allowed-- > 0) await expectAllBack(records);
  });
  await fc.assert(property, sampling);
}

export async function expectDropsLost(route: Route, sampling: Sampling): Promise<void> {
  const outcomes = new Map<string, boolean[]>();
  for (const records of [fullCatalog(), awkwardCatalog(), ...(await fc.sample(catalogs, sampling))]) {
    for (const { loss, cameBack } of (await roundTrip(records, route)).drops) {
      const what = [loss.kind, loss.field?.split('.')[0]].filter(Boolean).join('.');
      outcomes.getOrInsert(`${what}: ${loss.why}`, []).push(cameBack);
    }
  }
  const neverLost = outcomes.entries().filter(([, backs]) => backs.length >= BEYOND_CHANCE && backs.every(Boolean));
  expect(neverLost.map(([loss]) => loss).toArray(), 'declared dropped, but always came back').toEqual([]);
}

/** For a sink that nothing reads: a field that is really carried makes a difference to the output. */
export async function expectCarriedFieldsWritten(
  sink: SinkUse,
  outputOf: (records: CatalogRecord[]) => Promise<unknown>,
): Promise<void> {
  const { sent, stated } = await writeRecords(fullCatalog(), sink);
  const claims = new Map<string, [ItemKind, string?]>();
  for (const entry of entriesOf(sent, stated).flatMap((record) => [record, ...record.columns])) {
    if (lossOf(entry, undefined)) continue;
    claims.set(entry.kind, [entry.kind]);
    for (const name of statedFields(entry).keys()) {
      const field = name.split('.')[0]!;
      if (!lossOf(entry, name) && !isRequired(entry.kind, field))
        claims.set(`${entry.kind}.${field}`, [entry.kind, field]);
    }
  }
  const whole = await outputOf(fullCatalog());
  const unwritten: string[] = [];
  for (const [claim, [kind, field]] of claims) {
    if (isDeepStrictEqual(await outputOf(fullCatalogWithout(kind, field)), whole)) unwritten.push(claim);
  }
  expect(unwritten, 'declared carried, but the output is the same without them').toEqual([]);
}

const isRequired = (kind: ItemKind, field: string) =>
  IDENTITY[kind].includes(field) || (kind === 'asset' && (field === 'kind' || field === 'name'));

function fullCatalogWithout(kind: ItemKind, field: string | undefined): CatalogRecord[] {
  const records = fullCatalog();
  const tables = records.filter((record) => record.type === 'table');
  if (field) {
    const items =
      kind === 'column' ? tables.flatMap(({ columns = [] }) => columns) : records.filter(({ type }) => type === kind);
    for (const item of items) Reflect.deleteProperty(item, field);
  } else if (kind === 'column') {
    for (const table of tables) delete table.columns;
  }
  return records.filter(({ type }) => field !== undefined || type !== kind);
}
