import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { MetaferryError, UsageError } from '../faults/errors.ts';
import type { Context } from '../plugin/component.ts';
import type { Store } from '../plugin/store.ts';
import type { FileWriter } from './file-writer.ts';
import { OutputFolder } from './folder.ts';

/** Where a sink's `out` points: a local folder or a store. */
export interface Destination {
  /** For reports: as the user gave it, without credentials. */
  name: string;
  /** Set for a local folder. */
  folder?: OutputFolder;
  /** Proves that it can be written to, changing nothing. */
  check(): Promise<void>;
  publish(files: readonly FileWriter[], outdated: readonly string[], workspace: string): Promise<void>;
}

export const isUrl = (out: string): boolean => /^[a-z][a-z\d+.-]+:\/\//i.test(out);

/** Files are staged inside a local folder, so that publishing them is a rename. */
export const stagingParent = (destination: Destination | undefined): string => destination?.folder?.path ?? tmpdir();

export function localDestination(out: string, baseDirectory: string): Destination {
  const folder = new OutputFolder(resolve(baseDirectory, out), out);
  return {
    name: out,
    folder,
    async check() {
      let existing = folder.path;
      while (!existsSync(existing)) existing = dirname(existing);
      if (!statSync(existing).isDirectory()) {
        throw new MetaferryError({
          code: 'not-a-folder',
          file: out,
          message: 'cannot be a folder, since a file is in its way',
          hint: 'Choose another.',
        });
      }
      accessSync(existing, constants.W_OK);
    },
    publish: async (files, outdated, workspace) => folder.publish(files, outdated, workspace),
  };
}

/** `stores` is asked only as far as the first that accepts the URL. Nothing connects until it is used. */
export async function storeDestination(
  out: string,
  stores: AsyncIterable<Store> | Iterable<Store>,
  context: Context,
): Promise<Destination> {
  const url = URL.parse(out);
  if (url) {
    for await (const store of stores) {
      if (!store.accepts(url)) continue;
      const landing = await store.open(url, context);
      return {
        name: `${url.protocol}//${url.host}${url.pathname}`,
        check: () => landing.check(),
        publish: (files, outdated) => landing.publish(files, outdated),
      };
    }
  }
  throw new UsageError({
    code: 'unknown-store',
    field: 'out',
    message: `no store accepts ${url ? `${url.protocol}//${url.host}` : 'this URL'}`,
    hint: 'Use a local folder, an s3:// URL, or the URL of an Azure container with its SAS token.',
  });
}
