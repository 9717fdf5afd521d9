// The model
export * from './model/items.ts';
export * from './model/kinds.ts';
export * from './model/model-file.ts';
export * from './model/names.ts';
export * from './model/properties.ts';
export * from './model/records.ts';
export * from './model/refs.ts';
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
export type * from './pipeline/report.ts';
export { assignOwnerTransform, setPropertyTransform } from './select/transforms.ts';
