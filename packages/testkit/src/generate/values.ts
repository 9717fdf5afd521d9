import type { Json, Properties } from '@metaferry/core';
import * as fc from 'fast-check';

/** Text that breaks careless quoting, splitting, trimming, cutting, case folding or type guessing. */
export const AWKWARD_TEXTS: readonly string[] = [
  'a.b',
  'say "hi"',
  "it's",
  'a|b',
  'a,b;c',
  'back\\slash\\',
  'a/b',
  'tab\there',
  'one\r\ntwo',
  'one\ntwo',
  'one\u2028two',
  ' padded ',
  '<b>&amp;</b>',
  '50%_$&',
  '=1+1',
  '007',
  'true',
  'null',
  '["x"]',
  'constructor',
  '顧客',
  'Заказы',
  'طلبات',
  'İıß',
  'e\u0301',
  '🧾',
  // The leading letter puts half of a surrogate pair at every even length that a format might cut at.
  `x${'𠮷'.repeat(150)}`,
  'long_'.repeat(220),
];

const plain = fc.constantFrom('orders', 'Orders', 'ORDERS', 'id', 'ID', 'total');
const piece = fc.oneof(plain, fc.constantFrom(...AWKWARD_TEXTS));

/** Names and other text, never blank: plain words that differ only in case, `AWKWARD_TEXTS`, and pairs of them. */
export const awkwardText: fc.Arbitrary<string> = fc.oneof(
  { arbitrary: piece, weight: 3 },
  { arbitrary: fc.tuple(piece, piece).map((pair) => pair.join('')), weight: 1 },
);

/** In UTC or with an offset, with or without a fraction. */
export const timestamps: fc.Arbitrary<string> = fc
  .tuple(
    fc.date({ min: new Date('2001-01-01T00:00:00Z'), max: new Date('2024-12-31T00:00:00Z'), noInvalidDate: true }),
    fc.constantFrom('', '.5', '.123456'),
    fc.constantFrom('Z', '+05:30', '-08:00'),
  )
  .map(([date, fraction, zone]) => date.toISOString().slice(0, 19) + fraction + zone);

export const numbers: fc.Arbitrary<number> = fc.oneof(fc.nat(), fc.constantFrom(0, -1, 0.25, 1e-7, 1e21));

const scalar = fc.oneof({ arbitrary: awkwardText, weight: 3 }, numbers, fc.boolean(), fc.constant(null));
const json: fc.Arbitrary<Json> = fc.oneof(
  { arbitrary: scalar, weight: 4 },
  fc.array(scalar, { minLength: 1, maxLength: 2 }),
  fc.dictionary(awkwardText, scalar, { minKeys: 1, maxKeys: 2, noNullPrototype: true }),
);

/** One to three properties with awkward keys, holding every sort of JSON value. */
export const properties: fc.Arbitrary<Properties> = fc.dictionary(awkwardText, json, {
  minKeys: 1,
  maxKeys: 3,
  noNullPrototype: true,
});
