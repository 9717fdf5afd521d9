import { postgresSource } from './source.ts';

export { postgresSource };
export default [postgresSource];
