import { type CsvHeader, type Diagnostic, type InputFile, readCsv } from '@metaferry/core';
import type { Place } from '../lineage/graph.ts';
import type { SqlflowEnd } from '../schema.ts';
import type { Intake } from './intake.ts';

const SIDES = ['source', 'target'] as const;
const KNOWN_KEYS = new Set([
  ...SIDES.flatMap((side) => ['db', 'schema', 'table', 'tableid', 'column', 'columnid'].map((part) => side + part)),
  'relationtype',
  'effecttype',
  'procedurenames',
  'queryhashid',
]);
const NOWHERE: Place = {};

/** Each row is a relationship with one source; its tables are declared as they are met. */
export async function readCsvExport(file: InputFile, header: CsvHeader, intake: Intake): Promise<void> {
  const { keys, names, delimiter } = header;
  for (const field of names.filter((_, index) => !KNOWN_KEYS.has(keys[index]!)))
    intake.warn({
      code: 'unknown-field',
      line: header.line,
      field,
      message: 'this column is unknown, and is left out',
    });

  // Captured output of the command-line tool can end in free text.
  let logLine = Infinity;
  const invalid = (diagnostic: Diagnostic) => {
    if (diagnostic.line! < logLine) intake.invalid(diagnostic);
  };
  const takeAsLog = (cells: string[], line: number) => {
    const text = cells.join(delimiter).replace(/[,;|\s]+$/, '');
    if (line < logLine && /^error log:/i.test(text)) logLine = line;
    if (line >= logLine) intake.problem({ errorMessage: text.replace(/^error log:/i, '') });
    return line >= logLine;
  };
  const onRagged = (cells: string[], line: number) => {
    if (takeAsLog(cells, line)) return undefined;
    const rejoined = rejoinCalls(cells, delimiter);
    if (rejoined.length === names.length) return rejoined;
    const message = `the row has ${cells.length} cells, but the header has ${names.length}`;
    const hint = 'SQLFlow does not quote names: export with a delimiter that no name holds, or as JSON.';
    invalid({ code: 'ragged-row', line, message, hint });
    return undefined;
  };

  const positions = new Map(keys.map((key, index) => [key, index]));
  const declared = new Set<string>();
  for await (const { rows, lines } of readCsv(file, header, { invalid }, { onRagged })) {
    for (const [index, row] of rows.entries()) {
      const line = lines[index]!;
      if (takeAsLog(row, line)) continue;
      const cell = (key: string) => row[positions.get(key) ?? -1]?.trim() || undefined;
      const unnamed = SIDES.find((side) => !cell(`${side}table`));
      if (unnamed) {
        const field = names[positions.get(`${unnamed}table`)!];
        invalid({
          code: 'invalid-record',
          line,
          field,
          message: 'is empty',
          hint: 'Name the table, or remove the row.',
        });
      } else takeRow(cell, declared, intake, line);
    }
  }
}

function takeRow(cell: (key: string) => string | undefined, declared: Set<string>, intake: Intake, line: number): void {
  const effectType = cell('effecttype')?.toLowerCase();
  /** An object's id is its fields as JSON, which also frees them from the chunk of input that they were cut from. */
  const declare = (group: string, fields: Record<string, string | undefined>, type?: string) => {
    const id = JSON.stringify(fields);
    if (type || !declared.has(id)) {
      declared.add(id);
      const { tableId: _, ...object } = JSON.parse(id) as typeof fields;
      intake.object({ id, ...object, ...(type && { type }) }, group, NOWHERE, line);
    }
    return id;
  };
  const end = (side: (typeof SIDES)[number]): SqlflowEnd => {
    const [name, tableId, column] = ['table', 'tableid', 'column'].map((part) => cell(side + part));
    let type: string | undefined;
    if (side === 'target' && effectType === 'create_view') type = 'view';
    // Without ids, all calls of one function look the same, so nothing can be followed through them.
    if (side === 'target' && effectType === 'function' && name === column) type = tableId ? 'function' : 'pseudoTable';
    const id = declare('row', { database: cell(`${side}db`), schema: cell(`${side}schema`), name, tableId }, type);
    return column ? { id: column, column, parentId: id } : { id };
  };
  const queryHashId = cell('queryhashid');
  const processId =
    queryHashId && declare('process', { name: 'Query', queryHashId, procedureName: cell('procedurenames') });
  const type = cell('relationtype') ?? 'fdd';
  intake.relationship({ type, effectType, processId, sources: [end('source')], target: end('target') }, line);
}

/** An unaliased expression is its column's name, and its commas are not quoted: `NVL(a,0)`. */
function rejoinCalls(cells: readonly string[], delimiter: string): string[] {
  const joined: string[] = [];
  let depth = 0;
  for (const cell of cells) {
    joined.push(depth > 0 ? joined.pop()! + delimiter + cell : cell);
    depth += cell.split('(').length - cell.split(')').length;
  }
  return joined;
}
