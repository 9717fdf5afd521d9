import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';
import { onTestFinished } from 'vitest';

/** Text or bytes by file name. A name may have folders in it: `logs/a.jsonl`. */
export type Files = Readonly<Record<string, string | Uint8Array>>;

/** Makes a temporary folder that holds these files and returns its path. It is removed when the running test ends. */
export function folderWith(files: Files = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'metaferry-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** The sorted names of all files in and under a folder, hidden ones too, with `/` between folders. */
export const fileNamesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();

/** The text of each file in and under a folder, by name, leaving out files and folders whose names start with a dot. */
export const filesIn = (folder: string): Record<string, string> =>
  Object.fromEntries(
    fileNamesIn(folder)
      .filter((name) => !/(^|\/)\./.test(name))
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );
