import type { Unresolved, UnresolvedCode } from './analysis.ts';

/** Gives up on one statement. */
export class Failure extends Error {
  readonly problem: Unresolved;

  constructor(code: UnresolvedCode, message: string) {
    super(message);
    this.problem = { code, message };
  }
}

/** Why a statement had to be stopped. */
export type Stoppage = keyof typeof stoppages;

export const stoppages = {
  deadline: 'The statement took too long to analyse',
  'too-complex': 'The statement is too large or too deeply nested',
};

/** The parser's tree is not always as its types say, and a surprise in one statement must not cost the others. */
export function problemOf(error: unknown): Unresolved {
  if (error instanceof Failure) return error.problem;
  if (error instanceof RangeError) return { code: 'too-complex', message: stoppages['too-complex'] };
  return { code: 'unsupported', message: 'The statement has a form that is not understood' };
}
