import type { Unresolved, UnresolvedCode } from './analysis.ts';

/** Gives up on one statement. */
export class Failure extends Error {
  readonly problem: Unresolved;

  constructor(code: UnresolvedCode, message: string) {
    super(message);
    this.problem = { code, message };
  }
}
