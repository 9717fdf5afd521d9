import { stringify } from 'csv-stringify/sync';
import { type LayoutName, LAYOUTS } from '../format/layouts.ts';

/** Lines in a layout's dialect: no byte order mark, LF, and quotes where a value needs them. */
export const csvLines = (layout: LayoutName, rows: string[][]): string =>
  stringify(rows, { delimiter: LAYOUTS[layout].delimiter, record_delimiter: '\n' });
