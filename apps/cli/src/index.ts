// The library: core, and every built-in connector by name.
export * from '@metaferry/core';
export { dbtSource } from '@metaferry/connector-dbt';
export { htmlSink } from '@metaferry/connector-html';
export { jsonlSink, jsonlSource } from '@metaferry/connector-jsonl';
export { kadaSink, kadaSource } from '@metaferry/connector-kada';
export { openlineageSink, openlineageSource } from '@metaferry/connector-openlineage';
export { postgresSource } from '@metaferry/connector-postgres';
export { secodaSink, secodaSource } from '@metaferry/connector-secoda';
export { sqlSource } from '@metaferry/connector-sql';
export { sqlflowSource } from '@metaferry/connector-sqlflow';
export { truedatSink, truedatSource } from '@metaferry/connector-truedat';
export { azureStore } from '@metaferry/store-azure';
export { s3Store } from '@metaferry/store-s3';
export { builtIns } from './built-ins.ts';
