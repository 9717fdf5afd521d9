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
  /** On an invalid record, its own id if that is readable: a nightly run then carries forward only that record. */
  id?: string;
}

export interface Diagnostics {
  /** Something doubtful; what can be kept is kept. */
  warn(this: void, diagnostic: Diagnostic): void;
  /** A malformed record. Skip it and go on: the run fails unless the user allows that. May throw, to stop reading. */
  invalid(this: void, diagnostic: Diagnostic): void;
  /** Something the user should know that is no fault. */
  note(this: void, message: string): void;
}

/** `file:line:column: field: message`, with the parts that are known. */
export function formatDiagnostic({ file, line, column, field, message }: Diagnostic): string {
  const place = [file, line, line === undefined ? undefined : column].filter((part) => part !== undefined).join(':');
  return [place, field, message].filter(Boolean).join(': ');
}
