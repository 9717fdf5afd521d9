import { type CsvHeader, headerKey, MetaferryError } from '@metaferry/core';

/** The header of the upload CSV, in the documented order. */
export const CSV_FIELDS = [
  'col_name',
  'col_description',
  'col_type',
  'col_sort_order',
  'database',
  'schema',
  'name',
  'description',
  'is_view',
  'last_updated_time',
] as const;
export type CsvField = (typeof CSV_FIELDS)[number];
export type CsvRow = Record<CsvField, string>;

/** The required fields. None may hold a period. */
export const NAME_FIELDS = ['col_name', 'database', 'schema', 'name'] as const satisfies CsvField[];

/** Finds the fields in a file's header. */
export class CsvColumns {
  /** The positions of the cells under headers that Secoda does not document. */
  readonly unknown: number[];
  readonly #file: string;
  readonly #header: CsvHeader;
  readonly #at: Record<CsvField, number>;

  constructor(file: string, header: CsvHeader) {
    this.#file = file;
    this.#header = header;
    const { keys, line } = header;
    const at = Object.fromEntries(CSV_FIELDS.map((field) => [field, keys.indexOf(headerKey(field))]));
    this.#at = at as Record<CsvField, number>;
    // Secoda's documentation spells this header both ways.
    if (this.#at.col_sort_order === -1) this.#at.col_sort_order = keys.indexOf('sortorder');
    const missing = NAME_FIELDS.filter((field) => this.#at[field] === -1);
    if (missing.length > 0) {
      const hint = `The upload CSV needs ${NAME_FIELDS.join(', ')}.`;
      const message = `the header lacks ${missing.join(' and ')}`;
      throw new MetaferryError({ code: 'missing-header', file, line, message, hint });
    }
    const known = Object.values(at);
    this.unknown = [...keys.keys()].filter((index) => keys[index] && !known.includes(index));
  }

  /** A field that the header lacks is empty. */
  row(cells: readonly string[]): CsvRow {
    const row = {} as CsvRow;
    for (const field of CSV_FIELDS) row[field] = this.#at[field] === -1 ? '' : cells[this.#at[field]]!;
    return row;
  }

  locate(field: CsvField, line: number): { file: string; line: number; column: number; field: string } {
    const index = this.#at[field];
    return { file: this.#file, line, column: index + 1, field: this.#header.names[index] ?? field };
  }
}
