/**
 * node bench/sql/run.ts FOLDER [--python PATH] [--passes N]
 *
 * Compares this library with sqlglot on FOLDER/cases.jsonl (accuracy) and FOLDER/tpc.jsonl (speed), then times texts
 * of growing length. Without --python, sqlglot is installed from conda-forge with micromamba, once.
 */
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { createAnalyzer } from '@metaferry/sql-lineage';
import { parseLines, readCases, type Prediction } from './cases.ts';
import { edgesOf, score, tablesOf } from './score.ts';

const run = promisify(execFile);
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { python: { type: 'string' }, passes: { type: 'string', default: '5' } },
});
const [folder] = positionals;
if (folder === undefined) {
  console.error('Usage: node bench/sql/run.ts FOLDER [--python PATH] [--passes N]');
  process.exit(2);
}

const python = values.python ?? (await installedPython());
const { stdout: version } = await run(python, ['-c', 'import sqlglot; print(sqlglot.__version__)']);
const programs = [
  {
    name: 'metaferry',
    command: [process.execPath, ...process.execArgv, join(import.meta.dirname, '../sql-lineage.ts')],
  },
  { name: `sqlglot ${version.trim()}`, command: [python, join(import.meta.dirname, 'peer_sqlglot.py')] },
];

const [labelled, tpc] = [join(folder, 'cases.jsonl'), join(folder, 'tpc.jsonl')];
const cases = await readCases(labelled);
const rows: Record<string, object> = {};
const answers: Prediction[][] = [];
for (const { name, command } of programs) {
  const { tables, precision, recall } = score(cases, (await measure(command, labelled, '1')).predictions);
  const cold = await measure(command, tpc, '1');
  const warm = await measure(command, tpc, values.passes);
  answers.push(warm.predictions);
  rows[name] = {
    'tables %': rounded(tables),
    'column precision %': rounded(precision),
    'column recall %': rounded(recall),
    'per CPU-second, pass 1': cold.rate,
    [`pass ${values.passes}`]: warm.rate,
  };
}
console.table(rows);
printDifferences(answers[0] ?? [], answers[1] ?? []);
await printGrowth();

async function installedPython(): Promise<string> {
  const prefix = join(import.meta.dirname, '../node_modules/.cache/sqlglot');
  const path = join(prefix, 'bin/python');
  if (!existsSync(path)) await run('micromamba', ['create', '-y', '-p', prefix, '-c', 'conda-forge', 'sqlglot']);
  return path;
}

async function measure([program = '', ...rest]: readonly string[], path: string, passes: string) {
  const { stdout, stderr } = await run(program, [...rest, path, '--passes', passes], { maxBuffer: Infinity });
  return { predictions: parseLines<Prediction>(stdout), rate: Number(/(\d+) cases per CPU-second/.exec(stderr)?.[1]) };
}

function rounded(value: number): number {
  return Number(value.toFixed(1));
}

function printDifferences(ours: readonly Prediction[], theirs: readonly Prediction[]): void {
  let shared = 0;
  for (const [at, own] of ours.entries()) {
    const other = theirs[at] ?? { id: own.id };
    const [ownEdges, otherEdges] = [edgesOf(own), edgesOf(other)];
    shared += ownEdges.intersection(otherEdges).size;
    if (tablesOf(own) !== tablesOf(other)) console.log(`${own.id}: the tables differ`);
    for (const edge of ownEdges.difference(otherEdges)) console.log(`${own.id}: only metaferry has ${edge}`);
    for (const edge of otherEdges.difference(ownEdges)) console.log(`${own.id}: only sqlglot has ${edge}`);
  }
  console.log(`Both find the same ${shared} edges in tpc.jsonl; any difference is listed above.`);
}

async function printGrowth(): Promise<void> {
  const list = (count: number, text: (at: number) => string) => Array.from({ length: count }, (_, at) => text(at));
  const step = (at: number) => `c${at + 1} as (select a + 1 as a, b from c${at})`;
  const shapes = [
    [
      'chained CTEs',
      300,
      (n: number) => `with c0 as (select a, b from t), ${list(n, step).join()} select * from c${n}`,
    ],
    ['UNION branches', 500, (n: number) => list(n, (at) => `select a, b from t${at}`).join(' union all ')],
  ] as const;
  const analyzer = createAnalyzer();
  const timings = [];
  for (const [shape, base, textOf] of shapes) {
    for (const size of [base / 2, base, base * 2, base * 4]) {
      let least = Infinity;
      for (let pass = 0; pass < 5; pass++) {
        const start = process.cpuUsage();
        const { statements } = await analyzer.analyze(textOf(size));
        const { user, system } = process.cpuUsage(start);
        if (statements[0]?.unresolved.length !== 0) throw new Error(`${size} ${shape} were not resolved`);
        least = Math.min(least, user + system);
      }
      timings.push({ shape, size, 'CPU ms': rounded(least / 1000), 'µs each': Math.round(least / size) });
    }
  }
  console.table(timings);
}
