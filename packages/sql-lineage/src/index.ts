export type * from './analysis.ts';
export { createAnalyzer, type Analyzer, type AnalyzerOptions } from './analyzer.ts';
export { dialectNamed, dialects, type Dialect } from './dialects.ts';
export { maskSql } from './text/mask.ts';
export { shapeOf } from './text/shape.ts';
