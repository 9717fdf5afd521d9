import { hash } from 'node:crypto';
import { type Diagnostics, type LayoutName, type LayoutRow, type Location, SpillMap } from '@metaferry/core';
import { orphanRow } from '../read/queries.ts';

interface Identity<Name extends LayoutName> {
  /** Without these, the whole row. */
  by?: (keyof LayoutRow<Name> & string)[];
  what: string;
  /** A repeat makes the file contradict itself. */
  isError?: true;
}

const ROW = { what: 'row' };

const IDENTITIES: { [Name in LayoutName]: Identity<Name>[] } = {
  columns: [{ by: ['DATABASENAME', 'SCHEMANAME', 'TABLENAME', 'COLUMNNAME'], what: 'column', isError: true }],
  keys: [ROW],
  queries: [{ by: ['SQL_ROW_NO', 'QUERY_ID'], what: 'QUERY_ID' }],
  grants: [ROW],
  ddl: [ROW],
  history: [ROW],
  users: [
    { by: ['USERNAME'], what: 'USERNAME', isError: true },
    { by: ['USER_ID'], what: 'USER_ID' },
  ],
  objects: [{ by: ['OBJECT_TYPE', 'OBJECT_ID'], what: 'object', isError: true }],
  links: [ROW],
  events: [],
  properties: [{ by: ['OBJECT_TYPE', 'OBJECT_ID', 'NAME'], what: 'property' }],
  metrics: [],
};

type Row = Record<string, string | undefined>;

/** Finds the rows of one file that repeat an earlier one, and statement rows that follow none. */
export class RowOrder implements Disposable {
  readonly #layout: LayoutName;
  readonly #diagnostics: Diagnostics;
  /** The line on which each identity was first seen. */
  readonly #seen = new SpillMap();
  #lastRowNumber = 0;

  constructor(layout: LayoutName, diagnostics: Diagnostics) {
    this.#layout = layout;
    this.#diagnostics = diagnostics;
  }

  /** `at` gives the location of one of the row's cells. */
  check(row: Row, where: Location & { line: number }, at: (field: string) => Location): void {
    if (this.#layout === 'queries') this.#checkContinuation(row, at);
    for (const { by, what, isError } of IDENTITIES[this.#layout]) {
      if (by && !row[by.at(-1)!]) continue;
      const key = keyOf(what, by ? by.map((header) => row[header]) : row);
      const first = this.#seen.get(key);
      if (first === undefined) {
        this.#seen.set(key, String(where.line));
        continue;
      }
      const report = isError ? this.#diagnostics.invalid : this.#diagnostics.warn;
      report({
        ...(by ? at(by.at(-1)!) : where),
        code: 'duplicate',
        message: `repeats the ${what} of line ${first}`,
        hint: 'Keep one of them.',
      });
    }
  }

  [Symbol.dispose](): void {
    this.#seen[Symbol.dispose]();
  }

  #checkContinuation({ QUERY_ID: id, SQL_ROW_NO }: Row, at: (field: string) => Location): void {
    const number = Number(SQL_ROW_NO ?? 1);
    const followsLast = this.#lastRowNumber === number - 1;
    this.#lastRowNumber = number;
    if (number < 1) {
      this.#diagnostics.invalid({
        ...at('SQL_ROW_NO'),
        code: 'invalid-value',
        message: 'is below 1',
        hint: 'Count from 1.',
      });
    } else if (number > 1 && !(id ? this.#seen.has(keyOf('QUERY_ID', [String(number - 1), id])) : followsLast)) {
      this.#diagnostics.invalid({ ...at('SQL_ROW_NO'), ...orphanRow(number) });
    }
  }
}

function keyOf(what: string, values: unknown): string {
  const key = what + JSON.stringify(values);
  return key.length > 200 ? hash('sha256', key, 'base64') : key;
}
