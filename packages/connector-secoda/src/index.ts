import { secodaSource } from './source.ts';

export { secodaSource };
export default [secodaSource];
