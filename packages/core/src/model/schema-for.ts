import * as z from 'zod';
import { recordSchema, type SourceRecord } from './records.ts';

const compiled = new Map<unknown, z.ZodType<SourceRecord>>();

/** The fastest schema for a record of this `type`. Each is compiled when it is first needed. */
export function recordSchemaFor(type: unknown): z.ZodType<SourceRecord> {
  const known = compiled.get(type);
  if (known) return known;
  const schema = recordSchema.options.find(({ shape }) => shape.type.value === type);
  return schema ? compiled.getOrInsert(type, z.compile(schema)) : recordSchema;
}
