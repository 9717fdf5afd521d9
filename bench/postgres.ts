// node bench/postgres.ts [runs]: the built command against pg_dump, on a throwaway server. Run `pnpm build` first.
import { execFileSync } from 'node:child_process';
import { globSync, mkdtempDisposableSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startCluster } from '../packages/connector-postgres/test/cluster.ts';

const TABLES = 10_000;
const COLUMNS = 20;
const PARTITIONS = 1000;
const TYPES = ['integer', 'text', 'numeric(12,2)', 'timestamptz', 'varchar(80)', 'boolean'];
const COMMAND = join(import.meta.dirname, '../bundle/metaferry.mjs');
const runs = Number(process.argv[2] ?? 5);

const repeat = (count: number, text: (index: number) => string, separator = '\n') =>
  Array.from({ length: count }, (_, index) => text(index)).join(separator);
const otherColumns = repeat(COLUMNS - 1, (index) => `column_${index} ${TYPES[index % TYPES.length]}`, ', ');
const partitioned = `CREATE TABLE events (id bigint PRIMARY KEY, ${otherColumns}) PARTITION BY RANGE (id);`;

// pg_dump locks every table.
await using cluster = await startCluster({ max_locks_per_transaction: '1024' });
using folder = mkdtempDisposableSync(join(tmpdir(), 'metaferry-bench-'));
const out = join(folder.path, 'out');

const databases = {
  wide: repeat(TABLES, (index) => `CREATE TABLE table_${index} (id bigint PRIMARY KEY, ${otherColumns});`),
  whole: partitioned,
  split:
    partitioned +
    repeat(PARTITIONS, (at) => `CREATE TABLE events_${at} PARTITION OF events FOR VALUES FROM (${at}) TO (${at + 1});`),
};
for (const [name, ddl] of Object.entries(databases)) {
  await cluster.psql('postgres', `CREATE DATABASE ${name}`);
  await cluster.psql(
    name,
    `${ddl}\nVACUUM ANALYZE pg_class, pg_attribute, pg_depend, pg_constraint, pg_index, pg_type;`,
  );
}

function seconds(program: string, words: string[]): number {
  const start = performance.now();
  execFileSync(program, words, { cwd: folder.path, stdio: 'pipe' });
  return (performance.now() - start) / 1000;
}

/** Times a first run, which also writes its state, and checks that it wrote every column. */
function collect(database: string, columns: number): number {
  for (const path of [out, join(folder.path, '.metaferry')]) rmSync(path, { recursive: true, force: true });
  const recipe = {
    sources: [{ use: 'postgres', with: { url: cluster.url(database) } }],
    sinks: [{ use: 'kada', with: { out } }],
  };
  writeFileSync(join(folder.path, 'metaferry.yaml'), JSON.stringify(recipe));
  const taken = seconds(process.execPath, [COMMAND, 'run']);
  const rows = readFileSync(globSync(join(out, 'COLUMNS_*'))[0]!, 'utf8').split('\n').length - 2;
  if (rows !== columns) throw new Error(`Expected ${columns} columns from ${database}, but ${rows} were written`);
  return taken;
}

const rounds = Array.from({ length: runs }, () => ({
  dump: seconds(join(cluster.programs, 'pg_dump'), ['--schema-only', '--file=dump.sql', cluster.url('wide')]),
  wide: collect('wide', TABLES * COLUMNS),
  whole: collect('whole', COLUMNS),
  split: collect('split', COLUMNS),
}));
const median = (name: keyof (typeof rounds)[number]) =>
  rounds.map((round) => round[name]).toSorted((a, b) => a - b)[runs >> 1]!;

console.log(`PostgreSQL ${await cluster.psql('postgres', 'SHOW server_version')}; wall time, median of ${runs} runs
${TABLES} tables of ${COLUMNS} columns
  pg_dump --schema-only  ${median('dump').toFixed(2)} s
  metaferry to KADA      ${median('wide').toFixed(2)} s, ${(median('wide') / median('dump')).toFixed(2)} of pg_dump's time (target: 0.50 or less)
${PARTITIONS} partitions add ${(median('split') - median('whole')).toFixed(2)} s (target: under 1 s)`);
