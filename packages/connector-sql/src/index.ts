import { sqlSource } from './source.ts';

export { sqlSource };
export default [sqlSource];
