import { jsonlSink } from './sink.ts';
import { jsonlSource } from './source.ts';

export { jsonlSink, jsonlSource };
export default [jsonlSource, jsonlSink];
