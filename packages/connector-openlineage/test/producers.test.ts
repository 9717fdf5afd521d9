import { describeRecord, readAll } from '@metaferry/core';
import { expect, test } from 'vitest';
import { filesSource, JOB, jsonl, ofType, readEvents, runEvent } from './fixtures.ts';

/** One job writes the first dataset, and another reads the second. */
const handOver = (written: string, read: string) =>
  [written, read].map((spelling, index) => {
    const [namespace, name] = spelling.split(' ');
    const job = { namespace: 'default', name: index ? 'read' : 'write' };
    return { eventTime: '2024-05-01T02:00:00Z', job, [index ? 'inputs' : 'outputs']: [{ namespace, name }] };
  });

test.each([
  ['snowflake://a-b shop.raw.orders', 'snowflake://A-B SHOP.RAW.ORDERS', 'snowflake://A-B.SHOP.RAW.ORDERS'],
  ['postgres://db:5432 shop.raw.orders', 'postgresql://db shop.raw.orders', 'postgresql://db.shop.raw.orders'],
  ['s3://lake raw/orders', 's3a://lake /raw/orders/', 's3a://lake/raw/orders/'],
])('%s and %s are one dataset, whichever comes first', async (written, read, kept) => {
  const events = handOver(written, read);
  const records = await readEvents(...events);
  expect(ofType(records, 'edge').map(describeRecord).sort()).toEqual([`${kept} -> read`, `write -> ${kept}`]);
  expect(await readEvents(...events.toReversed())).toEqual(records);
});

test.each([
  ['postgres://db:5432 shop.raw.orders', 'postgres://db:5433 shop.raw.orders'],
  ['postgres://db:5432 shop.raw.orders', 'postgres://db:5432 shop.raw.Orders'],
  ['s3://lake orders', 's3://lake Orders'],
])('%s and %s are two datasets', async (written, read) => {
  const [one, other] = ofType(await readEvents(...handOver(written, read)), 'edge');
  expect([one!.from, one!.to]).not.toContainEqual(other!.from);
  expect([one!.from, one!.to]).not.toContainEqual(other!.to);
});

test.each([
  ["copy t from 's3://b/k' credentials 'aws_secret_access_key=abc'", 'copy t from ? credentials ?'],
  ["copy into t from @s credentials=(aws_secret_key='abc')", 'copy into t from ? credentials=(aws_secret_key=?)'],
  ["select * from dblink('postgres://u:abc@h/d', 'x')", 'select * from dblink(?, ?)'],
  ["copy t from 's3://b/k' credentials 'abc", undefined],
  ["select 1 from t where token = t.x and my_key = 'a'", "select 1 from t where token = t.x and my_key = 'a'"],
])('the SQL %s is given as %s', async (query, expected) => {
  const event = runEvent('COMPLETE', 1, { job: { ...JOB, facets: { sql: { query, dialect: 'snowflake' } } } });
  const { records, report } = await readAll(filesSource({ 'events.jsonl': jsonl(event) }));
  expect([ofType(records, 'asset')[0]!.definition, ofType(records, 'query')[0]?.sql]).toEqual([expected, expected]);
  expect(report.warnings.some(({ code }) => code === 'credential-in-sql')).toBe(expected !== query);
});
