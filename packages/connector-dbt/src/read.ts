import { dirname } from 'node:path';
import { type InputFile, MetaferryError, type SourceContext, type SourceRecord, SpillMap } from '@metaferry/core';
import { readCatalog, readManifest, readRunResults, timeOf } from './artifacts.ts';
import { exposureRecords } from './map/exposures.ts';
import { runRecords } from './map/runs.ts';
import { type Observed, tableRecords } from './map/tables.ts';
import { Project } from './project.ts';
import { type Artifact, artifactOf, isInPackage, isProjectFile } from './recognise.ts';
import type { DbtNode, DbtResult } from './schema.ts';

const BATCH_SIZE = 500;
/** The manifest of dbt 1.7. */
const OLDEST_VERSION = 11;

type Artifacts = Record<Artifact, InputFile[]>;

/** Reads each manifest with the artifacts in its folder, and with those that lie beside no manifest. */
export async function* readArtifacts(context: SourceContext): AsyncGenerator<SourceRecord[]> {
  const { manifest: manifests, catalog, 'run-results': runs } = await sortFiles(context);
  const folders = new Set(manifests.map(({ path }) => dirname(path)));
  for (const manifest of manifests) {
    const belongs = ({ path }: InputFile) => dirname(path) === dirname(manifest.path) || !folders.has(dirname(path));
    let batch: SourceRecord[] = [];
    for await (const records of readProject(manifest, catalog.filter(belongs), runs.filter(belongs), context)) {
      for (const record of records) batch.push(record);
      if (batch.length < BATCH_SIZE) continue;
      yield batch;
      batch = [];
    }
    yield batch;
  }
}

async function sortFiles({ files, note }: SourceContext): Promise<Artifacts> {
  const artifacts: Artifacts = { manifest: [], catalog: [], 'run-results': [] };
  const hasOwnFiles = files.some(({ name }) => !isInPackage(name));
  for (const file of files) {
    if (hasOwnFiles && isInPackage(file.name)) continue;
    const head = await file.head();
    const artifact = artifactOf(head);
    if (artifact) artifacts[artifact].push(file);
    else if (!isProjectFile({ name: file.path, head })) {
      throw new MetaferryError({
        code: 'wrong-format',
        file: file.name,
        message: head.trim() ? "is not dbt's manifest.json, catalog.json or run_results.json" : 'is empty',
        hint: "Give the project's target folder.",
      });
    }
  }
  if (artifacts.manifest.length === 0) {
    throw new MetaferryError({
      code: 'dbt-no-manifest',
      file: files[0]?.name,
      message: 'belongs to a dbt project, but the input has no manifest.json',
      hint: 'Run "dbt docs generate" and give the target folder. To read SQL files by themselves, use the source sql.',
    });
  }
  const read = Object.values(artifacts).flat();
  if (read.length < files.length)
    note(
      `Of the dbt project's ${files.length} files, only its artifacts are read: ${read.map(({ name }) => name).join(', ')}.`,
    );
  return artifacts;
}

async function* readProject(
  manifest: InputFile,
  catalogs: readonly InputFile[],
  runs: readonly InputFile[],
  context: SourceContext,
): AsyncGenerator<Iterable<SourceRecord>> {
  // A table needs its tests and its group, which can come after it, so nodes wait here until the manifest has ended.
  using waiting = new SpillMap();
  using observed = new SpillMap();
  const project = new Project((diagnostic) => context.warn({ file: manifest.name, ...diagnostic }));
  const { metadata } = await readManifest(manifest, context, (id, node) => {
    if (project.add(id, node).table || node.resource_type === 'exposure') waiting.set(id, JSON.stringify(node));
  });
  project.attachTests();
  if (Number(/v(\d+)\.json/.exec(metadata.dbt_schema_version)?.[1]) < OLDEST_VERSION) {
    const message = 'is from a dbt older than 1.7, so some of it may be missed';
    project.warn({ code: 'dbt-old-version', message, hint: 'Make it again with a newer dbt.' });
  }

  let catalogTime: string | undefined;
  for (const file of catalogs) {
    const outline = await readCatalog(file, context, (id, relation) => observed.set(id, JSON.stringify(relation)));
    catalogTime = timeOf(outline.metadata.generated_at);
    for (const error of outline.errors ?? [])
      context.warn({
        code: 'dbt-catalog-error',
        file: file.name,
        message: `dbt reports: ${error}`,
        hint: 'Some tables may lack their columns.',
      });
  }
  if (catalogs.length === 0)
    context.note(
      `${manifest.name} comes without catalog.json, so its tables have only their documented columns. "dbt docs generate" writes it.`,
    );

  for (const [id, text] of waiting) {
    context.signal.throwIfAborted();
    const node = JSON.parse(text) as DbtNode;
    const relation = JSON.parse(observed.get(id) ?? 'null') as Observed['relation'];
    yield node.resource_type === 'exposure'
      ? exposureRecords(id, node, project)
      : tableRecords(id, node, project, { relation, time: catalogTime, dialect: metadata.adapter_type ?? undefined });
  }

  for (const file of runs) {
    const results: DbtResult[] = [];
    const outline = await readRunResults(file, context, (_, result) => results.push(result));
    yield runRecords(file.name, results, outline, project, context);
  }
}
