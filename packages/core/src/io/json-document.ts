import { MetaferryError } from '../faults/errors.ts';
import type { InputFile } from './input-file.ts';
import { invalidJson } from './json-syntax.ts';
import { LIMITS } from './limits.ts';
import { countLineBreaks } from './lines.ts';

/** What `streamJson` needs of a file, so that a connector can thin the text on its way. */
export type TextSource = Pick<InputFile, 'name' | 'text' | 'tooLarge'>;

export type JsonPath = readonly (string | number)[];

/** Some elements of the array at `path`, each with the line on which it starts. */
export interface JsonElements {
  path: JsonPath;
  values: unknown[];
  lines: number[];
}

const [QUOTE, COMMA, BACKSLASH] = [0x22, 0x2c, 0x5c];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/**
 * Reads a JSON document too large to parse whole. Elements of the arrays that `isStreamed` picks come in batches;
 * the last item is the `rest` of the document, with those arrays empty. Objects that `isStreamedObject` picks come in
 * the same way, as `[key, value]` elements.
 *
 * This only finds where elements end. Every character goes through `JSON.parse`, so malformed text is refused.
 */
export async function* streamJson(
  file: TextSource,
  isStreamed: (path: JsonPath) => boolean,
  isStreamedObject?: (path: JsonPath) => boolean,
): AsyncGenerator<JsonElements | { rest: unknown }> {
  const splitter = new ArraySplitter(file, isStreamed, isStreamedObject);
  for await (const chunk of file.text()) yield* splitter.push(chunk);
  yield { rest: splitter.finish() };
}

/** Reads a whole JSON document. */
export async function readJson(file: InputFile): Promise<unknown> {
  const splitter = new ArraySplitter(file, () => false);
  for await (const chunk of file.text()) splitter.push(chunk);
  return splitter.finish();
}

class ArraySplitter {
  readonly #file: TextSource;
  readonly #isStreamed: (path: JsonPath) => boolean;
  readonly #isStreamedObject: ((path: JsonPath) => boolean) | undefined;
  /** The document outside streamed arrays, with their line breaks kept so that errors have the right line. */
  #rest = '';
  /** Per open container outside a streamed array: the index in an array, or the last key, still quoted, in an object. */
  readonly #open: (string | number)[] = [];
  #expectsKey = false;
  #inString = false;
  #escaped = false;
  #line = 1;
  /** The array being streamed, and the text so far of its current element. */
  #array: { path: JsonPath; depth: number; element: string; line: number; count: number } | undefined;

  constructor(file: TextSource, isStreamed: (path: JsonPath) => boolean, isStreamedObject?: typeof isStreamed) {
    this.#file = file;
    this.#isStreamed = isStreamed;
    this.#isStreamedObject = isStreamedObject;
  }

  push(chunk: string): JsonElements[] {
    const found: JsonElements[] = [];
    for (let at = 0; at < chunk.length;)
      at = this.#array ? this.#scanArray(chunk, at, found) : this.#scanRest(chunk, at);
    return found;
  }

  finish(): unknown {
    // An array still open leaves the rest unbalanced, which the parser reports as cut short.
    if (this.#array) this.#rest += '\n'.repeat(this.#array.line - this.#line + countLineBreaks(this.#array.element));
    return this.#parse(this.#rest, 1);
  }

  /** Returns the position after the string that `at` lies in, or the chunk's end if the string goes on. */
  #skipString(chunk: string, at: number): number {
    const from = this.#escaped ? at + 1 : at;
    for (let search = from; ;) {
      const quote = chunk.indexOf('"', search);
      const end = quote === -1 ? chunk.length : quote;
      let backslashes = 0;
      while (end - backslashes > from && chunk.charCodeAt(end - backslashes - 1) === BACKSLASH) backslashes++;
      if (quote !== -1 && backslashes % 2 === 1) {
        search = quote + 1;
        continue;
      }
      this.#inString = quote === -1;
      this.#escaped = quote === -1 && backslashes % 2 === 1;
      return quote === -1 ? end : end + 1;
    }
  }

