import type { DirectEdge, Statement, TableName as SqlName, Unresolved } from '@metaferry/sql-lineage';
import { foldCase, type TableName } from '../model/names.ts';
import type { Edge } from '../model/records.ts';
import type { Ref } from '../model/refs.ts';
import type { Task } from './tasks.ts';

/** What a bare SELECT fills. */
export interface Target {
  ref: Ref;
  /** For a table, its columns in the catalog. */
  columns: readonly string[];
}

export interface EdgeContext {
  task: Task;
  target: Target | undefined;
  bind(this: void, name: SqlName): TableName;
  report(this: void, problem: Unresolved): void;
}

/** The edges that one statement shows. */
export function edgesOf(statement: Statement, context: EdgeContext): Edge[] {
  const { task, target, bind } = context;
  const edges: Edge[] = [];
  const table = (name: SqlName): Ref => ({ ref: 'table', name: bind(name) });
  const add = (kind: Edge['kind'], from: Ref, to: Ref | undefined, expression?: string) => {
    if (!to) return;
    const edge: Edge = { type: 'edge', kind, from, to, derivedFrom: task.derivedFrom };
    if (task.link && task.link.kind !== 'direct') Object.assign(edge, task.link);
    // A logged statement's literals are someone's data.
    if (expression !== undefined && task.derivedFrom !== 'log') edge.expression = expression;
    edges.push(edge);
  };

  for (const edge of statement.tableEdges) add(edge.kind, table(edge.source), table(edge.target));
  if (statement.kind === 'select') {
    for (const read of statement.reads) add(task.link ? 'direct' : readKind(statement, read), table(read), target?.ref);
  }
  const destination = target && statement.kind === 'select' ? destinations(statement, target, context) : undefined;
  for (const edge of statement.columnEdges) {
    const from: Ref = { ref: 'column', name: bind(edge.source.table), column: [edge.source.column] };
    const written = edge.target.table;
    if (edge.kind === 'indirect') add('indirect', from, written ? table(written) : destination && target?.ref);
    else if (!written) add('direct', from, destination?.(edge), edge.expression);
    else if (edge.target.column !== undefined && !edge.target.assumed) {
      add('direct', from, { ref: 'column', name: bind(written), column: [edge.target.column] }, edge.expression);
    }
  }
  return edges;
}

/** A table is an indirect source only when it is sure that none of its values reach the result. */
function readKind({ columnEdges, unresolved }: Statement, table: SqlName): Edge['kind'] {
  const kinds = new Set(columnEdges.filter(({ source }) => source.table === table).map(({ kind }) => kind));
  const othersFill = columnEdges.some(({ kind }) => kind === 'direct');
  return unresolved.length === 0 && othersFill && kinds.has('indirect') && !kinds.has('direct') ? 'indirect' : 'direct';
}

/** Where each of a bare SELECT's results goes. */
function destinations({ outputs }: Statement, { ref, columns }: Target, { report }: EdgeContext) {
  const outputNames = new Set(outputs.map((output) => output && foldCase(output)));
  if (ref.ref === 'column') {
    const own = foldCase(ref.column.at(-1)!);
    return ({ target }: DirectEdge) =>
      !outputNames.has(own) || foldCase(target.column ?? '') === own ? ref : undefined;
  }
  if (ref.ref !== 'table') return () => ref;

  // A view may name its columns apart from its query. They then pair up by position, unless a shared name says otherwise.
  const positions = new Map(columns.map((column, position) => [foldCase(column), position]));
  const pairsByPosition =
    columns.length === outputs.length &&
    !outputNames.has('*') &&
    outputs.every((output, position) => (positions.get(foldCase(output ?? '')) ?? position) === position);
  return ({ target: { column: output } }: DirectEdge): Ref | undefined => {
    const position = outputs.indexOf(output);
    const name = pairsByPosition && position === outputs.lastIndexOf(output) ? columns[position] : output;
    if (name !== undefined) return { ref: 'column', name: ref.name, column: [name] };
    report({
      code: 'unknown-target-columns',
      message: 'An expression has no name, so the column that it fills is unknown',
    });
    return undefined;
  };
}
