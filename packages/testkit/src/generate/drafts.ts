// Records before they are linked. A number stands for a reference, and picks its target once the targets are known.
import { ASSET_KINDS, TABLE_KINDS } from '@metaferry/core';
import * as fc from 'fast-check';
import { awkwardText as text, numbers, properties, timestamps as time } from './values.ts';

type Model<Value> = { [Field in keyof Value]: fc.Arbitrary<Value[Field]> };

/** Objects with all the `always` fields and any of the `sometimes` fields. */
function shape<Always extends object, Sometimes extends object>(always: Model<Always>, sometimes: Model<Sometimes>) {
  return fc
    .tuple(fc.record(always), fc.record(sometimes, { requiredKeys: [] }))
    .map(([required, optional]) => ({ ...required, ...optional }) as Always & Partial<Sometimes>);
}

const few = <Value>(value: fc.Arbitrary<Value>, maxLength = 2) => fc.array(value, { maxLength });
const names = fc.uniqueArray(text, { minLength: 1, maxLength: 2 });
const pick = fc.nat(99);
const flag = fc.boolean();
const dialect = fc.constantFrom('postgres', 'snowflake');

const details = {
  description: text,
  documentation: text,
  definition: text,
  dialect,
  url: text.map((page) => `https://example.com/${page}`),
  path: text,
  owners: names,
  tags: names,
  version: text,
  createdBy: text,
  createdAt: time,
  updatedBy: text,
  updatedAt: time,
  lastRunAt: time,
  accessCount: fc.nat(),
  lastAccessedAt: time,
  properties,
  firstPropertyMeans: text,
  id: text,
};

const column = shape(
  { name: text },
  {
    ...details,
    nativeType: fc.constantFrom('column', 'Field'),
    dataType: fc.oneof(fc.constantFrom('integer', 'VARCHAR(20)', 'numeric(10, 2)', 'struct<a:int>'), text),
    nullable: flag,
    primaryKey: flag,
    partitionKey: flag,
    withinPrevious: fc.constantFrom(false, false, true),
  },
);

const table = shape(
  {
    database: fc.oneof(fc.constant('shop'), text),
    schema: fc.oneof(fc.constant('sales'), text),
    table: text,
    columns: fc.uniqueArray(column, { selector: ({ name }) => name, maxLength: 4 }),
  },
  {
    ...details,
    kind: fc.constantFrom(...TABLE_KINDS),
    hasNativeType: flag,
    firstPosition: fc.constantFrom(1, 0),
    foreignKey: shape({ target: pick, width: fc.integer({ min: 1, max: 2 }) }, { name: text }),
  },
);

const asset = shape(
  { kind: fc.constantFrom(...ASSET_KINDS.filter((kind) => kind !== 'database' && kind !== 'schema')), name: text },
  { ...details, hasNativeType: flag, parent: pick },
);

const edge = shape(
  { kind: fc.constantFrom('direct', 'indirect', 'relation'), relation: text, from: pick, to: pick },
  { expression: text, properties },
);

const user = shape(
  { name: text },
  { id: text, firstName: text, lastName: text, email: text, system: flag, properties },
);

const query = shape(
  { sql: text.map((name) => `SELECT "${name.replaceAll('"', '""')}"\nFROM orders`) },
  {
    dialect,
    database: text,
    schema: text,
    time,
    id: text,
    user: text,
    userId: text,
    host: text,
    application: text,
    client: text,
    clientAddress: text,
    runtime: numbers.map(Math.abs),
    rowCount: fc.nat(),
    sessionId: text,
    sessionStartedAt: time,
    sessionSource: text,
    proxyUser: text,
    proxyRole: text,
    computeId: text,
    computeName: text,
  },
);

const action = fc.oneof(fc.constantFrom('VIEWED', 'MODIFIED'), text);

export const drafts = shape(
  {
    /** How much of their names all the tables state. */
    naming: fc.constantFrom('database', 'database', 'database', 'instance', 'schema', 'table'),
    tables: fc.array(table, { minLength: 1, maxLength: 3 }),
    assets: few(asset, 3),
    edges: few(edge, 4),
    users: fc.uniqueArray(user, { selector: ({ name }) => name, maxLength: 2 }),
    grants: few(shape({ on: pick, user: text, role: text }, { properties })),
    queries: few(query),
    events: few(shape({ on: pick, action }, { time, user: text, properties })),
    metrics: few(shape({ on: pick, name: text }, { time, related: pick, userId: text, value: numbers, properties })),
  },
  {
    /** The databases and schemas of the tables are assets too, with this description. */
    containers: shape({}, { description: text }),
  },
);

export type Draft = typeof drafts extends fc.Arbitrary<infer Value> ? Value : never;
