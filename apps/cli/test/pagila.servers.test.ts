import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonlSource } from '@metaferry/connector-jsonl';
import { postgresSource } from '@metaferry/connector-postgres';
import { describeRef, foldCase, LAYOUT_NAMES, readAll, tableId } from '@metaferry/core';
import { filesIn, folderWith } from '@metaferry/testkit';
import { expect, test, vi } from 'vitest';
import { startCluster } from '../../../packages/connector-postgres/test/cluster.ts';
import { lines, metaferry } from './metaferry.ts';

const SAMPLES = process.env.METAFERRY_SAMPLES!;

const RECIPE = lines(
  'sources:',
  '  - { use: postgres, with: { url: "${DATABASE_URL}", logs: "${LOGS}" } }',
  '  - { use: dbt, with: { path: "${DBT_TARGET}" } }',
  'sinks:',
  '  - { use: kada, with: { out: kada } }',
  '  - { use: jsonl, with: { out: model } }',
  'queryLineage: true',
);

const WORKLOAD = `
  SET log_min_duration_statement = 0;
  INSERT INTO mailing SELECT email FROM customer WHERE last_name <> 'Secretson';
  SELECT count(*) FROM film;`;

test('live Pagila, its query log and its dbt project merge into one catalog that fills all twelve KADA files', async () => {
  await using cluster = await startCluster({ logging_collector: 'on', log_destination: 'csvlog' });
  await cluster.psql('postgres', "CREATE DATABASE pagila; CREATE ROLE reader LOGIN PASSWORD 'hunter2-pw'");
  await cluster.psql('pagila', readFileSync(join(SAMPLES, 'postgres/pagila-2024.sql'), 'utf8'));
  await cluster.psql(
    'pagila',
    `CREATE TABLE mailing (address text); GRANT SELECT ON film TO reader; ANALYZE; ${WORKLOAD}`,
  );
  await vi.waitUntil(() => Object.values(filesIn(cluster.logs)).join().includes('count(*) FROM film'), 20_000);

  // This routine really does put its query together at run time.
  const alone = await readAll({ sources: [{ use: postgresSource, with: { url: cluster.url('pagila') } }] });
  expect(alone.report.warnings).toMatchObject([{ code: 'sql-dynamic-sql', count: 1 }]);
  expect(JSON.stringify(alone.report.warnings)).toContain('rewards_report');

  const folder = folderWith({ 'metaferry.yaml': RECIPE });
  const env = {
    DATABASE_URL: cluster.url('pagila', 'reader:hunter2-pw'),
    LOGS: cluster.logs,
    DBT_TARGET: join(SAMPLES, 'dbt/pagila-sample-1.7'),
    SOURCE_DATE_EPOCH: String(Math.ceil(Date.now() / 1000)),
  };
  expect(await metaferry(folder, 'run', { env })).toMatchObject({ code: 0 });

  // A layout with no rows gives no file.
  const kinds = readdirSync(join(folder, 'kada')).flatMap((name) => /^([A-Z]+)_\d{14}\.csv$/.exec(name)?.[1] ?? []);
  expect(kinds.toSorted()).toEqual(LAYOUT_NAMES.map((name) => name.toUpperCase()).toSorted());
  expect(await metaferry(folder, 'validate kada')).toMatchObject({ code: 0 });
  expect(JSON.stringify(filesIn(folder))).not.toMatch(/hunter2|Secretson/);

  const { records } = await readAll({ sources: [{ use: jsonlSource, with: { path: join(folder, 'model') } }] });
  const tables = records.filter((record) => record.type === 'table');
  const lastParts = tables.map(({ name }) => foldCase(name.table));
  expect(lastParts).toEqual([...new Set(lastParts)]);
  expect(tables.find(({ name }) => tableId(name) === 'pagila.public.actor')).toMatchObject({
    nativeType: 'TABLE',
    description: expect.any(String),
    owners: expect.arrayContaining(['postgres']),
  });

  const direct = records
    .filter((record) => record.type === 'edge')
    .filter(({ kind }) => kind === 'direct')
    .map(({ from, to }) => `${describeRef(from)} > ${describeRef(to)}`.replaceAll('pagila.public.', ''));
  expect(direct).toEqual(
    expect.arrayContaining([
      'customer.email > customer_snapshot.email',
      'customer.email > an-aliased-view-for-monthly-billing.email',
      'an_aliased_view_for_payments.amount > payments_by_customer_by_month.amount',
      'payments_by_customer_by_month.amount > an-aliased-view-for-monthly-billing.amount',
      'payment.amount > sales_by_store.total_sales',
      'customer.email > mailing.address',
    ]),
  );
}, 180_000);
