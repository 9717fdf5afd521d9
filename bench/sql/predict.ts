import { dialectNamed, type Analyzer, type TableName } from '@metaferry/sql-lineage';

export interface Case {
  readonly id: string;
  readonly dialect: string;
  readonly sql: string;
  /** The columns of each table, by its full name in lower case. */
  readonly schemas?: Record<string, Record<string, string>>;
  readonly defaultDatabase?: string;
  readonly defaultSchema?: string;
}

export interface Prediction {
  readonly id: string;
  readonly reads: string[];
  readonly writes: string[];
  readonly columns: [sourceTable: string, sourceColumn: string, targetTable: string | null, targetColumn: string][];
  readonly error?: string;
}

function dotted({ server, database, schema, table }: TableName): string {
  return [server, database, schema, table].filter(Boolean).join('.').toLowerCase();
}

export async function predict(sample: Case, analyzer: Analyzer): Promise<Prediction> {
  const schemas = new Map(Object.entries(sample.schemas ?? {}).map(([name, columns]) => [name.toLowerCase(), columns]));
  const { statements } = await analyzer.analyze(sample.sql, {
    dialect: dialectNamed(sample.dialect),
    database: sample.defaultDatabase,
    schema: sample.defaultSchema,
    columnsOf: (table) => Object.keys(schemas.get(dotted(table)) ?? {}),
  });
  const direct = statements.flatMap(({ columnEdges }) => columnEdges).filter((edge) => edge.kind === 'direct');
  const failed = statements.find(({ kind, reads, writes }) => kind === 'failed' && reads.length + writes.length === 0);
  return {
    id: sample.id,
    reads: [...new Set(statements.flatMap(({ reads }) => reads.map(dotted)))].sort(),
    writes: [...new Set(statements.flatMap(({ writes }) => writes.map(dotted)))].sort(),
    columns: direct.map(({ source, target }) => [
      dotted(source.table),
      source.column,
      target.table ? dotted(target.table) : null,
      target.column ?? '',
    ]),
    ...(failed && { error: failed.unresolved[0]?.message }),
  };
}
