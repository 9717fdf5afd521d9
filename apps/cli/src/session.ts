import { constants } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import {
  errorCode,
  errorMessage,
  isMetaferryError,
  MetaferryError,
  type ReadSettings,
  Registry,
  UsageError,
} from '@metaferry/core';
import { builtIns } from './built-ins.ts';
import { errorLines, findingLines } from './print/findings.ts';
import { ProgressBar } from './print/progress.ts';
import { summaryLines } from './print/summary.ts';
import { printLines } from './print/terminal.ts';

const EXIT_CODES = { ok: 0, failed: 1, usage: 2, refused: 3 };

export interface CommonFlags {
  json?: boolean;
  plugin?: string[];
}

/** What a command is given. */
export interface Session {
  registry: Registry;
  /** For every call into core. */
  settings: Pick<ReadSettings, 'now' | 'signal' | 'onProgress'>;
}

/** What a command returns; it prints nothing itself. */
export interface Outcome {
  /** For standard output with `--json`. */
  json: object;
  /** For standard output without it. */
  lines: Iterable<string>;
  /** For standard error. */
  remarks?: string[];
  failed?: boolean;
}

export type CommandAction<Arguments extends unknown[], Flags> = (
  parameters: Arguments,
  flags: Flags,
  session: Session,
) => Promise<Outcome>;

/** Runs a command, prints its outcome or its failure, and ends the process. */
export async function execute<Arguments extends unknown[], Flags extends CommonFlags>(
  action: CommandAction<Arguments, Flags>,
  parameters: Arguments,
  flags: Flags,
): Promise<never> {
  // V8 can take a batch for long-lived while its heap is still small, and then keeps every later one far too long.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const stop = new AbortController();
  // A second signal finds no listener, and ends the process at once.
  for (const name of ['SIGINT', 'SIGTERM'] as const) process.once(name, () => stop.abort(name));
  // A failed write is reported to its writer too.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

  let outcome: Outcome;
  let status: keyof typeof EXIT_CODES;
  try {
    using progress = new ProgressBar();
    const registry = new Registry(builtIns);
    for (const plugin of flags.plugin ?? []) await registry.add(plugin, process.cwd());
    outcome = await action(parameters, flags, {
      registry,
      settings: { now: fixedClock(), signal: stop.signal, onProgress: progress.show },
    });
    status = outcome.failed ? 'failed' : 'ok';
  } catch (error) {
    const { diagnostics, report, reason } = toFailure(error, stop.signal);
    status = reason;
    outcome = {
      json: { errors: diagnostics, ...report },
      lines: report ? summaryLines(report) : [],
      remarks: [...(report ? findingLines(report) : []), ...errorLines(diagnostics)],
    };
  }

  const result = flags.json ? [JSON.stringify({ status, ...outcome.json }, null, 2)] : outcome.lines;
  const unprinted = await printLines(process.stdout, result, { raw: flags.json });
  await printLines(process.stderr, outcome.remarks ?? []);
  if (unprinted && errorCode(unprinted) !== 'EPIPE') {
    await printLines(process.stderr, [
      `error: the command has run, but its result cannot be printed (${unprinted.message})`,
    ]);
    if (status === 'ok') status = 'failed';
  }
  const wasStopped = stop.signal.aborted && status !== 'ok';
  // A source that timed out may still hold a connection open.
  process.exit(wasStopped ? 128 + constants.signals[stop.signal.reason as 'SIGINT' | 'SIGTERM'] : EXIT_CODES[status]);
}

function toFailure(error: unknown, signal: AbortSignal): MetaferryError {
  if (signal.aborted) return new MetaferryError({ code: 'stopped', message: `stopped by ${String(signal.reason)}` });
  return isMetaferryError(error) ? error : new MetaferryError({ code: 'failed', message: errorMessage(error) });
}

function fixedClock(): Date | undefined {
  const epoch = process.env.SOURCE_DATE_EPOCH;
  if (!epoch) return undefined;
  if (/^\d{1,11}$/.test(epoch)) return new Date(Number(epoch) * 1000);
  throw new UsageError({
    code: 'invalid-clock',
    message: 'SOURCE_DATE_EPOCH must be a whole number of seconds since 1970',
  });
}
