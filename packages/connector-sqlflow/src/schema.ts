// SQLFlow's model as its JSON spells it. The XML and CSV readers build the same shapes.
import * as z from 'zod';

const id = z.union([z.string(), z.number()], 'expected an id, as text');
const text = z.string().nullish();
const flag = z.boolean().nullish();

const columnSchema = z.object({
  id,
  name: z.string(),
  source: text,
  dataType: text,
  primaryKey: flag,
  foreignKey: flag,
  /** SQLFlow's spelling. */
  unqiueKey: flag,
  indexKey: flag,
});

const baseObjectSchema = z.object({
  id,
  name: z.string(),
  displayName: text,
  type: text,
  subType: text,
  server: text,
  database: text,
  schema: text,
  uri: text,
  fileFormat: text,
  columns: z.array(columnSchema).nullish(),
  arguments: z.array(z.object({ name: text, dataType: text, datatype: text, inout: text })).nullish(),
  procedureName: text,
  procedureId: id.nullish(),
  queryHashId: text,
  processIds: z.union([z.string(), z.array(id)]).nullish(),
});

const members = z.array(baseObjectSchema).nullish();
const uncompiledObjectSchema = baseObjectSchema.extend({ procedures: members, functions: members });
export const objectSchema = z.compile(uncompiledObjectSchema, { strict: true });

/** A column has `id` and `parentId`. A whole object has `sourceId` or `targetId`, or `id` alone. */
const endSchema = z
  .object({
    id: id.nullish(),
    column: text,
    parentId: id.nullish(),
    parentName: text,
    sourceId: id.nullish(),
    sourceName: text,
    targetId: id.nullish(),
    targetName: text,
    name: text,
    transforms: z.array(z.object({ type: text, code: text })).nullish(),
  })
  .refine((end) => (end.id ?? end.sourceId ?? end.targetId ?? undefined) !== undefined, 'expected an id');

const kindOfLink = { type: z.string(), effectType: text, processId: id.nullish() };
const flowShape = { ...kindOfLink, target: endSchema, sources: z.array(endSchema).nullish() };
const callShape = { ...kindOfLink, caller: endSchema, callees: z.array(endSchema).nullish(), builtIn: flag };
export const flowSchema = z.compile(z.object(flowShape), { strict: true });
export const callSchema = z.object(callShape);

export const problemSchema = z.object({ errorMessage: z.string(), errorType: text, file: text });

export type SqlflowColumn = z.infer<typeof columnSchema>;
export type SqlflowObject = z.infer<typeof objectSchema>;
export type SqlflowEnd = z.infer<typeof endSchema>;
export type SqlflowFlow = z.infer<typeof flowSchema>;
export type SqlflowCall = z.infer<typeof callSchema>;
export type SqlflowProblem = z.infer<typeof problemSchema>;

/** Positions in SQL text that is not in the export, and what only the diagram uses. */
const LEFT_OUT = ['coordinate', 'coordinates', 'uiVisible', 'alias', 'qualifiedName', 'displayName', 'isTarget'];
const fieldsOf = (...names: string[]): ReadonlySet<string> => new Set([...names, ...LEFT_OUT]);

export const KNOWN_FIELDS = {
  object: fieldsOf(...Object.keys(uncompiledObjectSchema.shape)),
  column: fieldsOf(...Object.keys(columnSchema.shape)),
  relationship: fieldsOf(...Object.keys({ ...flowShape, ...callShape }), 'id', 'function', 'processType'),
};
