import {
  dottedId,
  type LayoutName,
  type LayoutRow,
  parseDottedId,
  tableId,
  type TableName,
  tableName,
} from '@metaferry/core';
import { type Address, isTableType, isType } from '../mapping/addresses.ts';
import type { Conventions } from '../options.ts';
import { FirstLines, keyOfId } from './first-lines.ts';

type Row = Record<string, string | undefined>;

/** The prefixes of the OBJECT_TYPE and OBJECT_ID pairs that refer to something. */
const REFERENCES: Partial<Record<LayoutName, string[]>> = {
  links: ['SRC_', 'TRG_'],
  grants: [''],
  events: [''],
  properties: [''],
  metrics: ['RELATED_', ''],
};

/** The layouts that declare things come first. */
export const declaresFirst = (layout: LayoutName): number => (layout in REFERENCES ? 2 : Number(layout === 'keys'));

const nameOf = (row: Row, table: string): TableName =>
  tableName({ database: row.DATABASENAME, schema: row.SCHEMANAME, table });

/** What the files declare, by id. Nothing counts as missing where no file that could declare it is given. */
export class References implements Disposable {
  readonly #conventions: Conventions;
  readonly #ids = new FirstLines();
  readonly #sorts = new Set<string>();
  #lastTable: string | undefined;

  constructor(conventions: Conventions) {
    this.#conventions = conventions;
  }

  declare(layout: LayoutName, row: Row): void {
    const { idPrefix, objectTypes } = this.#conventions;
    if (layout === 'columns' && row.TABLENAME) {
      const id = idPrefix + tableId(nameOf(row, row.TABLENAME));
      if (id !== this.#lastTable) this.#addTable(id, row);
      this.#lastTable = id;
      for (const column of columnIds(id, row.COLUMNNAME)) this.#add({ type: objectTypes.column, id: column });
    } else if ((layout === 'ddl' || layout === 'history') && row.OBJECT_NAME) {
      const type = row.OBJECT_TYPE ?? '';
      const prefix = isTableType(type, this.#conventions) ? idPrefix : '';
      this.#add({ type, id: prefix + tableId(nameOf(row, row.OBJECT_NAME)) });
    } else if (layout === 'objects' && row.OBJECT_ID) {
      this.#add({ type: row.OBJECT_TYPE ?? '', id: row.OBJECT_ID });
    } else if (layout === 'users') {
      for (const id of [row.USERNAME, row.USER_ID]) if (id) this.#add({ type: objectTypes.user, id });
    }
  }

  /** The cells of a row that refer to something that no file declares. */
  *dangling(layout: LayoutName, row: Row): Generator<{ field: string; id: string }> {
    for (const prefix of REFERENCES[layout] ?? []) {
      const [type = '', id] = [row[`${prefix}OBJECT_TYPE`], row[`${prefix}OBJECT_ID`]];
      if (id && this.#lacks({ type, id })) yield { field: `${prefix}OBJECT_ID`, id };
    }
    if (layout === 'keys') yield* this.#danglingKey(row);
  }

  [Symbol.dispose](): void {
    this.#ids[Symbol.dispose]();
  }

  *#danglingKey(row: LayoutRow<'keys'>): Generator<{ field: string; id: string }> {
    const { idPrefix, objectTypes } = this.#conventions;
    const targetSchema = row.FOREIGN_KEY_TARGET_SCHEMANAME ?? row.SCHEMANAME;
    const ends = [
      ['COLUMNNAME', row.SCHEMANAME, row.TABLENAME, row.COLUMNNAME],
      [
        'FOREIGN_KEY_TARGET_TABLENAME',
        targetSchema,
        row.FOREIGN_KEY_TARGET_TABLENAME,
        row.FOREIGN_KEY_TARGET_COLUMNNAME,
      ],
    ] as const;
    for (const [field, schema, table, column] of ends) {
      if (!table) continue;
      const id = idPrefix + dottedId([row.DATABASENAME, schema, table]);
      const [type, ids] = column ? [objectTypes.column, columnIds(id, column)] : [objectTypes.table, [id]];
      if (ids.every((candidate) => this.#lacks({ type, id: candidate }))) yield { field, id: ids[0]! };
    }
  }

  #sortOf(type: string): string {
    const { column, user } = this.#conventions.objectTypes;
    if (isType(type, column) || isTableType(type, this.#conventions)) return 'data';
    return isType(type, user) ? 'user' : 'asset';
  }

  /** A table's row declares its database and schema too. */
  #addTable(id: string, { DATABASENAME, SCHEMANAME }: Row): void {
    const { table, database, schema } = this.#conventions.objectTypes;
    this.#add({ type: table, id });
    if (DATABASENAME) this.#add({ type: database, id: dottedId([DATABASENAME]) });
    if (SCHEMANAME) this.#add({ type: schema, id: dottedId([DATABASENAME, SCHEMANAME]) });
  }

  #add({ type, id }: Address): void {
    const sort = this.#sortOf(type);
    this.#sorts.add(sort);
    this.#ids.add(keyOfId(`${sort} `, id));
  }

  #lacks({ type, id }: Address): boolean {
    const sort = this.#sortOf(type);
    const canTell = sort === 'user' ? this.#sorts.has(sort) : this.#sorts.has('data') || this.#sorts.has('asset');
    return canTell && !this.#ids.has(keyOfId(`${sort} `, id));
  }
}

/** A COLUMNNAME with dots or quotes in it is either one name or the path of a nested column. */
function columnIds(table: string, column: string | undefined): string[] {
  if (!column) return [];
  const whole = dottedId([column]);
  return (whole !== column && parseDottedId(column) ? [whole, column] : [whole]).map((last) => `${table}.${last}`);
}
