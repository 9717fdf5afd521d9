import type { Dialect, DialectRules } from '../dialects.ts';
import type { Node } from '../syntax.ts';
import type { Findings } from './findings.ts';
import type { Relation } from './relation.ts';
import type { Scope } from './scope.ts';
import type { Session } from './session.ts';

/** What holds while one statement is resolved. */
export interface Context {
  readonly dialect: Dialect;
  readonly rules: DialectRules;
  readonly session: Session;
  readonly findings: Findings;
  /** Set inside a routine or block: the names, in lower case, that are not columns. */
  readonly variables: ReadonlySet<string> | undefined;
  /** Set inside a trigger: the name of its table. */
  readonly trigger: readonly string[] | undefined;
  /** The statement's text in double quotes that may be a string, and whether it stands only where values do. */
  readonly doubleQuoted: () => ReadonlyMap<string, boolean>;
  /** Resolves a query, or a write that returns rows, at any depth of the statement. */
  readonly relationOf: (node: Node, scope: Scope) => Relation;
}
