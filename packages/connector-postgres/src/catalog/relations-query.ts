import { inScope, type Privilege, privileges, type Scope } from './queries.ts';

/** What only some columns have. */
export interface ColumnExtras {
  default?: string;
  generated?: 's' | 'v';
  identity?: 'a' | 'd';
  collation?: string;
  /** It comes from a parent table, and is not declared by this one. */
  inherited?: true;
  options?: string;
  privileges?: Privilege[];
}

/** Parallel lists, which cost the server much less than an object for each column. */
export interface ColumnLists {
  numbers: number[];
  names: string[];
  quotedNames: string[];
  types: string[];
  notNull: boolean[];
  extras: (ColumnExtras | null)[];
}

export interface Constraint {
  name: string;
  quotedName: string;
  type: 'p' | 'u' | 'f' | 'c' | 'x';
  definition: string;
  isLocal: boolean;
  columnNumbers: number[] | null;
  /** By name, since a partition may number its columns differently. */
  foreignKey: { columns: string[]; schema: string; table: string; targetColumns: string[] } | null;
}

export interface Sequence {
  qualified: string;
  /** The number of the column that it fills. */
  column: number;
  relation: 'identity' | 'owned' | 'shared';
  type: string;
  options: string;
}

/** A table, view or partition. The rows of a partitioned table come together, each parent before its partitions. */
export interface RelationRow {
  schema: string;
  name: string;
  qualified: string;
  kind: 'r' | 'p' | 'v' | 'm' | 'f';
  isPartition: boolean;
  unlogged: boolean;
  owner: string;
  /** By column number; 0 is the relation's own. */
  comments: Record<number, string> | null;
  columns: ColumnLists | null;
  constraints: Constraint[] | null;
  indexes: string[] | null;
  sequences: Sequence[] | null;
  /** Qualified: the tables that it inherits from, or the one that it is a partition of. */
  parents: string[] | null;
  partitionKey: string | null;
  partitionColumns: string[] | null;
  partitionBound: string | null;
  storageOptions: string | null;
  foreignServer: string | null;
  foreignOptions: string | null;
  query: string | null;
  /** The partitions that a view reads directly. */
  readPartitions: { qualified: string; quotedName: string; root: string }[] | null;
  privileges: Privilege[] | null;
  /** Negative until the table is first analysed. */
  rowEstimate: number;
  scans: number;
  lastScan: Date | null;
}

const optionList = (options: string, separator: string) => `
  CASE WHEN ${options} IS NOT NULL THEN (
    SELECT string_agg(format('%I${separator}%L', option_name, option_value), ', ')
    FROM pg_options_to_table(${options})) END`;

const columnNames = (relation: string, numbers: string) => `
  (SELECT json_agg(attname ORDER BY place) FROM unnest(${numbers}) WITH ORDINALITY AS listed (number, place)
   JOIN pg_attribute ON attrelid = ${relation} AND attnum = listed.number)`;

const COLUMN_EXTRAS = `
  CASE WHEN atthasdef OR attidentity <> '' OR attcollation NOT IN (0, 100) OR NOT attislocal
    OR attacl IS NOT NULL OR attfdwoptions IS NOT NULL
  THEN json_strip_nulls(json_build_object(
    'default', (SELECT pg_get_expr(adbin, adrelid) FROM pg_attrdef WHERE adrelid = attrelid AND adnum = attnum),
    'generated', nullif(attgenerated, ''), 'identity', nullif(attidentity, ''), 'inherited', nullif(NOT attislocal, false),
    'collation', (SELECT attcollation::regcollation FROM pg_type WHERE oid = atttypid AND typcollation <> attcollation),
    'options', ${optionList('attfdwoptions', ' ')}, 'privileges', ${privileges('attacl', 'c.relowner')})) END`;

const COLUMNS = `
  SELECT json_build_object(
    'numbers', array_agg(attnum), 'names', array_agg(attname), 'quotedNames', array_agg(quote_ident(attname)),
    'types', array_agg(format_type(atttypid, atttypmod)), 'notNull', array_agg(attnotnull),
    'extras', array_agg(${COLUMN_EXTRAS}))
  FROM (SELECT * FROM pg_attribute WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped ORDER BY attnum) a
  HAVING count(*) > 0`;

