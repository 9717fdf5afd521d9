export { type Layout, scaffoldCommand } from './command.ts';
export { descriptionOf, toJson } from './standalone.ts';
export type { Connector } from './templates.ts';
