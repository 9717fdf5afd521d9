import { renameSync, rmSync, writeFileSync } from 'node:fs';

/** Writes a small file by way of `draft`, on the same file system, so that it is always whole. */
export function replaceFile(path: string, text: string, draft: string): void {
  try {
    writeFileSync(draft, text, { flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
