// What SQLFlow's type words and reserved names mean for lineage.
import type { SqlflowFlow, SqlflowObject } from '../schema.ts';

/**
 * - `table`: a table or view, where a walk stops.
 * - `endpoint`: a path, stage, stream or data source, where a walk stops too.
 * - `passage`: a result set, function call or variable, which a walk goes through.
 * - `dead-end`: literals and sequences. `orphans`: columns whose table SQLFlow could not tell.
 */
export type Role = 'table' | 'endpoint' | 'passage' | 'dead-end' | 'orphans' | 'process' | 'routine';

export const isPhysical = (role: Role | undefined): boolean => role === 'table' || role === 'endpoint';

/** `comparison`: two columns of a join condition, between which nothing flows. */
export type LinkKind = 'direct' | 'indirect' | 'key' | 'comparison';

const lookup = <Value extends string>(words: Record<Value, string>) =>
  new Map(
    Object.entries<string>(words).flatMap(([value, list]) => list.split(' ').map((word) => [word, value as Value])),
  );

/** New kinds of result set keep appearing, so whatever is not listed is a passage. */
const ROLES = lookup({
  table: 'table view materializedview externaltable temptable dblinktable synonym',
  endpoint: 'path stage stream datasource',
  'dead-end': 'constanttable sequence database schema',
  orphans: 'pseudotable',
  process: 'process',
  routine: 'procedure trigger package oraclepackage',
});
const LINK_KINDS = lookup({
  direct: 'fdd direct dataflow',
  indirect: 'fdr frd fddi indirect impact dataflow_recordset',
  key: 'er',
  comparison: 'join',
});
/** Among tables, only these types are taken for result sets. */
const PASSING_TYPES = /select|insert|update|merge|cte|function|variable|pivot|array|struct|output|alias|case/i;
/** Tables that exist only within one statement. */
const PASSING_SUBTYPES = /^(?:function|unnest|values_?table|lateral_?view)$/i;

const plain = (word: string) => word.toLowerCase().replaceAll(/[\s_-]/g, '');
export const singular = (group: string): string => group.replace(/(?<=process)es$|(?<!s)s$/, '');

export function roleOf({ type, subType, arguments: parameters }: SqlflowObject, group: string): Role {
  if (group === 'others' || group === 'resultset') return (type && ROLES.get(plain(type))) || 'passage';
  const word = plain(singular(group));
  const byGroup = word === 'function' ? 'routine' : ROLES.get(word);
  // The type of these is a kind of statement: `sstinsert`, `createfunction`.
  if (byGroup === 'process' || byGroup === 'routine') return byGroup;
  if (subType && PASSING_SUBTYPES.test(subType)) return 'passage';
  if (type === 'function' && parameters) return 'routine';
  if (!type) return byGroup ?? (group === 'row' || group === 'dbobjs' ? 'table' : 'passage');
  return ROLES.get(plain(type)) ?? (PASSING_TYPES.test(type) ? undefined : byGroup) ?? 'passage';
}

export function linkKindOf({ type, effectType }: SqlflowFlow): LinkKind | undefined {
  return effectType === 'foreign_key' ? 'key' : (LINK_KINDS.get(type) ?? LINK_KINDS.get(type.toLowerCase()));
}

/** Names that SQLFlow makes up. Each has a hyphen or a space, so no unquoted table has one. */
export const GENERATED_NAME =
  /^(?:(?:RS|FUNCTION|(?:RESULT_OF_|CTE-).+)-\d+|RESULT_OF_SELECT-QUERY.*|(?:INSERT-SELECT|UPDATE-(?:SET|SELECT)|MERGE-(?:INSERT|UPDATE|WHEN)|(?:UN)?PIVOT-TABLE)(?:-\d+)?|(?:.+\.)?QUERY (?:INSERT|CREATE|UPDATE|DELETE|MERGE|ALTER|SELECT)\b.*)$/i;
export const CONSTANTS_NAME = /^SQL_CONSTANTS(?:-\d+)?$/i;
export const ORPHANS_NAME = /^(?:pseudo_table_include_orphan_column|unknown)$/i;
export const PATH_NAME = /^'?(?:[a-z][a-z\d+.-]*:\/\/|\/)/i;

export const isStar = (column: string | undefined): boolean => column === '*' || Boolean(column?.endsWith('.*'));
/** The row count of a table, or the address of a file that a `*` was expanded to. */
export const isSystemColumn = (column: string): boolean => /^(?:(?:relation|pseudo)rows$|uri=)/i.test(column);