// A constraint with a parent is the server's copy of one on a partitioned table, or for a partition of its target.
const CONSTRAINTS = `
  SELECT json_agg(json_build_object(
    'name', conname, 'quotedName', quote_ident(conname), 'type', contype, 'isLocal', conislocal,
    'definition', pg_get_constraintdef(k.oid),
    'columnNumbers', conkey,
    'foreignKey', CASE WHEN contype = 'f' THEN (
      SELECT json_build_object('columns', ${columnNames('conrelid', 'conkey')},
        'schema', nspname, 'table', relname, 'targetColumns', ${columnNames('confrelid', 'confkey')})
      FROM pg_class t JOIN pg_namespace ON pg_namespace.oid = t.relnamespace
      WHERE t.oid = coalesce(pg_partition_root(confrelid)::oid, confrelid)) END
  ) ORDER BY conname)
  FROM pg_constraint k WHERE conrelid = c.oid AND conparentid = 0 AND contype IN ('p', 'u', 'f', 'c', 'x')`;

const INDEXES = `
  SELECT json_agg(pg_get_indexdef(indexrelid) ORDER BY indexrelid::regclass::text) FROM pg_index
  WHERE indrelid = c.oid AND NOT indisprimary
    AND (SELECT count(*) FROM pg_constraint WHERE conrelid = c.oid AND conindid = indexrelid AND contype IN ('u', 'x')) = 0
    AND (SELECT count(*) FROM pg_inherits WHERE inhrelid = indexrelid) = 0`;

// The sequences behind its columns' defaults and identities, gathered once for all tables.
const SEQUENCES = `
  SELECT used.relation, json_agg(json_build_object(
    'qualified', seqrelid::regclass, 'column', used.number, 'type', format_type(seqtypid, NULL),
    'relation', coalesce((
      SELECT CASE deptype WHEN 'i' THEN 'identity' ELSE 'owned' END FROM pg_depend
      WHERE classid = 'pg_class'::regclass AND objid = seqrelid AND refclassid = 'pg_class'::regclass
        AND refobjid = used.relation AND refobjsubid = used.number LIMIT 1), 'shared'),
    'options', concat_ws(' ',
      'START ' || nullif(seqstart, 1), 'INCREMENT ' || nullif(seqincrement, 1), 'MINVALUE ' || nullif(seqmin, 1),
      CASE WHEN seqmax NOT IN (32767, 2147483647, 9223372036854775807) THEN 'MAXVALUE ' || seqmax END,
      'CACHE ' || nullif(seqcache, 1), CASE WHEN seqcycle THEN 'CYCLE' END)
  ) ORDER BY used.number, seqrelid) AS list
  FROM (
    SELECT adrelid, adnum::int, refobjid FROM pg_attrdef d
    JOIN pg_depend ON classid = 'pg_attrdef'::regclass AND objid = d.oid AND refclassid = 'pg_class'::regclass
    UNION
    SELECT refobjid, refobjsubid, objid FROM pg_depend
    WHERE classid = 'pg_class'::regclass AND refclassid = 'pg_class'::regclass AND deptype = 'i' AND refobjsubid > 0
  ) used (relation, number, sequence)
  JOIN pg_sequence ON seqrelid = used.sequence GROUP BY used.relation`;

// A key column, or one inside a key expression, is recorded as depending on its own table.
const PARTITION_COLUMNS = `
  SELECT json_agg(attname) FROM pg_depend JOIN pg_attribute ON attrelid = objid AND attnum = objsubid
  WHERE classid = 'pg_class'::regclass AND objid = c.oid AND refobjid = c.oid AND deptype = 'i'`;

