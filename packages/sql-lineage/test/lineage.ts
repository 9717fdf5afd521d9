import { afterAll } from 'vitest';
import { createAnalyzer, type AnalyzeOptions, type Dialect, type Statement, type TableName } from '../src/index.ts';

const catalog: Readonly<Record<string, string>> = {
  orders: 'id customer_id amount placed items',
  customers: 'id name region',
  refunds: 'order_id paid',
  staff: 'id boss name',
  sales: 'region month total',
  report: 'id label value',
};

const analyzer = createAnalyzer();
afterAll(() => analyzer.close());

export function dotted({ server, database, schema, table }: TableName): string {
  return [server, database, schema, table].filter(Boolean).join('.');
}

/** Analyses text against a small catalog, which is in upper case for the dialects that store names so. */
export async function statementsOf(
  sql: string,
  dialect?: Dialect,
  options?: AnalyzeOptions,
): Promise<readonly Statement[]> {
  const columnsOf = ({ table }: TableName) => {
    const columns = catalog[table.toLowerCase()];
    return (dialect === 'snowflake' || dialect === 'oracle' ? columns?.toUpperCase() : columns)?.split(' ');
  };
  return (await analyzer.analyze(sql, { dialect, columnsOf, ...options })).statements;
}

/**
 * One line for each target column, `table.column < sources`, and for each influence, `table ~influence < sources`,
 * then `! code` for each problem.
 */
export function linesOf({ columnEdges, unresolved }: Statement, withIndirect: boolean): string[] {
  const edges = columnEdges.filter(({ kind }) => withIndirect || kind === 'direct');
  const groups = Map.groupBy(edges, (edge) => {
    const table = edge.target.table ? [dotted(edge.target.table)] : [];
    return edge.kind === 'direct'
      ? [...table, edge.target.column ?? '?'].join('.')
      : [...table, `~${edge.influence}`].join(' ');
  });
  const lines = [...groups].map(([target, group]) => {
    const sources = group.map(({ source }) => `${dotted(source.table)}.${source.column}`);
    return `${target} < ${sources.sort().join(' ')}`;
  });
  return [...lines.sort(), ...unresolved.map(({ code }) => `! ${code}`)];
}

export async function direct(sql: string, dialect?: Dialect): Promise<string> {
  return (await statementsOf(sql, dialect)).flatMap((statement) => linesOf(statement, false)).join('; ');
}

export async function allEdges(sql: string, dialect?: Dialect): Promise<string> {
  return (await statementsOf(sql, dialect)).flatMap((statement) => linesOf(statement, true)).join('; ');
}

/** `reads > writes` for each statement that has either. */
export async function tables(sql: string, dialect?: Dialect, options?: AnalyzeOptions): Promise<string> {
  return (await statementsOf(sql, dialect, options))
    .filter(({ reads, writes }) => reads.length + writes.length > 0)
    .map(({ reads, writes }) => `${reads.map(dotted).join(' ')} > ${writes.map(dotted).join(' ')}`.trim())
    .join('; ');
}
