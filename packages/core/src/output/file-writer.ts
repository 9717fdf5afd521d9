import { closeSync, fsyncSync, openSync, readSync, writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { MetaferryError } from '../faults/errors.ts';
import type { OutputFile, StagedFile } from '../plugin/sink.ts';

const BUFFER_LENGTH = 2 ** 16;

/** Tells one version of a file from another. */
const toFingerprint = (bytes: number, checksum: number) => `${bytes}:${checksum.toString(16).padStart(8, '0')}`;

export function fingerprintOf(path: string): string {
  const buffer = Buffer.allocUnsafe(2 ** 20);
  const descriptor = openSync(path, 'r');
  try {
    let [bytes, checksum] = [0, 0];
    for (let length; (length = readSync(descriptor, buffer)) > 0; bytes += length)
      checksum = crc32(buffer.subarray(0, length), checksum);
    return toFingerprint(bytes, checksum);
  } finally {
    closeSync(descriptor);
  }
}

/** Writes one staged file. With no `path` it only counts, for a dry run. */
export class FileWriter implements OutputFile, StagedFile, Disposable {
  readonly name: string;
  readonly path: string;
  bytes = 0;
  rows = 0;
  #descriptor: number | undefined;
  #checksum = 0;
  #buffered = '';

  constructor(name: string, path = '', mode = 0o666) {
    this.name = name;
    this.path = path;
    if (path) this.#descriptor = openSync(path, 'wx', mode);
  }

  /** Known once the file is finished. */
  get fingerprint(): string {
    return toFingerprint(this.bytes, this.#checksum);
  }

  // Writing to the page cache in this thread is quicker than handing the work to another.
  async write(data: string | Uint8Array, rows = 0): Promise<void> {
    this.rows += rows;
    if (typeof data === 'string' && (this.#buffered += data).length < BUFFER_LENGTH) return;
    this.#flush();
    if (typeof data !== 'string') this.#append(data);
  }

  /** Returns once all that was written is on the disk. */
  finish(): void {
    this.#flush();
    if (this.#descriptor !== undefined) fsyncSync(this.#descriptor);
    this[Symbol.dispose]();
  }

  [Symbol.dispose](): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }

  #flush(): void {
    const text = this.#buffered;
    this.#buffered = '';
    if (!text.isWellFormed()) {
      const at = text.search(/\p{Surrogate}/u);
      throw new MetaferryError({
        code: 'invalid-text',
        file: this.name,
        message: `half of a Unicode character cannot be written as UTF-8: ${JSON.stringify(text.slice(Math.max(0, at - 40), at + 1))}`,
        hint: 'Correct that text at its source; it was probably cut in the middle of an emoji.',
      });
    }
    if (text) this.#append(Buffer.from(text));
  }

  #append(bytes: Uint8Array): void {
    if (this.#descriptor !== undefined) writeFileSync(this.#descriptor, bytes);
    this.#checksum = crc32(bytes, this.#checksum);
    this.bytes += bytes.length;
  }
}