const READ_PARTITIONS = `
  SELECT json_agg(json_build_object(
    'qualified', p.oid::regclass, 'quotedName', quote_ident(p.relname), 'root', pg_partition_root(p.oid)))
  FROM pg_class p WHERE p.relispartition AND p.oid = ANY (ARRAY(
    SELECT refobjid FROM pg_rewrite w JOIN pg_depend ON classid = 'pg_rewrite'::regclass AND objid = w.oid
    WHERE w.ev_class = c.oid AND refclassid = 'pg_class'::regclass))`;

const overIndexes = (aggregate: string) =>
  `CASE WHEN c.relhasindex THEN (SELECT ${aggregate} FROM pg_index WHERE indrelid = c.oid) END`;
const LAST_SCAN = `greatest(pg_stat_get_lastscan(c.oid), ${overIndexes('max(pg_stat_get_lastscan(indexrelid))')})`;
const FIRST_VERSION_WITH_LAST_SCAN = 160_000;

export const relations = (scope: Scope, version: number) => `
  SELECT c.schema, c.relname AS name, format('%I.%I', c.schema, c.relname) AS qualified, c.relkind AS kind,
    c.relispartition AS "isPartition", c.relpersistence = 'u' AS unlogged, pg_get_userbyid(c.relowner) AS owner,
    (SELECT json_object_agg(objsubid, description) FROM pg_description
     WHERE objoid = c.oid AND classoid = 'pg_class'::regclass) AS comments,
    CASE WHEN NOT c.relispartition THEN (${COLUMNS}) END AS columns,
    (${CONSTRAINTS}) AS constraints,
    CASE WHEN c.relhasindex THEN (${INDEXES}) END AS indexes,
    c.sequences,
    (SELECT json_agg(inhparent::regclass ORDER BY inhseqno) FROM pg_inherits WHERE inhrelid = c.oid) AS parents,
    CASE WHEN c.relkind = 'p' THEN pg_get_partkeydef(c.oid) END AS "partitionKey",
    CASE WHEN c.relkind = 'p' THEN (${PARTITION_COLUMNS}) END AS "partitionColumns",
    pg_get_expr(c.relpartbound, 0) AS "partitionBound",
    ${optionList('c.reloptions', ' = ')} AS "storageOptions",
    CASE WHEN c.relkind = 'f' THEN (
      SELECT quote_ident(srvname) FROM pg_foreign_table JOIN pg_foreign_server s ON s.oid = ftserver WHERE ftrelid = c.oid
    ) END AS "foreignServer",
    CASE WHEN c.relkind = 'f' THEN (
      SELECT ${optionList('ftoptions', ' ')} FROM pg_foreign_table WHERE ftrelid = c.oid) END AS "foreignOptions",
    CASE WHEN c.relkind IN ('v', 'm') THEN pg_get_viewdef(c.oid) END AS query,
    CASE WHEN c.relkind IN ('v', 'm') THEN (${READ_PARTITIONS}) END AS "readPartitions",
    ${privileges('c.relacl', 'c.relowner')} AS privileges,
    c.reltuples::float8 AS "rowEstimate",
    (pg_stat_get_numscans(c.oid) + coalesce(${overIndexes('sum(pg_stat_get_numscans(indexrelid))')}, 0))::float8 AS scans,
    ${version >= FIRST_VERSION_WITH_LAST_SCAN ? LAST_SCAN : 'NULL'} AS "lastScan"
  FROM (
    SELECT c.*, own.nspname AS schema, sequences.list AS sequences
    FROM pg_class c JOIN pg_namespace own ON own.oid = c.relnamespace
    JOIN pg_class root ON root.oid = CASE WHEN c.relispartition THEN pg_partition_root(c.oid)::oid ELSE c.oid END
    JOIN pg_namespace n ON n.oid = root.relnamespace
    LEFT JOIN (${SEQUENCES}) sequences ON sequences.relation = c.oid
    WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND ${inScope(scope, 'pg_class', 'root.oid')}
    ORDER BY root.oid, CASE WHEN c.relispartition THEN (SELECT count(*) FROM pg_partition_ancestors(c.oid)) ELSE 0 END,
      own.nspname, c.relname
    OFFSET 0
  ) c`;
