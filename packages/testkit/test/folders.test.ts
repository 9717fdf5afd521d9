import { existsSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { filesIn, folderWith } from '../src/index.ts';

test('a folder holds the text and bytes it was given, and is read back without its dotfiles', () => {
  const folder = folderWith({
    'b.csv': 'é\r\n',
    'logs/a.bin': new Uint8Array([104, 105]),
    '.hidden': '',
    '.state/last.json': '{}',
  });
  expect(Object.entries(filesIn(folder))).toEqual([
    ['b.csv', 'é\r\n'],
    ['logs/a.bin', 'hi'],
  ]);
});

test('a folder is removed when its test ends', () => {
  // These hooks run last to first, so this one follows the removal.
  onTestFinished(() => expect(existsSync(folder)).toBe(false));
  const folder = folderWith({ 'a.txt': '' });
  expect(existsSync(folder)).toBe(true);
});
