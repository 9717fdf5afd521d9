import { closeSync, openSync, readSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { createGunzip } from 'node:zlib';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { errorCode, errorMessage, isMetaferryError, MetaferryError } from '../faults/errors.ts';
import { inMebibytes, LIMITS } from './limits.ts';
import { countLineBreaks } from './lines.ts';

const CHUNK_BYTES = 2 ** 16;
const MIN_CHUNK_BYTES = 2 ** 10;
const HEAD_LENGTH = 2 ** 16;

export interface InputSettings {
  /** The encoding of a file that has no byte order mark. */
  encoding?: string;
  signal?: AbortSignal;
  /** Told how far into the stored file each pass has come. */
  onProgress?(file: InputFile, bytes: number): void;
}

/** A file that may be gzipped. It can be read any number of times. */
export class InputFile {
  readonly path: string;
  /** The path as the user would write it, for diagnostics. */
  readonly name: string;
  /** Bytes as stored. */
  readonly size: number;
  readonly #settings: InputSettings;

  constructor({ path, name, size }: Pick<InputFile, 'path' | 'name' | 'size'>, settings: InputSettings = {}) {
    this.path = path;
    this.name = name;
    this.size = size;
    this.#settings = settings;
  }

  /** The content, decompressed. */
  async *bytes(): AsyncGenerator<Buffer> {
    const limit = Math.max(LIMITS.gzipFloor, this.size * LIMITS.gzipRatio);
    let total = 0;
    try {
      // A failure of either stream surfaces through the iteration.
      const content = this.#isGzipped()
        ? pipeline(this.#stored(), createGunzip({ chunkSize: CHUNK_BYTES }), () => {})
        : this.#stored();
      for await (const chunk of content as AsyncIterable<Buffer>) {
        this.#settings.signal?.throwIfAborted();
        if ((total += chunk.length) > limit) throw this.tooLarge('the decompressed content', limit);
        yield chunk;
      }
    } catch (error) {
      if (isMetaferryError(error) || this.#settings.signal?.aborted) throw error;
      const damaged = errorCode(error)?.startsWith('Z_');
      throw new MetaferryError({
        code: 'unreadable-file',
        file: this.name,
        message: `${damaged ? 'the gzip data is damaged or cut short' : 'cannot be read'} (${errorMessage(error)})`,
        hint: damaged ? 'Copy or export the file again.' : 'Check the file and its permissions.',
      });
    }
  }

  /** The content as text, without a byte order mark. Bytes that are not valid in the encoding are an error. */
  async *text({ fatal = true } = {}): AsyncGenerator<string> {
    let decoder: InstanceType<typeof TextDecoder> | undefined;
    let validLength = 0;
    try {
      for await (const chunk of this.bytes()) {
        decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? this.#settings.encoding, { fatal });
        const text = decoder.decode(chunk, { stream: true });
        validLength += text.length;
        yield text;
      }
      yield decoder?.decode() ?? '';
    } catch (error) {
      if (errorCode(error) !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error;
      throw new MetaferryError({
        code: 'invalid-encoding',
        file: this.name,
        line: await this.#lineOfInvalidBytes(validLength),
        message: `is not valid ${decoder!.encoding.toUpperCase()}`,
        hint: "Save it as UTF-8, or set the source's option encoding, such as windows-1252.",
      });
    }
  }

  /** The whole text, for formats that cannot be streamed. */
  async readText(): Promise<string> {
    let text = '';
    for await (const chunk of this.text()) {
      if ((text += chunk).length > LIMITS.documentLength) throw this.tooLarge('the file', LIMITS.documentLength);
    }
    return text;
  }

  /** The start of the text, for recognising the format. A wrong encoding is left for the full read to report. */
  async head(): Promise<string> {
    let head = '';
    for await (const chunk of this.text({ fatal: false })) if ((head += chunk).length >= HEAD_LENGTH / 2) break;
    return head;
  }

  /** The error for input past a limit. */
  tooLarge(what: string, limit: number, line?: number): MetaferryError {
    return new MetaferryError({
      code: 'over-limit',
      file: this.name,
      line,
      message: `${what} is over the limit of ${inMebibytes(limit)}`,
      hint: 'Check that this is the right file, and that no quote or bracket is left open.',
    });
  }

  /** Reads the file again, so that a valid one pays nothing for counting its lines. */
  async #lineOfInvalidBytes(validLength: number): Promise<number> {
    let line = 1;
    for await (const text of this.text({ fatal: false })) {
      const at = text.indexOf('\uFFFD', validLength);
      line += countLineBreaks(text, 0, at === -1 ? text.length : at, '\n');
      if (at !== -1) break;
      validLength -= text.length;
    }
    return line;
  }

  /** The bytes as they are on disk. A read stream would cost more to set up than a small file does to read. */
  async *#stored(): AsyncGenerator<Buffer> {
    const descriptor = openSync(this.path, 'r');
    try {
      for (let position = 0; ;) {
        const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, Math.max(this.size - position, MIN_CHUNK_BYTES)));
        const length = readSync(descriptor, chunk, 0, chunk.length, position);
        if (length === 0) return;
        position += length;
        this.#settings.onProgress?.(this, position);
        yield chunk.subarray(0, length);
        // Signals, timers and other threads get their turn.
        await setImmediate();
      }
    } finally {
      closeSync(descriptor);
    }
  }

  #isGzipped(): boolean {
    const magic = Buffer.alloc(2);
    const descriptor = openSync(this.path, 'r');
    try {
      readSync(descriptor, magic);
    } finally {
      closeSync(descriptor);
    }
    return magic.readUInt16BE() === 0x1f8b;
  }
}
