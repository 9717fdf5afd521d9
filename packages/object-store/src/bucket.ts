import type { StagedFile } from '@metaferry/core';

export interface StoredObject {
  etag: string;
  metadata: Record<string, string>;
}

export interface Put {
  file: StagedFile;
  contentType: string;
  metadata: Record<string, string>;
  /** The etag of the object to replace. Without it, there must be no object of that name. */
  replaces: string | undefined;
}

/** One call to a store. It is aborted if it neither ends nor reports progress for too long. */
export interface Call {
  signal: AbortSignal;
  onProgress(this: void): void;
}

/** What a vendor's SDK does for one folder. Names are relative to it. `hidden`: the credentials may not read. */
export interface Bucket {
  /** Asks for an object that is not there, and throws if the folder or the credentials are wrong. */
  probe(name: string, call: Call): Promise<'absent' | 'hidden'>;
  inspect(name: string, call: Call): Promise<StoredObject | 'absent' | 'hidden'>;
  /** Streams the file into an object that shows only once it is whole. `taken`: the condition in `replaces` failed. */
  put(put: Put, call: Call): Promise<'written' | 'taken'>;
  remove(name: string, call: Call): Promise<void>;
  /** What the user should know of an error that the SDK threw. */
  explain(error: unknown): { cause: string; hint?: string };
}
