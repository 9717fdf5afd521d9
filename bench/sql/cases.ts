import { readFile } from 'node:fs/promises';

export type Edge = [sourceTable: string, sourceColumn: string, targetTable: string | null, targetColumn: string];

/** Table names are dotted. A member that is null or absent is not labelled. */
export interface Lineage {
  readonly reads?: string[] | null;
  readonly writes?: string[] | null;
  readonly columns?: Edge[] | null;
}

export interface Case extends Lineage {
  readonly id: string;
  readonly dialect: string;
  readonly sql: string;
  /** The columns of each table, by its full name. */
  readonly schemas?: Record<string, Record<string, string>>;
  readonly defaultDatabase?: string;
  readonly defaultSchema?: string;
  /** The suites that the cases come from disagree on which tables such a statement reads and writes. */
  readonly disputed?: unknown;
}

export interface Prediction extends Lineage {
  readonly id: string;
  readonly error?: string;
}

export function parseLines<T>(text: string): T[] {
  return text.split('\n').flatMap((line) => (line.trim() ? [JSON.parse(line) as T] : []));
}

export async function readCases(path: string): Promise<Case[]> {
  return parseLines(await readFile(path, 'utf8'));
}
