import * as z from 'zod';
import type { Origin } from '../catalog/origin.ts';
import type { Diagnostics } from '../faults/diagnostic.ts';
import { MetaferryError, UsageError } from '../faults/errors.ts';
import { asFailure } from '../faults/failure.ts';
import { invalidRecord } from '../faults/issues.ts';
import { findFiles } from '../io/find-files.ts';
import { InputFile } from '../io/input-file.ts';
import { countRecords } from '../model/items.ts';
import { isActivity, type SourceRecord } from '../model/records.ts';
import { recordSchemaFor } from '../model/schema-for.ts';
import { assertOneInput } from '../plugin/options.ts';
import type { SourceContext } from '../plugin/source.ts';
import { NamePlacer } from '../select/name-rules.ts';
import { SkippedRecords } from '../state/carry-forward.ts';
import { type Job, labels } from './job.ts';
import { filesFor, noFiles } from './recognise.ts';
import type { SourceReport } from './report.ts';
import type { SourceUse } from './settings.ts';

const DEFAULT_TIMEOUT_SECONDS = 3600;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** One source of a run, with its options checked. */
export class SourceTask {
  readonly use: SourceUse;
  readonly origin: Origin;
  readonly report: SourceReport;
  readonly names: NamePlacer;
  readonly skipped = new SkippedRecords();
  /** It has yielded at least one record. */
  hasRecords = false;
  readonly #job: Job;
  readonly #options: ReturnType<Job['configure']>;
  readonly #avoid: readonly string[];

  /** Searches for input leave out the folders in `avoid`. */
  static all(job: Job, avoid: readonly string[] = []): SourceTask[] {
    const { sources } = job.settings;
    if (sources.length === 0) throw new UsageError({ code: 'no-source', message: 'a run needs at least one source' });
    return labels(sources).map((name, index) => new SourceTask(job, index, name, avoid));
  }

  private constructor(job: Job, index: number, name: string, avoid: readonly string[]) {
    this.use = job.settings.sources[index]!;
    const source = this.use.use;
    this.origin = { index, name, ignoresCase: source.ignoresCase ?? false, listsSomeColumns: source.listsSomeColumns };
    this.report = { name, connector: source.name, files: [], read: {} };
    this.names = new NamePlacer(this.use);
    this.#job = job;
    this.#avoid = avoid;
    this.#options = job.configure(source, this.use.with);
    assertOneInput(source, name, this.#options);
  }

  /** Batches of valid records, with the source's name rules applied. */
  async *read(since?: string): AsyncGenerator<SourceRecord[]> {
    using deadline = this.#deadline();
    let batches: AsyncIterator<SourceRecord[]> | undefined;
    try {
      const { warn, note } = this.#job.findings;
      const context = await this.#context(deadline.signal, { warn, note, invalid: this.#invalid }, since);
      batches = this.use.use.read(context)[Symbol.asyncIterator]();
      for (let next; !(next = await deadline.race(batches.next())).done;) {
        const records = next.value.filter(this.#isValid);
        this.hasRecords ||= records.length > 0;
        countRecords(this.report.read, records);
        yield this.names.hasRules ? records.map((record) => this.names.record(record)) : records;
      }
    } catch (error) {
      throw this.#failure(error, deadline.signal);
    } finally {
      // A source that hangs cannot be waited for.
      const closed = batches?.return?.().catch(() => {});
      if (closed) await deadline.race(closed).catch(() => {});
    }
  }

  /** Calls the source's `check` or `validate`. */
  async call(
    method: (context: SourceContext<Record<string, unknown>>) => Promise<void>,
    diagnostics: Diagnostics,
  ): Promise<void> {
    using deadline = this.#deadline();
    try {
      await deadline.race(method(await this.#context(deadline.signal, diagnostics)));
    } catch (error) {
      throw this.#failure(error, deadline.signal);
    }
  }

  #failure(error: unknown, signal: AbortSignal): unknown {
    return signal.aborted ? signal.reason : asFailure(error, `the source ${this.origin.name}`);
  }

  async #context(
    signal: AbortSignal,
    diagnostics: Diagnostics,
    since?: string,
  ): Promise<SourceContext<Record<string, unknown>>> {
    const job = this.#job;
    const { path, encoding, dateOrder } = this.#options.common;
    const find = (inputs: string | readonly string[]) => findFiles([inputs].flat(), job.baseDirectory, this.#avoid);
    const progress = new Map<InputFile, number>();
    let [done, total] = [0, 0];
    const onProgress = (file: InputFile, bytes: number) => {
      done += bytes - (progress.get(file) ?? 0);
      progress.set(file, bytes);
      job.progress({ step: 'reading', name: this.origin.name, fraction: done / total });
    };

    job.progress({ step: 'reading', name: this.origin.name });
    const files = path ? await filesFor(this.use.use, find(path), { encoding, signal, onProgress }, diagnostics) : [];
    if (path && files.length === 0 && !find(path).some((file) => file.size === 0)) {
      throw noFiles([path].flat(), `the source ${this.use.use.name} reads`);
    }
    for (const file of files) total += file.size;
    this.report.files = files.map((file) => job.redactor.text(file.name));
    const { warn, invalid, note } = diagnostics;
    return {
      ...job.context(this.#options.own),
      warn,
      invalid,
      note,
      signal,
      files,
      findFiles: (inputs) => find(inputs).map((file) => new InputFile(file, { encoding, signal })),
      dateOrder,
      since,
    };
  }

  readonly #invalid: Diagnostics['invalid'] = ({ recordType, within, ...diagnostic }) => {
    this.skipped.add({ id: diagnostic.id, recordType, within });
    this.#job.findings.invalid(diagnostic);
  };

  readonly #isValid = (record: SourceRecord): boolean => {
    const schema = recordSchemaFor(record.type);
    if (z.validate(schema, record)) return true;
    const { type, id } = record as { type: unknown; id?: unknown };
    const diagnostic = invalidRecord(schema.safeParse(record).error!, typeof id === 'string' ? { id } : {});
    const subject = `${String(type)} record${diagnostic.id ? ` "${diagnostic.id}"` : ''}`;
    this.#invalid({
      ...diagnostic,
      recordType: type === 'edge' ? type : isActivity(record) ? 'activity' : undefined,
      message: `${diagnostic.message}, in a ${subject} from the source ${this.origin.name}`,
    });
    return false;
  };

  /** A signal that fires when the run stops or the source's time is up, and a way to stop waiting when it does. */
  #deadline() {
    const seconds = this.use.timeout ?? DEFAULT_TIMEOUT_SECONDS;
    const controller = new AbortController();
    const expire = () => {
      const message = `the source ${this.origin.name} did not finish within ${seconds} seconds`;
      controller.abort(
        new MetaferryError({ code: 'timeout', message, hint: 'If it needs longer, raise its timeout in the recipe.' }),
      );
    };
    const timer = setTimeout(expire, Math.min(seconds * 1000, LONGEST_TIMER_MS));
    const signal = AbortSignal.any([this.#job.signal, controller.signal]);
    let interrupt: ((reason: unknown) => void) | undefined;
    signal.addEventListener('abort', () => interrupt?.(signal.reason));
    return {
      signal,
      // Promise.race would keep every batch alive until the signal's promise settled.
      race: <Value>(promise: Promise<Value>) =>
        new Promise<Value>((resolve, reject) => {
          interrupt = reject;
          promise.then(resolve, reject);
          signal.throwIfAborted();
        }),
      [Symbol.dispose]: () => clearTimeout(timer),
    };
  }
}
