// Truedat's `type` is free text, and `class` is often empty, so a structure's kind is read from both.
import { ASSET_KINDS, type AssetKind, foldCase, TABLE_KINDS, type TableKind, tableKindOf } from '@metaferry/core';
import type { Structure } from './schema.ts';

/** `field` may turn out to be a column, and `other` becomes a table if it has fields. */
export type Kind = TableKind | AssetKind;

/** States the kind where the type would be read as another. */
export const KIND_HEADER = 'm:metaferry_kind';

const WORDS: Record<Exclude<AssetKind, 'other'>, string[]> = {
  database: ['database', 'catalog'],
  schema: ['schema'],
  dashboard: ['dashboard'],
  chart: ['chart', 'page', 'tile', 'visual', 'visualization'],
  report: ['report', 'document', 'dossier', 'workbook'],
  folder: ['folder', 'directory', 'bucket', 'workspace'],
  file: ['file'],
  dataset: ['dataset'],
  field: ['field', 'column'],
  routine: ['routine', 'procedure', 'function'],
  job: ['job', 'pipeline', 'workflow'],
};
const KIND_BY_WORD = new Map(
  Object.entries(WORDS).flatMap(([kind, words]) => words.map((word) => [word, kind as AssetKind] as const)),
);

export const isTableKind = (kind: Kind): kind is TableKind => (TABLE_KINDS as readonly string[]).includes(kind);

/** Goes by the last word of the type: `USER_TABLE` is a table, and `Table Function` a routine. */
export function kindOf(structure: Pick<Structure, 'type' | 'class'>): Kind {
  if (structure.class === 'field') return 'field';
  const stated = foldCase(structure.class.trim());
  if (stated === 'field') return 'field';
  const words = foldCase(structure.type.replaceAll(/(?<=[a-z])(?=[A-Z])/g, ' ')).match(/[a-z]+/g) ?? [];
  const last = words.at(-1) ?? '';
  const kind = KIND_BY_WORD.get(words.join('')) ?? KIND_BY_WORD.get(last);
  if (kind && !(stated === 'table' && (kind === 'dataset' || kind === 'field'))) return kind;
  return stated === 'table' || last === 'table' || last === 'view' ? tableKindOf(structure.type) : 'other';
}

export function statedKind({ cells }: Pick<Structure, 'cells'>): Kind | undefined {
  for (const [header, value] of cells) {
    if (header === KIND_HEADER) return [...TABLE_KINDS, ...ASSET_KINDS].find((kind) => kind === value);
  }
  return undefined;
}

/** `materialized-view` gives `Materialized View`. */
export const typeWord = (kind: Kind | 'column'): string =>
  kind.replace('-', ' ').replaceAll(/\b[a-z]/g, (letter) => letter.toUpperCase());

export function usualClass(kind: Kind): string {
  if (isTableKind(kind)) return 'table';
  return kind === 'field' ? 'field' : '';
}

/** The type that the server gives to a row of the fields file. */
export function fieldType({ cells }: Pick<Structure, 'cells'>, parentType: string): string {
  const stated = cells.find(([header]) => header === 'm:type')?.[1];
  if (stated === 'Attribute' || stated === 'Metric') return stated;
  return /tabl|view/i.test(parentType) ? 'Column' : 'Field';
}
