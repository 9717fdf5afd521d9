import { hash } from 'node:crypto';
import type { Origin } from '../catalog/origin.ts';
import { ChangeTally } from '../changes/tally.ts';
import type { Diagnostic } from '../faults/diagnostic.ts';
import { type Counts, countRecords, inKindOrder, quantity } from '../model/items.ts';
import { MODEL_FILE_HEADER } from '../model/model-file.ts';
import type { ActivityRecord, CatalogRecord, Edge, SnapshotRecord } from '../model/records.ts';
import { fromDate, instantKey } from '../model/timestamps.ts';
import type { FileWriter } from '../output/file-writer.ts';
import { fingerprintsOf } from '../output/folder.ts';
import type { Job } from '../pipeline/job.ts';
import type { Batch, ReaderHooks } from '../pipeline/reader.ts';
import type { RunOverview } from '../pipeline/report.ts';
import type { RunSettings } from '../pipeline/settings.ts';
import type { SinkTask } from '../pipeline/sink-task.ts';
import type { SourceTask } from '../pipeline/source-task.ts';
import { Baseline } from './baseline.ts';
import { Guard, guardSchema } from './guard.ts';
import { MarkGate } from './marks.ts';
import { type Delivery, StateFolder } from './state-folder.ts';

const ACTIVITY_TYPES = ['query', 'event', 'metric'] as const;
const LONGEST_CLOCK_SHIFT_MS = 60_000;

const uploadOf = ({ upload }: SinkTask) => upload && hash('sha256', upload.target).slice(0, 16);

/** What a run remembers of the runs before it, and leaves for the next. */
export class Memory implements AsyncDisposable {
  readonly #folder: StateFolder;
  readonly #job: Job;
  readonly #sinks: readonly SinkTask[];
  readonly #markScope: string | undefined;
  /** One for each snapshot that a sink had last; the newest is first. */
  readonly #baselines: Baseline[];
  readonly #draft: FileWriter | undefined;
  readonly #firstRunCounts: Counts = {};
  readonly #gates = new Map<SinkTask, Map<string, MarkGate>>();
  readonly #heldBack = new Map<SinkTask, Counts>();

  static async open(path: string, job: Job, settings: RunSettings, sinks: readonly SinkTask[]): Promise<Memory> {
    using held = new DisposableStack();
    const folder = held.use(StateFolder.open(path, settings.state!, !settings.dryRun));
    folder.verify();
    settlePending(folder, sinks);
    // Two runs within a second would give their files the same names.
    const sinceLastRun = job.now.getTime() - Date.parse(folder.state.lastRun ?? '');
    if (!settings.now && sinceLastRun <= 0 && sinceLastRun > -LONGEST_CLOCK_SHIFT_MS)
      job.now = new Date(job.now.getTime() - sinceLastRun + 1000);
    const memory = new Memory(folder, job, settings, sinks);
    await memory.#draft?.write(`${JSON.stringify(MODEL_FILE_HEADER)}\n`);
    held.move();
    return memory;
  }

