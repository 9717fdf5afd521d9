// An item's fields and properties as the metadata cells of its row.
import { type Details, type Edge, headerKey, type Json, type Loss } from '@metaferry/core';
import { dataTypeClass, isFieldRole } from '../format/data-types.ts';
import { LAYOUTS } from '../format/layouts.ts';
import {
  asText,
  clash,
  CLASS_HEADER,
  EDGE_FIELDS,
  headerOfProperty,
  METADATA_FIELDS,
  NODE_COLUMN,
  OWN,
  propertyKey,
} from '../format/metadata.ts';
import { oneLine } from '../format/text.ts';

export type TextCell = [header: string, text: string];

/** Reports a loss of the item at hand. */
export type Lose = (loss: Omit<Loss, 'kind'>) => void;

const OWN_KEYS = new Set<string>(Object.values(OWN));
const HEADERS_BY_FIELD = new Map<string, string>(
  METADATA_FIELDS.entries().map(([header, { field }]) => [field, header]),
);
const STANDARD_KEYS = new Set([...LAYOUTS.structures.required, ...LAYOUTS.structures.optional].map(headerKey));

export const isOwnProperty = (key: string): boolean => OWN_KEYS.has(key) || key.startsWith(NODE_COLUMN);

export const isAbsent = (value: Json): boolean => value === null || value === '';

/** Undefined for a key that would not be read back from a header. */
export function headerFor(key: string): string | undefined {
  const header = headerOfProperty(key);
  const isUsable = header && header === oneLine(header).trim() && !/^mm?:(?:\s|$)/.test(header);
  return isUsable && !STANDARD_KEYS.has(headerKey(header)) ? header : undefined;
}

/** Fills a cell, unless another value is there or in its way. Says whether the value is now there. */
function fill(cells: TextCell[], header: string, value: Json, clashes = clash): boolean {
  const text = oneLine(asText(value));
  const other = cells.find(([filled]) => clashes(filled, header));
  if (!other) cells.push([header, text]);
  return !other || (other[0] === header && other[1] === text);
}

const displaced = (key: string): Parameters<Lose>[0] => ({
  field: `properties.${key}`,
  fate: 'dropped',
  why: 'another value takes its metadata key, or a key that nests with it',
});

/** Fills a cell in place of the properties in its way. */
export function overrule(cells: TextCell[], header: string, text: string, lose: Lose): void {
  for (const cell of cells.filter(([filled]) => clash(filled, header))) {
    cells.splice(cells.indexOf(cell), 1);
    lose(displaced(propertyKey(cell[0])));
  }
  cells.push([header, text]);
}

function fillProperties(cells: TextCell[], { properties }: Pick<Details, 'properties'>, lose: Lose, clashes = clash) {
  if (!properties) return;
  // Sorted, so that `a` wins over `a.b` wherever it stands.
  for (const key of Object.keys(properties).sort()) {
    const [header, value] = [headerFor(key), properties[key]!];
    if (header && !isAbsent(value) && !fill(cells, header, value, clashes)) lose(displaced(key));
  }
}

export function metadataCells(item: Details & { dataType?: string }, lose: Lose): TextCell[] {
  const cells: TextCell[] = [];
  const { dataType, properties = {} } = item;
  const typeClass = dataType && dataTypeClass(dataType);
  const typeIsElsewhere =
    isFieldRole(properties.type) && dataType === (properties.data_type ?? properties.data_type_class ?? typeClass);
  for (const field in item) {
    const header = HEADERS_BY_FIELD.get(field);
    if (!header) continue;
    const value = (item as Record<string, Json | undefined>)[field];
    if (value === undefined || value === '' || (Array.isArray(value) && value.length === 0)) continue;
    if (field !== 'dataType' || !typeIsElsewhere) cells.push([header, oneLine(asText(value))]);
  }
  fillProperties(cells, item, lose);
  if (typeClass) fill(cells, CLASS_HEADER, typeClass);
  return cells;
}

/** The metadata of a rel is flat, so dots are harmless there. */
export function edgeCells(edge: Edge, lose: Lose): TextCell[] {
  const cells: TextCell[] = [];
  if (edge.kind === 'indirect') cells.push([EDGE_FIELDS.kind, edge.kind]);
  for (const field of ['name', 'expression'] as const) {
    if (edge[field]) cells.push([EDGE_FIELDS[field], oneLine(edge[field])]);
  }
  fillProperties(cells, edge, lose, (a, b) => a === b);
  return cells;
}

export const nodeCells = ({ properties = {} }: Details): TextCell[] =>
  Object.keys(properties)
    .filter((key) => key.startsWith(NODE_COLUMN))
    .map((key) => [oneLine(key.slice(NODE_COLUMN.length)), oneLine(asText(properties[key]!))]);
