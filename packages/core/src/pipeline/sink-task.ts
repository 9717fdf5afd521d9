import { basename, join } from 'node:path';
import { MetaferryError, UsageError } from '../faults/errors.ts';
import { asFailure } from '../faults/failure.ts';
import { LossTally } from '../loss/tally.ts';
import type { CatalogRecord } from '../model/records.ts';
import { type Destination, isUrl, localDestination, stagingParent, storeDestination } from '../output/destination.ts';
import { FileWriter } from '../output/file-writer.ts';
import { Workspace } from '../output/workspace.ts';
import { noFolder } from '../plugin/options.ts';
import { carriesOf, type Sink, type Upload } from '../plugin/sink.ts';
import { Feed, handled } from './feed.ts';
import { type Job, labels } from './job.ts';
import type { RunOverview, SinkReport } from './report.ts';
import type { RunSettings } from './settings.ts';

/** One sink of a run: it writes to staging, and later delivers. */
export class SinkTask implements AsyncDisposable {
  readonly name: string;
  readonly sink: Sink;
  readonly destination: Destination | undefined;
  readonly upload: Upload | undefined;
  readonly files: FileWriter[] = [];
  readonly #job: Job;
  readonly #options: Record<string, unknown>;
  readonly #losses: LossTally;
  readonly #overview = handled(Promise.withResolvers<RunOverview>());
  readonly #wantsOverview = Promise.withResolvers<void>();
  #feed: Feed<readonly CatalogRecord[]> | undefined;
  #workspace: Workspace | undefined;
  #recordCount = 0;
  #delivery: SinkReport['delivery'] = 'withheld';

  static async all(job: Job, { sinks, stores = [] }: RunSettings): Promise<SinkTask[]> {
    if (sinks.length === 0) throw new UsageError({ code: 'no-sink', message: 'a run needs at least one sink' });
    const tasks: SinkTask[] = [];
    for (const [index, name] of labels(sinks).entries()) {
      const { use: sink, with: given } = sinks[index]!;
      const { own, common } = job.configure(sink, given);
      const { out } = common;
      let destination: Destination | undefined;
      if (out)
        destination = isUrl(out)
          ? await storeDestination(out, stores, job.context(own))
          : localDestination(out, job.baseDirectory);
      tasks.push(new SinkTask(job, name, sink, own, destination));
    }
    return tasks;
  }

  private constructor(
    job: Job,
    name: string,
    sink: Sink,
    options: Record<string, unknown>,
    destination: Destination | undefined,
  ) {
    this.name = name;
    this.sink = sink;
    this.destination = destination;
    this.upload = sink.upload?.(job.context(options));
    this.#job = job;
    this.#options = options;
    this.#losses = new LossTally(carriesOf(sink, options));
    if (!destination && !this.upload) throw noFolder(name);
  }

  async check(): Promise<void> {
    await this.#blamed(this.destination?.check());
    await this.#blamed(this.upload?.check?.());
  }

  async start(dryRun: boolean): Promise<void> {
    if (this.destination?.folder) await this.#blamed(this.destination.check());
    if (!dryRun) this.#workspace = new Workspace(stagingParent(this.destination));
    const overview = () => {
      this.#wantsOverview.resolve();
      return this.#overview.promise;
    };
    const context = {
      ...this.#job.context(this.#options),
      createFile: this.#createFile,
      lose: this.#losses.add,
      overview,
    };
    this.#feed = new Feed((batches) => this.sink.write(batches, context));
  }

  async write(records: readonly CatalogRecord[]): Promise<void> {
    if (records.length === 0) return;
    this.#recordCount += records.length;
    for (const record of records) this.#losses.inspect(record);
    await this.#blamed(this.#feed!.give(records));
  }

  /** Returns when the sink has written everything, or everything that does not need the overview. */
  async endBatches(): Promise<void> {
    await this.#blamed(this.#feed!.end());
    await this.#blamed(Promise.race([this.#feed!.done, this.#wantsOverview.promise]));
  }

  /** Returns when the files are staged whole, and nothing is in their way. */
  async finish(overview: RunOverview): Promise<void> {
    this.#overview.resolve(overview);
    await this.#blamed(this.#feed!.done.then(() => this.files.forEach((file) => file.finish())));
    this.destination?.folder?.assertFree(this.files);
  }

  /** It has dropped every record, and would put that in the place of something. Call it after `finish`. */
  wouldWipe(): boolean {
    const whole = this.#losses
      .groups()
      .filter(({ fate, kind, field }) => fate === 'dropped' && kind !== 'column' && !field);
    const dropped = whole.reduce((sum, { count }) => sum + count, 0);
    if (dropped === 0 || dropped < this.#recordCount || this.files.some(({ rows }) => rows > 0)) return false;
    if (this.upload?.deletes) return true;
    // A store is not asked what it holds.
    return this.destination?.folder?.wouldAlter(this.files, this.#outdated()) ?? this.destination !== undefined;
  }

  async deliver(): Promise<void> {
    this.#job.progress({ step: 'publishing', name: this.name });
    this.#delivery = 'failed';
    // The upload comes first, while the files still lie where they were staged.
    const sent = await this.#blamed(this.upload?.send(this.files));
    await this.#blamed(this.destination?.publish(this.files, this.#outdated(), this.#workspace!.path));
    this.#delivery = sent?.confirmed === false ? 'accepted' : 'published';
  }

  report(): SinkReport {
    const { redactor } = this.#job;
    return {
      name: this.name,
      connector: this.sink.name,
      ...(this.destination && { out: redactor.text(this.destination.name) }),
      ...(this.upload && { upload: redactor.text(this.upload.target) }),
      delivery: this.#delivery,
      files: this.files
        .map(({ name, rows, bytes }) => ({ name, rows, bytes }))
        .toSorted((a, b) => (a.name < b.name ? -1 : 1)),
      losses: this.#losses.groups(),
    };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    const stopped = new Error('the run has stopped');
    this.#overview.reject(stopped);
    await this.#feed?.fail(stopped);
    for (const file of this.files) file[Symbol.dispose]();
    this.#workspace?.[Symbol.dispose]();
  }

  /** The files of its set that it has not written this time. */
  #outdated(): string[] {
    const fileSet = this.sink.fileSet?.(this.#job.context(this.#options)) ?? [];
    return fileSet.filter((name) => !this.files.some((file) => file.name === name));
  }

  readonly #createFile = (name: string): FileWriter => {
    if (name !== basename(name) || !/^[^.\\][^\\]*$/.test(name) || this.files.some((file) => file.name === name)) {
      const message = `the sink ${this.name} cannot create "${name}": a name is used once, is not hidden and has no folder in it`;
      throw new MetaferryError({ code: 'invalid-file-name', message });
    }
    this.files.push(new FileWriter(name, this.#workspace && join(this.#workspace.path, `${this.files.length}.part`)));
    return this.files.at(-1)!;
  };

  async #blamed<Result>(work: Promise<Result> | undefined): Promise<Result | undefined> {
    try {
      return await work;
    } catch (error) {
      throw asFailure(error, `the sink ${this.name}`);
    }
  }
}
