// Columns are most of what is staged, so a list of them is stored as one flat JSON array with no keys in it.
// That is a third of the text, and of the time to write and read it.
import type { Column } from '../model/records.ts';

/**
 * `0` stands for unknown, except as a position. Any other number as an id is the code of the one
 * character between the parent's id and the name.
 */
type Slots = [
  name: string,
  id: string | number,
  dataType: string | 0,
  nullable: boolean | 0,
  primaryKey: boolean | 0,
  position: number | '',
  description: string | 0,
  others: Partial<Column> | 0,
];
const SLOT_COUNT = 8;

/** `parent` is the id of what holds the columns; pass the same to `decodeColumns`. */
export function encodeColumns(columns: readonly Column[], parent: string): string {
  const slots: Slots[number][] = [];
  for (const column of columns) {
    const { name, id, dataType = 0, nullable = 0, primaryKey = 0, position = '', description = 0 } = column;
    const isJoined = id?.length === parent.length + 1 + name.length && id.endsWith(name) && id.startsWith(parent);
    slots.push(
      name,
      (isJoined && id.charCodeAt(parent.length)) || (id ?? 0),
      dataType,
      nullable,
      primaryKey,
      position,
      description,
      otherFields(column),
    );
  }
  return JSON.stringify(slots);
}

export function decodeColumns(text: string, parent: string): Column[] {
  const slots = JSON.parse(text) as unknown[];
  let [separator, prefix] = [0, ''];
  const columns: Column[] = [];
  for (let at = 0; at < slots.length; at += SLOT_COUNT) {
    const column: Record<string, unknown> = { name: slots[at] };
    const id = slots[at + 1];
    if (typeof id === 'string') column.id = id;
    else if (id !== 0) {
      if (id !== separator) prefix = parent + String.fromCharCode((separator = id as number));
      column.id = prefix + (slots[at] as string);
    }
    if (slots[at + 2] !== 0) column.dataType = slots[at + 2];
    if (slots[at + 3] !== 0) column.nullable = slots[at + 3];
    if (slots[at + 4] !== 0) column.primaryKey = slots[at + 4];
    if (slots[at + 5] !== '') column.position = slots[at + 5];
    if (slots[at + 6] !== 0) column.description = slots[at + 6];
    columns.push((slots[at + 7] === 0 ? column : Object.assign(column, slots[at + 7])) as Column);
  }
  return columns;
}

function otherFields(column: Column): Partial<Column> | 0 {
  let others: Record<string, unknown> | undefined;
  for (const field in column) {
    switch (field) {
      case 'name':
      case 'id':
      case 'dataType':
      case 'nullable':
      case 'primaryKey':
      case 'position':
      case 'description':
        break;
      default:
        if (column[field as keyof Column] !== undefined) (others ??= {})[field] = column[field as keyof Column];
    }
  }
  return others ?? 0;
}
