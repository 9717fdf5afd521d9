import { secodaSink } from './sink.ts';
import { secodaSource } from './source.ts';

export { secodaSink, secodaSource };
export default [secodaSource, secodaSink];
