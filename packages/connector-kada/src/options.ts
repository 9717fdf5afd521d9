import { type AssetKind, LAYOUT_NAMES } from '@metaferry/core';
import * as z from 'zod';

const word = z.string().min(1);

const OBJECT_TYPES = {
  table: 'TABLE',
  column: 'COLUMN',
  user: 'USER',
  database: 'DATABASE',
  schema: 'SCHEMA',
  dashboard: 'CONTENT',
  chart: 'CONTENT',
  report: 'CONTENT',
  folder: 'CONTENT',
  file: 'DATASET',
  dataset: 'DATASET',
  field: 'DATASET',
  routine: 'PROCEDURE',
  job: 'PIPELINE',
  other: 'DATASET',
} satisfies Record<AssetKind | 'table' | 'column' | 'user', string>;

const RELATIONSHIPS = {
  direct: 'SOURCE_OF',
  indirect: 'INFLUENCES',
  parent: 'CHILD_OF',
  owner: 'OWNER_OF_SRC',
  relation: 'RELATED_TO',
};

/** `a=X,b=Y`, as a command line gives a mapping. */
const parsePairs = (text: string) =>
  Object.fromEntries(text.split(',').map((pair) => pair.split('=', 2).map((side) => side.trim()))) as object;

/** An option that replaces some of the `defaults` and keeps the rest. */
function words<Key extends string>(defaults: Record<Key, string>) {
  const keys = Object.keys(defaults) as Key[];
  const shape = Object.fromEntries(keys.map((key) => [key, word.default(defaults[key])]));
  const expected = `expected a mapping, or key=WORD pairs, with keys from: ${keys.join(', ')}`;
  return z
    .union(
      [z.partialRecord(z.enum(keys), word), z.string().regex(/^[^=,]+=[^=,]+(?:,[^=,]+=[^=,]+)*$/, expected)],
      expected,
    )
    .transform((given): unknown => (typeof given === 'string' ? parsePairs(given) : given))
    .pipe(z.strictObject(shape, expected) as z.ZodType as z.ZodType<Record<Key, string>>)
    .prefault({} as never);
}

const allDiffer = (values: string[]) => new Set(values).size === values.length;

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Temporal.ZonedDateTime(0n, timeZone));
  } catch {
    return false;
  }
}

/** What the contract leaves open, and a reader must assume as the writer did. */
export const conventionOptions = z.strictObject({
  objectTypes: words(OBJECT_TYPES)
    .refine(
      ({ table, column, user, ...assets }) => allDiffer([table, column, user, ...new Set(Object.values(assets))]),
      'table, column and user each need a type of their own',
    )
    .describe(
      'The OBJECT_TYPE of tables, columns, users and each kind of asset, such as `dashboard=REPORT,chart=SHEET`.',
    ),
  relationships: words(RELATIONSHIPS)
    .refine((relationships) => allDiffer(Object.values(relationships)), 'each needs a word of its own')
    .describe('The RELATIONSHIP of `direct` and `indirect` lineage, a `parent`, an `owner` and an unnamed `relation`.'),
  lineageSource: z
    .enum(['upstream', 'downstream'])
    .default('upstream')
    .describe('Which end of a lineage link is its source.'),
  idPrefix: z.string().default('').describe('Text before the id of every table and column, such as `warehouse.`.'),
  timeZone: z
    .string()
    .refine(isTimeZone, 'expected a time zone such as Australia/Sydney or +10:00')
    .default('UTC')
    .describe('The zone of timestamps that state none.'),
});

const fileNamePart = word.regex(/^[^/\\]+$/, 'expected a name with no folder in it');

export const sinkOptions = z.strictObject({
  files: z
    .array(z.enum(LAYOUT_NAMES))
    .min(1)
    .default([...LAYOUT_NAMES])
    .describe('The layouts to write.'),
  fileName: fileNamePart
    .includes('{KIND}', 'expected {KIND} in it')
    .default('{KIND}_{TIME}.csv')
    .describe('The name of each file. `{TIME}` is the time of the run in UTC, as YYYYMMDDHHMMSS.'),
  fileKinds: words(Object.fromEntries(LAYOUT_NAMES.map((layout) => [layout, layout.toUpperCase()])))
    .refine((kinds) => allDiffer(Object.values(kinds).map((kind) => kind.toLowerCase())), 'each needs its own word')
    .refine((kinds) => z.validate(z.array(fileNamePart), Object.values(kinds)), 'expected words with no folder in them')
    .describe('The `{KIND}` of each layout, such as `queries=DATABASE_LOG`.'),
  ...conventionOptions.shape,
  timestampFormat: z
    .enum(['plain', 'iso'])
    .default('plain')
    .describe('`plain` is YYYY-MM-DD HH:MM:SS; `iso` is ISO 8601 with the offset.'),
  tableLinks: z.boolean().default(true).describe('Link tables wherever their columns are linked.'),
  unknownNullable: z
    .enum(['Y', 'N', 'empty'])
    .default('Y')
    .describe('NULLABLE where the source does not say. A primary key is N unless this is `empty`.'),
  maxStatementLength: z
    .int()
    .min(2)
    .optional()
    .describe('Split a longer SQL_STATEMENT over rows of at most this many characters.'),
});

export type Conventions = z.output<typeof conventionOptions>;
export type SinkOptions = z.output<typeof sinkOptions>;
