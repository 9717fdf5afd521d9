import type * as z from 'zod';
import type { Component, Context } from './component.ts';
import type { StagedFile } from './sink.ts';

/** A remote folder. */
export interface Landing {
  /**
   * Uploads the files so that no partial object shows, then removes the `outdated` names. Before it changes anything,
   * it refuses to replace an object that metaferry did not write; nor does it remove one.
   */
  publish(files: readonly StagedFile[], outdated: readonly string[]): Promise<void>;
  /** Proves that the folder can be reached, changing nothing. */
  check(): Promise<void>;
}

/** Lets a sink's `out` be a URL. Its settings come from the URL and the environment. */
export interface Store extends Omit<Component<'store', z.ZodObject>, 'options'> {
  accepts(this: void, url: URL): boolean;
  /** Throws a `UsageError` for a URL that cannot work. It must not connect yet. */
  open(this: void, url: URL, context: Omit<Context, 'options'>): Promise<Landing>;
}
