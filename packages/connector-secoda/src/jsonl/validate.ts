import {
  type Diagnostic,
  type Diagnostics,
  type InputFile,
  jsonLayout,
  readJsonLines,
  type SourceContext,
} from '@metaferry/core';
import * as z from 'zod';
import { validateEncoding } from '../encoding.ts';
import { type LineDiagnostics, parseLine } from './parse-line.ts';
import { missingParent, missingTitle } from './record-collector.ts';
import { type Place, ReferenceCheck } from './reference-check.ts';
import { type Lineage, MAX_NATIVE_TYPE_LENGTH, type Resource } from './schema.ts';

const isoTime = z.compile(z.union([z.iso.datetime({ offset: true, local: true }), z.iso.date()]));

/** Checks the files as one upload. */
export async function validateJsonl(files: readonly InputFile[], context: SourceContext): Promise<void> {
  const { invalid, warn } = context;
  // Secoda's own field reference shows is_pk in quotes.
  const repaired = (finding: Diagnostic) => (finding.code === 'quoted-boolean' ? warn : invalid)(finding);
  const strictly: LineDiagnostics = { invalid, warn, repaired };
  using references = new ReferenceCheck();

  for (const file of files) {
    await validateEncoding(file, context);
    if (jsonLayout(await file.head()) !== 'lines') {
      const hint = 'Write each object on a line of its own, with no array around them.';
      invalid({
        code: 'not-json-lines',
        file: file.name,
        line: 1,
        message: 'the file is JSON, but not JSON Lines',
        hint,
      });
    }
    const holds = new Set<boolean>();
    for await (const { values, lines } of readJsonLines(file, context)) {
      for (const [index, value] of values.entries()) {
        const place = { file: file.name, line: lines[index]! };
        const parsed = parseLine(value, place, strictly);
        if (!parsed) continue;
        const isResource = 'resource' in parsed;
        if (!holds.has(isResource) && holds.add(isResource).size === 2) {
          const hint = 'Put resources in resources.jsonl and lineage in lineage.jsonl.';
          invalid({ code: 'mixed-file', ...place, message: 'the file has both resources and lineage', hint });
        }
        if (isResource) {
          checkResource(parsed.resource, place, context);
          references.addResource(parsed.resource, place);
        } else {
          checkLineage(parsed.lineage, place, context);
          references.addLineage(parsed.lineage, place);
        }
      }
    }
  }
  references.report(context);
}

function checkResource(resource: Resource, place: Place, { invalid, warn }: Diagnostics): void {
  const { entity_type: type, databuilder_id: id, external_updated_at: time, native_type: nativeType } = resource;
  const missing = (field: string) => ({
    code: 'missing-field',
    ...place,
    id,
    field,
    message: `Secoda's reference requires it of a ${type}`,
    hint: `Give the name of the ${field}.`,
  });
  if (!resource.title) warn({ ...missingTitle(resource), ...place });
  if ((type === 'column' || type === 'chart') && !resource.parent_databuilder_id)
    invalid({ ...missingParent(resource), ...place });
  if (type === 'table')
    for (const field of ['database', 'schema'] as const) if (!resource[field]) invalid(missing(field));
  // Secoda's own samples leave these two out.
  if (type === 'dashboard' && !resource.group) warn(missing('group'));
  if (type === 'chart' && !resource.product) warn(missing('product'));
  if (typeof time === 'string' && !z.validate(isoTime, time)) {
    const fault = { message: `"${String(time)}" is not an ISO 8601 time`, hint: 'Write it like 2024-10-31T01:30:00Z.' };
    invalid({ code: 'invalid-timestamp', ...place, id, field: 'external_updated_at', ...fault });
  }
  if (nativeType && nativeType.length > MAX_NATIVE_TYPE_LENGTH) {
    const message = `it is longer than the ${MAX_NATIVE_TYPE_LENGTH} characters that Secoda's API allows`;
    warn({ code: 'too-long', ...place, field: 'native_type', message, hint: 'Shorten it.' });
  }
}

function checkLineage(
  { from_identifier: from, to_identifier: to }: Lineage,
  place: Place,
  { invalid, warn }: Diagnostics,
): void {
  if (from.type === 'internal_resource' || to.type === 'internal_resource') return;
  // Secoda's SDK guide lists this one pair, against the rule in its reference.
  const isListed = from.type === 'external_table' && to.type === 'external_table';
  (isListed ? warn : invalid)({
    code: 'no-internal-end',
    ...place,
    message: 'neither end is an internal_resource',
    hint: 'Make one end a resource of this integration.',
  });
}
