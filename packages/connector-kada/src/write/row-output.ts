import type { LayoutName, LayoutRow, Loss } from '@metaferry/core';
import type { SinkOptions } from '../options.ts';

/** Where the mapping puts its rows. Times are in UTC. */
export interface RowOutput {
  options: SinkOptions;
  /** Passes over a row of a layout that is not among `options.files`. */
  add<Name extends LayoutName>(this: void, layout: Name, row: LayoutRow<Name>): void;
  lose(this: void, loss: Loss, subject: string): void;
}
