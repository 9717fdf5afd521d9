import * as z from 'zod';
import { MetaferryError } from '../faults/errors.ts';
import { invalidRecord } from '../faults/issues.ts';
import type { OutputFile } from '../plugin/sink.ts';
import type { EncoderThread } from './dialect.ts';
import { headersOf, type LayoutName, type LayoutRow, layouts } from './layouts.ts';

/** A cell costs about as much to write as this many characters. Work is measured in characters. */
const CELL_WORK = 16;
/** A layout's rows are held until there is this much work in them. */
const PIECE_WORK = 200_000;
/** Less than this is done before a thread has started. */
const WORK_BEFORE_THREAD = 4_000_000;
/** With this many pieces waiting for the second thread, this one takes the next. */
const MAX_BACKLOG = 6;
/** With this much work not yet in the files, `flush` waits. */
const MAX_UNWRITTEN_WORK = 24 * PIECE_WORK;

interface OpenLayout {
  schema: z.ZodType;
  headers: string[];
  file: OutputFile;
  /** The cells that have not been handed on, end to end, and where each ends. */
  text: string;
  ends: Uint32Array<ArrayBuffer>;
  cells: number;
  rows: number;
}

/**
 * Writes rows of the twelve layouts in the contract's dialect. A layout's file is created with its first row.
 * Large output is shared with a second thread, so declare the writer with `await using`.
 */
export class ContractWriter implements AsyncDisposable {
  readonly #createFile: (layout: LayoutName) => OutputFile;
  readonly #open = new Map<LayoutName, OpenLayout>();
  #thread: EncoderThread | undefined;
  #totalWork = 0;
  #unwrittenWork = 0;
  /** Settles when every piece so far is in its file. */
  #written = Promise.resolve();
  #isDisposed = false;

  constructor(createFile: (layout: LayoutName) => OutputFile) {
    this.#createFile = createFile;
  }

  /** Throws if the row breaks the contract. */
  add<Name extends LayoutName>(name: Name, row: LayoutRow<Name>): void {
    const layout = this.#open.get(name) ?? this.#start(name);
    if (!z.validate(layout.schema, row)) {
      const hint = `This row of the ${name} layout breaks the contract; report it to the connector's author.`;
      throw new MetaferryError({
        ...invalidRecord(layout.schema.safeParse(row).error!, { hint }),
        code: 'broken-contract',
      });
    }
    append(layout, row);
    layout.rows++;
  }

  /** Hands on the rows added so far, once there are enough. Await it after each batch, to keep memory flat. */
  async flush(): Promise<void> {
    for (const layout of this.#open.values()) if (workIn(layout) >= PIECE_WORK) await this.#handOn(layout);
    if (this.#unwrittenWork > MAX_UNWRITTEN_WORK) await this.#written;
  }

  /** Writes all that remains. */
  async end(): Promise<void> {
    for (const layout of this.#open.values()) if (layout.rows > 0) await this.#handOn(layout);
    await this.#written;
  }

  /** Stops the second thread. What `end` has not written is abandoned. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.#isDisposed = true;
    await this.#thread?.[Symbol.asyncDispose]();
  }

  #start(name: LayoutName): OpenLayout {
    const headers = headersOf(name);
    const schema = z.compile(layouts[name]);
    const layout = {
      schema,
      headers,
      file: this.#createFile(name),
      text: '',
      ends: new Uint32Array(1024),
      cells: 0,
      rows: 0,
    };
    append(layout, Object.fromEntries(headers.map((header) => [header, header])));
    this.#open.set(name, layout);
    return layout;
  }

  async #handOn(layout: OpenLayout): Promise<void> {
    const { encode, EncoderThread } = await (dialect ??= import('./dialect.ts'));
    const { file, text, ends, cells, rows, headers } = layout;
    const work = workIn(layout);
    const piece = { text, ends: ends.slice(0, cells), width: headers.length };
    Object.assign(layout, { text: '', cells: 0, rows: 0 });
    this.#unwrittenWork += work;
    if ((this.#totalWork += work) > WORK_BEFORE_THREAD) this.#thread ??= new EncoderThread();
    const bytes = this.#thread && this.#thread.backlog < MAX_BACKLOG ? this.#thread.encode(piece) : encode(piece);
    this.#written = Promise.all([bytes, this.#written]).then(async ([encoded]) => {
      if (!this.#isDisposed) await file.write(encoded, rows);
      this.#unwrittenWork -= work;
    });
    // A failure leaves work unwritten, so it surfaces in `flush` or `end`.
    this.#written.catch(() => {});
  }
}

const workIn = ({ text, cells }: OpenLayout) => text.length + cells * CELL_WORK;

function append(layout: OpenLayout, row: Record<string, string | undefined>): void {
  const { headers } = layout;
  let { text, ends, cells } = layout;
  if (cells + headers.length > ends.length)
    layout.ends = ends = new Uint32Array(ends.buffer.transfer(2 * ends.byteLength));
  for (const header of headers) ends[cells++] = (text += row[header] ?? '').length;
  layout.text = text;
  layout.cells = cells;
}

let dialect: Promise<typeof import('./dialect.ts')> | undefined;
