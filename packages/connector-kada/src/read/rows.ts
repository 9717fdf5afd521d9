import {
  cellsOf,
  type Diagnostic,
  headerKey,
  headersOf,
  type Json,
  type LayoutHeader,
  type LayoutName,
  type LayoutRow,
  type Location,
  MetaferryError,
  type Properties,
  readCsv,
  setProperty,
  type SourceContext,
} from '@metaferry/core';
import type { Conventions } from '../options.ts';
import { cellReader } from './cells.ts';
import type { LayoutFile } from './layout-files.ts';

export type ReadContext = Pick<SourceContext<Conventions>, 'options' | 'dateOrder' | 'warn' | 'invalid'>;

type Headers = { [Name in LayoutName]?: LayoutHeader<Name>[] };

/** Without these a row says nothing. */
export const MANDATORY: Headers = {
  columns: ['TABLENAME'],
  keys: ['TABLENAME', 'COLUMNNAME'],
  ddl: ['OBJECT_NAME'],
  history: ['OBJECT_NAME'],
  objects: ['OBJECT_ID'],
  links: ['SRC_OBJECT_ID', 'TRG_OBJECT_ID'],
  properties: ['OBJECT_ID'],
};

/** A file that lacks one of these would give wrong records, not merely barer ones. */
const NEEDED_HEADERS =
  /^(?:DATABASENAME|SCHEMANAME|TABLENAME|COLUMNNAME|OBJECT_NAME|(?:SRC_|TRG_)?OBJECT_(?:ID|TYPE)|SQL_STATEMENT|RELATIONSHIP|NAME|VALUE)$/;

/** For each cell of the layout, its index in the file's rows, or -1. */
export const positionsOf = ({ layout, header }: LayoutFile): number[] =>
  headersOf(layout).map((name) => header.keys.indexOf(headerKey(name)));

function checkHeader(source: LayoutFile, positions: number[], { warn }: ReadContext): void {
  const { file, layout, header } = source;
  const where = { file: file.name, line: header.line };
  for (const [index, name] of headersOf(layout).entries()) {
    if (positions[index] !== -1) continue;
    const missing = { ...where, code: 'missing-header', message: `the ${layout} header lacks ${name}` };
    if (NEEDED_HEADERS.test(name)) throw new MetaferryError({ ...missing, hint: 'Add it, even if it stays empty.' });
    warn({ ...missing, hint: 'Its values count as unknown.' });
  }
  for (const [index, name] of header.names.entries()) {
    if (positions.includes(index)) continue;
    const hint = layout === 'queries' ? 'A query has no place for it.' : 'Its values are kept as properties.';
    const message = `"${name}" is no part of the ${layout} layout`;
    warn({ ...where, column: index + 1, code: 'unknown-field', message, hint });
  }
}

export interface CellRows {
  /** In the contract's order, with flags, numbers and times as the sink would write them. */
  rows: string[][];
  lines: number[];
  /** For each row, its values under headers that the layout does not have. */
  extras: (Properties | undefined)[];
}

/** Reads the rows that can be used, and reports the others as invalid. */
export async function* readCells(source: LayoutFile, context: ReadContext): AsyncGenerator<CellRows> {
  const { file, layout, header } = source;
  const positions = positionsOf(source);
  checkHeader(source, positions, context);
  const unknown = [...header.names.entries()].filter(([index]) => !positions.includes(index));
  const isInOrder = unknown.length === 0 && positions.every((position, index) => position === index);
  const mandatory: string[] = MANDATORY[layout] ?? [];
  const checks = cellsOf(layout).flatMap(({ header: field, type }, index) => {
    const read = mandatory.includes(field)
      ? readMandatory
      : cellReader(type, context.options.timeZone, context.dateOrder);
    return read ? [{ index, field, read }] : [];
  });

  const normalise = (cells: string[], line: number): boolean => {
    for (const { index, field, read } of checks) {
      const value = read(cells[index]!);
      if (typeof value !== 'string') {
        const where = { file: file.name, line, column: positions[index]! + 1, field };
        context.invalid({ ...where, code: 'invalid-record', message: value.problem, hint: value.hint });
        return false;
      }
      cells[index] = value;
    }
    return true;
  };

  for await (const { rows, lines } of readCsv(file, header, context)) {
    const batch: CellRows = { rows: [], lines: [], extras: [] };
    for (const [index, given] of rows.entries()) {
      const cells = isInOrder ? given : positions.map((position) => given[position] ?? '');
      if (!normalise(cells, lines[index]!)) continue;
      batch.rows.push(cells);
      batch.lines.push(lines[index]!);
      if (unknown.length > 0) batch.extras.push(extrasOf(given, unknown));
    }
    yield batch;
  }
}

const EMPTY = { problem: 'is empty', hint: 'Fill it in, or remove the row.' };
const readMandatory = (text: string) => text || EMPTY;

/** For a cell that may be empty only where others make up for it. */
export const emptyCell = (field: string, where: Location): Diagnostic => ({
  ...where,
  code: 'invalid-record',
  field,
  message: EMPTY.problem,
  hint: EMPTY.hint,
});

function extrasOf(cells: string[], unknown: [index: number, name: string][]): Properties | undefined {
  let extras: Properties | undefined;
  for (const [index, name] of unknown) if (cells[index]) setProperty<Json>((extras ??= {}), name, cells[index]);
  return extras;
}

export interface Entry<Name extends LayoutName> {
  /** Without its empty cells. */
  row: LayoutRow<Name>;
  extras?: Properties;
}

export function toRow<Name extends LayoutName>(headers: readonly string[], cells: readonly string[]): LayoutRow<Name> {
  const row: Record<string, string> = {};
  for (let index = 0; index < headers.length; index++) if (cells[index]) row[headers[index]!] = cells[index]!;
  return row as LayoutRow<Name>;
}

/** Batches of the rows of every file that has this layout. */
export async function* readEntries<Name extends LayoutName>(
  files: readonly LayoutFile[],
  layout: Name,
  context: ReadContext,
): AsyncGenerator<{ entry: Entry<Name>; where: Location }[]> {
  const headers = headersOf(layout);
  for (const source of files.filter((candidate) => candidate.layout === layout)) {
    for await (const { rows, lines, extras } of readCells(source, context)) {
      yield rows.map((cells, index) => ({
        entry: { row: toRow<Name>(headers, cells), extras: extras[index] },
        where: { file: source.file.name, line: lines[index] },
      }));
    }
  }
}
