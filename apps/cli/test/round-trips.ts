import type { CatalogRecord, Sink, Source } from '@metaferry/core';
import { roundTrip } from '@metaferry/testkit';
import { kadaSink, kadaSource, secodaSink, secodaSource, truedatSink, truedatSource } from '../src/index.ts';

const route = (sink: Sink, source: Source) => ({ sink: { use: sink }, source: { use: source } });

export const FORMATS = {
  kada: route(kadaSink, kadaSource),
  secoda: route(secodaSink, secodaSource),
  truedat: route(truedatSink, truedatSource),
};
export type Format = keyof typeof FORMATS;
export const FORMAT_NAMES = Object.keys(FORMATS) as Format[];

/** Takes records that were read from `home` to `away` and back, and lists what either leg lost without saying so. */
export async function unreportedLosses(records: CatalogRecord[], home: Format, away: Format): Promise<string[]> {
  const out = await roundTrip(records, FORMATS[away]);
  const back = out.returned.length > 0 ? await roundTrip(out.returned, FORMATS[home]) : { unreported: [] };
  return [
    ...out.unreported.map((loss) => `to ${away}: ${loss}`),
    ...back.unreported.map((loss) => `back to ${home}: ${loss}`),
  ];
}
