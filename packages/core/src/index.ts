// The model
export * from './model/batches.ts';
export * from './model/items.ts';
export * from './model/kinds.ts';
export * from './model/model-file.ts';
export * from './model/names.ts';
export * from './model/properties.ts';
export * from './model/records.ts';
export * from './model/refs.ts';
export * from './model/schema-for.ts';
export * from './model/timestamps.ts';

// Writing a connector
export { CONTRACT_VERSION, type Component, type Context } from './plugin/component.ts';
export * from './plugin/define.ts';
export * from './plugin/sink.ts';
export type * from './plugin/source.ts';
export type * from './plugin/store.ts';
export type * from './plugin/transform.ts';
export * from './loss/carries.ts';
export * from './faults/diagnostic.ts';
export * from './faults/errors.ts';
export * from './faults/issues.ts';
export * from './secrets/secret.ts';
export { sameValue } from './catalog/merge-fields.ts';

// Reading files
export * from './io/booleans.ts';
export * from './io/csv.ts';
export * from './io/csv-header.ts';
export * from './io/input-file.ts';
export * from './io/json-document.ts';
export * from './io/json-lines.ts';
export * from './io/limits.ts';
export * from './io/lines.ts';
export * from './io/scratch-database.ts';
export * from './io/spill-map.ts';

// KADA's contract
export * from './contract/layouts.ts';
export * from './contract/writer.ts';

// Running
export * from './pipeline/check.ts';
export { read, readAll } from './pipeline/read.ts';
export { recogniseInputs, type Recognised } from './pipeline/recognise.ts';
export type * from './pipeline/report.ts';
export * from './pipeline/run.ts';
export type * from './pipeline/settings.ts';
export * from './pipeline/validate.ts';
export { type Configurable, optionsShape } from './plugin/options.ts';
export * from './plugin/records-source.ts';
export * from './plugin/registry.ts';
export * from './recipe/load.ts';
export { optionsJsonSchema, recipeJsonSchema } from './recipe/schema.ts';
export type { Filters } from './select/filter.ts';
export { assignOwnerTransform, setPropertyTransform } from './select/transforms.ts';

// Following lineage
export type { Reach, ReachedEdge, ReachedNode, WalkLimits } from './lineage/graph.ts';
export { type Direction, DIRECTIONS, edgesOfEveryColumn, impliedEdge, LinkGatherer } from './lineage/links.ts';
export type { LineageNode } from './lineage/node.ts';
export * from './lineage/trace.ts';

// Comparing two inputs
export * from './diff/diff.ts';
export type { DiffChange } from './diff/found-changes.ts';
