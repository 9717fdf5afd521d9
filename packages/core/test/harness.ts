import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { defineSink, defineSource, describeRecord, ITEM_KINDS, readAll, recordsSource, run } from '../src/index.ts';

export { fileNamesIn, filesIn, folderWith } from '../../testkit/src/folders.ts';

/** A name from `db.schema.table`, `schema.table` or `table`. */
export function named(dotted) {
  const [table, schema, database, instance] = dotted.split('.').reverse();
  return { ...(instance && { instance }), ...(database && { database }), ...(schema && { schema }), table };
}

export const table = (dotted, columns = [], fields = {}) => ({
  type: 'table',
  name: named(dotted),
  ...fields,
  ...(columns.length > 0 && {
    columns: columns.map((column) => (typeof column === 'string' ? { name: column } : column)),
  }),
});

/** `table` or `table:column`. */
export function ref(text) {
  const [name, column] = text.split(':');
  return column ? { ref: 'column', name: named(name), column: [column] } : { ref: 'table', name: named(name) };
}

export const edge = (from, to, fields = {}) => ({
  type: 'edge',
  kind: 'direct',
  from: ref(from),
  to: ref(to),
  ...fields,
});

export const tables = (count, schema = 'db.s', first = 0) =>
  Array.from({ length: count }, (_, index) => table(`${schema}.t${first + index}`));

export const from = (records, settings = {}) => ({ use: recordsSource(records), ...settings });

export const sourceThat = (read, definition = {}) =>
  defineSource({ name: 'live', summary: 'A test source', options: z.strictObject({}), read, ...definition });

/** Merges one source for each list of records, named a, b, c. */
export const merge = (...lists) =>
  readAll({
    sources: lists.map((list, index) => ({ ...(Array.isArray(list) ? from(list) : list), name: 'abc'[index] })),
  });

export const messages = ({ warnings }) => warnings.flatMap(({ samples }) => samples.map(({ message }) => message));

/** Writes `list.txt`, with one line naming each record. */
export const listSink = (definition = {}) =>
  defineSink({
    name: 'list',
    summary: 'A test sink',
    options: z.strictObject({}),
    carries: Object.fromEntries(ITEM_KINDS.map((kind) => [kind, true])),
    async write(batches, { createFile }) {
      const file = createFile('list.txt');
      for await (const batch of batches)
        await file.write(batch.map((record) => `${describeRecord(record)}\n`).join(''), batch.length);
    },
    ...definition,
  });

export const listed = (folder, out = 'out') =>
  readFileSync(join(folder, out, 'list.txt'), 'utf8')
    .split('\n')
    .slice(0, -1);

/** A run in `folder` from these records to `out/list.txt`. */
export const runIn = (folder, records, settings = {}) =>
  run({
    baseDirectory: folder,
    sources: [from(records)],
    sinks: [{ use: listSink(), with: { out: 'out' } }],
    ...settings,
  });

export const nightly = (folder, records, settings = {}) => runIn(folder, records, { state: 'state', ...settings });

export const failureOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error('expected a failure')),
    (error) => error,
  );
