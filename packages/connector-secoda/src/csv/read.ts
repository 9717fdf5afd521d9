import {
  type Column,
  type CsvHeader,
  type DateOrder,
  fromDate,
  type InputFile,
  parseBoolean,
  parseTimestamp,
  readCsv,
  type SourceContext,
  type Table,
  tableName,
} from '@metaferry/core';
import { unknownField } from '../jsonl/parse-line.ts';
import { PREFIX } from '../jsonl/properties.ts';
import { CsvColumns, type CsvField, type CsvRow } from './schema.ts';

interface Fault {
  field: CsvField;
  problem: string;
  hint: string;
}

/** For a number, flag or time. Secoda's own sample has Python's `None` for a missing one. */
const isUnset = (cell: string): boolean => /^\s*(?:none|null|nan|n\/a)?\s*$/i.test(cell);

const TABLE_FIELDS = ['name', 'schema', 'database', 'description', 'is_view', 'last_updated_time'] as const;

/** In seconds, this would be after the year 5000. */
export const FIRST_MILLISECOND_TIME = 1e11;

/** Reads the upload CSV. Neighbouring rows that say the same of their table make one record. */
export async function* readUploadCsv(
  file: InputFile,
  header: CsvHeader,
  context: SourceContext,
): AsyncGenerator<Table[]> {
  const columns = new CsvColumns(file.name, header);
  warnOfUnknownHeaders(file, header, columns, context);
  for await (const { rows, lines } of readCsv(file, header, context)) {
    const tables: Table[] = [];
    let previous: CsvRow | undefined;
    for (const [index, cells] of rows.entries()) {
      const row = columns.row(cells);
      const continues = previous && TABLE_FIELDS.every((field) => row[field] === previous![field]);
      const table = continues ? tables.at(-1)! : toTable(row, context.dateOrder);
      const column = 'problem' in table ? table : toColumn(row);
      if ('problem' in column) {
        const { field, problem: message, hint } = column;
        context.invalid({ code: 'invalid-record', ...columns.locate(field, lines[index]!), message, hint });
        continue;
      }
      for (const at of columns.unknown)
        if (cells[at]) (column.properties ??= {})[PREFIX + header.names[at]] = cells[at];
      if (!continues) tables.push(table as Table);
      tables.at(-1)!.columns!.push(column);
      previous = row;
    }
    yield tables;
  }
}

export function warnOfUnknownHeaders(
  file: InputFile,
  { line, names }: CsvHeader,
  { unknown }: CsvColumns,
  { warn }: SourceContext,
): void {
  for (const at of unknown) warn(unknownField({ file: file.name, line, column: at + 1, field: names[at]! }));
}

function toTable(row: CsvRow, dateOrder: DateOrder | undefined): Table | Fault {
  if (!row.name) return { field: 'name', problem: 'it is empty', hint: "Give the table's name." };
  const name = tableName({ database: row.database, schema: row.schema, table: row.name });
  const table: Table = { type: 'table', name, description: row.description || undefined, columns: [] };
  if (!isUnset(row.is_view)) {
    const isView = parseBoolean(row.is_view);
    if (isView === undefined)
      return { field: 'is_view', problem: `"${row.is_view}" is not a boolean`, hint: 'Write true or false.' };
    table.kind = isView ? 'view' : 'table';
  }
  if (!isUnset(row.last_updated_time)) {
    const time = unixTime(row.last_updated_time) ?? parseTimestamp(row.last_updated_time, dateOrder);
    if (typeof time !== 'string') return { field: 'last_updated_time', ...time };
    table.updatedAt = time;
  }
  return table;
}

function unixTime(cell: string): string | undefined {
  if (!/^\s*-?\d{1,13}(?:\.\d+)?\s*$/.test(cell)) return undefined;
  const count = Number(cell);
  return fromDate(new Date(Math.abs(count) < FIRST_MILLISECOND_TIME ? count * 1000 : count));
}

function toColumn({ col_name: name, col_sort_order: order, ...row }: CsvRow): Column | Fault {
  if (!name) return { field: 'col_name', problem: 'it is empty', hint: "Give the column's name." };
  // A data frame with a gap in this field writes every number in it as `3.0`.
  const isNumber = /^\s*[-+]?\d+(?:\.0{1,2})?(?:e\+?\d+)?\s*$/i.test(order) && Number.isSafeInteger(Number(order));
  if (!isNumber && !isUnset(order))
    return { field: 'col_sort_order', problem: `"${order}" is not a whole number`, hint: 'Write digits only.' };
  return {
    name,
    dataType: row.col_type || undefined,
    position: isNumber ? Number(order) : undefined,
    description: row.col_description || undefined,
  };
}
