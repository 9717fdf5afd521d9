import { type InputFile, invalidRecord, type JsonPath, MetaferryError, streamJson } from '@metaferry/core';
import * as z from 'zod';
import type { Place } from '../lineage/graph.ts';
import { withoutCoordinates } from './coordinates.ts';
import type { Intake } from './intake.ts';

/** The arrays that nest, and the part of a name that each gives. */
const LEVELS = { servers: 'server', databases: 'database', schemas: 'schema' } as const;
const isLevel = (key: unknown): key is keyof typeof LEVELS => typeof key === 'string' && Object.hasOwn(LEVELS, key);

const text = z.string().nullish();
const containerSchema = z.looseObject({ name: text, dbVendor: text });
/** Any layer around the model, or the model itself once its arrays have been streamed. */
const envelopeSchema = z.looseObject({
  code: z.coerce.number().optional(),
  error: text,
  msg: z.unknown().optional(),
  mode: text,
  dbvendor: text,
  relations: z.array(z.never()).nullish(),
  relationships: z.array(z.never()).nullish(),
});

/** The path within the model, which lies at the root, in `data` or in `data.sqlflow`. */
function withinModel(path: JsonPath): JsonPath {
  const start = path[0] === 'data' ? 1 : 0;
  return path.slice(path[start] === 'sqlflow' ? start + 1 : start);
}

/** Every array but the nesting ones is streamed, the diagram's too, so that none is held whole. */
const isStreamed = (path: JsonPath) => path.length > 0 && !isLevel(path.at(-1));

export async function readJsonExport(file: InputFile, intake: Intake): Promise<void> {
  // A container's name may follow its content, so places are filled in at the end.
  const places = new Map<string, { path: JsonPath; place: Place }>();
  for await (const part of streamJson(withoutCoordinates(file), isStreamed)) {
    if ('rest' in part) {
      const dbvendor = readEnvelope(part.rest, file, intake);
      for (const { path, place } of places.values())
        Object.assign(place, { vendor: dbvendor }, placeAt(part.rest, path));
      continue;
    }
    const { path, values, lines } = part;
    const [key] = withinModel(path);
    if (key === 'relationships' || key === 'relations') {
      values.forEach((value, index) => intake.relationship(value, lines[index]!));
    } else if (key === 'dbobjs' || key === 'processes') {
      const outer = path.slice(0, -1);
      const { place } = places.getOrInsert(outer.join(), { path: outer, place: {} });
      values.forEach((value, index) => intake.object(value, String(path.at(-1)), place, lines[index]!));
    } else if (key === 'errors' || key === 'msg') {
      values.forEach((value, index) =>
        intake.problem(typeof value === 'string' ? { errorMessage: value } : value, lines[index]),
      );
    }
  }
}

function placeAt(document: unknown, path: JsonPath): Place {
  const place: Place = {};
  let value = document;
  for (const [index, step] of path.entries()) {
    value = (value as Record<string, unknown> | undefined)?.[step];
    const level = path[index - 1];
    if (!isLevel(level)) continue;
    const { name, dbVendor } = containerSchema.safeParse(value).data ?? {};
    place[LEVELS[level]] = name;
    if (dbVendor) place.vendor = dbVendor;
  }
  return place;
}

/** Judges what lies around the model, and returns the vendor that a flat model states. */
function readEnvelope(document: unknown, file: InputFile, intake: Intake): Place['vendor'] {
  const layer = (value: unknown) => {
    const parsed = envelopeSchema.safeParse(value);
    if (parsed.success) return parsed.data;
    throw new MetaferryError(invalidRecord(parsed.error, { file: file.name, hint: 'Export the lineage again.' }));
  };
  const root = layer(document);
  const data = root.data && typeof root.data === 'object' ? layer(root.data) : root;
  const model = data.sqlflow ? layer(data.sqlflow) : data;
  const cause = root.error ?? (typeof root.msg === 'string' ? root.msg : undefined);

  if (data.mode === 'summary') {
    intake.refuse({
      code: 'sqlflow-summary',
      message: 'this is a summary: SQLFlow withheld the relationships because there are too many',
      hint: 'Export the full lineage of the job, or raise relation_limit on the server.',
    });
  } else if ((root.code ?? 200) >= 400 || (cause && !model.dbobjs)) {
    intake.refuse({
      code: 'sqlflow-failed',
      message: `SQLFlow answered with a failure${root.code ? ` (code ${root.code})` : ''}${cause ? `: ${cause}` : ''}`,
      hint: 'Correct the cause and export again.',
    });
  } else if (!model.dbobjs) {
    throw new MetaferryError({
      code: 'wrong-format',
      file: file.name,
      message: 'is not a SQLFlow export: it has no "dbobjs" at the root, in "data" or in "data.sqlflow"',
      hint: 'Give the whole JSON that SQLFlow exported.',
    });
  }
  for (const errorMessage of root.error?.split(/\r?\n/) ?? []) intake.problem({ errorMessage });
  return model.dbvendor;
}
