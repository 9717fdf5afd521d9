// The library: core, and every built-in connector by name.
export * from '@metaferry/core';
export { htmlSink } from '@metaferry/connector-html';
export { jsonlSink, jsonlSource } from '@metaferry/connector-jsonl';
export { builtIns } from './built-ins.ts';
