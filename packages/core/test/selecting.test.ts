import { describe, expect, test } from 'vitest';
import { assignOwnerTransform, describeRecord, readAll, setPropertyTransform } from '../src/index.ts';
import { edge, from, messages, named, ref, table } from './harness.ts';

const estate = [
  table('db.sales.orders', ['id', 'customer', 'card'], {
    foreignKeys: [{ columns: ['customer'], target: named('db.crm.customers'), targetColumns: ['id'] }],
  }),
  table('db.sales.totals', ['id'], { kind: 'view' }),
  table('db.crm.customers', ['id']),
  { type: 'asset', kind: 'dashboard', id: 'd', name: 'Board' },
  { type: 'asset', kind: 'chart', id: 'd.1', name: 'Trend', parent: { ref: 'id', id: 'd' } },
  edge('db.crm.customers:id', 'db.sales.orders:customer'),
  edge('db.sales.orders:card', 'db.sales.totals:id'),
  { type: 'grant', on: ref('db.crm.customers'), user: 'etl', role: 'SELECT' },
];
const select = (settings) => readAll({ sources: [from(estate)], ...settings });
const kept = async (filters) => (await select({ filters })).records.map(describeRecord);

describe('filters', () => {
  test('excluding a schema takes its columns, keys, grants and edges along', async () => {
    const { records, report } = await select({ filters: { exclude: ['CRM.*'] } });
    expect(records.map(describeRecord)).toEqual([
      'd',
      'd.1',
      'db.sales.orders',
      'db.sales.totals',
      'db.sales.orders.card -> db.sales.totals.id',
    ]);
    expect(records[2].foreignKeys).toBeUndefined();
    expect(report.filtered).toEqual({ table: 1, column: 1, edge: 1, grant: 1 });
  });

  test('excluding a column takes its edges along', async () => {
    const { records } = await select({ filters: { exclude: [{ kind: 'column', name: 'card' }] } });
    expect(records[3].columns).toEqual([{ name: 'id' }, { name: 'customer' }]);
    expect(records.filter(({ type }) => type === 'edge').map(describeRecord)).toEqual([
      'db.crm.customers.id -> db.sales.orders.customer',
    ]);
  });

  test('excluding a schema leaves the columns of a table of the same name', async () => {
    const namesake = table('db.public.audit', ['id', 'who']);
    const sources = [from([table('db.audit.log'), namesake])];
    const left = async (glob) => (await readAll({ sources, filters: { exclude: [glob] } })).records;
    for (const glob of ['audit.*', '*.audit.*']) expect(await left(glob)).toMatchObject([namesake]);
    expect((await left('audit.wh*'))[1].columns).toEqual([{ name: 'id' }]);
  });

  test('include keeps only what matches, and an exclude wins over it', async () => {
    expect(await kept({ include: ['db.sales.*'], exclude: [{ kind: 'view' }] })).toEqual(['db.sales.orders']);
    expect(await kept({ include: [{ kind: 'dashboard' }] })).toEqual(['d', 'd.1']);
  });

  test('a filter that matches nothing is reported', async () => {
    expect(messages((await select({ filters: { exclude: ['slaes.*'] } })).report)).toEqual([
      'the filter "slaes.*" matches nothing',
    ]);
  });
});

test('the built-in transforms change only what they match', async () => {
  const { records } = await select({
    transforms: [
      { use: assignOwnerTransform, with: { match: 'crm.*', owner: 'crm-team' } },
      { use: setPropertyTransform, with: { match: { kind: 'column', name: 'card' }, name: 'pii', value: true } },
    ],
  });
  expect(records.filter(({ owners }) => owners).map((record) => [describeRecord(record), record.owners])).toEqual([
    ['db.crm.customers', ['crm-team']],
  ]);
  expect(records.flatMap(({ columns = [] }) => columns).filter(({ properties }) => properties)).toEqual([
    { name: 'card', properties: { pii: true } },
  ]);
});
