import { truedatSource } from './source.ts';

export { truedatSource };
export default [truedatSource];
