import { closeSync, openSync, writeFileSync } from 'node:fs';

/** Writes the pieces end to end, holding about a mebibyte at a time. */
export function writePieces(path: string, pieces: Iterable<string>): void {
  const descriptor = openSync(path, 'w');
  let buffer = '';
  for (const piece of pieces) {
    if ((buffer += piece).length < 2 ** 20) continue;
    writeFileSync(descriptor, buffer);
    buffer = '';
  }
  writeFileSync(descriptor, buffer);
  closeSync(descriptor);
}
