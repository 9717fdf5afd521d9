import type { Dialect } from '../dialects.ts';
import { hasKeys, type Item, type Items } from '../text/items.ts';

/** A rule's answer: so many items give way to these. */
export type Edit = readonly [count: number, ...replacement: Item[]];
export type Rule = (items: Items, at: number, dialect: Dialect) => Edit | undefined;

export const drop =
  (...keys: string[]): Rule =>
  (items, at) =>
    hasKeys(items, at, ...keys) ? [keys.length] : undefined;
