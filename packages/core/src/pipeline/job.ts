import { resolve } from 'node:path';
import { GuardError, MetaferryError, UsageError } from '../faults/errors.ts';
import { asFailure } from '../faults/failure.ts';
import type { Context } from '../plugin/component.ts';
import { type Configurable, parseOptions } from '../plugin/options.ts';
import { Redactor } from '../secrets/redactor.ts';
import { isSecret } from '../secrets/secret.ts';
import { Findings } from './findings.ts';
import type { Progress, ReadSettings } from './settings.ts';

const ERRORS = { failed: MetaferryError, usage: UsageError, refused: GuardError };

/** What all the steps of one run share: the clock, the abort signal, the findings and the secrets. */
export class Job implements Disposable {
  readonly settings: ReadSettings;
  readonly baseDirectory: string;
  readonly signal: AbortSignal;
  readonly findings: Findings;
  readonly redactor = new Redactor();
  now: Date;
  readonly #ended = new AbortController();

  constructor(settings: ReadSettings) {
    this.settings = settings;
    this.baseDirectory = resolve(settings.baseDirectory ?? '.');
    this.signal = AbortSignal.any([this.#ended.signal, ...(settings.signal ? [settings.signal] : [])]);
    this.findings = new Findings(settings.skipInvalid ?? false);
    this.now = settings.now ?? new Date(Math.floor(Date.now() / 1000) * 1000);
    settings.warnings?.forEach(this.findings.warn);
    for (const [secret, replacement] of settings.secrets ?? []) this.redactor.hide(secret, replacement);
  }

  /** Checks a component's options, and learns the secrets among them. */
  configure(component: Configurable, given: Record<string, unknown> | undefined) {
    for (const [name, value] of Object.entries(given ?? {})) {
      const schema = component.options.shape[name] as Parameters<typeof isSecret>[0] | undefined;
      if (typeof value !== 'string') continue;
      if (schema && isSecret(schema)) this.redactor.hide(value);
      else this.redactor.hideCredentials(value);
    }
    return parseOptions(component, given);
  }

  context<Options>(options: Options): Context<Options> {
    const { warn, invalid, note } = this.findings;
    return {
      options,
      now: this.now,
      signal: this.signal,
      warn,
      invalid,
      note,
      hideSecret: (secret) => this.redactor.hide(secret),
    };
  }

  progress(progress: Progress): void {
    this.settings.onProgress?.(progress);
  }

  /** What the caller gets for anything that was thrown: its own abort reason, or a `MetaferryError` with no secret. */
  failure(error: unknown): unknown {
    if (this.settings.signal?.aborted) return this.settings.signal.reason;
    const { reason, diagnostics, report } = asFailure(error, 'the run');
    return Object.assign(new ERRORS[reason](diagnostics.map((diagnostic) => this.redactor.diagnostic(diagnostic))), {
      report,
    });
  }

  /** Tells whatever connectors still have in hand to stop. */
  [Symbol.dispose](): void {
    this.#ended.abort();
  }
}

/** Runs `work` as a job. */
export async function asJob<Result>(settings: ReadSettings, work: (job: Job) => Promise<Result>): Promise<Result> {
  using job = new Job(settings);
  try {
    job.signal.throwIfAborted();
    return await work(job);
  } catch (error) {
    throw job.failure(firstCause(error));
  }
}

/** A failure to clean up must not hide the failure that led to it. */
const firstCause = (error: unknown): unknown =>
  error instanceof SuppressedError ? firstCause(error.suppressed) : error;

/** The names of a run's sources or sinks: as given, or else `secoda`, `secoda-2` and so on. */
export function labels(uses: readonly { use: { name: string; role: string }; name?: string }[]): string[] {
  const taken = new Set<string>();
  for (const { name, use } of uses) {
    if (name === undefined) continue;
    if (taken.has(name)) {
      throw new UsageError({
        code: 'repeated-name',
        message: `two ${use.role}s are named "${name}"`,
        hint: 'Give each its own name.',
      });
    }
    taken.add(name);
  }
  return uses.map(({ name, use }) => {
    let label = name ?? use.name;
    for (let count = 2; name === undefined && taken.has(label); count++) label = `${use.name}-${count}`;
    taken.add(label);
    return label;
  });
}
