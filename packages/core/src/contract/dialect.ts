// Rows to text. This module is also the program of the second thread, which it starts by its own URL. So it must stay
// light, and be loaded only by `import()`: a bundler then gives it a file of its own.
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { stringify } from 'csv-stringify/sync';

// Every field is quoted anyway, so csv-stringify is spared its search for line breaks.
const DIALECT = {
  delimiter: '|',
  quoted: true,
  quoted_empty: true,
  record_delimiter: '\n',
  quote_record_delimiter: false,
};

const THREAD_NAME = 'metaferry contract writer';

/** Whole rows as one text and the end of each cell in it. That crosses to another thread far more cheaply than many texts. */
export interface Cells {
  text: string;
  ends: Uint32Array<ArrayBuffer>;
  width: number;
}

/** UTF-8, unless the text has half a character in it: that stays text, which an output file refuses. */
type Encoded = Uint8Array | string;

export function encode(cells: Cells): Encoded {
  const text = stringify(rowsOf(cells), DIALECT);
  return text.isWellFormed() ? Buffer.from(text) : text;
}

function rowsOf({ text, ends, width }: Cells): string[][] {
  const rows: string[][] = [];
  const blank = Array.from({ length: width }, () => '');
  for (let index = 0, start = 0; index < ends.length;) {
    const row = blank.slice();
    for (let cell = 0; cell < width; cell++) row[cell] = text.slice(start, (start = ends[index++]!));
    rows.push(row);
  }
  return rows;
}

/** Runs `encode` on a second thread, which keeps the process alive only while it has work. */
export class EncoderThread implements AsyncDisposable {
  // The flags of the main thread, such as --eval, are not for this one.
  readonly #worker = new Worker(new URL(import.meta.url), {
    workerData: THREAD_NAME,
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 48 },
  });
  readonly #waiting: PromiseWithResolvers<Encoded>[] = [];
  #failure: Error | undefined;

  constructor() {
    this.#worker.on('message', (encoded: Encoded) => {
      this.#waiting.shift()!.resolve(encoded);
      if (this.#waiting.length === 0) this.#worker.unref();
    });
    this.#worker.on('error', (error: Error) => {
      this.#failure = error;
      for (const { reject } of this.#waiting.splice(0)) reject(error);
    });
    this.#worker.unref();
  }

  /** How many calls have not been answered. */
  get backlog(): number {
    return this.#waiting.length;
  }

  async encode(cells: Cells): Promise<Encoded> {
    if (this.#failure) throw this.#failure;
    const answer = Promise.withResolvers<Encoded>();
    this.#waiting.push(answer);
    this.#worker.ref();
    this.#worker.postMessage(cells, [cells.ends.buffer]);
    return answer.promise;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    // An answer that came in meanwhile would let the process exit before the thread had.
    this.#worker.removeAllListeners('message');
    await this.#worker.terminate();
  }
}

if (!isMainThread && workerData === THREAD_NAME) {
  parentPort!.on('message', (cells: Cells) => parentPort!.postMessage(encode(cells)));
}