  #scanRest(chunk: string, start: number): number {
    const open = this.#open;
    let at = start;
    let streamed: JsonPath | undefined;
    while (at < chunk.length && !streamed) {
      if (this.#inString) {
        const end = this.#skipString(chunk, at);
        if (this.#expectsKey) open[open.length - 1] += chunk.slice(at, end);
        if (!this.#inString) this.#expectsKey = false;
        at = end;
        continue;
      }
      const code = chunk.charCodeAt(at++);
      if (code === QUOTE) {
        this.#inString = true;
        if (this.#expectsKey) open[open.length - 1] = '';
      } else if (code === COMMA) {
        const place = open.at(-1);
        if (typeof place === 'number') open[open.length - 1] = place + 1;
        this.#expectsKey = typeof place === 'string';
      } else if (code === OPEN_OBJECT || code === OPEN_ARRAY) {
        const picks = code === OPEN_ARRAY ? this.#isStreamed : this.#isStreamedObject;
        if (picks) {
          const path = open.map((place) => (typeof place === 'string' ? place.slice(0, -1) : place));
          if (picks(path)) streamed = path;
        }
        if (open.push(code === OPEN_ARRAY ? 0 : '') > LIMITS.nesting) throw this.#tooDeep();
        this.#expectsKey = code === OPEN_OBJECT;
      } else if (code === CLOSE_OBJECT || code === CLOSE_ARRAY) {
        open.pop();
        this.#expectsKey = false;
      }
    }
    const scanned = chunk.slice(start, at);
    this.#rest += scanned;
    this.#line += countLineBreaks(scanned);
    if (this.#rest.length > LIMITS.documentLength) throw this.#file.tooLarge('the document', LIMITS.documentLength);
    if (streamed) this.#array = { path: streamed, depth: 0, element: '', line: this.#line, count: 0 };
    return at;
  }

  #scanArray(chunk: string, start: number, found: JsonElements[]): number {
    const array = this.#array!;
    const batch: JsonElements = { path: array.path, values: [], lines: [] };
    let depth = array.depth;
    let elementStart = start;
    let at = this.#inString ? this.#skipString(chunk, start) : start;
    while (at < chunk.length) {
      const code = chunk.charCodeAt(at++);
      if (code === QUOTE) at = this.#skipString(chunk, at);
      else if (code === OPEN_OBJECT || code === OPEN_ARRAY) {
        if (++depth > LIMITS.nesting) throw this.#tooDeep();
      } else if (code === CLOSE_OBJECT || code === CLOSE_ARRAY) {
        if (depth-- === 0) break;
      } else if (code === COMMA && depth === 0) {
        this.#takeElement(chunk.slice(elementStart, at - 1), batch);
        elementStart = at;
      }
    }
    if (depth < 0) {
      // The closing bracket belongs to the rest.
      const last = chunk.slice(elementStart, --at);
      if (array.count > 0 || (array.element + last).trim()) this.#takeElement(last, batch);
      else array.line += countLineBreaks(array.element + last);
      this.#rest += '\n'.repeat(array.line - this.#line);
      this.#line = array.line;
      this.#array = undefined;
    } else {
      array.depth = depth;
      array.element += chunk.slice(elementStart);
      if (array.element.length > LIMITS.recordLength)
        throw this.#file.tooLarge('an element', LIMITS.recordLength, array.line);
    }
    if (batch.values.length > 0) found.push(batch);
    return at;
  }

  #takeElement(end: string, batch: JsonElements): void {
    const array = this.#array!;
    const text = array.element + end;
    batch.values.push(
      typeof this.#open.at(-1) === 'string' ? this.#parseMember(text, array.line) : this.#parse(text, array.line),
    );
    const lineBreaks = countLineBreaks(text);
    batch.lines.push(array.line + (lineBreaks && countLineBreaks(text, 0, text.search(/\S/))));
    array.line += lineBreaks;
    array.element = '';
    array.count++;
  }

  #parseMember(text: string, line: number): unknown {
    // Without a member, the text must fail as a missing element does.
    return Object.entries(this.#parse(text.trim() ? `{${text}}` : text, line) as object)[0];
  }

  #parse(text: string, line: number): unknown {
    try {
      return JSON.parse(text);
    } catch (error) {
      throw new MetaferryError(invalidJson(error, text, this.#file.name, line));
    }
  }

  #tooDeep(): MetaferryError {
    return new MetaferryError({
      code: 'over-limit',
      file: this.#file.name,
      message: `the JSON is nested deeper than the limit of ${LIMITS.nesting} levels`,
      hint: 'Check that this is the right file.',
    });
  }
}
