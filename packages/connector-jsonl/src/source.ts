import {
  defineSource,
  type Diagnostics,
  type InputFile,
  invalidRecord,
  type Location,
  MetaferryError,
  MODEL_FILE_HEADER,
  modelFileHeaderSchema,
  readJsonLines,
  recordSchemaFor,
  type SourceRecord,
} from '@metaferry/core';
import * as z from 'zod';

export const jsonlSource = defineSource({
  name: 'jsonl',
  summary: "metaferry's own model, as the jsonl sink or a stored snapshot has it",
  options: z.strictObject({}),
  recognises: ({ head }) => /^[\s[]*\{[^{}]*"format"\s*:\s*"metaferry"/.test(head),
  async *read(context) {
    for (const file of context.files) yield* readFile(file, context);
  },
});

async function* readFile(file: InputFile, diagnostics: Diagnostics): AsyncGenerator<SourceRecord[]> {
  let hasHeader = false;
  for await (const { values, lines } of readJsonLines(file, diagnostics)) {
    const records: SourceRecord[] = [];
    for (const [index, value] of values.entries()) {
      const { type } = Object(value) as { type?: unknown };
      const schema = recordSchemaFor(type);
      if (hasHeader && z.validate(schema, value)) {
        records.push(value as SourceRecord);
        continue;
      }
      const where = { file: file.name, line: lines[index] };
      // Files that were joined end to end have a header in the middle.
      if (!hasHeader || z.validate(modelFileHeaderSchema, value)) checkHeader(value, where);
      else records.push(...salvage(value, schema, where, diagnostics));
      hasHeader = true;
    }
    yield records;
  }
}

function checkHeader(value: unknown, where: Location): void {
  const { data } = modelFileHeaderSchema.safeParse(value);
  if (!data) {
    const hint = `A file of this format starts with ${JSON.stringify(MODEL_FILE_HEADER)}.`;
    throw new MetaferryError({ code: 'missing-header', ...where, message: 'the first line is not the header', hint });
  }
  if (data.version > MODEL_FILE_HEADER.version) {
    const message = `the file has format version ${data.version}, and this release reads version ${MODEL_FILE_HEADER.version}`;
    throw new MetaferryError({ code: 'newer-format', ...where, message, hint: 'Upgrade metaferry.' });
  }
}

/** A record whose only fault is fields that the model lacks is kept without them. */
function salvage(value: unknown, schema: z.ZodType, where: Location, { warn, invalid }: Diagnostics): SourceRecord[] {
  const { issues } = schema.safeParse(value).error!;
  const faults = issues.filter((issue) => issue.code !== 'unrecognized_keys');
  if (faults.length > 0) {
    const { id } = Object(value) as { id?: unknown };
    invalid(invalidRecord(new z.ZodError(faults), { ...where, ...(typeof id === 'string' && { id }) }));
    return [];
  }
  for (const { path, keys } of issues as z.core.$ZodIssueUnrecognizedKeys[]) {
    const holder = path.reduce((outer, step) => (outer as Record<PropertyKey, unknown>)[step], value) as Record<
      string,
      unknown
    >;
    for (const key of keys) {
      const field = [...path, key].join('.');
      warn({
        code: 'unknown-field',
        ...where,
        field,
        message: 'is not in the model, so it is left out',
        hint: 'Put it under properties.',
      });
      delete holder[key];
    }
  }
  return [value as SourceRecord];
}
