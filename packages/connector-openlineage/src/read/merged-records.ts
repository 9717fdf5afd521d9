import { columnPath, type Ref, type SourceRecord, SpillMap } from '@metaferry/core';
import { ACTIONS, OUTCOMES, PROPERTIES } from '../format/conventions.ts';
import type { JobFacets } from '../format/facets.ts';
import { fieldId, fieldName, type Identifier } from '../format/names.ts';
import { type EventStore, IDENTIFIER, type Node, type RunKey, type Timed } from './event-store.ts';
import { measuresOf } from './measures.ts';
import { IS_TABLE, LAST_RUN, PARENT } from './stage-event.ts';
import { datasetRecords, fieldAsset, jobAsset } from './to-records.ts';

type NodeRef = Extract<Ref, { ref: 'table' | 'id' }>;

/** Turns a full store into records: datasets, jobs, lineage, then runs. */
export class MergedRecords implements Disposable {
  readonly #store: EventStore;
  /** By node, the reference to each dataset. */
  readonly #datasets = new SpillMap();
  /** By dataset and field name: the path of each nested column. */
  readonly #paths = new SpillMap();
  /** The datasets and fields that have been given as assets. */
  readonly #assetIds = new SpillMap();

  constructor(store: EventStore) {
    this.#store = store;
  }

  *[Symbol.iterator](): Generator<SourceRecord> {
    for (const [node, values] of this.#store.subjects('facet')) {
      const facets = Object.fromEntries(values.entries().map(([name, { value }]) => [name, value]));
      const identifier = facets[IDENTIFIER] as Identifier;
      if (node.startsWith('d')) {
        yield* this.#dataset(node as Node, datasetRecords(identifier, facets, IS_TABLE in facets));
        continue;
      }
      const parent = facets[PARENT] as Node | undefined;
      yield {
        ...jobAsset(this.#jobId(node as Node), identifier, facets),
        parent: parent && { ref: 'id', id: this.#jobId(parent) },
        lastRunAt: values.get(LAST_RUN)?.time,
      };
    }
    for (const flow of this.#store.flows()) {
      const [source, target] = [this.#refTo(flow.from), this.#refTo(flow.to)];
      for (const [fromField, toField, kind, expression] of flow.links) {
        const from = yield* this.#fieldOf(flow.from, source, fromField);
        const to = yield* this.#fieldOf(flow.to, target, toField);
        yield { type: 'edge', kind, from, to, expression: expression || undefined };
      }
    }
    for (const [key, values] of this.#store.subjects('run')) yield* this.#run(JSON.parse(key) as RunKey, values);
  }

  [Symbol.dispose](): void {
    this.#datasets[Symbol.dispose]();
    this.#paths[Symbol.dispose]();
    this.#assetIds[Symbol.dispose]();
  }

  #dataset(node: Node, records: ReturnType<typeof datasetRecords>): SourceRecord[] {
    const [first] = records;
    const ref: NodeRef = first.type === 'table' ? { ref: 'table', name: first.name } : { ref: 'id', id: first.id };
    this.#datasets.set(node, JSON.stringify(ref));
    for (const record of records) if (record.type === 'asset') this.#assetIds.set(record.id, '');
    const paths = first.type === 'table' ? (first.columns ?? []).map(columnPath) : [];
    // An outermost column whose name has a dot goes before a nested one that is written alike.
    for (const path of paths.sort((a, b) => b.length - a.length)) {
      if (fieldName(path).includes('.')) this.#paths.set(fieldId(node, path), JSON.stringify(path));
    }
    return records;
  }

  /** Jobs and datasets have separate namespaces in OpenLineage, but assets share their ids. */
  #jobId(node: Node): string {
    const id = node.slice(1);
    return this.#assetIds.has(id) ? `job:${id}` : id;
  }

  #refTo(node: Node): NodeRef {
    return node.startsWith('j')
      ? { ref: 'id', id: this.#jobId(node) }
      : (JSON.parse(this.#datasets.get(node)!) as NodeRef);
  }

  /** Yields the field of an asset that only lineage or a measure names. */
  *#fieldOf(node: Node, dataset: NodeRef, field: string): Generator<SourceRecord, Ref> {
    if (!field || node.startsWith('j')) return dataset;
    if (dataset.ref === 'table') {
      const path = field.includes('.') && this.#paths.get(fieldId(node, [field]));
      return { ref: 'column', name: dataset.name, column: path ? (JSON.parse(path) as string[]) : [field] };
    }
    const id = fieldId(dataset.id, [field]);
    if (!this.#assetIds.has(id)) {
      this.#assetIds.set(id, '');
      yield fieldAsset(dataset.id, { name: field });
    }
    return { ref: 'id', id };
  }

  *#run({ run, job }: RunKey, values: Map<string, Timed>): Generator<SourceRecord> {
    const on: Ref | undefined = job ? { ref: 'id', id: this.#jobId(job) } : undefined;
    const outcome = OUTCOMES.findLast((type) => values.has(type));
    const time = values.get(outcome ?? 'OTHER')?.time;
    if (on && time) {
      const startedAt = outcome === 'START' ? undefined : values.get('START')?.time;
      const error = values.get('error')?.value as string | undefined;
      const properties = {
        [PROPERTIES.runId]: run,
        ...(startedAt && { [PROPERTIES.startedAt]: startedAt }),
        ...(error && { [PROPERTIES.error]: error }),
      };
      yield { type: 'event', time, on, action: ACTIONS[outcome ?? 'START'], properties };
      const { query, dialect } = (values.get('sql')?.value as JobFacets['sql']) ?? {};
      if (query && outcome === 'COMPLETE') {
        const runtime = startedAt ? Date.parse(time) - Date.parse(startedAt) : undefined;
        yield { type: 'query', sql: query, dialect: dialect ?? undefined, time, id: run, application: on.id, runtime };
      }
    }
    for (const [key, facet] of [...values]
      .filter(([name]) => name.startsWith('['))
      .sort(([a], [b]) => (a < b ? -1 : 1))) {
      const [facetName, dataset] = JSON.parse(key) as [string, Node];
      const node = this.#store.canonical(dataset);
      for (const { name, value, field } of measuresOf({ [facetName]: facet.value })) {
        const measured = yield* this.#fieldOf(node, this.#refTo(node), field);
        yield { type: 'metric', time: facet.time, name, on: measured, related: on, value };
      }
    }
  }
}
