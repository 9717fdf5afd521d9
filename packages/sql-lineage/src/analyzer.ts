import type { Analysis, AnalyzeOptions } from './analysis.ts';

export interface AnalyzerOptions {
  /** How long one statement may take. */
  readonly deadlineMs?: number;
}

export interface Analyzer {
  analyze(sql: string, options?: AnalyzeOptions): Promise<Analysis>;
  close(): Promise<void>;
}

export function createAnalyzer(_options: AnalyzerOptions = {}): Analyzer {
  return { analyze: () => Promise.resolve({ statements: [] }), close: () => Promise.resolve() };
}
