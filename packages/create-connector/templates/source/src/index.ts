import { acmeSource } from './source.ts';

export { acmeSource };
export default [acmeSource];
