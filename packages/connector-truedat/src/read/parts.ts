import { type CsvSettings, type Diagnostics, readCsv } from '@metaferry/core';
import type { LayoutName } from '../format/layouts.ts';
import type { LineageNode, Rel, Relation, Structure } from '../format/schema.ts';
import { jsonRelations, jsonStructures } from './json.ts';
import type { LoadFile, LoadFiles } from './load-file.ts';
import { fieldParser, nodeParser, relationParser, relParser, type RowParser, structureParser } from './rows.ts';

/** Lets a caller treat the rows of a CSV file its own way. */
export interface RowWatcher extends CsvSettings {
  /** Gets what is wrong with the file as CSV. */
  invalid: Diagnostics['invalid'];
  /** Sees each row before it is parsed. */
  onRow?(row: readonly string[], line: number): void;
}

/** The valid parts of a set of files, sort by sort and in batches. */
export class Parts {
  readonly #files: LoadFiles;
  readonly #diagnostics: Diagnostics;
  readonly #watch: (file: LoadFile) => RowWatcher;

  constructor(files: LoadFiles, diagnostics: Diagnostics, watch = (_file: LoadFile): RowWatcher => diagnostics) {
    this.#files = files;
    this.#diagnostics = diagnostics;
    this.#watch = watch;
  }

  nodes(): AsyncGenerator<LineageNode[]> {
    return this.#parse('nodes', nodeParser);
  }

  rels(): AsyncGenerator<Rel[]> {
    return this.#parse('rels', relParser);
  }

  async *relations(): AsyncGenerator<Relation[]> {
    yield* this.#parse('relations', relationParser);
    for (const file of this.#files.json) yield* jsonRelations(file, this.#diagnostics);
  }

  async *structures(): AsyncGenerator<Structure[]> {
    yield* this.#parse('structures', structureParser);
    for (const file of this.#files.json) yield* jsonStructures(file, this.#diagnostics);
  }

  fields(): AsyncGenerator<Structure[]> {
    return this.#parse('fields', fieldParser);
  }

  async *#parse<Name extends LayoutName, Part>(
    layout: Name,
    createParser: (file: LoadFile<Name>, invalid: Diagnostics['invalid']) => RowParser<Part>,
  ): AsyncGenerator<Part[]> {
    for (const source of this.#files.csv) {
      if (source.layout !== layout) continue;
      const parse = createParser(source as LoadFile<Name>, this.#diagnostics.invalid);
      const watcher = this.#watch(source);
      for await (const { rows, lines } of readCsv(source.file, source.header, watcher, watcher)) {
        const parts: Part[] = [];
        for (let index = 0; index < rows.length; index++) {
          watcher.onRow?.(rows[index]!, lines[index]!);
          const part = parse(rows[index]!, lines[index]!);
          if (part) parts.push(part);
        }
        yield parts;
      }
    }
  }
}
