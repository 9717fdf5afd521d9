// Every benchmark input by name. Each is a folder, made when it is first needed.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { kadaQueries } from './kada.ts';
import { dbtManifest, openLineageEvents, viewDefinition } from './modelling.ts';
import { secodaLineage, secodaResources } from './secoda.ts';
import { writeSqlflowExport } from './sqlflow.ts';
import { writePieces } from './text-file.ts';
import { truedatStructures } from './truedat.ts';
import { Vocabulary } from './vocabulary.ts';

export const DATA = process.env.METAFERRY_BENCH_DATA ?? join(import.meta.dirname, '../data');
export const COMMAND = join(import.meta.dirname, '../../bundle/metaferry.mjs');

const MILLION = 1_000_000;

type Maker = (folder: string) => void;
const file = (name: string, pieces: () => Iterable<string>) => (folder: string) =>
  writePieces(join(folder, name), pieces());
const resources = (lines: () => Iterable<string>) => file('resources.jsonl', lines);
const queries = (rows: () => Iterable<string>) => file('QUERIES_20260101000000.csv', rows);
const converted = (sink: string) => (folder: string) =>
  void execFileSync(process.execPath, [COMMAND, 'convert', inputFolder('secoda-1m'), '--to', sink, '--out', folder], {
    stdio: 'ignore',
  });
const withLineage = (count: number, fanIn: number) => (folder: string) => {
  resources(() => secodaResources(count))(folder);
  writePieces(join(folder, 'lineage.jsonl'), secodaLineage(secodaResources(count), fanIn));
};

const MAKERS: Record<string, Maker> = {
  small: (folder) =>
    cpSync(join(import.meta.dirname, '../../examples/shop/secoda/resources.jsonl'), join(folder, 'resources.jsonl')),
  'secoda-1m': resources(() => secodaResources(MILLION)),
  'secoda-10m': resources(() => secodaResources(10 * MILLION)),
  'secoda-wide': resources(() => secodaResources(MILLION, { width: 49_999 })),
  'secoda-parents-last': resources(() => secodaResources(MILLION, { atEnd: 1 })),
  'secoda-shuffled': resources(() => new Vocabulary().shuffled(secodaResources(MILLION))),
  'secoda-files': (folder) => {
    const lines = [...secodaResources(100_000)];
    for (let at = 0; at < lines.length; at += 20)
      writeFileSync(join(folder, `${at}.jsonl`), lines.slice(at, at + 20).join(''));
  },
  'secoda-deep': withLineage(200_000, 1),
  'secoda-dense': withLineage(50_000, 19),
  'truedat-1m': file('structures.csv', () => truedatStructures(MILLION)),
  'queries-2m': queries(() => kadaQueries(2 * MILLION)),
  'queries-500mb': queries(() => kadaQueries(0.58 * MILLION, 22)),
  'queries-5gb': queries(() => kadaQueries(5.8 * MILLION, 22)),
  'queries-long': queries(() => kadaQueries(1000, 10_000)),
  'sqlflow-300mb': (folder) => writeSqlflowExport(join(folder, 'export.json'), 300),
  'sqlflow-1gb': (folder) => writeSqlflowExport(join(folder, 'export.json'), 1000),
  'kada-1m': converted('kada'),
  'jsonl-1m': converted('jsonl'),
  'sql-files': (folder) => {
    for (let index = 0; index < 5000; index++) writeFileSync(join(folder, `model_${index}.sql`), viewDefinition(index));
  },
  'dbt-5k': file('manifest.json', () => [dbtManifest(5000)]),
  'openlineage-100k': file('events.jsonl', () => openLineageEvents(50_000, 5000)),
};

export function inputFolder(name: string): string {
  const folder = join(DATA, name);
  if (existsSync(folder)) return folder;
  const draft = `${folder}.part`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true });
  MAKERS[name]!(draft);
  renameSync(draft, folder);
  return folder;
}
