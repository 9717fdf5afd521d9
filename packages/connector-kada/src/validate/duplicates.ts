import { hash } from 'node:crypto';
import type { Diagnostics, LayoutName, LayoutRow, Location } from '@metaferry/core';
import { orphanRow } from '../read/queries.ts';
import { FirstLines, type Key, keyOfId } from './first-lines.ts';

type Row = Record<string, string | undefined>;

interface Identity<Name extends LayoutName> {
  what: string;
  /** The cell to report, if not the whole row. A row that leaves it empty repeats none. */
  field?: keyof LayoutRow<Name> & string;
  keyOf: (row: Row) => Key;
  /** A repeat makes the file contradict itself. */
  isError?: true;
}

/** Equal only for equal cells, whatever follows it. */
const scopeOf = (...cells: (string | undefined)[]) =>
  cells.reduce<string>((scope, cell = '') => `${scope}${cell.length} ${cell}`, '');

function keyOfQueryRow(id: string, number = ''): Key {
  const [group, name] = keyOfId('', id);
  return [group, scopeOf(number) + name];
}

const ROW = { what: 'row', keyOf: (row: Row): Key => [hash('sha256', JSON.stringify(row), 'base64'), ''] };

const IDENTITIES: { [Name in LayoutName]: Identity<Name>[] } = {
  columns: [
    {
      what: 'column',
      field: 'COLUMNNAME',
      keyOf: (row) => [scopeOf(row.DATABASENAME, row.SCHEMANAME, row.TABLENAME), row.COLUMNNAME!],
      isError: true,
    },
  ],
  keys: [ROW],
  queries: [{ what: 'QUERY_ID', field: 'QUERY_ID', keyOf: (row) => keyOfQueryRow(row.QUERY_ID!, row.SQL_ROW_NO) }],
  grants: [ROW],
  ddl: [ROW],
  history: [ROW],
  users: [
    { what: 'USERNAME', field: 'USERNAME', keyOf: (row) => keyOfId('name ', row.USERNAME!), isError: true },
    { what: 'USER_ID', field: 'USER_ID', keyOf: (row) => keyOfId('id ', row.USER_ID!) },
  ],
  objects: [
    {
      what: 'object',
      field: 'OBJECT_ID',
      keyOf: (row) => keyOfId(scopeOf(row.OBJECT_TYPE), row.OBJECT_ID!),
      isError: true,
    },
  ],
  links: [ROW],
  events: [],
  properties: [
    { what: 'property', field: 'NAME', keyOf: (row) => [scopeOf(row.OBJECT_TYPE, row.OBJECT_ID), row.NAME!] },
  ],
  metrics: [],
};

/** Finds the rows of one file that repeat an earlier one, and statement rows that follow none. */
export class RowOrder implements Disposable {
  readonly #layout: LayoutName;
  readonly #diagnostics: Diagnostics;
  readonly #seen = new FirstLines();
  #lastRowNumber = 0;

  constructor(layout: LayoutName, diagnostics: Diagnostics) {
    this.#layout = layout;
    this.#diagnostics = diagnostics;
  }

  /** `at` gives the location of one of the row's cells. */
  check(row: Row, where: Location & { line: number }, at: (field: string) => Location): void {
    if (this.#layout === 'queries') this.#checkContinuation(row, at);
    for (const { what, field, keyOf, isError } of IDENTITIES[this.#layout]) {
      if (field && !row[field]) continue;
      const first = this.#seen.add(keyOf(row), where.line);
      if (first === undefined) continue;
      const report = isError ? this.#diagnostics.invalid : this.#diagnostics.warn;
      report({
        ...(field ? at(field) : where),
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
    } else if (number > 1 && !(id ? this.#seen.has(keyOfQueryRow(id, String(number - 1))) : followsLast)) {
      this.#diagnostics.invalid({ ...at('SQL_ROW_NO'), ...orphanRow(number) });
    }
  }
}
