// Tables, columns and assets as the entries of a load.
import { type Asset, type Column, type Details, displayName, type Ref, type Table, tableKindOf } from '@metaferry/core';
import { type Kind, KIND_HEADER, kindOf, statedKind, typeWord, usualClass } from '../format/kinds.ts';
import { assetPlace, partsOf, type Place, tablePlace } from '../format/places.ts';
import type { Label } from '../format/schema.ts';
import { asName, asRequired, oneLine } from '../format/text.ts';
import { type Lose, metadataCells, nodeCells, overrule, type TextCell } from './cells.ts';
import { addressOf, groupOf, isLineageOnly, ownText } from './groups.ts';

/** A structure, a lineage node, or both. All its text is fit to load. */
export interface Entry {
  /** The load gives it another if this one is taken. */
  external_id: string;
  name: string;
  type: string;
  /** Absent for what is only a lineage node. */
  group?: string;
  class: string;
  description: string;
  system: string;
  cells: TextCell[];
  /** Set where the source had a node for it, which is then written even if no lineage touches it. */
  node?: { label: Label; name?: string; type?: string; group?: string; cells: TextCell[] };
  /** Set where it stands for something outside the catalog. */
  outside?: Ref;
}

export type Standing = Partial<Pick<Entry, 'group' | 'system' | 'outside'>>;

export const COLUMN_TYPE = typeWord('column');

/** An entry that no record stands behind. */
export const bareEntry = (id: string, name: string, type: string, more: Standing = {}): Entry => ({
  external_id: asRequired(id),
  name: more.group ? asName(name) : asRequired(name),
  type,
  group: more.group,
  class: '',
  description: '',
  system: more.system ? asName(more.system) : '',
  cells: [],
  node: undefined,
  outside: more.outside,
});

function entryOf(item: Details, kind: Kind, base: Entry, lose: Lose): Entry {
  const label = ownText(item, 'label');
  const statedClass = ownText(item, 'class');
  // A node may have no type, and a type of any length.
  if (!base.group) base.type = oneLine(item.nativeType ?? '');
  else if (item.nativeType) base.type = asName(item.nativeType);
  base.class = statedClass === undefined ? usualClass(kind) : statedClass && asName(statedClass);
  base.description = oneLine(item.description ?? '');
  base.cells = metadataCells(item, lose);
  if (label === 'Group' || label === 'Resource') {
    const [name, type, group] = (['nodeName', 'nodeType', 'nodeGroup'] as const).map((key) => ownText(item, key));
    base.node = { label, name, type, group, cells: nodeCells(item) };
  }
  return base;
}

/** `above` is the place that the entry's ancestors will give it. */
export function recordEntry(record: Table | Asset, above: Place, lose: Lose): Entry {
  const isTable = record.type === 'table';
  const kind = record.kind ?? tableKindOf(record.nativeType ?? '');
  const [id, name] = isTable ? [record.id ?? displayName(record.name), record.name.table] : [record.id, record.name];
  const group = groupOf(record);
  const base = bareEntry(id, name, typeWord(kind), { group, system: addressOf(record).instance });
  const entry = entryOf(record, kind, base, lose);
  if (group) {
    stateKind(entry, record, kind, lose);
    if (!ownText(record, 'setApart')) statePlace({ ...entry, group }, record, kind, above, lose);
  }
  return entry;
}

/** Adds the kind as metadata where the type and class would be read as another. */
function stateKind(entry: Entry, record: Table | Asset, kind: Kind, lose: Lose): void {
  const stated = statedKind(entry);
  let read = stated ?? kindOf(entry);
  if (!stated && read === 'other' && record.type === 'table' && record.columns) read = tableKindOf(entry.type);
  // These two depend on the structures around them, which stay as they were only in what came from Truedat.
  const isOpen = !stated && (read === 'other' || read === 'field') && !ownText(record, 'group');
  if (read !== kind || isOpen) overrule(entry.cells, KIND_HEADER, kind, lose);
}

/** Adds the database and schema as metadata where they would be read as others. */
function statePlace(entry: Entry & { group: string }, record: Table | Asset, kind: Kind, above: Place, lose: Lose) {
  const isTable = record.type === 'table';
  const readPlace = () => (isTable ? tablePlace : assetPlace)(entry, above);
  const address = addressOf(record);
  const wanted = (part: keyof Place) => address[part] && asName(address[part]);
  for (const part of partsOf(kind)) {
    const name = wanted(part);
    if (name && readPlace()[part] !== name) overrule(entry.cells, `m:${part}`, name, lose);
  }
  if (isTable && partsOf(kind).some((part) => readPlace()[part] !== wanted(part))) {
    lose({ field: 'name', fate: 'approximated', why: 'its parent, id or metadata gives it a database or schema' });
  }
}

/** `name` is the column's as it is to be loaded, and `parent` the entry of its table or of the column around it. */
export function columnEntry(
  column: Column,
  name: string,
  table: Table,
  tableEntry: Entry,
  parent: string,
  lose: Lose,
): Entry {
  const stated = ownText(column, 'group');
  const group = isLineageOnly(column, table) ? undefined : tableEntry.group && asName(stated || tableEntry.group);
  const system = ownText(column, 'system') ?? tableEntry.system;
  const base = bareEntry(column.id ?? `${parent}/${column.name}`, name, COLUMN_TYPE, { group, system });
  return entryOf(column, 'field', base, lose);
}