  private constructor(
    folder: StateFolder,
    job: Job,
    { guard = {}, dryRun = false, markScope }: RunSettings,
    sinks: readonly SinkTask[],
  ) {
    this.#folder = folder;
    this.#job = job;
    this.#sinks = sinks;
    this.#markScope = markScope;
    const { latest } = folder.state;
    const limits = guardSchema.parse(guard);
    const bySnapshot = Map.groupBy(sinks, (sink) => this.#lastDelivery(sink)?.snapshot ?? latest);
    this.#baselines = [...bySnapshot]
      .toSorted(([a], [b]) => Number(b === latest) - Number(a === latest))
      .flatMap(([snapshot, tasks]) => {
        const groupings = tasks.flatMap(({ name, sink: { groupOf } }) => (groupOf ? { sink: name, groupOf } : []));
        return snapshot
          ? new Baseline(folder.lines(snapshot), new Guard(limits, groupings), new ChangeTally(dryRun))
          : [];
      });
    this.#draft = dryRun ? undefined : folder.draftSnapshot();
  }

  readonly hooks: ReaderHooks = {
    since: ({ origin }) => {
      const marks = this.#sinks.map((sink) =>
        ACTIVITY_TYPES.flatMap((type) => this.#lastDelivery(sink)?.marks[this.#markKey(type, origin)] ?? []),
      );
      if (marks.some((own) => own.length === 0)) return undefined;
      return marks.flat().reduce((a, b) => (instantKey(b.time) < instantKey(a.time) ? b : a)).time;
    },
    carryForward: (source) => this.#carryForward(source),
    earlierEdges: (source) => this.#earlierEdges(source),
  };

  /** The sink has delivered to the same place before. */
  knows(sink: SinkTask): boolean {
    return this.#lastDelivery(sink) !== undefined;
  }

  /** Adds a batch to the new snapshot, and compares it with the old ones. */
  async record({ records, origin }: Batch): Promise<void> {
    if (origin || records.length === 0) return;
    const lines = records.map((record) => JSON.stringify(record));
    await this.#draft?.write(`${lines.join('\n')}\n`);
    for (const baseline of this.#baselines) await baseline.add(records as SnapshotRecord[], lines);
    if (this.#baselines.length === 0) countRecords(this.#firstRunCounts, records);
  }

  /** The batch without the activity that the sink has had. */
  unpublished(sink: SinkTask, { records, origin }: Batch): readonly CatalogRecord[] {
    const type = records[0]?.type;
    if (!origin || !type) return records;
    const gates = this.#gates.getOrInsert(sink, new Map());
    const open = (key: string) => new MarkGate(this.#lastDelivery(sink)?.marks[key], fromDate(this.#job.now));
    const fresh = (records as ActivityRecord[]).filter(
      gates.getOrInsertComputed(this.#markKey(type, origin), open).isNew,
    );
    const heldBack = this.#heldBack.getOrInsert(sink, {});
    heldBack[type] = (heldBack[type] ?? 0) + records.length - fresh.length;
    if (fresh.some((record) => record.time === undefined)) {
      this.#job.findings.note(`the source ${origin.name} has activity with no time, which every run writes again`);
    }
    return fresh;
  }

  /** Call after the last batch. */
  async judge(): Promise<{ changes: NonNullable<RunOverview['changes']>; refusals: Diagnostic[] }> {
    const { warn, note } = this.#job.findings;
    this.#draft?.finish();
    for (const baseline of this.#baselines) {
      await baseline.end();
      baseline.guard.goneGroups().forEach(warn);
    }
    for (const [sink, counts] of this.#heldBack) {
      const amounts = ACTIVITY_TYPES.flatMap((type) => (counts[type] ? quantity(counts[type], type) : []));
      if (amounts.length > 0)
        note(`left out of the sink ${sink.name}, which has had them or later ones: ${amounts.join(', ')}`);
    }
    const changes = this.#baselines[0]?.changes.result();
    return {
      changes: {
        firstRun: !changes,
        ...(changes ?? { added: inKindOrder(this.#firstRunCounts), changed: {}, removed: {}, samples: [] }),
      },
      refusals: this.#baselines.map(({ guard }) => guard.refusals()).find((refusals) => refusals.length > 0) ?? [],
    };
  }

  /** Writes down what is about to be delivered, so that a run killed just after delivering is not taken to have failed. */
  expectDeliveries(): void {
    const { state } = this.#folder;
    const snapshot = this.#folder.keepSnapshot(this.#draft!);
    state.lastRun = fromDate(this.#job.now);
    for (const sink of this.#sinks) {
      const marks = { ...this.#lastDelivery(sink)?.marks };
      for (const [key, gate] of this.#gates.get(sink) ?? []) {
        const mark = gate.next();
        if (mark) marks[key] = mark;
      }
      state.pending[sink.name] = {
        delivery: { snapshot, upload: uploadOf(sink), marks },
        files: fingerprintsOf(sink.files),
      };
    }
    this.#folder.save();
  }

  delivered({ name }: SinkTask): void {
    confirm(this.#folder, name);
    this.#folder.save();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    using _folder = this.#folder;
    for (const baseline of this.#baselines) await baseline[Symbol.asyncDispose]();
  }

  #markKey(type: string, source: Origin): string {
    return `${type} ${source.name}${this.#markScope ? ` in ${this.#markScope}` : ''}`;
  }

  /** What a sink uploaded to another service says nothing about this one. */
  #lastDelivery(sink: SinkTask): Delivery | undefined {
    const { sinks } = this.#folder.state;
    const delivery = Object.hasOwn(sinks, sink.name) ? sinks[sink.name] : undefined;
    return delivery?.upload === uploadOf(sink) ? delivery : undefined;
  }

  async *#carryForward({ skipped, origin }: SourceTask): AsyncGenerator<SnapshotRecord[]> {
    if (!this.#folder.state.latest) return;
    const note = (what: string) => this.#job.findings.note(`the source ${origin.name} ${what}`);
    if (skipped.couldBeAnything) note('skipped a record that could be anything, so all that it had is carried forward');
    else {
      if (skipped.couldBeEdges) note('skipped an edge, so all its earlier edges whose ends remain are carried forward');
      if (!skipped.couldBeMoreThanEdges) return;
      note('skipped records, so their last good versions, if any, are carried forward');
    }
    for await (const records of this.#published(origin, ''))
      yield records.flatMap((record) => (record.type !== 'edge' && skipped.standIn(record)) || []);
  }

  async *#earlierEdges({ skipped, origin }: SourceTask): AsyncGenerator<Edge[]> {
    if (!skipped.couldBeEdges && !this.#job.settings.queryLineage) return;
    for await (const records of this.#published(origin, skipped.couldBeEdges ? '"type":"edge"' : '"derivedFrom":"log"'))
      yield records.filter((record) => record.type === 'edge');
  }

  /** A source's records in the newest snapshot, among the lines that hold `text`. */
  async *#published(origin: Origin, text: string): AsyncGenerator<SnapshotRecord[]> {
    const { latest } = this.#folder.state;
    if (!latest) return;
    for await (const lines of this.#folder.lines(latest)) {
      const records = lines.filter((line) => line.includes(text)).map((line) => JSON.parse(line) as SnapshotRecord);
      yield records.filter((record) => record.sources?.includes(origin.name));
    }
  }
}

/** Only a local folder can say that a delivery arrived. Any other is made again, so its activity arrives at least once. */
function settlePending(folder: StateFolder, sinks: readonly SinkTask[]): void {
  const { state } = folder;
  for (const [name, { files }] of Object.entries(state.pending)) {
    const sink = sinks.find((task) => task.name === name);
    if (sink && !sink.upload && sink.destination?.folder?.hasPublished(files)) confirm(folder, name);
  }
  state.pending = {};
}

function confirm({ state }: StateFolder, sink: string): void {
  const { delivery } = state.pending[sink]!;
  state.sinks[sink] = delivery;
  state.latest = delivery.snapshot;
  delete state.pending[sink];
}
