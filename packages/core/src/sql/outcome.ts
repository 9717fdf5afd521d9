import type { Fact, Statement, Unresolved } from '@metaferry/sql-lineage';
import type { Diagnostic } from '../faults/diagnostic.ts';
import type { Edge, TableChange } from '../model/records.ts';
import { describeRef } from '../model/refs.ts';
import type { History } from './history.ts';
import { type EdgeContext, edgesOf, type Target } from './statement-edges.ts';
import type { Task } from './tasks.ts';

/** What one task gave. */
export interface Outcome {
  source: number;
  edges: Edge[];
  warnings: Diagnostic[];
  /** The text only looked like SQL. */
  isNotSql?: boolean;
}

const ADD_COLUMNS = 'Add the source that lists the columns of these tables, or name the table beside each column.';
const HINTS: Partial<Record<Unresolved['code'], string>> = {
  syntax: 'Check the statement and its dialect. Other statements are not affected.',
  'unknown-column': ADD_COLUMNS,
  'ambiguous-column': ADD_COLUMNS,
  'unexpanded-star': 'Add the source that lists the columns of this table.',
  'unknown-target-columns': 'Name the columns that are written, or add the source that lists them.',
};

export function outcomeOf(
  statements: readonly Statement[],
  history: History,
  context: Omit<EdgeContext, 'report'>,
): Outcome {
  const { task, target } = context;
  const outcome: Omit<Outcome, 'edges' | 'warnings'> = { source: task.source };
  if (task.tentative && statements.some(({ kind }) => kind === 'failed')) outcome.isNotSql = true;
  const warnings = new Map<string, Diagnostic>();
  for (const statement of statements) {
    // A SELECT that fills nothing has no lineage to lose.
    if (statement.kind === 'select' && !target && statement.writes.length === 0) continue;
    const problems = new Map(statement.unresolved.map((problem) => [problem.message, problem]));
    const report = (problem: Unresolved) => void problems.set(problem.message, problem);
    for (const fact of statement.facts) if (isTableChange(fact)) history.applyOwn(fact);
    const isView = statement.facts.some((fact) => fact.action === 'create' && fact.kind !== 'table');
    for (const edge of edgesOf(statement, { ...context, report })) history.add(edge, isView);
    if (task.tentative && (statement.kind === 'failed' || statement.reads.length === 0)) continue;
    for (const problem of problems.values()) {
      const warning = warningOf(problem, statement, task, target);
      warnings.set(`${warning.line} ${warning.message}`, warning);
    }
  }
  for (const change of task.later ?? []) history.apply(change);
  return { ...outcome, edges: history.edges, warnings: [...warnings.values()] };
}

const isTableChange = (fact: Fact): fact is Fact & TableChange =>
  /^(?:create|(?:drop|rename)(?:-column)?)$/.test(fact.action);

function warningOf({ code, message }: Unresolved, statement: Statement, task: Task, target?: Target): Diagnostic {
  const { derivedFrom, file, line = 1 } = task;
  const subject = target
    ? `the ${derivedFrom === 'definition' ? 'definition of' : 'SQL behind'} ${describeRef(target.ref)}`
    : derivedFrom === 'log'
      ? 'a logged query'
      : file === undefined
        ? 'a script'
        : undefined;
  return {
    code: `sql-${code}`,
    message: subject ? `in ${subject}: ${message}` : message,
    hint: HINTS[code] ?? 'Lineage from this statement is incomplete. Other statements are not affected.',
    ...(file !== undefined && { file, line: line + statement.line - 1 }),
  };
}
