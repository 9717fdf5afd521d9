import { mkdirSync, mkdtempSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { tryLock } from '../io/file-lock.ts';

const PREFIX = '.metaferry-staging-';
const NAME = /^\.metaferry-staging-[A-Za-z\d]{6}$/;

/**
 * A hidden folder for files that are not published yet. Disposing of it removes it, and any folder made for it that is
 * still empty. One that a killed process left behind is removed by the next that is made beside it.
 */
export class Workspace implements Disposable {
  readonly path: string;
  readonly #cleanUp = new DisposableStack();

  constructor(parent: string) {
    const outermostMade = mkdirSync(parent, { recursive: true });
    using steps = new DisposableStack();
    if (outermostMade) steps.defer(() => removeEmptyFolders(parent, outermostMade));
    sweep(parent);
    this.path = mkdtempSync(join(parent, PREFIX));
    steps.defer(() => rmSync(this.path, { recursive: true, force: true }));
    steps.use(tryLock(join(this.path, '.lock')));
    this.#cleanUp.use(steps.move());
  }

  [Symbol.dispose](): void {
    this.#cleanUp.dispose();
  }
}

function sweep(parent: string): void {
  for (const name of readdirSync(parent).filter((entry) => NAME.test(entry))) {
    try {
      using lock = tryLock(join(parent, name, '.lock'));
      if (lock) rmSync(join(parent, name), { recursive: true, force: true });
    } catch {
      // It is another user's, or has just gone.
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
