import {
  type Diagnostic,
  type Diagnostics,
  invalidRecord,
  type Json,
  type Location,
  parseBoolean,
  type Properties,
  suggest,
} from '@metaferry/core';
import * as z from 'zod';
import { PREFIX } from './properties.ts';
import { ENTITY_TYPES, type Lineage, LINEAGE_ENDS, lineageSchema, type Resource, resourceSchema } from './schema.ts';

type JsonObject = Record<string, unknown>;

/** A line that fits its schema, and its undocumented keys as properties. */
export type ParsedLine = { unknown?: Properties } & ({ resource: Resource } | { lineage: Lineage });

export interface LineDiagnostics extends Pick<Diagnostics, 'warn' | 'invalid'> {
  /** Told of each spelling that has one clear meaning but is not what Secoda documents. */
  repaired?(this: void, diagnostic: Diagnostic): void;
}

const compiledResource = z.compile(resourceSchema, { strict: true });
const compiledLineage = z.compile(lineageSchema, { strict: true });

/** True for a resource that needs no repair. It allocates nothing. */
export const isResource = (value: unknown): value is Resource => z.validate(compiledResource, value);

const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const LINEAGE_KEYS = [...LINEAGE_ENDS, 'from_databuilder_id', 'to_databuilder_id'];

/** True for a line that is meant as lineage, valid or not. */
export const isMeantAsLineage = (value: unknown): boolean =>
  isObject(value) && LINEAGE_KEYS.some((key) => key in value);

/** Reads a line of either file, changing `value` as it repairs it. Returns undefined for one reported as invalid. */
export function parseLine(value: unknown, where: Location, diagnostics: LineDiagnostics): ParsedLine | undefined {
  if (isResource(value)) return { resource: value };
  if (z.validate(compiledLineage, value)) return { lineage: value };
  if (!isObject(value)) {
    const hint = 'Write one resource or one lineage edge on each line.';
    diagnostics.invalid({ code: 'invalid-record', ...where, message: 'the line is not a JSON object', hint });
    return undefined;
  }
  const repair: Repair = (field, message, hint, code = 'undocumented-spelling') =>
    diagnostics.repaired?.({ code, ...where, field, message, hint });

  if (isMeantAsLineage(value)) {
    repairLineage(value, repair);
    const parsed = parseKnownKeys(compiledLineage, value, where, diagnostics);
    return parsed && { lineage: parsed.known, unknown: parsed.unknown };
  }
  repairResource(value, repair);
  const { databuilder_id: id, entity_type: type } = value;
  const about = {
    ...where,
    ...(typeof id === 'string' && id && { id }),
    ...(typeof type === 'string' && !isEntityType(type) && { hint: suggest(type, ENTITY_TYPES) }),
  };
  const parsed = parseKnownKeys(compiledResource, value, about, diagnostics);
  return parsed && { resource: parsed.known, unknown: parsed.unknown };
}

const isEntityType = (word: string) => ENTITY_TYPES.some((type) => type === word);

type Repair = (field: string, message: string, hint: string, code?: string) => void;

function repairResource(line: JsonObject, repair: Repair): void {
  // Secoda's field reference has this misspelling; its models and samples do not.
  if ('parent_databuild_id' in line) {
    repair('parent_databuild_id', 'the key is misspelt', 'Rename it to parent_databuilder_id.');
    line.parent_databuilder_id ??= line.parent_databuild_id;
    delete line.parent_databuild_id;
  }
  const replace = (key: keyof Resource, value: Json | undefined) => {
    if (value === undefined || value === line[key]) return;
    const [was, is] = [line[key], value].map((spelling) => JSON.stringify(spelling));
    const isQuotedBoolean = typeof value === 'boolean' && line[key] === String(value);
    repair(
      key,
      `${was} is not how Secoda writes this value`,
      `Write ${is}.`,
      isQuotedBoolean ? 'quoted-boolean' : undefined,
    );
    line[key] = value;
  };
  const { entity_type: type, sort_order: order } = line;
  const word = typeof type === 'string' ? type.trim().toLowerCase().replaceAll(/[ -]/g, '_') : '';
  if (isEntityType(word)) replace('entity_type', word);
  if (typeof order === 'string' && /^\s*(-?\d+)?\s*$/.test(order)) replace('sort_order', order.trim() ? +order : null);
  for (const key of ['is_pk', 'hidden'] as const) {
    const flag = line[key];
    if (typeof flag === 'string' || typeof flag === 'number')
      replace(key, flag === '' ? null : parseBoolean(`${flag}`));
  }
  // Past the safe range, JSON.parse has already changed the digits.
  for (const key of ['databuilder_id', 'parent_databuilder_id', 'title', 'database', 'schema', 'group'] as const) {
    if (Number.isSafeInteger(line[key])) replace(key, String(line[key]));
  }
}

function repairLineage(line: JsonObject, repair: Repair): void {
  for (const side of ['from', 'to']) {
    const [flat, key] = [`${side}_databuilder_id`, `${side}_identifier`];
    if (flat in line && !line[key]) {
      repair(flat, 'this is the older, flat layout', `Write ${key} with the type internal_resource.`);
      line[key] = { type: 'internal_resource', databuilder_id: line[flat] };
      delete line[flat];
    }
    const end = line[key];
    if (isObject(end) && Number.isSafeInteger(end.databuilder_id)) {
      repair(`${key}.databuilder_id`, 'the id is a number', 'Write it in quotes.');
      end.databuilder_id = String(end.databuilder_id);
    }
  }
}

/** Moves each key that the schema lacks out of the line, with a warning. One that is null says nothing. */
function parseKnownKeys<Line>(
  schema: z.ZodType<Line>,
  line: JsonObject,
  about: Location & Pick<Diagnostic, 'id' | 'hint'>,
  { warn, invalid }: LineDiagnostics,
): { known: Line; unknown?: Properties } | undefined {
  const { data, error } = schema.safeParse(line);
  if (!error) return { known: data };
  let unknown: Properties | undefined;
  const fault = error.issues.find((issue) => issue.code !== 'unrecognized_keys');
  if (fault) {
    invalid(invalidRecord(new z.ZodError([fault]), about));
    return undefined;
  }
  for (const { path, keys } of error.issues as z.core.$ZodIssueUnrecognizedKeys[]) {
    const holder = (path.length === 0 ? line : line[String(path[0])]) as Properties;
    for (const key of keys) {
      const field = [...path, key].join('.');
      if (holder[key] !== null) {
        (unknown ??= {})[PREFIX + field] = holder[key]!;
        warn(unknownField({ file: about.file, line: about.line, field }));
      }
      delete holder[key];
    }
  }
  return { known: line as Line, unknown };
}

export const unknownField = (where: Location & { field: string }): Diagnostic => ({
  code: 'unknown-field',
  ...where,
  message: 'Secoda does not document this field',
  hint: `It is kept as the property ${PREFIX}${where.field}.`,
});
