import type { MessagePort } from 'node:worker_threads';
import type { AnalyzeOptions, Statement, TableName } from '../analysis.ts';
import type { Stoppage } from '../failure.ts';

export interface Job {
  readonly sql: string;
  readonly options: Omit<AnalyzeOptions, 'columnsOf'>;
  readonly hasCatalog: boolean;
  /** The positions of statements that have already stopped a thread. */
  readonly abandoned: ReadonlyMap<number, Stoppage>;
}

export type Reply = { readonly columnsOf: TableName } | { readonly statements: Statement[]; readonly trapped: boolean };

export interface Link {
  /** Carries the catalog's answers, which the worker waits for. */
  readonly answers: MessagePort;
  /** One element: set to 1 once an answer is on the port. */
  readonly answered: Int32Array;
  /** One element: the position of the statement being analysed, or -1. */
  readonly position: Int32Array;
  readonly optimizeWasm: boolean;
}
