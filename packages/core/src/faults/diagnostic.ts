export interface Location {
  file?: string;
  line?: number;
  /** The position in the row or line, from 1. */
  column?: number;
  field?: string;
}

export interface Diagnostic extends Location {
  /** Stable and kebab-case; warnings are grouped by it. */
  code: string;
  message: string;
  /** The next step for the user. */
  hint?: string;
  /** On an invalid record, its own id if that is readable. */
  id?: string;
}

/**
 * What is known of an invalid record. A nightly run carries forward whatever it could have been, so with none of these
 * it keeps all that the source had.
 */
export interface Skipped extends Pick<Diagnostic, 'id'> {
  recordType?: 'edge' | 'activity';
  /** The id of an asset, table or column that may be wrong or missing without it, as may all that is inside. */
  within?: string;
}

export interface Diagnostics {
  /** Something doubtful; what can be kept is kept. */
  warn(this: void, diagnostic: Diagnostic): void;
  /** A malformed record. Skip it and go on: the run fails unless the user allows that. May throw, to stop reading. */
  invalid(this: void, diagnostic: Diagnostic & Skipped): void;
  /** Something the user should know that is no fault. */
  note(this: void, message: string): void;
}

/** The same context, for a part of the input whose invalid records can only be of one type. */
export const readingOnly = <Context extends Pick<Diagnostics, 'invalid'>>(
  recordType: Skipped['recordType'],
  context: Context,
): Context => ({ ...context, invalid: (diagnostic: Diagnostic) => context.invalid({ ...diagnostic, recordType }) });

/** `file:line:column: field: message`, with the parts that are known. */
export function formatDiagnostic({ file, line, column, field, message }: Diagnostic): string {
  const place = [file, line, line === undefined ? undefined : column].filter((part) => part !== undefined).join(':');
  return [place, field, message].filter(Boolean).join(': ');
}
