import { globSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { MetaferryError } from '../faults/errors.ts';

export interface FoundFile {
  path: string;
  name: string;
  size: number;
  /** Named outright or by a glob, rather than found inside a folder. */
  named: boolean;
}

/**
 * Expands files, folders and globs, in the order given and by name within each. Folders are searched to any depth,
 * apart from hidden entries, `node_modules` and the subfolders in `avoid`.
 */
export function findFiles(
  inputs: readonly string[],
  baseDirectory: string,
  avoid: readonly string[] = [],
): FoundFile[] {
  const found: FoundFile[] = [];
  const seen = new Set<string>();

  const visit = (name: string, named: boolean) => {
    const path = resolve(baseDirectory, name);
    const stats = statSync(path);
    if (!stats.isDirectory() && !stats.isFile()) {
      if (!named) return;
      const hint = 'Save the stream to a file first: inputs are read more than once.';
      throw new MetaferryError({ code: 'unreadable-file', file: name, message: 'is not a regular file', hint });
    }
    const real = realpathSync.native(path);
    if (seen.has(real) || (!named && avoid.includes(path))) return;
    seen.add(real);
    if (stats.isFile()) return void found.push({ path, name, size: stats.size, named });
    for (const entry of readdirSync(path).toSorted()) {
      if (!entry.startsWith('.') && entry !== 'node_modules') visit(join(name, entry), false);
    }
  };

  for (const input of inputs) {
    const exists = statSync(resolve(baseDirectory, input), { throwIfNoEntry: false });
    const matches = exists ? [input] : globSync(input, { cwd: baseDirectory }).toSorted();
    if (matches.length === 0) {
      throw new MetaferryError({
        code: 'missing-input',
        file: input,
        message: 'no such file or folder',
        hint: 'Check the path.',
      });
    }
    for (const match of matches) visit(match, true);
  }
  return found;
}
