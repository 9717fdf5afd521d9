import {
  type Diagnostics,
  type InputFile,
  invalidRecord,
  type JsonPath,
  MetaferryError,
  parseTimestamp,
  streamJson,
} from '@metaferry/core';
import type * as z from 'zod';
import {
  type DbtNode,
  type DbtRelation,
  type DbtResult,
  nodeSchema,
  type Outline,
  outlineSchema,
  relationSchema,
  resultSchema,
} from './schema.ts';

const NODE_SECTIONS = [
  'nodes',
  'sources',
  'exposures',
  'groups',
  'metrics',
  'semantic_models',
  'saved_queries',
  'functions',
];
const SMALL_SECTIONS = ['metadata', 'args'];

type Take<Value> = (id: string, value: Value) => void;

export const readManifest = (file: InputFile, diagnostics: Diagnostics, take: Take<DbtNode>): Promise<Outline> =>
  readSections(file, diagnostics, NODE_SECTIONS, nodeSchema, take);

export const readCatalog = (file: InputFile, diagnostics: Diagnostics, take: Take<DbtRelation>): Promise<Outline> =>
  readSections(file, diagnostics, ['nodes', 'sources'], relationSchema, take);

export const readRunResults = (file: InputFile, diagnostics: Diagnostics, take: Take<DbtResult>): Promise<Outline> =>
  readSections(file, diagnostics, ['results'], resultSchema, take);

/** Undefined for a time that is missing or unreadable. */
export function timeOf(text: string | null | undefined): string | undefined {
  const time = text ? parseTimestamp(text) : undefined;
  return typeof time === 'string' ? time : undefined;
}

/** Streams every large section, so that unused ones such as `macros` are never held whole either. */
async function readSections<Value>(
  file: InputFile,
  { invalid }: Diagnostics,
  sections: readonly string[],
  schema: z.ZodType<Value>,
  take: Take<Value>,
): Promise<Outline> {
  const isList = (path: JsonPath) => path.length === 1 && path[0] === 'results';
  const isMap = (path: JsonPath) => path.length === 1 && !isList(path) && !SMALL_SECTIONS.includes(String(path[0]));
  let rest: unknown;
  for await (const part of streamJson(file, isList, isMap)) {
    if ('rest' in part) rest = part.rest;
    else if (sections.includes(String(part.path[0]))) {
      for (const [index, element] of part.values.entries()) {
        const [id, value] = isList(part.path) ? ['', element] : (element as [string, unknown]);
        const parsed = schema.safeParse(value);
        if (parsed.success) take(id, parsed.data);
        else invalid(invalidRecord(parsed.error, { file: file.name, line: part.lines[index] }));
      }
    }
  }
  const outline = outlineSchema.required({ [sections[0]!]: true } as { nodes: true }).safeParse(rest);
  if (outline.success) return outline.data;
  throw new MetaferryError(invalidRecord(outline.error, { file: file.name, hint: 'Give the file as dbt wrote it.' }));
}
