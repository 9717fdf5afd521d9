import { setImmediate } from 'node:timers/promises';
import { Catalog } from '../catalog/catalog.ts';
import type { Origin } from '../catalog/origin.ts';
import { tablesSharingIds } from '../catalog/own-ids.ts';
import { type Staged, Staging } from '../catalog/staging.ts';
import { isMetaferryError } from '../faults/errors.ts';
import { inBatches } from '../model/batches.ts';
import { type Counts, countRecords, inKindOrder, ITEM_KINDS } from '../model/items.ts';
import type { TableName } from '../model/names.ts';
import type { CatalogRecord, Edge, Query, SnapshotRecord } from '../model/records.ts';
import type { Ref, RefTo } from '../model/refs.ts';
import { fromDate } from '../model/timestamps.ts';
import { Filter } from '../select/filter.ts';
import { SqlLineage } from '../sql/sql-lineage.ts';
import type { Job } from './job.ts';
import type { ReadReport } from './report.ts';
import type { SourceTask } from './source-task.ts';

export interface Batch {
  records: readonly CatalogRecord[];
  /** The source of a batch of activity, all of one type. Without it, the records are part of the snapshot. */
  origin?: Origin;
}

/** Where a run with state steps in. */
export interface ReaderHooks {
  since?(source: SourceTask): string | undefined;
  /** The last good versions of the records, other than edges, that a source found invalid. */
  carryForward?(source: SourceTask): AsyncIterable<SnapshotRecord[]>;
  /** Published edges that stay while their ends do: any that was perhaps skipped, and those from a rotated query log. */
  earlierEdges?(source: SourceTask): AsyncIterable<Edge[]>;
  onInstanceClash?(clash: [TableName, TableName]): void;
}

/** Reads the sources into the catalog, and hands on what is merged, filtered and transformed. */
export class Reader {
  readonly #job: Job;
  readonly #sources: readonly SourceTask[];
  readonly #transforms: ((record: CatalogRecord) => CatalogRecord)[];
  readonly #merged: Counts = {};
  readonly #kept: Counts = {};

  constructor(job: Job, sources: readonly SourceTask[]) {
    this.#job = job;
    this.#sources = sources;
    this.#transforms = (job.settings.transforms ?? []).map((transform) =>
      transform.use.create(job.context(job.configure(transform.use, transform.with).own)),
    );
  }

  /** In the order that sinks are promised. */
  async *batches(hooks: ReaderHooks = {}): AsyncGenerator<Batch> {
    const job = this.#job;
    const { filters, queryLineage = false } = job.settings;
    using staging = new Staging(this.#sources.map((source) => source.origin));
    using sql = new SqlLineage({
      ...job.context(undefined),
      fromQueries: queryLineage,
      place: (origin, name) => this.#sources[origin.index]!.names.name(name),
    });
    // Only queries are filtered before the catalog is made, and they name no table.
    const resolveTable = (name: TableName) =>
      catalog.resolver.resolve({ ref: 'table', name }, staging.origins[0]!) as RefTo<'table'>;
    using filter = filters && new Filter(filters, resolveTable);

    for (const source of this.#sources) {
      for await (const records of this.#stage(source, staging, sql, hooks))
        yield this.#select(records, filter, source.origin);
    }
    job.findings.failIfInvalid();
    job.progress({ step: 'writing' });
    const catalog: Catalog = new Catalog(staging, job.findings);
    job.findings.failIfInvalid();
    if (catalog.instanceClash) hooks.onInstanceClash?.(catalog.instanceClash);
    for await (const { origin, value } of sql.edges(catalog.resolver)) staging.add(origin, value);
    for (const source of this.#sources) {
      const stillExists = (end: Ref) => isExternal(end) || !isExternal(catalog.resolver.resolve(end, source.origin));
      for await (const edges of hooks.earlierEdges?.(source) ?? []) {
        staging.add(
          source.origin,
          edges.filter(({ from, to }) => stillExists(from) && stillExists(to)),
          true,
        );
      }
    }

    for (const records of inBatches(catalog.snapshot())) {
      yield this.#select(records, filter);
      await this.#breathe();
    }
    for (const { value, origin } of catalog.activity()) {
      yield this.#select(value, filter, origin);
      await this.#breathe();
    }
    this.#warnOfUnusedRules(filter);
  }

  report(): ReadReport {
    const { now, findings, redactor } = this.#job;
    const filtered = Object.fromEntries(
      ITEM_KINDS.map((kind) => [kind, (this.#merged[kind] ?? 0) - (this.#kept[kind] ?? 0)]),
    );
    return {
      time: fromDate(now),
      sources: this.#sources.map(({ report }) => ({ ...report, read: inKindOrder(report.read) })),
      catalog: inKindOrder(this.#kept),
      filtered: inKindOrder(filtered),
      ...findings.report(redactor),
    };
  }

  /** Stages what a source gives, apart from its queries, which refer to nothing and so can pass straight on. */
  async *#stage(source: SourceTask, staging: Staging, sql: SqlLineage, hooks: ReaderHooks): AsyncGenerator<Query[]> {
    try {
      for await (const records of source.read(hooks.since?.(source))) {
        sql.collect(source.origin, records);
        const queries = records.filter((record) => record.type === 'query');
        staging.add(
          source.origin,
          records.filter((record): record is Staged => record.type !== 'query' && record.type !== 'script'),
        );
        if (queries.length > 0) yield queries;
      }
    } catch (error) {
      if (isMetaferryError(error)) this.#job.findings.failIfInvalid(error.diagnostics);
      throw error;
    }
    if (!this.#job.settings.skipInvalid || !hooks.carryForward) return;
    // The catalog is going to skip all but one of these.
    for (const key of tablesSharingIds(staging, source.origin)) source.skipped.addTable(key);
    for await (const records of hooks.carryForward(source)) {
      staging.add(source.origin, records, true);
      // A carried view keeps its lineage.
      if (!source.skipped.couldBeEdges) sql.collect(source.origin, records);
    }
  }

  #select(merged: readonly CatalogRecord[], filter: Filter | undefined, origin?: Origin): Batch {
    let records = filter ? merged.flatMap((record) => filter.apply(record) ?? []) : merged;
    for (const transform of this.#transforms) records = records.map((record) => transform(record));
    countRecords(this.#merged, merged);
    countRecords(this.#kept, records);
    return { records, origin };
  }

  #warnOfUnusedRules(filter: Filter | undefined): void {
    const warn = (code: string, rule: string) =>
      this.#job.findings.warn({ code, message: `${rule} matches nothing`, hint: 'Check its spelling.' });
    for (const pattern of filter?.unused() ?? []) warn('unused-filter', `the filter ${pattern}`);
    for (const { names, origin } of this.#sources.filter((source) => source.hasRecords)) {
      for (const from of names.unused()) warn('unused-rename', `in the source ${origin.name}, the rename from ${from}`);
    }
  }

  /** The catalog never waits for anything, so signals and timers get their turn here. */
  async #breathe(): Promise<void> {
    const total = this.#sources.reduce((sum, { report }) => sum + weightOf(report.read), 0);
    this.#job.progress({ step: 'writing', fraction: Math.min(1, weightOf(this.#merged) / total) });
    await setImmediate();
    this.#job.signal.throwIfAborted();
  }
}

const isExternal = (ref: Ref) => 'external' in ref || ref.ref === 'id';

const weightOf = (counts: Counts) =>
  ITEM_KINDS.reduce((sum, kind) => sum + (kind === 'query' ? 0 : (counts[kind] ?? 0)), 0);
