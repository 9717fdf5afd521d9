import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readCases } from '../../../bench/sql/cases.ts';
import { predict } from '../../../bench/sql/predict.ts';
import { edgesOf, score } from '../../../bench/sql/score.ts';
import { createAnalyzer } from '../src/index.ts';

const sample = (path: string) => join(process.env.METAFERRY_SAMPLES!, path);
const analyzer = createAnalyzer();
afterAll(() => analyzer.close());

test('the cases labelled by the authors of sqllineage, OpenLineage and DataHub meet the targets', async () => {
  const cases = await readCases(sample('sql/cases.jsonl'));
  const { tables, precision, recall } = score(cases, await Promise.all(cases.map((each) => predict(each, analyzer))));
  expect(tables).toBeGreaterThanOrEqual(95);
  expect(precision).toBeGreaterThanOrEqual(98);
  expect(recall).toBeGreaterThanOrEqual(96);
});

test('the TPC-H and TPC-DS queries give as many edges as sqlglot finds', async () => {
  const cases = await readCases(sample('sql/tpc.jsonl'));
  const predictions = await Promise.all(cases.map((each) => predict(each, analyzer)));
  expect(predictions.filter(({ error }) => error)).toEqual([]);
  expect(predictions.flatMap((prediction) => [...edgesOf(prediction)])).toHaveLength(954);
});

test.each(['pagila-2024.sql', 'pagila-2026.sql'])('every column of every view in %s is resolved', async (name) => {
  const { statements } = await analyzer.analyze(await readFile(sample(`postgres/${name}`), 'utf8'), {
    dialect: 'postgres',
  });
  const views = statements.filter(({ facts }) =>
    facts.some((fact) => fact.action === 'create' && fact.kind !== 'table'),
  );
  expect(views.length).toBeGreaterThanOrEqual(7);
  expect(views.flatMap(({ unresolved }) => unresolved)).toEqual([]);
  expect(statements.flatMap(({ unresolved }) => unresolved).filter(({ code }) => code === 'syntax')).toEqual([]);
});
