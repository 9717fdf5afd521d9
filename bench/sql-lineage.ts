/**
 * node bench/sql-lineage.ts CASES.jsonl [--passes N] > PREDICTIONS.jsonl
 *
 * Prints a prediction for each case, one JSON line as bench/sql/cases.ts describes. The speed of the last pass, in CPU
 * time of all threads, goes to stderr.
 */
import { parseArgs } from 'node:util';
import { createAnalyzer } from '@metaferry/sql-lineage';
import { readCases, type Prediction } from './sql/cases.ts';
import { predict } from './sql/predict.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { passes: { type: 'string', default: '1' } },
});
const [path] = positionals;
const passes = Number(values.passes);
if (path === undefined || !(passes >= 1)) {
  console.error('Usage: node bench/sql-lineage.ts CASES.jsonl [--passes N]');
  process.exit(2);
}

const cases = await readCases(path);
const analyzer = createAnalyzer();
// Loading the parser is left out of the time, as importing sqlglot is left out of its own.
await analyzer.analyze('');
let predictions: Prediction[] = [];
let seconds = 0;
for (let pass = 0; pass < passes; pass++) {
  const start = process.cpuUsage();
  predictions = await Promise.all(cases.map((each) => predict(each, analyzer)));
  const { user, system } = process.cpuUsage(start);
  seconds = (user + system) / 1e6;
}
await analyzer.close();
for (const prediction of predictions) console.log(JSON.stringify(prediction));
console.error(`metaferry: ${Math.round(cases.length / seconds)} cases per CPU-second`);
