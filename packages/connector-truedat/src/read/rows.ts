// A row of each CSV file as a part of a load. Each parser reports a row that breaks its schema, and returns nothing.
import { type Diagnostics, headerKey, invalidRecord, parseBoolean, type Skipped } from '@metaferry/core';
import * as z from 'zod';
import { HIDDEN_HEADER } from '../format/layouts.ts';
import {
  type Cell,
  fieldSchema,
  type LineageNode,
  nodeSchema,
  type Rel,
  type Relation,
  relationSchema,
  relSchema,
  type Structure,
  structureSchema,
} from '../format/schema.ts';
import type { LoadFile } from './load-file.ts';

export type RowParser<Part> = (row: readonly string[], line: number) => Part | undefined;
type Invalid = Diagnostics['invalid'];

const cell = (row: readonly string[], index: number | undefined) => (index === undefined ? '' : row[index]!);

function cellsOf(row: readonly string[], others: LoadFile['others']): Cell[] {
  const cells: Cell[] = [];
  for (const { index, header } of others) if (row[index]) cells.push([header, row[index]]);
  return cells;
}

function checker<Schema extends z.ZodType>(
  schema: Schema,
  { file, at }: Pick<LoadFile, 'file' | 'at'>,
  invalid: Invalid,
) {
  const compiled = z.compile(schema);
  return (value: unknown, line: number, describe: () => Skipped): value is z.output<Schema> => {
    if (z.validate(compiled, value)) return true;
    const { id, ...known } = describe();
    const finding = invalidRecord(schema.safeParse(value).error!, { file: file.name, line, ...(id && { id }) });
    invalid({ ...finding, ...known, column: at[finding.field as keyof typeof at]! + 1 });
    return false;
  };
}

export function structureParser(source: LoadFile<'structures'>, invalid: Invalid): RowParser<Structure> {
  const { at, others, file } = source;
  const isValid = checker(structureSchema, source, invalid);
  return (row, line) => {
    const structure: Structure = {
      external_id: cell(row, at.external_id),
      name: cell(row, at.name),
      group: cell(row, at.group),
      type: cell(row, at.type),
      class: cell(row, at.class),
      description: cell(row, at.description),
      system: cell(row, at.system),
      cells: cellsOf(row, others),
      file: file.name,
      line,
      parents: undefined,
      node: undefined,
    };
    // What a structure holds takes its database and schema from it.
    const id = structure.external_id;
    return isValid(structure, line, () => ({ id, within: id.trim() ? id : undefined })) ? structure : undefined;
  };
}

export function fieldParser(source: LoadFile<'fields'>, invalid: Invalid): RowParser<Structure> {
  const { at, file } = source;
  const isValid = checker(fieldSchema, source, invalid);
  const own = (['type', 'nullable', 'precision'] as const).flatMap((column) =>
    at[column] === undefined ? [] : { index: at[column], header: `m:${column}` },
  );
  return (row, line) => {
    const [parent, name] = [cell(row, at.external_id), cell(row, at.field_name)];
    const id = cell(row, at.field_external_id) || `${parent}/${name}`;
    if (!isValid({ external_id: parent, field_name: name, type: cell(row, at.type) }, line, () => ({ id })))
      return undefined;
    return {
      external_id: id,
      name,
      group: '',
      type: '',
      class: 'field',
      description: cell(row, at.description),
      system: '',
      // The file's own columns overwrite metadata of the same name.
      cells: [...new Map([...cellsOf(row, source.others), ...cellsOf(row, own)])],
      file: file.name,
      line,
      parents: [parent],
    };
  };
}

/** The documentation calls the third column `type`, and the server `relation_type_name`; both are read. */
export function relationParser(source: LoadFile<'relations'>, invalid: Invalid): RowParser<Relation> {
  const { at, file } = source;
  const isValid = checker(relationSchema, source, invalid);
  return (row, line) => {
    const relation = {
      parent_external_id: cell(row, at.parent_external_id),
      child_external_id: cell(row, at.child_external_id),
      type: (cell(row, at.relation_type_name) || cell(row, at.type)).trim(),
      file: file.name,
      line,
    };
    return isValid(relation, line, () => skippedRelation(relation)) ? relation : undefined;
  };
}

/** A default relation says where its child lies; any other is an edge. */
const skippedRelation = ({ type, child_external_id: child, parent_external_id: parent }: Relation): Skipped =>
  type && type !== 'default' ? { recordType: 'edge' } : { within: [child, parent].find((id) => id.trim()) };

/** The one of `words` that the text is, but for case and spaces. */
const spelled = (text: string, words: readonly string[]) =>
  words.includes(text) ? text : (words.find((word) => headerKey(word) === headerKey(text)) ?? text);

export function nodeParser(source: LoadFile<'nodes'>, invalid: Invalid): RowParser<LineageNode> {
  const { at, file } = source;
  const isValid = checker(nodeSchema, source, invalid);
  const others = source.others.map(({ index, header }) => ({ index, header: spelled(header, [HIDDEN_HEADER]) }));
  return (row, line) => {
    const id = cell(row, at[':ID']);
    const node = { ':ID': id, ':LABEL': spelled(cell(row, at[':LABEL']), nodeSchema.shape[':LABEL'].options) };
    if (!isValid(node, line, () => ({ id }))) return undefined;
    const cells = cellsOf(row, others)
      .map(([header, text]): Cell => [
        header,
        header.endsWith(':boolean') ? parseBoolean(text as string) === true : text,
      ])
      .filter(([header, value]) => header !== HIDDEN_HEADER || value);
    const [name, type, instance] = [cell(row, at.name), cell(row, at.type), cell(row, at.instance)];
    return { id, label: node[':LABEL'], name, type, instance, cells, file: file.name, line };
  };
}

export function relParser(source: LoadFile<'rels'>, invalid: Invalid): RowParser<Rel> {
  const { at, others, file } = source;
  const isValid = checker(relSchema, source, invalid);
  return (row, line) => {
    const [start, end] = [cell(row, at[':START_ID']), cell(row, at[':END_ID'])];
    const type = spelled(cell(row, at[':TYPE']), relSchema.shape[':TYPE'].options);
    const rel = { ':START_ID': start, ':END_ID': end, ':TYPE': type };
    if (!isValid(rel, line, () => (type === 'DEPENDS' ? { recordType: 'edge' } : {}))) return undefined;
    return { start, end, type: rel[':TYPE'], cells: cellsOf(row, others), file: file.name, line };
  };
}
