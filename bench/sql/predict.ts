import { dialectNamed, type Analyzer, type Statement, type TableName } from '@metaferry/sql-lineage';
import type { Case, Edge, Prediction } from './cases.ts';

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

  const failed = statements.find(({ kind, reads, writes }) => kind === 'failed' && reads.length + writes.length === 0);
  return {
    id: sample.id,
    reads: [...new Set(statements.flatMap(({ reads }) => reads.map(dotted)))].sort(),
    writes: [...new Set(statements.flatMap(({ writes }) => writes.map(dotted)))].sort(),
    columns: endToEnd(statements.map(directEdges)),
    ...(failed && { error: failed.unresolved[0]?.message }),
  };
}

function directEdges({ columnEdges }: Statement): Edge[] {
  return columnEdges
    .filter((edge) => edge.kind === 'direct')
    .map(({ source, target }) => [
      dotted(source.table),
      source.column,
      target.table ? dotted(target.table) : null,
      target.column ?? '',
    ]);
}

/**
 * The labels of a script join its first sources to its last targets, and leave out a column that one statement writes
 * and a later one reads. The library keeps every step between lasting tables, so the steps are joined up here.
 */
function endToEnd(statements: readonly Edge[][]): Edge[] {
  const keyOf = (table: string | null, column: string) => `${table} ${column.toLowerCase()}`;
  const passedOn = new Set<Edge>();
  const edges: Edge[] = [];
  for (const statement of statements) {
    const written = Map.groupBy(edges, ([, , table, column]) => keyOf(table, column));
    for (const edge of statement) {
      const [sourceTable, sourceColumn, ...target] = edge;
      const earlier = written.get(keyOf(sourceTable, sourceColumn));
      for (const step of earlier ?? []) passedOn.add(step);
      edges.push(...(earlier?.map(([table, column]): Edge => [table, column, ...target]) ?? [edge]));
    }
  }
  return edges.filter((edge) => !passedOn.has(edge));
}
