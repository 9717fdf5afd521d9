import { truedatSink } from './sink.ts';
import { truedatSource } from './source.ts';

export { truedatSink, truedatSource };
export default [truedatSource, truedatSink];
