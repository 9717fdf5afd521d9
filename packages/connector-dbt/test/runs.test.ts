import { describeRecord } from '@metaferry/core';
import { expect, test } from 'vitest';
import { documented, GENERATED_AT, genericTest, manifest, model, node, readFiles, runResults } from './artifacts.ts';

const MANIFEST = manifest(
  model('a', 'select 1', [], documented({ id: {} })),
  ...['b', 'c'].map((name) => model(name, 'select 1')),
  ...['unique', 'not_null', 'positive', 'recent'].map((kind) => genericTest(kind, 'a', 'id')),
  node('test', 'totals_agree', {}, ['model.shop.a', 'model.shop.b']),
);
const read = (which: string, results: Record<string, unknown>[]) =>
  readFiles({ 'manifest.json': MANIFEST, 'run_results.json': runResults(which, results) });

test('each table that was built or failed has an event, without the message, which can quote data', async () => {
  const timing = [{ completed_at: '2026-03-01T01:00:00Z' }, { completed_at: '2026-03-01T01:00:05.250000Z' }];
  const { records, warnings } = await read('build', [
    { unique_id: 'model.shop.a', status: 'success', timing, execution_time: 5, adapter_response: { rows_affected: 3 } },
    { unique_id: 'model.shop.b', status: 'error', timing: [], message: 'duplicate key (ana)' },
    { unique_id: 'model.shop.c', status: 'skipped' },
    { unique_id: 'model.shop.gone', status: 'success' },
  ]);
  const run = { 'dbt.invocationId': 'run-1' };
  expect(
    records.flatMap((one) => (one.type === 'event' ? [[describeRecord(one), one.time, one.properties]] : [])),
  ).toEqual([
    [
      'EXECUTED db.app.a',
      timing[1]!.completed_at,
      { ...run, 'dbt.status': 'success', 'dbt.executionSeconds': 5, 'dbt.rowsAffected': 3 },
    ],
    ['FAILED db.app.b', GENERATED_AT, { ...run, 'dbt.status': 'error' }],
  ]);
  expect(warnings).toEqual(['dbt-unplaced-result']);
});

test('each test gives its failures, and each table the share of its tests that passed', async () => {
  const { records } = await read('test', [
    { unique_id: 'test.shop.unique_a_id', status: 'fail', failures: 4 },
    { unique_id: 'test.shop.not_null_a_id', status: 'pass', failures: 0 },
    { unique_id: 'test.shop.positive_a_id', status: 'error', failures: null },
    { unique_id: 'test.shop.recent_a_id', status: 'skipped' },
    { unique_id: 'test.shop.totals_agree', status: 'warn', failures: 1 },
  ]);
  expect(records.flatMap((one) => (one.type === 'metric' ? `${describeRecord(one)}: ${one.value}` : []))).toEqual([
    'TEST_FAILURES:unique_a_id of db.app.a.id: 4',
    'TEST_FAILURES:not_null_a_id of db.app.a.id: 0',
    'TEST_FAILURES:positive_a_id of db.app.a.id: undefined',
    'TEST_FAILURES:totals_agree of db.app.a: 1',
    'TEST_FAILURES:totals_agree of db.app.b: 1',
    'DATA_QUALITY_SCORE of db.app.a: 33.33',
    'DATA_QUALITY_SCORE of db.app.b: 0',
  ]);
});

test.each(['generate', 'compile'])('the successes that "%s" reports are no runs and no passed tests', async (which) => {
  const { records, report } = await read(
    which,
    ['model.shop.a', 'test.shop.unique_a_id'].map((id) => ({ unique_id: id, status: 'success' })),
  );
  expect(records.filter(({ type }) => type !== 'table')).toEqual([]);
  expect(report.notes).toContainEqual(expect.stringContaining('runs nothing'));
});
