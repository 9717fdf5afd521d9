export const TABLE_KINDS = ['table', 'view', 'materialized-view', 'external-table'] as const;
export type TableKind = (typeof TABLE_KINDS)[number];

export const ASSET_KINDS = [
  'database',
  'schema',
  'dashboard',
  'chart',
  'report',
  'folder',
  'file',
  'dataset',
  'field',
  'routine',
  'job',
  'other',
] as const;
export type AssetKind = (typeof ASSET_KINDS)[number];

/** The kind that a source's own word for a table means: `MATERIALIZED VIEW`, `external_table`, `BASE TABLE`. */
export function tableKindOf(word: string): TableKind {
  if (/materiali[sz]ed|^m(at)?_?view$/i.test(word)) return 'materialized-view';
  if (/view/i.test(word)) return 'view';
  return /external|foreign/i.test(word) ? 'external-table' : 'table';
}
