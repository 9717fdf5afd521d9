import { type Outcome, OUTCOMES, OWN_INTEGRATION, OWN_NAME } from '../format/conventions.ts';
import type { DatasetFacets, LineageEntry, LineageInput } from '../format/facets.ts';
import { datasetKey, idOf, kindOf } from '../format/names.ts';
import { type EventStore, type Node, type RunKey } from './event-store.ts';
import type { FieldLink } from './field-links.ts';
import { MEASURES } from './measures.ts';
import type { Dataset, LineageEvent } from './parse-event.ts';

/** Among a job's facets, these come from its runs. */
export const PARENT = '_parent';
export const LAST_RUN = '_lastRun';
/** Among a dataset's facets: a symlink says that it is a table, whatever its identifier suggests. */
export const IS_TABLE = '_isTable';

/** Lineage and measures are stored apart. A data source's address and source code can hold credentials. */
const NOT_KEPT = new Set<string>(['columnLineage', 'lineage', ...MEASURES, 'dataSource', 'sourceCode']);

type Origin = Pick<LineageInput, 'field' | 'transformations'>;
type Unstated = { kind?: 'indirect'; expression?: string };

/** Puts what one event says into the store. */
export class EventStaging {
  readonly #store: EventStore;
  readonly #time: string;
  readonly #key: RunKey;
  readonly #event: LineageEvent;
  /** By the node that they lead to, then by the one that they come from. */
  readonly #links = new Map<Node, Map<Node, FieldLink[]>>();

  constructor(store: EventStore, event: LineageEvent) {
    this.#store = store;
    this.#event = event;
    this.#time = event.eventTime;
    const { job, run } = event;
    const isCarrier = job?.namespace === OWN_NAME && job.facets.jobType?.integration === OWN_INTEGRATION;
    this.#key = { run: run?.runId ?? this.#time, job: job && !isCarrier ? `j${idOf(job)}` : '' };
  }

