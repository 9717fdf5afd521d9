import type { AnalyzeOptions, Statement, Unresolved } from './analysis.ts';
import { rulesOf, type Dialect } from './dialects.ts';
import { problemOf, stoppages, type Stoppage } from './failure.ts';
import { mentionedTables } from './mentions.ts';
import { textOf } from './parser.ts';
import type { Context } from './resolve/context.ts';
import { Findings, type Outcome } from './resolve/findings.ts';
import { Session } from './resolve/session.ts';
import { relationOf } from './resolve/statement.ts';
import { assignValue } from './resolve/variables.ts';
import { piecesOf, type Piece } from './script/pieces.ts';
import { doubleQuoted } from './text/bare-values.ts';
import { written } from './text/items.ts';
import { follow } from './verbs.ts';

/** `starting` is told the position of each statement in turn, and -1 after it. It answers with a cause if that one must not be attempted. */
export function analyzeScript(
  sql: string,
  options: AnalyzeOptions,
  starting: (position: number) => Stoppage | undefined,
): Statement[] {
  const { dialect = 'generic' } = options;
  const session = new Session(options);
  const lineAt = lineCounter(sql);
  const statements: Statement[] = [];
  for (const piece of piecesOf(sql, dialect)) {
    if (piece.startsRoutine) session.forgetVariables();
    if (piece.assigns && !piece.isQuery) {
      assignValue(piece.assigns, piece.items, contextOf(piece, dialect, session));
      continue;
    }
    const code = starting(statements.length);
    const problem = code ? { code, message: stoppages[code] } : piece.problem;
    const outcome = problem ? salvage(piece, dialect, session, problem) : attempt(piece, dialect, session);
    statements.push({ ...outcome, line: lineAt(piece.start), start: piece.start, end: piece.end });
    starting(-1);
  }
  return statements;
}

function attempt(piece: Piece, dialect: Dialect, session: Session): Outcome {
  const context = contextOf(piece, dialect, session);
  try {
    return context.findings.outcome(follow(piece, context));
  } catch (error) {
    return salvage(piece, dialect, session, problemOf(error));
  }
}

function salvage(piece: Piece, dialect: Dialect, session: Session, problem: Unresolved): Outcome {
  const context = contextOf(piece, dialect, session);
  context.findings.report(problem);
  if (!piece.problem) mentionedTables(piece.items, context);
  return context.findings.outcome('failed');
}

function contextOf({ items, variables, trigger }: Piece, dialect: Dialect, session: Session): Context {
  let quoted: Map<string, boolean> | undefined;
  return {
    dialect,
    rules: rulesOf[dialect],
    session,
    findings: new Findings((node) => (session.options.expressions === false ? undefined : textOf(node, dialect))),
    variables,
    trigger,
    doubleQuoted: () => (quoted ??= doubleQuoted(written(items), dialect)),
    relationOf,
  };
}

/** Offsets mostly rise, so each count goes on from the last. */
function lineCounter(sql: string): (offset: number) => number {
  let [at, line] = [0, 1];
  return (offset) => {
    if (offset < at) [at, line] = [0, 1];
    line += sql.slice(at, offset).match(/\r\n?|\n/g)?.length ?? 0;
    at = offset;
    return line;
  };
}
