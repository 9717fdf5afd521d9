export const dialects = [
  'generic',
  'bigquery',
  'databricks',
  'duckdb',
  'hive',
  'mysql',
  'oracle',
  'postgres',
  'redshift',
  'snowflake',
  'spark',
  'sqlite',
  'teradata',
  'trino',
  'tsql',
] as const;

export type Dialect = (typeof dialects)[number];

export interface DialectRules {
  /** The parser's name for the dialect. */
  readonly parser: string;
  /** What an unquoted name is stored as. Where nothing is folded, names compare without regard to case. */
  readonly folds?: 'lower' | 'upper';
  /** Quoted names are folded too. */
  readonly foldsQuoted?: true;
  /** `orders` and `Orders` are different tables, though columns ignore case. */
  readonly exactTables?: true;
  /** What a one-part `USE x` sets; the database unless given. */
  readonly use?: 'schema';
  /** A select item may use the alias of an earlier one. */
  readonly lateralAliases?: true;
  /** `a.b` may be field `b` of column `a`. */
  readonly structs?: true;
  /** `FROM t, t.items` unnests an array. Elsewhere `t.items` is a table of schema `t`. */
  readonly arrayPaths?: true;
  /** A CTE that names itself is recursive even without the keyword. */
  readonly implicitRecursion?: true;
  /** An unaliased call or cast is named after its function or operand. */
  readonly namesCalls?: true;
  /** Columns that every table or query seems to have, and none stores. */
  readonly pseudocolumns?: RegExp;
  /** What VALUES calls the column at a position, counted from 0. */
  readonly valuesColumn?: (position: number) => string;
  readonly backslashEscapes?: true;
  readonly doubleQuotedStrings?: true;
  readonly bracketNames?: true;
  readonly dollarQuotes?: true;
  readonly hashComments?: true;
  readonly slashComments?: true;
  readonly nestedComments?: true;
}

const hive = { use: 'schema', structs: true, backslashEscapes: true, doubleQuotedStrings: true } as const;
const spark = {
  ...hive,
  lateralAliases: true,
  nestedComments: true,
  valuesColumn: (at: number) => `col${at + 1}`,
} as const;
const postgres = {
  folds: 'lower',
  namesCalls: true,
  dollarQuotes: true,
  nestedComments: true,
  valuesColumn: (at: number) => `column${at + 1}`,
} as const;

export const rulesOf: Readonly<Record<Dialect, DialectRules>> = {
  generic: { parser: 'generic', lateralAliases: true, implicitRecursion: true, dollarQuotes: true },
  bigquery: {
    parser: 'bigquery',
    exactTables: true,
    arrayPaths: true,
    pseudocolumns: /^_(?:table_suffix|partition(?:time|date)|file_name)$/i,
    structs: true,
    backslashEscapes: true,
    doubleQuotedStrings: true,
    hashComments: true,
  },
  databricks: { ...spark, parser: 'databricks', dollarQuotes: true },
  duckdb: {
    parser: 'duckdb',
    valuesColumn: (at) => `col${at}`,
    use: 'schema',
    lateralAliases: true,
    structs: true,
    dollarQuotes: true,
    nestedComments: true,
  },
  hive: { ...hive, parser: 'hive' },
  mysql: { parser: 'mysql', use: 'schema', backslashEscapes: true, doubleQuotedStrings: true, hashComments: true },
  oracle: {
    parser: 'oracle',
    folds: 'upper',
    implicitRecursion: true,
    pseudocolumns: /^(?:rowid|rownum|level|uid|connect_by_\w+|ora_rowscn|(?:db|session)timezone)$/i,
  },
  postgres: { ...postgres, parser: 'postgresql', pseudocolumns: /^(?:ctid|tableoid)$/ },
  redshift: {
    ...postgres,
    parser: 'redshift',
    foldsQuoted: true,
    arrayPaths: true,
    lateralAliases: true,
    structs: true,
    backslashEscapes: true,
  },
  snowflake: {
    parser: 'snowflake',
    valuesColumn: (at) => `COLUMN${at + 1}`,
    pseudocolumns: /^METADATA\$/,
    folds: 'upper',
    lateralAliases: true,
    implicitRecursion: true,
    backslashEscapes: true,
    dollarQuotes: true,
    slashComments: true,
  },
  spark: { ...spark, parser: 'spark' },
  sqlite: { parser: 'sqlite', implicitRecursion: true, bracketNames: true },
  teradata: { parser: 'teradata', use: 'schema', lateralAliases: true },
  trino: { parser: 'trino', use: 'schema', structs: true },
  tsql: { parser: 'tsql', implicitRecursion: true, bracketNames: true, nestedComments: true },
};

const synonyms = new Map<string, Dialect>([
  ['ansi', 'generic'],
  ['athena', 'trino'],
  ['azuresql', 'tsql'],
  ['greenplum', 'postgres'],
  ['mariadb', 'mysql'],
  ['mssql', 'tsql'],
  ['postgresql', 'postgres'],
  ['presto', 'trino'],
  ['sparksql', 'spark'],
  ['sqlserver', 'tsql'],
  ['synapse', 'tsql'],
]);

/** The dialect that a product's name stands for, such as `PostgreSQL` or `SQL Server`. */
export function dialectNamed(name: string): Dialect | undefined {
  const plain = name.toLowerCase().replaceAll(/[^a-z]/g, '');
  return dialects.find((dialect) => dialect === plain) ?? synonyms.get(plain);
}
