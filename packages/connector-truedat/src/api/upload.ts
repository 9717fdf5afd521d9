import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Context, isMetaferryError, MetaferryError, type StagedFile } from '@metaferry/core';
import { type HttpClient, HttpError } from '@metaferry/http';
import * as z from 'zod';
import { FILE_NAMES } from '../format/layouts.ts';
import type { SinkOptions } from '../options.ts';
import { connect, findSystem } from './session.ts';
import { openStaged, splitLoad, tooLarge, type UploadFiles } from './split.ts';

type UploadContext = Context<SinkOptions>;

/** More than the boundaries and part headers of a multipart body take. */
const ENVELOPE_BYTES = 1000;
const FIRST_POLL_MS = 100;
const LONGEST_POLL_MS = 10_000;

const relationTypesSchema = z.object({ data: z.array(z.object({ name: z.string() })) });
const unitSchema = z.object({
  data: z.object({
    status: z.object({ event: z.string(), info: z.unknown().optional(), timestamp: z.string().optional() }).nullish(),
  }),
});

const csvPart = (layout: keyof typeof FILE_NAMES, path: string | undefined) =>
  path === undefined ? undefined : { path, filename: FILE_NAMES[layout], contentType: 'text/csv' };

export async function checkUpload(context: UploadContext): Promise<void> {
  await using client = connect(context);
  await findSystem(client, context.options.system!);
  await requireRelationTypes(client, context.options.relationTypes);
}

/** Checks all that can be checked before it sends anything, since the server answers 202 whatever it is given. */
export async function upload(files: readonly StagedFile[], context: UploadContext): Promise<{ confirmed: boolean }> {
  const { options, signal } = context;
  const staged = (layout: keyof typeof FILE_NAMES) => files.find(({ name }) => name === FILE_NAMES[layout]);
  const [structures, relations, nodes, rels] = [
    staged('structures'),
    staged('relations'),
    staged('nodes'),
    staged('rels'),
  ];
  const limit = options.bodyLimit - ENVELOPE_BYTES - Buffer.byteLength(options.domain ?? '');
  const bytesOf = (...parts: (StagedFile | undefined)[]) => parts.reduce((sum, part) => sum + (part?.bytes ?? 0), 0);
  if (bytesOf(nodes, rels) > limit) throw tooLarge('the lineage', bytesOf(nodes, rels));

  await using folder = await mkdtempDisposable(join(tmpdir(), 'metaferry-truedat-'));
  let uploads: UploadFiles[] = structures ? [{ structures: structures.path, relations: relations?.path }] : [];
  if (structures && bytesOf(structures, relations) > limit) {
    uploads = await splitLoad({ structures, relations }, { limit, folder: folder.path, signal });
  }

  await using client = connect(context);
  await findSystem(client, options.system!);
  if (relations) await requireRelationTypes(client, await relationTypesIn(relations, signal));

  let sent = 0;
  try {
    for (const parts of uploads) {
      await client.send({
        path: `api/systems/${encodeURIComponent(options.system!)}/metadata`,
        multipart: {
          domain: options.domain,
          data_structures: csvPart('structures', parts.structures),
          data_structure_relations: csvPart('relations', parts.relations),
        },
      });
      sent++;
    }
    if (nodes && rels) await replaceUnit(client, { nodes, rels }, context);
  } catch (error) {
    if (sent === 0 || !isMetaferryError(error)) throw error;
    const message = `Truedat had accepted ${sent} of ${uploads.length} uploads of structures by then`;
    throw new MetaferryError([
      ...error.diagnostics,
      { code: 'partial-upload', message, hint: 'It is safe to run again.' },
    ]);
  }
  // The outcome of a load of structures reaches only the server's log.
  return { confirmed: uploads.length === 0 };
}

async function relationTypesIn(relations: StagedFile, signal: AbortSignal): Promise<string[]> {
  const types = new Set<string>();
  for await (const rows of (await openStaged(relations, signal)).batches('relation_type_name')) {
    for (const { values } of rows) if (values[0]) types.add(values[0]);
  }
  return [...types];
}

async function requireRelationTypes(client: HttpClient, types: readonly string[]): Promise<void> {
  if (types.length === 0) return;
  const { data: registered } = await client.json({ path: 'api/relation_types' }, relationTypesSchema);
  const unknown = types.filter((type) => !registered.some(({ name }) => name === type));
  if (unknown.length === 0) return;
  throw new MetaferryError({
    code: 'unregistered-relation-type',
    message: `Truedat has no relation type ${unknown.map((type) => `"${type}"`).join(' or ')}, and would crash on the load`,
    hint: 'Register it in Truedat, then run again.',
  });
}

async function replaceUnit(client: HttpClient, files: Record<'nodes' | 'rels', StagedFile>, context: UploadContext) {
  const { system, unit = system!, domain, loadTimeout } = context.options;
  const path = `api/units/${encodeURIComponent(unit)}`;
  const statusNow = async () => {
    try {
      return (await client.json({ path }, unitSchema)).data.status;
    } catch (error) {
      // The unit is new, or the load has just deleted it.
      if (error instanceof HttpError && error.status === 404) return undefined;
      throw error;
    }
  };

  // Until the load starts, the server still shows how the one before it ended.
  let stale: string | undefined = JSON.stringify(await statusNow());
  const multipart = { domain, nodes: csvPart('nodes', files.nodes.path), rels: csvPart('rels', files.rels.path) };
  await client.send({ method: 'PUT', path, multipart });

  const deadline = performance.now() + loadTimeout * 1000;
  for (let wait = FIRST_POLL_MS; performance.now() < deadline; wait = Math.min(2 * wait, LONGEST_POLL_MS)) {
    await sleep(wait, undefined, { signal: context.signal });
    const status = await statusNow();
    if (JSON.stringify(status) === stale) continue;
    stale = undefined;
    if (status?.event === 'LoadSucceeded') return;
    if (status?.event !== 'LoadFailed') continue;
    throw new MetaferryError({
      code: 'lineage-rejected',
      message: `Truedat failed to load the lineage unit "${unit}": ${JSON.stringify(status.info ?? 'no reason given')}`,
      hint: 'The server has deleted the old unit, so it has no lineage until a load succeeds.',
    });
  }
  throw new MetaferryError({
    code: 'lineage-timeout',
    message: `Truedat has not finished loading the lineage unit "${unit}" after ${loadTimeout} s`,
    hint: "See the server's log, or raise loadTimeout.",
  });
}
