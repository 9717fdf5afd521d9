export type * from './bucket.ts';
export { landingIn } from './landing.ts';
