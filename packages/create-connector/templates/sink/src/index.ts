import { acmeSink } from './sink.ts';

export { acmeSink };
export default [acmeSink];
