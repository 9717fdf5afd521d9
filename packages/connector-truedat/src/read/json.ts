// Structures and relations as JSON, which is how both a JSON load and the search API hold them.
import {
  type Diagnostics,
  type InputFile,
  invalidRecord,
  type Json,
  type Location,
  propertiesSchema,
  streamJson,
} from '@metaferry/core';
import * as z from 'zod';
import { type Cell, type Relation, relationSchema, type Structure, structureSchema } from '../format/schema.ts';

const text = z.string().nullish();

export const jsonStructureSchema = structureSchema.extend({
  class: text,
  description: text,
  metadata: propertiesSchema.nullish(),
  mutable_metadata: propertiesSchema.nullish(),
});

const jsonRelationSchema = relationSchema.safeExtend({ relation_type_name: text, type: text });

/** Nested keys are joined by dots, as in a header. */
function flatten(prefix: string, metadata: Record<string, Json> | null | undefined): Cell[] {
  return Object.entries(metadata ?? {}).flatMap(([key, value]): Cell[] => {
    if (value === null || value === '') return [];
    return typeof value === 'object' && !Array.isArray(value)
      ? flatten(`${prefix}${key}.`, value)
      : [[prefix + key, value]];
  });
}

export function toStructure(item: z.output<typeof jsonStructureSchema>, where: Location = {}): Structure {
  const { external_id, name, group, type } = item;
  const cells = [...flatten('m:', item.metadata), ...flatten('mm:', item.mutable_metadata)];
  return {
    external_id,
    name,
    group,
    type,
    class: item.class ?? '',
    description: item.description ?? '',
    system: '',
    cells,
    ...where,
  };
}

/** The valid elements of one of the load's two arrays. */
async function* elements<Schema extends z.ZodObject>(
  file: InputFile,
  key: string,
  schema: Schema,
  { invalid, warn }: Diagnostics,
) {
  const known = new Set(Object.keys(schema.shape));
  for await (const batch of streamJson(file, (path) => path.length === 1)) {
    if ('rest' in batch || batch.path[0] !== key) continue;
    yield batch.values.flatMap((value, index) => {
      const where = { file: file.name, line: batch.lines[index]! };
      const { data, error } = schema.safeParse(value);
      if (error) {
        invalid(
          invalidRecord(error, {
            ...where,
            id: z.object({ external_id: z.string() }).safeParse(value).data?.external_id,
          }),
        );
        return [];
      }
      const others = Object.entries(value as Record<string, Json>).filter(([field]) => !known.has(field));
      for (const [field] of others) warn({ code: 'unknown-field', ...where, field, message: `${key} has no such key` });
      return { item: data, others, where };
    });
  }
}

export async function* jsonStructures(file: InputFile, diagnostics: Diagnostics): AsyncGenerator<Structure[]> {
  for await (const batch of elements(file, 'data_structures', jsonStructureSchema, diagnostics)) {
    yield batch.map(({ item, others, where }) => {
      const structure = toStructure(item, where);
      structure.cells.push(...flatten('', Object.fromEntries(others)));
      return structure;
    });
  }
}

export async function* jsonRelations(file: InputFile, diagnostics: Diagnostics): AsyncGenerator<Relation[]> {
  for await (const batch of elements(file, 'data_structure_relations', jsonRelationSchema, diagnostics)) {
    yield batch.map(({ item: { relation_type_name, type, ...ends }, where }) => ({
      ...ends,
      type: relation_type_name || type || '',
      ...where,
    }));
  }
}
