import type { RunReport } from '../pipeline/report.ts';
import { type Diagnostic, formatDiagnostic } from './diagnostic.ts';

// A plugin may bring its own copy of core, so errors are told apart by a shared symbol rather than by class.
const BRAND: unique symbol = Symbol.for('metaferry.error');

/** A failure that the user can act on. Anything else that is thrown is a fault in the program. */
export class MetaferryError extends Error {
  readonly [BRAND] = true;
  override readonly name: string = 'MetaferryError';
  /** `failed`: bad input or a broken system. `usage`: wrong options or recipe. `refused`: stopped by a guard. */
  readonly reason: 'failed' | 'usage' | 'refused' = 'failed';
  readonly diagnostics: readonly Diagnostic[];
  /** How far a run had come, if it had read all its sources. */
  report?: RunReport;

  constructor(diagnostics: Diagnostic | readonly Diagnostic[]) {
    const list = [diagnostics].flat();
    super(list.map(formatDiagnostic).join('\n'));
    this.diagnostics = list;
  }
}

export class UsageError extends MetaferryError {
  override readonly name = 'UsageError';
  override readonly reason = 'usage';
}

export class GuardError extends MetaferryError {
  override readonly name = 'GuardError';
  override readonly reason = 'refused';
}

export const isMetaferryError = (error: unknown): error is MetaferryError => Error.isError(error) && BRAND in error;

/** The `code` of a system error, such as `ENOENT`. */
export const errorCode = (error: unknown): string | undefined =>
  Error.isError(error) && 'code' in error ? String(error.code) : undefined;

export const errorMessage = (error: unknown): string => (Error.isError(error) ? error.message : String(error));
