import type * as z from 'zod';
import type { Carries, Loss } from '../loss/carries.ts';
import type { CatalogRecord } from '../model/records.ts';
import type { RunOverview } from '../pipeline/report.ts';
import type { Component, Context } from './component.ts';

/** A staged file. The pipeline closes it, and publishes it only if the whole run succeeds. */
export interface OutputFile {
  /** Appends text as UTF-8, or bytes. `rows` is how many rows or lines that adds, for the report. */
  write(data: string | Uint8Array, rows?: number): Promise<void>;
}

export interface StagedFile {
  name: string;
  /** Where it lies until it is published. */
  path: string;
  bytes: number;
  rows: number;
}

export interface SinkContext<Options = unknown> extends Context<Options> {
  /** `name` has no folder in it. */
  createFile(this: void, name: string): OutputFile;
  /** Reports a loss that depends on other records, such as a cycle, and so cannot be declared in `carries`. */
  lose(this: void, loss: Loss, subject: string): void;
  /** Counts, warnings, losses and changes of the whole run. Call it once the batches have ended. */
  overview(this: void): Promise<RunOverview>;
}

/** Sends a sink's staged files to a service, after the guard has passed. */
export interface Upload {
  /** Tells this destination from others in reports and state. It must hold no secret. */
  target: string;
  /** The service treats what an upload omits as deleted. */
  deletes: boolean;
  /** Throws unless the service took everything. `confirmed` is false where it cannot say that the load worked. */
  send(files: readonly StagedFile[]): Promise<{ confirmed: boolean }>;
  /** Proves that the service can be reached and logged in to, changing nothing. */
  check?(): Promise<void>;
}

/** Every sink takes the option `out`, a folder or a store's URL, besides its own. It is required unless the sink uploads. */
export interface Sink<Schema extends z.ZodObject = z.ZodObject> extends Component<'sink', Schema> {
  carries: Carries | { for(options: z.output<Schema>): Carries };
  /** Tables that differ only in instance get different ids. Otherwise such a pair stops the run. */
  separatesInstances?: boolean;
  /** Names the files that form one set. One that an earlier run wrote and this run does not is removed. */
  fileSet?(this: void, context: Context<z.output<Schema>>): readonly string[];
  /** The catalog replaces only the groups that a load names, so a group that has gone stays there. Names a record's group. */
  groupOf?(this: void, record: CatalogRecord): string | undefined;
  /**
   * Must read `batches` to the end and not change the records, which other sinks share. They arrive merged, with
   * references resolved, in this order: queries; assets, parents first; tables by name; users; edges; grants; events
   * and metrics. Edges between the same two tables are adjacent, those between the tables themselves first.
   */
  write(
    this: void,
    batches: AsyncIterable<readonly CatalogRecord[]>,
    context: SinkContext<z.output<Schema>>,
  ): Promise<void>;
  /** Returns undefined when the options ask for no upload. It must not connect yet. */
  upload?(this: void, context: Context<z.output<Schema>>): Upload | undefined;
}

export const carriesOf = ({ carries }: Sink, options: Record<string, unknown>): Carries =>
  'for' in carries ? carries.for(options) : carries;
