// What is timed. In a command, `@name` is an input and `OUT` is an empty folder.
import { join } from 'node:path';
import { COMMAND } from './inputs/index.ts';

export interface Case {
  name: string;
  command: string[];
  /** The case whose time this one's is divided by. */
  against?: string;
  /** The two must write the same rows. */
  sameRows?: true;
  /** Goes into `OUT/metaferry.yaml`. It is run once beforehand, so that there is state to compare with. */
  recipe?: string;
  /** Needs gigabytes of disk and some minutes, so it runs only when asked for. */
  large?: true;
}

const node = (...words: string[]) => [process.execPath, ...words];
const here = (file: string) => join(import.meta.dirname, file);
const metaferry = (words: string) => node(COMMAND, ...words.split(' '));
const convert = (input: string, flags = '') => metaferry(`convert @${input} --out OUT ${flags}`.trim());
const columns = (input: string) => convert(input, '--set kada.files=columns');
const python = (job: string, input: string) => ['python3', here('peers/scripts.py'), job, `@${input}`, 'OUT/rows.csv'];

const SECODA = 'secoda-1m/resources.jsonl';
const JSON_PARSE = "JSON.parse(require('node:fs').readFileSync(process.argv[1], 'utf8'))";

export const CASES: Case[] = [
  { name: 'node-alone', command: node('-e', '') },
  { name: 'help', command: metaferry('--help') },
  { name: 'small', command: convert('small') },

  { name: 'python-secoda', command: python('secoda', SECODA) },
  {
    name: 'duckdb-secoda',
    command: node(here('peers/duckdb.ts'), `@${SECODA}`, 'OUT/rows.csv'),
    against: 'python-secoda',
    sameRows: true,
  },
  { name: 'secoda-columns', command: columns('secoda-1m'), against: 'python-secoda', sameRows: true },
  {
    name: 'library-columns',
    command: node(here('library.ts'), '@secoda-1m', 'OUT'),
    against: 'python-secoda',
    sameRows: true,
  },
  { name: 'secoda-all', command: convert('secoda-1m'), against: 'python-secoda' },
  {
    name: 'nightly',
    command: metaferry('run OUT/metaferry.yaml'),
    recipe: '{ sources: [{ use: secoda, with: { path: "@secoda-1m" } }], sinks: [{ use: kada, with: { out: kada } }] }',
    against: 'secoda-all',
  },
  { name: 'python-truedat', command: python('truedat', 'truedat-1m/structures.csv') },
  { name: 'truedat-columns', command: columns('truedat-1m'), against: 'python-truedat', sameRows: true },
  { name: 'python-queries', command: python('queries', 'queries-2m/QUERIES_20260101000000.csv') },
  { name: 'kada-queries', command: convert('queries-2m'), against: 'python-queries', sameRows: true },
  { name: 'json-parse', command: node('-e', JSON_PARSE, '@sqlflow-300mb/export.json') },
  { name: 'sqlflow', command: convert('sqlflow-300mb'), against: 'json-parse' },

  ...['wide', 'parents-last', 'shuffled'].map((shape) => ({
    name: shape,
    command: columns(`secoda-${shape}`),
    against: 'secoda-columns',
  })),
  { name: 'small-files', command: convert('secoda-files') },
  { name: 'long-sql', command: convert('queries-long') },
  { name: 'deep-lineage', command: convert('secoda-deep') },
  { name: 'dense-lineage', command: convert('secoda-dense') },

  ...['kada-1m', 'jsonl-1m', 'sql-files', 'dbt-5k', 'openlineage-100k'].map((input) => ({
    name: `from-${input.split('-')[0]}`,
    command: convert(input),
  })),
  ...['secoda', 'truedat', 'jsonl', 'openlineage'].map((sink) => ({
    name: `to-${sink}`,
    command: convert('secoda-1m', `--to ${sink}`),
  })),
  { name: 'to-html', command: convert('secoda-deep', '--to html') },
  ...['secoda', 'kada'].map((format) => ({ name: `validate-${format}`, command: metaferry(`validate @${format}-1m`) })),
  { name: 'diff', command: metaferry('diff @secoda-1m @jsonl-1m') },
  { name: 'lineage', command: metaferry('lineage @secoda-deep --of db_0.schema_0.order_0') },

  { name: 'columns-10m', command: columns('secoda-10m'), against: 'secoda-columns', large: true },
  { name: 'log-500mb', command: convert('queries-500mb'), large: true },
  { name: 'log-5gb', command: convert('queries-5gb'), against: 'log-500mb', large: true },
  { name: 'sqlflow-1gb', command: convert('sqlflow-1gb'), against: 'sqlflow', large: true },
];
