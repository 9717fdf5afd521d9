import { type Event, fromDate, MODEL_FILE_HEADER } from '@metaferry/core';
import { v5 as uuidOf } from 'uuid';
import { type Outcome, OWN_NAME, PROPERTIES } from '../format/conventions.ts';
import { type Identifier, idOf } from '../format/names.ts';
import type { SinkOptions } from '../options.ts';
import { propertyOf } from './fit.ts';
import { jobFacets } from './to-facets.ts';

const PRODUCER = 'urn:metaferry';
const SPECIFICATION = 'https://openlineage.io/spec';

/** By facet: the version of its schema, the schema's file and, where it differs, its name in that file. */
type Schemas = Record<string, [version: string, file: string, definition?: string]>;

const SCHEMAS = {
  dataset: {
    hierarchy: ['1-0-0', 'HierarchyDatasetFacet'],
    datasetType: ['1-0-1', 'DatasetTypeDatasetFacet'],
    documentation: ['1-1-0', 'DocumentationDatasetFacet'],
    ownership: ['1-0-1', 'OwnershipDatasetFacet'],
    tags: ['1-0-0', 'TagsDatasetFacet'],
    schema: ['1-2-0', 'SchemaDatasetFacet'],
    version: ['1-0-1', 'DatasetVersionDatasetFacet'],
    symlinks: ['1-0-1', 'SymlinksDatasetFacet'],
    columnLineage: ['1-2-0', 'ColumnLineageDatasetFacet'],
    lineage: ['1-0-0', 'LineageFacet', 'LineageDatasetFacet'],
  },
  job: {
    jobType: ['2-0-4', 'JobTypeJobFacet'],
    documentation: ['1-1-0', 'DocumentationJobFacet'],
    ownership: ['1-0-1', 'OwnershipJobFacet'],
    tags: ['1-0-0', 'TagsJobFacet'],
    sql: ['1-1-0', 'SQLJobFacet'],
  },
  run: { processing_engine: ['1-1-1', 'ProcessingEngineRunFacet'], errorMessage: ['1-0-1', 'ErrorMessageRunFacet'] },
} satisfies Record<string, Schemas>;

/** A dataset or job with the content of its facets. */
export interface Described extends Identifier {
  facets?: object;
}

function stamped(facets: object = {}, schemas: Schemas): object {
  const given = Object.entries(facets).filter(([, content]) => content !== undefined);
  return Object.fromEntries(
    given.map(([name, content]: [string, object]) => {
      const [version, file, definition = file] = schemas[name]!;
      const _schemaURL = `${SPECIFICATION}/facets/${version}/${file}.json#/$defs/${definition}`;
      return [name, { _producer: PRODUCER, _schemaURL, ...content }];
    }),
  );
}

const dataset = ({ namespace, name, facets }: Described) => ({
  namespace,
  name,
  facets: stamped(facets, SCHEMAS.dataset),
});
const job = ({ namespace, name, facets }: Described) => ({ namespace, name, facets: stamped(facets, SCHEMAS.job) });

const envelope = (type: 'RunEvent' | 'JobEvent' | 'DatasetEvent', eventTime: string) => ({
  eventTime,
  producer: PRODUCER,
  schemaURL: `${SPECIFICATION}/2-0-2/OpenLineage.json#/$defs/${type}`,
});

/** The same job and time always give the same id. */
const runIdOf = ({ namespace, name }: Identifier, ...rest: string[]) =>
  uuidOf(`${PRODUCER}:${JSON.stringify([namespace, name, ...rest])}`, uuidOf.URL);

/** The events of a real run: its end, after its start if that is known. */
export function runEvents(event: Event, outcome: Outcome, identifier: Identifier): object[] {
  const runId = propertyOf(event, PROPERTIES.runId) ?? runIdOf(identifier, event.time!, outcome);
  const [startedAt, message] = [propertyOf(event, PROPERTIES.startedAt), propertyOf(event, PROPERTIES.error)];
  const errorMessage = message === undefined ? undefined : { message, programmingLanguage: 'unknown' };
  const at = (time: string, eventType: Outcome, facets?: object) => ({
    ...envelope('RunEvent', time),
    eventType,
    run: { runId, facets: stamped(facets, SCHEMAS.run) },
    job: job(identifier),
  });
  return [...(startedAt ? [at(startedAt, 'START')] : []), at(event.time!, outcome, { errorMessage })];
}

/** Makes the events that describe the catalog as it stands. */
export class SnapshotEvents {
  readonly #time: string;
  readonly #isStatic: boolean;

  constructor(now: Date, events: SinkOptions['events']) {
    this.#time = fromDate(now);
    this.#isStatic = events === 'static';
  }

  /** Only a job can have inputs, so a dataset is the output of a job that exists for that alone. */
  ofDataset(output: Described, inputs: Described[]): object {
    if (this.#isStatic && inputs.length === 0)
      return { ...envelope('DatasetEvent', this.#time), dataset: dataset(output) };
    return this.ofJob({ namespace: OWN_NAME, name: idOf(output), facets: jobFacets({}) }, inputs, [output]);
  }

  ofJob(described: Described, inputs: Described[], outputs: Described[]): object {
    const body = { job: job(described), inputs: inputs.map(dataset), outputs: outputs.map(dataset) };
    if (this.#isStatic) return { ...envelope('JobEvent', this.#time), ...body };
    const facets = stamped(
      { processing_engine: { name: OWN_NAME, version: String(MODEL_FILE_HEADER.version) } },
      SCHEMAS.run,
    );
    return {
      ...envelope('RunEvent', this.#time),
      eventType: 'COMPLETE',
      run: { runId: runIdOf(described, this.#time), facets },
      ...body,
    };
  }
}
