import { type CsvHeader, type Diagnostics, foldCase, headerKey, type InputFile, MetaferryError } from '@metaferry/core';
import {
  type ColumnOf,
  columnIndex,
  findLayout,
  isJsonLoad,
  type Layout,
  type LayoutName,
  LAYOUTS,
  RETIRED_COLUMNS,
} from '../format/layouts.ts';
import { KNOWN_METADATA } from '../format/metadata.ts';

/** One of Truedat's CSV files, with the position of each column. */
export interface LoadFile<Name extends LayoutName = LayoutName> {
  file: InputFile;
  layout: Name;
  header: CsvHeader;
  /** Absent for a column that the file lacks. */
  at: { [Column in ColumnOf<Name>]?: number };
  /** Metadata, and the columns that the layout does not have. */
  others: { index: number; header: string }[];
}

export interface LoadFiles {
  csv: LoadFile[];
  json: InputFile[];
}

/** Throws unless each is one of Truedat's files. */
export async function openFiles(inputs: readonly InputFile[]): Promise<LoadFiles> {
  const files: LoadFiles = { csv: [], json: [] };
  for (const input of inputs) {
    const head = await input.head();
    if (isJsonLoad(head)) files.json.push(input);
    else files.csv.push(openLoadFile(input, head));
  }
  return files;
}

export const isMetadata = (header: string): boolean => /^mm?:/.test(header);

/** Throws unless the head is that of a Truedat CSV file with all its required columns. */
export function openLoadFile(file: InputFile, head: string): LoadFile {
  const found = findLayout(head);
  if (!found) {
    throw new MetaferryError({
      code: 'wrong-format',
      file: file.name,
      message: 'has no header of a Truedat structures, fields, relations, nodes or rels file',
      hint: `A structures file needs the columns ${LAYOUTS.structures.required.join(', ')}. Check that this is the right file.`,
    });
  }
  const { layout, header } = found;
  const { required, optional, redundant }: Layout = LAYOUTS[layout];
  const positions = [...required, ...optional, ...redundant].map(
    (column) => [column, columnIndex(header.keys, column)] as const,
  );
  const at = Object.fromEntries(positions.filter(([, index]) => index !== -1));
  const missing = required.filter((column) => at[column] === undefined);
  if (missing.length > 0) {
    throw new MetaferryError({
      code: 'missing-column',
      file: file.name,
      line: header.line,
      message: `the header lacks ${missing.join(' and ')}`,
      hint: `A ${layout} file needs the columns ${required.join(', ')}.`,
    });
  }
  const others = header.names
    .map((name, index) => ({ index, header: respell(name) }))
    .filter((other) => other.header && !Object.values(at).includes(other.index));
  return { file, layout, header, at, others };
}

/** Metadata keys are case-sensitive, so one is respelled only where its prefix shows that someone retyped the header. */
function respell(name: string): string {
  const [, prefix, key] = /^(mm?)\s*:\s*(.+)$/is.exec(name) ?? [];
  if (isMetadata(name) && (!prefix || name === `${prefix}:${key}`)) return name;
  const known = [...KNOWN_METADATA, ...RETIRED_COLUMNS].find((header) => headerKey(header) === headerKey(name));
  if (known || !prefix) return known ?? name;
  return isMetadata(`${prefix}:`) ? `${prefix}:${key}` : foldCase(`${prefix}:${key}`);
}

export function reportUnknownColumns({ file, layout, header, others }: LoadFile, { warn }: Diagnostics): void {
  // A node may have any columns.
  if (layout === 'nodes') return;
  const isKept = layout !== 'relations';
  for (const { header: field, index } of others) {
    if (isKept && (isMetadata(field) || RETIRED_COLUMNS.includes(field))) continue;
    warn({
      code: 'unknown-field',
      file: file.name,
      line: header.line,
      column: index + 1,
      field,
      message: `a ${layout} file has no such column`,
      hint: `Truedat ignores it${isKept ? '; a conversion keeps its values as properties' : ''}.`,
    });
  }
}
