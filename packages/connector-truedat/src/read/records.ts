// One structure, relation or dependency as a record of the model.
import {
  type Asset,
  type AssetKind,
  type Column,
  type Details,
  type Edge,
  type Json,
  type Ref,
  setProperty,
  type Table,
  type TableKind,
  type TableName,
} from '@metaferry/core';
import { dataTypeClass } from '../format/data-types.ts';
import { type Kind, KIND_HEADER, kindOf, usualClass } from '../format/kinds.ts';
import {
  asText,
  CLASS_HEADER,
  EDGE_FIELDS,
  type Holder,
  metadataField,
  NODE_COLUMN,
  OWN,
  propertyKey,
} from '../format/metadata.ts';
import { assetPlace, partsOf, type Place } from '../format/places.ts';
import { type Cell, PARENT_OF, type Relation, type Structure } from '../format/schema.ts';

type HasProperties = Pick<Details, 'properties'>;

const keep = (item: HasProperties, key: string, value: Json) => setProperty((item.properties ??= {}), key, value);

/** `table` is given where the column's own is known; what the column shares with it is not repeated. */
export function toColumn(structure: Structure, table?: Pick<Structure, 'group' | 'system'>): Column {
  const column: Column = { name: structure.name, id: structure.external_id };
  const typeClass = addDetails(column, structure, 'column', 'field');
  const dataType = column.dataType ?? column.properties?.data_type ?? typeClass;
  if (typeof dataType === 'string') column.dataType = dataType;
  if (typeClass !== undefined && typeClass !== dataTypeClass(column.dataType ?? '')) {
    keep(column, propertyKey(CLASS_HEADER), typeClass);
  }
  if (structure.group && structure.group !== table?.group) keep(column, OWN.group, structure.group);
  if (structure.system && structure.system !== table?.system) keep(column, OWN.system, structure.system);
  return column;
}

export function toTable(structure: Structure, kind: TableKind, name: TableName): Table {
  return addStanding({ type: 'table', name, kind, id: structure.external_id }, structure, kind);
}

export function toAsset(structure: Structure, kind: AssetKind, above: Place): Asset {
  const asset: Asset = { type: 'asset', kind, name: structure.name, id: structure.external_id };
  if (structure.system) asset.instance = structure.system;
  const place = assetPlace(structure, above);
  for (const part of partsOf(kind)) if (place[part]) asset[part] = place[part];
  return addStanding(asset, structure, kind);
}

function addStanding<Item extends Table | Asset>(item: Item, structure: Structure, kind: Kind): Item {
  if (structure.parents?.[0]) item.parent = { ref: 'id', id: structure.parents[0] };
  if (structure.group) keep(item, OWN.group, structure.group);
  addDetails(item, structure, item.type, kind);
  return item;
}

/** Returns a column's data type class, which is kept only if it does not follow from the data type. */
function addDetails(item: Details, structure: Structure, holder: Holder, kind: Kind): Json | undefined {
  if (structure.type) item.nativeType = structure.type;
  if (structure.description) item.description = structure.description;
  if (structure.lineageOnly) keep(item, OWN.lineageOnly, true);
  else if (structure.class !== usualClass(kind)) keep(item, OWN.class, structure.class);
  if (structure.node) addNode(item, structure);

  let typeClass: Json | undefined;
  for (const [header, value] of structure.cells) {
    if (header === CLASS_HEADER && holder === 'column') {
      typeClass = value;
      continue;
    }
    // The sink states the kind again wherever the type and class would give another.
    if (header === KIND_HEADER && value === kind && kind !== kindOf(structure)) continue;
    const known = metadataField(header, holder);
    const read = known?.read(asText(value));
    if (read !== undefined) (item as Record<string, unknown>)[known!.field] = read;
    else keep(item, propertyKey(header), value);
  }
  return typeClass;
}

function addNode(item: HasProperties, { node, name, type, parents }: Structure): void {
  const { label, group = '', cells, ...shown } = node!;
  keep(item, OWN.label, label);
  if (shown.name && shown.name !== name) keep(item, OWN.nodeName, shown.name);
  if (shown.type && shown.type !== type) keep(item, OWN.nodeType, shown.type);
  if (group !== (parents?.[0] ?? '')) keep(item, OWN.nodeGroup, group);
  for (const [header, value] of cells) keep(item, NODE_COLUMN + header, value);
}

export function relationEdge({ parent_external_id: parent, child_external_id: child, type }: Relation): Edge {
  const relation: Edge = {
    type: 'edge',
    kind: 'relation',
    from: { ref: 'id', id: parent },
    to: { ref: 'id', id: child },
    name: type || PARENT_OF,
  };
  if (type) keep(relation, OWN.registered, true);
  return relation;
}

/** The edges from the parents after the first, which is the structure's own. */
export const otherParents = ({ parents = [], external_id }: Structure): Edge[] =>
  parents
    .slice(1)
    .map((parent) => relationEdge({ parent_external_id: parent, child_external_id: external_id, type: '' }));

export function lineageEdge(from: Ref, to: Ref, cells: readonly Cell[]): Edge {
  const lineage: Edge = { type: 'edge', kind: 'direct', from, to };
  for (const [header, value] of cells) {
    if (header === EDGE_FIELDS.kind && value === 'indirect') lineage.kind = value;
    else if (header === EDGE_FIELDS.name) lineage.name = asText(value);
    else if (header === EDGE_FIELDS.expression) lineage.expression = asText(value);
    else keep(lineage, propertyKey(header), value);
  }
  return lineage;
}
