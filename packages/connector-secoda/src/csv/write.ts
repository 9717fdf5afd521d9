import {
  type CatalogRecord,
  describeColumn,
  describeRecord,
  type Loss,
  type SinkContext,
  SpillMap,
  type Table,
} from '@metaferry/core';
import { stringify } from 'csv-stringify/sync';
import { FILE_NAMES } from '../layouts.ts';
import { fullName } from '../placeholder.ts';
import { rowsOf } from './carries.ts';
import { CSV_FIELDS } from './schema.ts';

const DIALECT = { quoted_match: /\r/ };

const takenName = (kind: 'table' | 'column'): Loss => ({
  kind,
  field: 'name',
  fate: 'approximated',
  why: 'another has the same name once periods are replaced, so a number is added to it',
});

const withoutPeriods = (name: string) => name.replaceAll('.', '_');

/** `name`, or the first of `name_2`, `name_3` and so on that is not taken. */
function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let count = 2; isTaken(free); count++) free = `${name}_${count}`;
  return free;
}

export async function writeUploadCsv(
  batches: AsyncIterable<readonly CatalogRecord[]>,
  { createFile, lose }: SinkContext,
): Promise<void> {
  using tableNames = new SpillMap();
  const file = createFile(FILE_NAMES.csv);
  await file.write(stringify([[...CSV_FIELDS]]), 0);
  for await (const batch of batches) {
    const rows = batch.flatMap((record) => (record.type === 'table' ? tableRows(record, tableNames, lose) : []));
    if (rows.length > 0) await file.write(stringify(rows, DIALECT), rows.length);
  }
}

function tableRows(table: Table, tableNames: SpillMap, lose: SinkContext['lose']): string[][] {
  const columns = rowsOf(table);
  if (columns.length === 0) return [];
  const parts = fullName(table.name);
  const [database, schema, wanted] = [parts.database, parts.schema, parts.table].map(withoutPeriods) as [
    string,
    string,
    string,
  ];
  const name = freeName(wanted, (candidate) => tableNames.has(`${database}.${schema}.${candidate}`));
  tableNames.set(`${database}.${schema}.${name}`, '');
  if (name !== wanted) lose(takenName('table'), describeRecord(table));
  const isView = table.kind ? String(table.kind.endsWith('view')) : '';
  const seconds = table.updatedAt ? String(Math.floor(Date.parse(table.updatedAt) / 1000)) : '';
  const ofTable = [database, schema, name, table.description ?? '', isView, seconds];

  // A name that needs no change keeps its spelling, wherever it stands.
  const taken = new Set(columns.map((column) => column.name));
  return columns.map((column) => {
    let columnName = column.name;
    if (columnName.includes('.')) {
      taken.add((columnName = freeName(withoutPeriods(column.name), (candidate) => taken.has(candidate))));
      if (columnName !== withoutPeriods(column.name)) lose(takenName('column'), describeColumn(table, column));
    }
    const order = Number.isSafeInteger(column.position) ? String(column.position) : '';
    return [columnName, column.description ?? '', column.dataType ?? '', order, ...ofTable];
  });
}
