import type * as z from 'zod';
import type { InputFile } from '../io/input-file.ts';
import type { SourceRecord } from '../model/records.ts';
import type { DateOrder } from '../model/timestamps.ts';
import { type Component, type Context } from './component.ts';

export interface SourceContext<Options = unknown> extends Context<Options> {
  /** For a file source, all the files of this run that it is to read. */
  files: readonly InputFile[];
  /** Expands a file, folder or glob named by an option of the source's own, relative to the recipe. */
  findFiles(this: void, inputs: string | readonly string[]): InputFile[];
  /** For `parseTimestamp`. */
  dateOrder?: DateOrder;
  /** Activity before this time has been published already. The pipeline drops it, so a source need not. */
  since?: string;
}

export interface FileHead {
  /** The path as the user would write it. */
  name: string;
  /** The absolute path, where the file is on disk. */
  path?: string;
  /** The first 32,000 characters or more. */
  head: string;
}

export interface Source<Schema extends z.ZodObject = z.ZodObject> extends Component<'source', Schema> {
  /**
   * Makes this a file source, which takes the options `path`, `encoding` and `dateOrder` besides its own. `path` is
   * required unless an option `url` is set.
   */
  recognises?(this: void, file: FileHead): boolean;
  /** Names from this source that differ only in case mean the same table or column. */
  ignoresCase?: boolean;
  /** Where it gives a table's columns no `position`, it knows only some of them, and SQL may name others. */
  listsSomeColumns?: boolean;
  /** Yields records in any order. It must throw rather than end early; ending with no records is the pipeline's to judge. */
  read(this: void, context: SourceContext<z.output<Schema>>): AsyncIterable<SourceRecord[]>;
  /** Checks the files as strictly as their own catalog would: `invalid` for what it rejects, `warn` for what is doubtful. */
  validate?(this: void, context: SourceContext<z.output<Schema>>): Promise<void>;
  /** Proves cheaply that a live system can be read, or throws. Without it, `metaferry check` reads the source. */
  check?(this: void, context: SourceContext<z.output<Schema>>): Promise<void>;
}
