import type * as z from 'zod';
import type { CatalogRecord } from '../model/records.ts';
import type { Component, Context } from './component.ts';

export interface Transform<Schema extends z.ZodObject = z.ZodObject> extends Component<'transform', Schema> {
  /**
   * Returns the function that sees each merged record on its way to the sinks, and returns it or a changed copy.
   * It must keep names and ids, which other records refer to.
   */
  create(this: void, context: Context<z.output<Schema>>): (record: CatalogRecord) => CatalogRecord;
}
