// What a program or a recipe asks of a run.
import type * as z from 'zod';
import type { Diagnostic } from '../faults/diagnostic.ts';
import type { FileOptions, OutOptions } from '../plugin/options.ts';
import type { Sink } from '../plugin/sink.ts';
import type { Source } from '../plugin/source.ts';
import type { Store } from '../plugin/store.ts';
import type { Transform } from '../plugin/transform.ts';
import type { Filters } from '../select/filter.ts';
import type { NameRules } from '../select/name-rules.ts';
import type { GuardSettings } from '../state/guard.ts';

/** The options that a schema accepts. A connector whose schema is not known to the compiler takes any. */
type Given<Schema extends z.ZodObject> = string extends keyof Schema['shape']
  ? Record<string, unknown>
  : keyof Schema['shape'] extends never
    ? unknown
    : z.input<Schema>;

export interface SourceUse<Schema extends z.ZodObject = z.ZodObject> extends NameRules {
  use: Source<Schema>;
  with?: NoInfer<Given<Schema> & FileOptions>;
  /** Names it in reports and state; by default, the connector's name. */
  name?: string;
  /** In seconds. The default is an hour. */
  timeout?: number;
}

export interface SinkUse<Schema extends z.ZodObject = z.ZodObject> {
  use: Sink<Schema>;
  with?: NoInfer<Given<Schema> & OutOptions>;
  name?: string;
}

export interface TransformUse<Schema extends z.ZodObject = z.ZodObject> {
  use: Transform<Schema>;
  with?: NoInfer<Given<Schema>>;
}

export type Schemas = readonly z.ZodObject[];

export interface Progress {
  step: 'reading' | 'writing' | 'publishing';
  /** The source or sink. */
  name?: string;
  /** From 0 to 1, where it can be known. */
  fraction?: number;
}

export interface ReadSettings<Sources extends Schemas = Schemas, Transforms extends Schemas = Schemas> {
  /** Where two disagree, the earlier wins. */
  sources: { readonly [Index in keyof Sources]: SourceUse<Sources[Index]> };
  filters?: Filters;
  transforms?: { readonly [Index in keyof Transforms]: TransformUse<Transforms[Index]> };
  /** Go on without malformed records, and list them in the report. */
  skipInvalid?: boolean;
  /** Also find lineage in query logs. */
  queryLineage?: boolean;
  /** What relative paths start from; by default, the working directory. */
  baseDirectory?: string;
  /** Fixes the clock. */
  now?: Date;
  signal?: AbortSignal;
  /** Values to keep out of every message, each with the text to show in its place. */
  secrets?: ReadonlyMap<string, string>;
  /** Warnings from before the run, such as those of `recogniseInputs`, to report with its own. */
  warnings?: readonly Diagnostic[];
  onProgress?(this: void, progress: Progress): void;
}

export interface RunSettings<
  Sources extends Schemas = Schemas,
  Sinks extends Schemas = Schemas,
  Transforms extends Schemas = Schemas,
> extends ReadSettings<Sources, Transforms> {
  sinks: { readonly [Index in keyof Sinks]: SinkUse<Sinks[Index]> };
  /** For an `out` that is a URL. Only as many are loaded as it takes to find one that accepts it. */
  stores?: Iterable<Store> | AsyncIterable<Store>;
  /** The folder that keeps what was published last. Without it there is no guard, and all activity is written. */
  state?: string;
  /** Keeps this run's high water marks apart from those of other runs with the same `state`. */
  markScope?: string;
  guard?: GuardSettings;
  /** Publish even if the guard would refuse. */
  allowRemovals?: boolean;
  /** Do everything but publish; no file is written and nothing is sent. */
  dryRun?: boolean;
  /** Fail on any loss or warning. */
  strict?: boolean;
}
