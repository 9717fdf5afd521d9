import { type DateOrder, type Diagnostics, invalidRecord, type Location, parseTimestamp } from '@metaferry/core';
import * as z from 'zod';
import { DATASET_FACETS, type Facets, identifierSchema, JOB_FACETS, RUN_FACETS } from '../format/facets.ts';

const deleted = z.compile(z.object({ _deleted: z.literal(true) }));
const rawFacets = z.record(z.string(), z.unknown()).nullish();

/** Checks the facets that `known` names, and passes on the others without their provenance. */
function facetsOf<Schemas extends Record<string, z.ZodType>>(known: Schemas) {
  const schemas = new Map(Object.entries(known).map(([name, schema]) => [name, z.compile(schema)]));
  return rawFacets.transform((given, context) => {
    const facets: [string, unknown][] = [];
    for (const [name, facet] of Object.entries(given ?? {})) {
      if (facet === null) continue;
      if (z.validate(deleted, facet)) facets.push([name, null]);
      else if (!schemas.has(name)) facets.push([name, withoutProvenance(facet)]);
      else {
        const { data, error } = schemas.get(name)!.safeParse(facet);
        for (const { message, path } of error?.issues ?? [])
          context.addIssue({ code: 'custom', message, path: [name, ...path] });
        facets.push([name, data]);
      }
    }
    return Object.fromEntries(facets) as Facets<Schemas>;
  });
}

function withoutProvenance(facet: unknown): unknown {
  if (typeof facet !== 'object' || Array.isArray(facet)) return facet;
  const { _producer, _schemaURL, _deleted, ...content } = facet as Record<string, unknown>;
  return content;
}

const datasetFacets = facetsOf(DATASET_FACETS);
const datasetSchema = identifierSchema
  .extend({ facets: datasetFacets, inputFacets: datasetFacets, outputFacets: datasetFacets })
  .transform(({ namespace, name, facets, inputFacets, outputFacets }) => ({
    namespace,
    name,
    facets: { ...facets, ...inputFacets, ...outputFacets },
  }));
export type Dataset = z.output<typeof datasetSchema>;

const eventSchema = z.compile(
  z
    .object({
      eventTime: z.string(),
      eventType: z
        .string()
        .trim()
        .toUpperCase()
        .pipe(z.enum(['START', 'RUNNING', 'COMPLETE', 'ABORT', 'FAIL', 'OTHER']))
        .nullish(),
      run: z.object({ runId: z.string().min(1, 'it is empty'), facets: facetsOf(RUN_FACETS) }).nullish(),
      job: identifierSchema.extend({ facets: facetsOf(JOB_FACETS) }).nullish(),
      inputs: z.array(datasetSchema).nullish(),
      outputs: z.array(datasetSchema).nullish(),
      dataset: datasetSchema.nullish(),
    })
    .refine(({ job, dataset }) => job ?? dataset, { path: ['job'], error: 'an event needs a job or a dataset' }),
);

/** A run event, a job event or a dataset event. */
export type LineageEvent = z.output<typeof eventSchema>;

/** Returns undefined for an event that it reports as invalid. */
export function parseEvent(
  value: unknown,
  where: Location,
  { invalid, dateOrder }: Pick<Diagnostics, 'invalid'> & { dateOrder?: DateOrder },
): LineageEvent | undefined {
  const { data: event, error } = eventSchema.safeParse(value);
  if (error) {
    invalid(invalidRecord(error, where));
    return undefined;
  }
  const time = parseTimestamp(event.eventTime, dateOrder);
  if (typeof time === 'string') return { ...event, eventTime: time };
  invalid({
    code: 'invalid-timestamp',
    ...where,
    field: 'eventTime',
    message: time.problem,
    hint: time.hint,
  });
  return undefined;
}
