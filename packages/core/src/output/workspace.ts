import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { tryLock } from '../io/file-lock.ts';

const PREFIX = '.metaferry-staging-';
const NAME = /^\.metaferry-staging-[A-Za-z\d]{6}$/;
const LOCK = '.lock';
const REMOVAL = { recursive: true, force: true };

/**
 * A hidden folder for files that are not published yet. Disposing of it removes it, and any folder made for it that is
 * still empty. One that a killed process left behind is removed by the next that is made beside it.
 *
 * Many processes may share a parent. So only a folder's owner creates anything in it, and its lock file comes first
 * and goes last: a folder without one is empty.
 */
export class Workspace implements Disposable {
  readonly path: string;
  readonly #cleanUp = new DisposableStack();

  constructor(parent: string) {
    const outermostMade = mkdirSync(parent, { recursive: true });
    using steps = new DisposableStack();
    if (outermostMade) steps.defer(() => removeEmptyFolders(parent, outermostMade));
    sweep(parent);
    let lock: Disposable | undefined;
    do {
      const path = (this.path = mkdtempSync(join(parent, PREFIX)));
      steps.defer(() => rmSync(path, REMOVAL));
      lock = steps.use(lockNew(path));
    } while (!lock || !existsSync(join(this.path, LOCK)));
    steps.defer(() => clear(this.path));
    this.#cleanUp.use(steps.move());
  }

  [Symbol.dispose](): void {
    this.#cleanUp.dispose();
  }
}

/** Until a new folder is locked, another process may take it for litter. */
function lockNew(folder: string): Disposable | undefined {
  try {
    return tryLock(join(folder, LOCK));
  } catch (error) {
    if (existsSync(folder)) throw error;
    return undefined;
  }
}

/** Removes all but the lock file. */
function clear(folder: string): void {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  for (const name of names) if (name !== LOCK) rmSync(join(folder, name), REMOVAL);
}

function sweep(parent: string): void {
  for (const name of readdirSync(parent).filter((entry) => NAME.test(entry))) {
    const folder = join(parent, name);
    try {
      if (!existsSync(join(folder, LOCK))) {
        rmdirSync(folder);
        continue;
      }
      using lock = tryLock(join(folder, LOCK), { create: false });
      if (!lock) continue;
      clear(folder);
      rmSync(folder, REMOVAL);
    } catch {
      // It is another user's, or has just gone or been taken into use.
    }
  }
}

function removeEmptyFolders(innermost: string, outermost: string): void {
  try {
    for (let folder = innermost; folder.length >= outermost.length; folder = dirname(folder)) rmdirSync(folder);
  } catch {
    // It holds published files.
  }
}
