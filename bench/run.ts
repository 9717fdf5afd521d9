// pnpm bench [--runs N] [--large] [case...]: times the built command beside its peers, and prints a table.
import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { createReadStream, globSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { type Case, CASES } from './cases.ts';
import { DATA, inputFolder } from './inputs/index.ts';

interface Measurement {
  code: number;
  seconds: number;
  cpu: number;
  megabytes: number;
}

const OUT = join(DATA, 'out');
const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '3' }, large: { type: 'boolean' } },
  allowPositionals: true,
});

const withInputs = (text: string) => text.replaceAll(/(?<=^|")@([\w-]+)/g, (_, name: string) => inputFolder(name));

function measure({ name, command, recipe }: Case): Measurement {
  const words = command.map((word) => withInputs(word).replace(/^OUT/, OUT));
  const once = () => {
    const report = execFileSync('python3', [join(import.meta.dirname, 'peers/measure.py'), ...words], {
      encoding: 'utf8',
      stdio: 'pipe',
    });
    const measurement = JSON.parse(report) as Measurement;
    if (measurement.code !== 0) throw new Error(`${name} exited with ${measurement.code}: ${words.join(' ')}`);
    return measurement;
  };
  rmSync(OUT, { recursive: true, force: true });
  mkdirSync(OUT, { recursive: true });
  if (recipe) {
    writeFileSync(join(OUT, 'metaferry.yaml'), withInputs(recipe));
    once();
  }
  return once();
}

/** A digest of the lines just written, whatever their order. */
async function digestOfRows(): Promise<bigint> {
  let sum = 0n;
  for (const file of globSync(join(OUT, '*.csv'))) {
    for await (const line of createInterface(createReadStream(file)))
      sum += hash('md5', line, 'buffer').readBigUInt64LE();
  }
  return sum;
}

const unknown = positionals.filter((name) => !CASES.some((one) => one.name === name));
if (unknown.length > 0)
  throw new Error(`no case is named ${unknown.join(', ')}; choose from ${CASES.map(({ name }) => name).join(', ')}`);
const wanted = CASES.filter(({ name, large }) =>
  positionals.length > 0 ? positionals.includes(name) : values.large || !large,
);
const chosen = CASES.filter((one) => wanted.includes(one) || wanted.some(({ against }) => against === one.name));

// Cases take turns, so that a change in the machine's load falls on all alike.
const measurements = new Map<string, Measurement[]>();
const digests = new Map<string, bigint>();
for (let round = 0; round < Number(values.runs); round++) {
  for (const one of chosen) {
    measurements.getOrInsert(one.name, []).push(measure(one));
    process.stderr.write('.');
    const isCompared = chosen.some(({ name, against, sameRows }) => sameRows && [name, against].includes(one.name));
    if (round > 0 || !isCompared) continue;
    digests.set(one.name, await digestOfRows());
    if (one.sameRows && digests.has(one.against!) && digests.get(one.name) !== digests.get(one.against!)) {
      console.error(`\n${one.name} and ${one.against} wrote different rows`);
      process.exitCode = 1;
    }
  }
}
rmSync(OUT, { recursive: true, force: true });

function median(name: string, figure: keyof Measurement): number {
  const figures = measurements.get(name)!.map((measurement) => measurement[figure]);
  return figures.toSorted((a, b) => a - b)[figures.length >> 1]!;
}

console.log(`\nNode ${process.version}, ${process.arch}, ${cpus().length} cores; median of ${values.runs}\n`);
console.log('| Case | Wall s | CPU s | Peak MB | Wall time against |\n| --- | --: | --: | --: | --- |');
for (const { name, against } of chosen) {
  const ratio =
    against && measurements.has(against)
      ? `${(median(name, 'seconds') / median(against, 'seconds')).toFixed(2)} × ${against}`
      : '';
  const figures = [
    median(name, 'seconds').toFixed(2),
    median(name, 'cpu').toFixed(2),
    median(name, 'megabytes').toFixed(0),
  ];
  console.log(`| ${[name, ...figures, ratio].join(' | ')} |`);
}
