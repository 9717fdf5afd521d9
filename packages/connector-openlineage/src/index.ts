import { openlineageSink } from './sink.ts';
import { openlineageSource } from './source.ts';

export { openlineageSink, openlineageSource };
export default [openlineageSource, openlineageSink];