  stage(): void {
    const { job, dataset, inputs, outputs } = this.#event;
    const own = this.#key.job;
    if (dataset) this.#dataset(dataset);
    if (job && own) this.#job(job, own);
    for (const input of inputs ?? []) {
      const node = this.#dataset(input);
      if (!own) continue;
      this.#link(node, {}, own, '');
      this.#store.use(this.#key, node, {});
    }
    for (const output of outputs ?? []) {
      const node = this.#dataset(output);
      if (!own) continue;
      this.#link(own, {}, node, '');
      this.#store.use(this.#key, node, {
        isOutput: true,
        isExplained: Boolean(output.facets.lineage ?? job!.facets.lineage),
      });
    }
    for (const [to, sources] of this.#links) {
      for (const [from, links] of sources) this.#store.flow({ from, to, links }, this.#time);
    }
  }

  #job(job: NonNullable<LineageEvent['job']>, node: Node): void {
    this.#facets(this.#store.node('j', job), job.facets);
    for (const entry of job.facets.lineage?.entries ?? []) {
      const target = this.#lineageNode(entry);
      if (target) this.#lineage(entry, target);
    }
    const { run, eventType } = this.#event;
    if (!run || run.facets.processing_engine?.name === OWN_NAME) return;
    const parentJob = (run.facets.parent ?? run.facets.parentRun)?.job;
    const parent = parentJob && this.#store.node('j', parentJob);
    if (parent && parent !== node) this.#setFacet(node, PARENT, parent);
    this.#setFacet(node, LAST_RUN, true);
    const outcome: Outcome | undefined = OUTCOMES.find((type) => type === eventType);
    this.#setOfRun(outcome ?? 'OTHER', true);
    if (run.facets.errorMessage?.message) this.#setOfRun('error', run.facets.errorMessage.message);
    if (job.facets.sql?.query) this.#setOfRun('sql', job.facets.sql);
  }

  #dataset(dataset: Dataset): Node {
    const { facets } = dataset;
    const node = this.#identify(dataset);
    this.#facets(node, facets);
    for (const name of MEASURES) if (facets[name]) this.#setOfRun(JSON.stringify([name, node]), facets[name]);
    if (facets.columnLineage) this.#columnLineage(facets.columnLineage, node);
    if (facets.lineage) this.#lineage(facets.lineage, node);
    return node;
  }

  /** A location with a symlink to a table is that table, as is any location that a table's symlinks name. */
  #identify({ namespace, name, facets }: Dataset): Node {
    const own = { namespace, name };
    const symlinks = facets.symlinks?.identifiers ?? [];
    const isType =
      (wanted: string) =>
      ({ type }: { type: string }) =>
        type.toUpperCase() === wanted;
    const table =
      kindOf(own) === 'file' && !facets.hierarchy?.hierarchy?.some(isType('TABLE'))
        ? symlinks.find(isType('TABLE'))
        : undefined;
    const node = this.#store.node('d', table ?? own);
    if (table) {
      this.#setFacet(node, IS_TABLE, true);
      facets.symlinks = { identifiers: symlinks.with(symlinks.indexOf(table), { ...own, type: 'LOCATION' }) };
    } else if (kindOf(own) !== 'table') return node;
    for (const location of facets.symlinks?.identifiers?.filter(isType('LOCATION')) ?? []) {
      const alias = `d${datasetKey(location)}`;
      if (alias !== node && kindOf(location) === 'file')
        this.#store.set('alias', alias, '', { time: this.#time, value: node });
    }
    return node;
  }

  #columnLineage({ fields, dataset }: NonNullable<DatasetFacets['columnLineage']>, target: Node): void {
    for (const [field, { inputFields, transformationDescription, transformationType }] of Object.entries(
      fields ?? {},
    )) {
      const expression = (transformationType === 'IDENTITY' ? undefined : transformationDescription) ?? '';
      for (const input of inputFields ?? [])
        this.#link(this.#store.node('d', input), input, target, field, { expression });
    }
    for (const input of dataset ?? [])
      this.#link(this.#store.node('d', input), input, target, '', { kind: 'indirect' });
  }

  #lineage({ inputs, fields }: LineageEntry, target: Node): void {
    for (const [field, entry] of [['', { inputs }] as const, ...Object.entries(fields ?? {})]) {
      for (const input of entry.inputs ?? []) {
        const source = this.#lineageNode(input);
        if (source) this.#link(source, input, target, field);
      }
    }
  }

  #lineageNode({ type, namespace, name }: Pick<LineageInput, 'type' | 'namespace' | 'name'>): Node | '' {
    if (name) return this.#store.node(type === 'JOB' ? 'j' : 'd', { namespace: namespace ?? '', name });
    return type === 'JOB' ? this.#key.job : '';
  }

  /** One link for each kind of transformation; `unstated` fills in for an input that lists none. */
  #link(from: Node, { field, transformations }: Origin, to: Node, toField: string, unstated: Unstated = {}): void {
    const links = this.#links.getOrInsertComputed(to, () => new Map()).getOrInsert(from, []);
    if (!transformations?.length)
      links.push([field ?? '', toField, unstated.kind ?? 'direct', unstated.expression ?? '']);
    for (const { type, description } of transformations ?? []) {
      links.push([field ?? '', toField, type?.toUpperCase() === 'INDIRECT' ? 'indirect' : 'direct', description ?? '']);
    }
  }

  #facets(node: Node, facets: object): void {
    for (const [name, value] of Object.entries(facets))
      if (!NOT_KEPT.has(name) && !name.startsWith('_')) this.#setFacet(node, name, value);
  }

  #setFacet(node: Node, name: string, value: unknown): void {
    this.#store.set('facet', node, name, { time: this.#time, value });
  }

  #setOfRun(name: string, value: unknown): void {
    this.#store.set('run', JSON.stringify(this.#key), name, { time: this.#time, value });
  }
}
