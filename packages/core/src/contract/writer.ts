import { stringify } from 'csv-stringify/sync';
import * as z from 'zod';
import { MetaferryError } from '../faults/errors.ts';
import { invalidRecord } from '../faults/issues.ts';
import type { OutputFile } from '../plugin/sink.ts';
import { headersOf, type LayoutName, type LayoutRow, layouts } from './layouts.ts';

// Every field is quoted anyway, so csv-stringify is spared its search for line breaks.
const DIALECT = {
  delimiter: '|',
  quoted: true,
  quoted_empty: true,
  record_delimiter: '\n',
  quote_record_delimiter: false,
};

interface OpenLayout {
  schema: z.ZodType;
  headers: string[];
  file: OutputFile;
  rows: string[][];
  hasHeader: boolean;
}

/** Writes rows of the twelve layouts in the contract's dialect. A layout's file is created with its first row. */
export class ContractWriter {
  readonly #createFile: (layout: LayoutName) => OutputFile;
  readonly #open = new Map<LayoutName, OpenLayout>();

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
    layout.rows.push(layout.headers.map((header) => (row as Record<string, string | undefined>)[header] ?? ''));
  }

  /** Hands on the rows added so far. Call it after each batch, to keep memory flat. */
  async flush(): Promise<void> {
    for (const layout of this.#open.values()) {
      const { rows, headers, file } = layout;
      if (rows.length === 0) continue;
      layout.rows = [];
      await file.write(stringify(layout.hasHeader ? rows : [headers, ...rows], DIALECT), rows.length);
      layout.hasHeader = true;
    }
  }

  /** Writes all that remains. */
  async end(): Promise<void> {
    await this.flush();
  }

  #start(name: LayoutName): OpenLayout {
    const schema = z.compile(layouts[name]);
    const layout = { schema, headers: headersOf(name), file: this.#createFile(name), rows: [], hasHeader: false };
    this.#open.set(name, layout);
    return layout;
  }
}
