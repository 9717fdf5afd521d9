import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const TAIL_BYTES = 2 ** 21;
/** One read fetches at least this much, which is usually a whole text and often its neighbour. */
const WINDOW_BYTES = 2 ** 12;
const LENGTH_BYTES = 4;
const MAX_BYTES_PER_CHARACTER = 3;

/**
 * Keeps well-formed texts, each found again by the number that `put` returns. All but the latest lie in a temporary
 * file that has no name. Fetching them in another order costs a fraction of what it does from a database's pages.
 */
export class ScratchFile implements Disposable {
  readonly #tail = Buffer.allocUnsafeSlow(TAIL_BYTES);
  readonly #window = Buffer.allocUnsafeSlow(WINDOW_BYTES);
  #descriptor: number | undefined;
  #fileLength = 0;
  #tailLength = 0;
  #windowStart = 0;
  #windowEnd = 0;

  put(text: string): number {
    const place = this.#fileLength + this.#tailLength;
    const room = LENGTH_BYTES + text.length * MAX_BYTES_PER_CHARACTER;
    if (this.#tailLength + room > TAIL_BYTES) {
      this.#append(this.#tail.subarray(0, this.#tailLength));
      this.#tailLength = 0;
    }
    const buffer = room > TAIL_BYTES ? Buffer.allocUnsafe(room) : this.#tail;
    const length = buffer.write(text, this.#tailLength + LENGTH_BYTES);
    buffer.writeUInt32LE(length, this.#tailLength);
    if (buffer === this.#tail) this.#tailLength += LENGTH_BYTES + length;
    else this.#append(buffer.subarray(0, LENGTH_BYTES + length));
    return place;
  }

  get(place: number): string {
    if (place >= this.#fileLength) return textAt(this.#tail, place - this.#fileLength);
    if (place < this.#windowStart || !this.#windowHolds(place)) {
      this.#windowStart = place;
      this.#windowEnd = place + readSync(this.#descriptor!, this.#window, 0, WINDOW_BYTES, place);
    }
    if (this.#windowHolds(place)) return textAt(this.#window, place - this.#windowStart);
    const bytes = Buffer.allocUnsafe(this.#window.readUInt32LE(0));
    readSync(this.#descriptor!, bytes, 0, bytes.length, place + LENGTH_BYTES);
    return bytes.toString();
  }

  [Symbol.dispose](): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }

  #windowHolds(place: number): boolean {
    const start = place + LENGTH_BYTES;
    return start <= this.#windowEnd && start + this.#window.readUInt32LE(place - this.#windowStart) <= this.#windowEnd;
  }

  #append(bytes: Buffer): void {
    if (this.#descriptor === undefined) {
      const path = join(tmpdir(), `metaferry-${crypto.randomUUID()}`);
      this.#descriptor = openSync(path, 'wx+', 0o600);
      unlinkSync(path);
    }
    writeFileSync(this.#descriptor, bytes);
    this.#fileLength += bytes.length;
  }
}

function textAt(buffer: Buffer, at: number): string {
  const start = at + LENGTH_BYTES;
  return buffer.toString('utf8', start, start + buffer.readUInt32LE(at));
}
