import { type Carries, type CatalogRecord, type Edge, recordSchema, type Table } from '@metaferry/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogs, compareRecords, fullCatalog } from '../src/index.ts';

const everything: Carries = { table: true, column: true, edge: true, event: true };
const unreported = (sent: CatalogRecord[], returned: CatalogRecord[], carries = everything) =>
  compareRecords(sent, returned, { carries }).unreported;
const table = (name: string, fields: Partial<Table> = {}): Table => ({
  type: 'table',
  name: { table: name },
  ...fields,
});
const edge = (from: string, to: string): Edge => ({
  type: 'edge',
  kind: 'direct',
  from: { ref: 'table', name: { table: from } },
  to: { ref: 'table', name: { table: to } },
});

test('each missing item and changed value is named', () => {
  const sent = table('orders', { properties: { size: 7 }, columns: [{ name: 'id', nullable: false }, { name: 'ID' }] });
  const returned = table('orders', { properties: { size: '7' }, columns: [{ name: 'id' }] });
  expect(unreported([sent], [returned])).toEqual([
    "column 'orders.id': nullable false did not come back",
    "column 'orders.ID' did not come back",
    "table 'orders': properties.size 7 came back as '7'",
  ]);
});

test('additions, empty text, the order of tags and the zone of a time make no difference', () => {
  const sent = table('orders', { description: '', tags: ['a', 'b'], createdAt: '2024-01-01T05:30:00+05:30' });
  const returned = table('orders', { id: 'orders', tags: ['b', 'a'], createdAt: '2024-01-01T00:00:00Z' });
  expect(unreported([sent], [table('extra'), returned])).toEqual([]);
});

test('a table whose name is approximated is found by its other fields, which must still come back', () => {
  const name = [{ fate: 'approximated', why: 'cut', when: ({ table }: Table['name']) => table.length > 4 } as const];
  const carries: Carries = { table: { name, description: true }, edge: true };
  const sent = [table('orders', { description: 'Sold' }), table('log'), edge('orders', 'log')];
  expect(
    unreported(sent, [table('log'), table('orde', { description: 'Sold' }), edge('orde', 'log')], carries),
  ).toEqual([]);
  expect(unreported(sent, [table('log'), table('orde')], carries)).toEqual([
    "edge 'orders -> log' did not come back",
    "table 'orders': description 'Sold' did not come back",
  ]);
});

test('an unknown flag may come back as stated only if that is declared', () => {
  const sent = table('orders', { columns: [{ name: 'id' }] });
  const returned = table('orders', { columns: [{ name: 'id', nullable: true }] });
  expect(unreported([sent], [returned])).toEqual(["column 'orders.id': nullable was unknown, and came back as true"]);
  const nullable = [{ fate: 'approximated', why: 'assumed', ifUnknown: true } as const];
  expect(unreported([sent], [returned], { table: true, column: { name: true, nullable } })).toEqual([]);
});

test('an event that happened twice must come back twice', () => {
  const event: CatalogRecord = { type: 'event', on: { ref: 'id', id: 'report' }, action: 'VIEWED' };
  expect(unreported([event, { ...event }], [event])).toEqual(["event 'VIEWED report' did not come back"]);
});

const fieldsIn = (records: CatalogRecord[]) =>
  new Set(records.flatMap((record) => Object.keys(record).map((field) => `${record.type}.${field}`)));

test.for([
  ['the full catalog', async () => fullCatalog()],
  ['random catalogs', async () => (await fc.sample(catalogs, { seed: 1, numRuns: 100 })).flat()],
] as const)('every field of the model occurs in %s, in valid records', async ([, make]) => {
  const records = await make();
  expect(records.filter((record) => !recordSchema.safeParse(record).success)).toEqual([]);
  const all = recordSchema.options.flatMap(({ shape }) =>
    Object.keys(shape).map((field) => `${shape.type.value}.${field}`),
  );
  const missing = new Set(all).difference(fieldsIn(records));
  // The pipeline sets these, or turns them into other records.
  expect([...missing].filter((field) => !/^(columns|script)\.|\.(sources|derivedFrom)$/.test(field))).toEqual([]);
});
