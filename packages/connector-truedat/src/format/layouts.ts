// The five CSV files that Truedat loads, and how each is told from the others.
import { type CsvHeader, findCsvHeader, headerKey } from '@metaferry/core';

export interface Layout {
  delimiter: string;
  required: readonly string[];
  optional: readonly string[];
  /** Columns that only repeat what another file says. */
  redundant: readonly string[];
  /** The columns that make a header this layout's. */
  marks: readonly (readonly string[])[];
}

export const LAYOUTS = {
  fields: {
    delimiter: ';',
    required: ['external_id', 'field_name', 'type'],
    optional: ['description', 'nullable', 'precision', 'field_external_id'],
    redundant: ['name', 'group', 'system'],
    marks: [['external_id', 'field_name']],
  },
  relations: {
    delimiter: ';',
    required: ['parent_external_id', 'child_external_id'],
    optional: ['relation_type_name', 'type'],
    redundant: ['parent_name', 'child_name', 'parent_group', 'child_group', 'system'],
    marks: [['parent_external_id', 'child_external_id']],
  },
  nodes: {
    delimiter: ',',
    required: [':ID', ':LABEL'],
    optional: ['name', 'type', 'instance'],
    redundant: [],
    marks: [[':ID', ':LABEL']],
  },
  rels: {
    delimiter: ',',
    required: [':START_ID', ':END_ID', ':TYPE'],
    optional: [],
    redundant: [],
    marks: [[':START_ID', ':END_ID']],
  },
  structures: {
    delimiter: ';',
    required: ['group', 'name', 'external_id', 'type'],
    optional: ['description', 'class', 'system'],
    redundant: [],
    marks: [
      ['external_id', 'name', 'group'],
      ['external_id', 'name', 'type'],
    ],
  },
} as const satisfies Record<string, Layout>;

export type LayoutName = keyof typeof LAYOUTS;
export type ColumnOf<Name extends LayoutName> = (typeof LAYOUTS)[Name]['required' | 'optional'][number];

/** Columns of older versions, which the server now ignores. */
export const RETIRED_COLUMNS: readonly string[] = ['ou', 'domain_external_id', 'version'];

export const HIDDEN_HEADER = 'select_hidden:boolean';

/** Marks a node for something outside the catalog, and holds the reference to it as JSON. */
export const OUTSIDE_HEADER = 'metaferry_outside';

export const FILE_NAMES = {
  structures: 'structures.csv',
  relations: 'relations.csv',
  nodes: 'nodes.csv',
  rels: 'rels.csv',
} as const;

/** Where a column is among `headerKey`s, or -1. A lineage header such as `external_id:ID` is known by its ending. */
export function columnIndex(keys: readonly string[], column: string): number {
  const wanted = headerKey(column);
  if (!wanted.startsWith(':')) return keys.indexOf(wanted);
  return keys.findIndex((key) => key.endsWith(wanted) && !/^mm?:/.test(key));
}

const layoutOf = (keys: readonly string[]) =>
  (Object.keys(LAYOUTS) as LayoutName[]).find((name) =>
    LAYOUTS[name].marks.some((mark) => mark.every((column) => columnIndex(keys, column) !== -1)),
  );

export function findLayout(head: string): { layout: LayoutName; header: CsvHeader } | undefined {
  const header = findCsvHeader(head, (keys) => layoutOf(keys) !== undefined);
  return header && { layout: layoutOf(header.keys)!, header };
}

/** The body of a JSON load. */
export const isJsonLoad = (head: string): boolean =>
  /^\s*\{/.test(head) && /"data_structure(?:s|_relations)"\s*:\s*\[/.test(head);
