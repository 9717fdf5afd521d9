import {
  type Columns,
  type Details,
  type Diagnostic,
  parseTimestamp,
  type Properties,
  type SourceContext,
  type SourceRecord,
} from '@metaferry/core';
import { Containers } from './containers.ts';
import type { Resource } from './schema.ts';
import { nameOf, toColumn, toTableOrAsset } from './to-records.ts';

const RELEASE_BATCH = 1000;

/** What a reader knows of a resource beyond its documented keys. */
export interface Extras {
  unknown?: Properties;
  details?: Details;
  instance?: string;
}

/** Gathers resources into batches of records, with neighbouring columns of one parent in one record. */
export class RecordCollector implements Disposable {
  readonly #context: Pick<SourceContext, 'warn' | 'invalid' | 'dateOrder'>;
  readonly #containers = new Containers();
  #batch: SourceRecord[] = [];
  #siblings: Columns | undefined;

  constructor(context: Pick<SourceContext, 'warn' | 'invalid' | 'dateOrder'>) {
    this.#context = context;
  }

  addResource(resource: Resource, file?: string, line?: number, extras?: Extras): void {
    const { databuilder_id: id, parent_databuilder_id: parentId, external_updated_at: updatedAt } = resource;
    if (updatedAt) {
      const time = parseTimestamp(updatedAt, this.#context.dateOrder);
      if (typeof time !== 'string') {
        const fault = { field: 'external_updated_at', message: time.problem, hint: time.hint };
        return this.#context.invalid({ code: 'invalid-timestamp', file, line, id, ...fault });
      }
      resource.external_updated_at = time;
    }
    if (!resource.title) this.#context.warn({ ...missingTitle(resource), file, line });

    if (resource.entity_type === 'column') {
      if (!parentId) return this.#context.invalid({ ...missingParent(resource), file, line });
      const column = toColumn(resource, extras?.unknown);
      if (extras?.details) Object.assign(column, extras.details);
      if (this.#siblings?.parentId === parentId) this.#siblings.columns.push(column);
      else this.#batch.push((this.#siblings = { type: 'columns', parentId, columns: [column] }));
      return;
    }
    const record = Object.assign(toTableOrAsset(resource, extras?.unknown), extras?.details);
    if (extras?.instance) (record.type === 'table' ? record.name : record).instance = extras.instance;
    if (!this.#containers.holds(record)) this.#batch.push(record);
  }

  add(record: SourceRecord): void {
    this.#batch.push(record);
  }

  /** What has been added since the last call. */
  take(): SourceRecord[] {
    const batch = this.#batch;
    this.#batch = [];
    this.#siblings = undefined;
    return batch;
  }

  /** The batches that had to wait for the end of the input. */
  *finish(): Generator<SourceRecord[]> {
    for (const record of this.#containers.release()) if (this.#batch.push(record) >= RELEASE_BATCH) yield this.take();
    if (this.#batch.length > 0) yield this.take();
  }

  [Symbol.dispose](): void {
    this.#containers[Symbol.dispose]();
  }
}

export const missingTitle = (resource: Resource): Diagnostic => ({
  code: 'missing-title',
  field: 'title',
  message: `the ${resource.entity_type} has no title, so it is named "${nameOf(resource)}" after its id`,
  hint: 'Give it a title.',
});

export const missingParent = ({ entity_type: type, databuilder_id: id }: Resource): Diagnostic => ({
  code: 'invalid-record',
  id,
  field: 'parent_databuilder_id',
  message: `a ${type} needs a parent, but this one has none`,
  hint: `Give the id of the resource that holds the ${type}.`,
});
