import type { CsvHeader, InputFile } from '@metaferry/core';
import type { Place } from '../lineage/graph.ts';
import type { SqlflowEnd } from '../schema.ts';
import { readRows } from './csv-rows.ts';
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
  const { keys, names } = header;
  for (const field of names.filter((_, index) => !KNOWN_KEYS.has(keys[index]!)))
    intake.warn({
      code: 'unknown-field',
      line: header.line,
      field,
      message: 'this column is unknown, and is left out',
    });

  const positions = new Map(keys.map((key, index) => [key, index]));
  const declared = new Set<string>();
  for await (const rows of readRows(file, header, intake)) {
    for (const { cells, line } of rows) {
      const cell = (key: string) => cells[positions.get(key) ?? -1]?.trim() || undefined;
      const unnamed = SIDES.find((side) => !cell(`${side}table`));
      if (unnamed) {
        const field = names[positions.get(`${unnamed}table`)!];
        intake.invalid({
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
    if (side === 'target' && effectType === 'select' && name!.startsWith('RESULT_OF_')) type = 'select_list';
    // Without ids, all calls of one function look the same, so nothing can be followed through them.
    if (side === 'target' && effectType === 'function' && name === column) type = tableId ? 'function' : 'pseudoTable';
    const id = declare('row', { database: cell(`${side}db`), schema: cell(`${side}schema`), name, tableId }, type);
    // A result set can have two columns of one name, which only their ids tell apart.
    return column ? { id: `${cell(`${side}columnid`) ?? ''} ${column}`, column, parentId: id } : { id };
  };
  const [queryHashId, procedureName] = [cell('queryhashid'), cell('procedurenames')];
  // Without a hash, a routine's statements can be told apart only by the table that they write.
  const tableId = queryHashId ? undefined : ['db', 'schema', 'table'].map((part) => cell(`target${part}`)).join();
  const processId =
    (queryHashId ?? procedureName) && declare('process', { name: 'Query', queryHashId, procedureName, tableId });
  const type = cell('relationtype') ?? 'fdd';
  intake.relationship({ type, effectType, processId, sources: [end('source')], target: end('target') }, line);
}
