import { extname } from 'node:path';
import { type Context, type Diagnostic, type Landing, MetaferryError } from '@metaferry/core';
import type { Bucket, Call, StoredObject } from './bucket.ts';

/** The metadata of each object that metaferry writes. Anyone who overwrites the object drops it. */
const MARK = { writer: 'metaferry' };
const PROBE = '.metaferry-probe';
const SILENCE_SECONDS = 300;

const CONTENT_TYPES: Record<string, string> = {
  '.csv': 'text/csv; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.json': 'application/json',
  '.jsonl': 'application/jsonl',
};

const isOurs = (found: StoredObject | string): found is StoredObject =>
  typeof found === 'object' && found.metadata.writer === MARK.writer;

/** A landing folder at `url` that replaces and removes only the objects that metaferry wrote. */
export function landingIn(bucket: Bucket, url: URL, { signal }: Pick<Context, 'signal'>): Landing {
  const folder = `${url.protocol}//${url.host}${url.pathname.replace(/\/+$/, '')}`;
  const inTheWay = (name: string, why: string): Diagnostic => ({
    code: 'foreign-file',
    file: `${folder}/${name}`,
    message: `is in the way, and ${why}`,
    hint: 'Move or delete it, or choose another output folder.',
  });

  /** Neither SDK gives up on a server that has gone silent. */
  async function call<Result>(doing: string, work: (call: Call) => Promise<Result>): Promise<Result> {
    const silence = new AbortController();
    const timer = setTimeout(() => silence.abort(), SILENCE_SECONDS * 1000);
    try {
      signal.throwIfAborted();
      return await work({ signal: AbortSignal.any([signal, silence.signal]), onProgress: () => void timer.refresh() });
    } catch (error) {
      signal.throwIfAborted();
      const { cause, hint } = silence.signal.aborted
        ? { cause: `the store was silent for ${SILENCE_SECONDS} s`, hint: 'Run again later.' }
        : bucket.explain(error);
      throw new MetaferryError({ code: 'store-failed', message: `could not ${doing}: ${cause}`, hint });
    } finally {
      clearTimeout(timer);
    }
  }
  const inspect = (name: string) => call(`look for ${folder}/${name}`, (it) => bucket.inspect(name, it));

  return {
    async check() {
      if ((await call(`reach ${folder}`, (it) => bucket.probe(PROBE, it))) === 'absent') return;
      throw new MetaferryError({
        code: 'unreadable-store',
        message: `the credentials may not look into ${folder}, so only an upload can show that they work`,
        hint: 'Allow reading, which metaferry also needs in order to replace its own files.',
      });
    },

    async publish(files, outdated) {
      const existing = await Promise.all(files.map(({ name }) => inspect(name)));
      const foreign = files.filter((_file, index) => typeof existing[index] === 'object' && !isOurs(existing[index]));
      if (foreign.length > 0) {
        throw new MetaferryError(foreign.map(({ name }) => inTheWay(name, 'metaferry did not write it')));
      }

      for (const [index, file] of files.entries()) {
        const found = existing[index]!;
        const contentType = CONTENT_TYPES[extname(file.name)] ?? 'application/octet-stream';
        const put = { file, contentType, metadata: MARK, replaces: isOurs(found) ? found.etag : undefined };
        const progress = index > 0 ? ` (after ${index} of ${files.length} files)` : '';
        const outcome = await call(`write ${folder}/${file.name}${progress}`, (it) => bucket.put(put, it));
        if (outcome === 'written') continue;
        const why = found === 'hidden' ? 'the credentials may not read who wrote it' : 'was written during this run';
        throw new MetaferryError(inTheWay(file.name, why + progress));
      }

      for (const name of outdated) {
        if (isOurs(await inspect(name))) await call(`remove ${folder}/${name}`, (it) => bucket.remove(name, it));
      }
    },
  };
}
