import type { Dialect } from './dialects.ts';

/**
 * A table's name as its database stores it: unquoted parts are folded where the dialect folds them, and missing
 * parts are filled from `USE` and the options. `a.b` is always schema and table, in MySQL too.
 */
export interface TableName {
  readonly server?: string;
  readonly database?: string;
  readonly schema?: string;
  readonly table: string;
}

export interface AnalyzeOptions {
  /** Defaults to `generic`. */
  readonly dialect?: Dialect;
  /** Completes names that lack a database, until a `USE` says otherwise. */
  readonly database?: string;
  /** Completes names that lack a schema, until a `USE` says otherwise. */
  readonly schema?: string;
  /**
   * A table's top-level columns in order, or undefined if unknown. A last `*` says that it may have others too.
   * Tables that the text creates are not asked for.
   */
  readonly columnsOf?: (table: TableName) => readonly string[] | undefined;
  /** False leaves `expression` out of every edge, which saves about a quarter of the time. */
  readonly expressions?: boolean;
}

export interface SourceColumn {
  readonly table: TableName;
  readonly column: string;
}

/** How a column shapes a result's rows without its values reaching them. */
export type Influence = 'filter' | 'join' | 'group' | 'sort';

/** The source's values go into one column of a table or, with no `target.table`, of a bare query's result. */
export interface DirectEdge {
  readonly kind: 'direct';
  readonly source: SourceColumn;
  readonly target: {
    readonly table?: TableName;
    /** Absent for an expression that has no name. */
    readonly column?: string;
    /** The name is the query's own: an INSERT lists no columns, and those of its table are unknown. */
    readonly assumed?: true;
  };
  /** The last expression that computes the value, literals included. Absent for a plain copy. */
  readonly expression?: string;
}

/** The source decides which rows a table, or a bare query's result, gets. */
export interface IndirectEdge {
  readonly kind: 'indirect';
  readonly source: SourceColumn;
  readonly target: { readonly table?: TableName };
  readonly influence: Influence;
}

export type ColumnEdge = DirectEdge | IndirectEdge;

export interface TableEdge {
  /** `indirect` if the source only takes part in a condition. */
  readonly kind: 'direct' | 'indirect';
  readonly source: TableName;
  readonly target: TableName;
}

export interface ColumnDefinition {
  readonly name: string;
  readonly type?: string;
  readonly nullable?: boolean;
  readonly default?: string;
  readonly comment?: string;
}

export interface KeyDefinition {
  readonly kind: 'primary' | 'unique' | 'foreign';
  readonly name?: string;
  readonly columns: readonly string[];
  /** `columns` is empty when the key refers to the other table's primary key. */
  readonly references?: { readonly table: TableName; readonly columns: readonly string[] };
}

/** What DDL says about a lasting table. Temporary tables give no facts. */
export type Fact =
  | {
      readonly action: 'create';
      readonly table: TableName;
      readonly kind: 'table' | 'view' | 'materialized-view';
      readonly columns: readonly ColumnDefinition[];
      /** False if there are more columns: a star over an unknown table, or an expression with no name. */
      readonly complete: boolean;
      readonly keys: readonly KeyDefinition[];
      readonly comment?: string;
    }
  | {
      readonly action: 'add';
      readonly table: TableName;
      readonly columns: readonly ColumnDefinition[];
      readonly keys: readonly KeyDefinition[];
    }
  /** Only the members present change. */
  | { readonly action: 'change-column'; readonly table: TableName; readonly column: ColumnDefinition }
  | { readonly action: 'rename-column'; readonly table: TableName; readonly column: string; readonly to: string }
  | { readonly action: 'drop-column'; readonly table: TableName; readonly column: string }
  | { readonly action: 'drop-key'; readonly table: TableName; readonly name: string }
  | { readonly action: 'comment'; readonly table: TableName; readonly comment: string }
  | { readonly action: 'rename'; readonly table: TableName; readonly to: TableName }
  | { readonly action: 'drop'; readonly table: TableName };

export type UnresolvedCode =
  | 'syntax'
  | 'deadline'
  | 'too-complex'
  | 'unsupported'
  | 'dynamic-sql'
  | 'unknown-column'
  | 'ambiguous-column'
  | 'unexpanded-star'
  | 'unknown-target-columns'
  | 'column-count';

/** Lineage that is missing, and why. The message may hold names, but never a literal or a comment. */
export interface Unresolved {
  readonly code: UnresolvedCode;
  readonly message: string;
}

export interface Statement {
  /**
   * `other` moves no data and defines no table. `failed` could not be analysed, and `unresolved` says why; it has no
   * column edges, and only such tables as its text plainly names.
   */
  readonly kind:
    | 'select'
    | 'insert'
    | 'update'
    | 'delete'
    | 'merge'
    | 'copy'
    | 'create'
    | 'alter'
    | 'drop'
    | 'other'
    | 'failed';
  /** Counted from 1. */
  readonly line: number;
  /** `sql.slice(start, end)` is the statement's text. */
  readonly start: number;
  readonly end: number;
  /** Lasting tables only, here and in all edges: a temporary table stands for whatever filled it. */
  readonly reads: readonly TableName[];
  readonly writes: readonly TableName[];
  readonly tableEdges: readonly TableEdge[];
  readonly columnEdges: readonly ColumnEdge[];
  /** The result columns of a bare query: undefined for one with no name, `*` for a star that was not expanded. */
  readonly outputs: readonly (string | undefined)[];
  readonly facts: readonly Fact[];
  readonly unresolved: readonly Unresolved[];
}

export interface Analysis {
  /** In order. A routine's body gives one for each statement inside it. */
  readonly statements: readonly Statement[];
}
