import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '@metaferry/testkit';
import { expect, test } from 'vitest';
import { builtIns, loadRecipe, Registry, run } from '../src/index.ts';
import { lines } from './metaferry.ts';

const secodaTable = (id) => JSON.stringify({ entity_type: 'table', databuilder_id: id, title: id, schema: 's' });
const end = (id) => ({ type: 'internal_resource', databuilder_id: id });
const secodaEdge = (from, to) => JSON.stringify({ from_identifier: end(from), to_identifier: end(to) });
const secoda = (ids, edge = secodaEdge('a', 'b')) => ({
  'resources.jsonl': lines(...ids.map(secodaTable)),
  'lineage.jsonl': lines(edge, secodaEdge('b', 'a')),
});

const truedat = (ids, relations = ['a;a/x;', 'a;b;feeds']) => ({
  'structures.csv': lines(
    'group;name;external_id;type;class',
    ...ids.map((id) => `s;${id};${id};Table;table`),
    's;x;a/x;Column;field',
  ),
  'relations.csv': lines('parent_external_id;child_external_id;type', ...relations),
});

/** Only the relations say that the table t is in the schema. */
const opaque = (ids, { schema = 'inner', relation = '1;2' } = {}) => ({
  'structures.csv': lines(
    'group;name;external_id;type',
    `s;${schema};1;Schema`,
    's;t;2;Table',
    ...ids.map((id) => `s;${id};${id};Table`),
  ),
  'relations.csv': lines('parent_external_id;child_external_id', relation),
});

const kada = (ids, query = '') => ({
  'COLUMNS.csv': lines(
    'DATABASENAME|TYPE|SCHEMANAME|TABLENAME|COLUMNNAME|DATATYPE|NULLABLE',
    ...ids.map((id) => `|TABLE|s|${id}|x|int|Y`),
  ),
  'QUERIES.csv': lines(
    'DATABASENAME|EXECUTION_TIME|QUERY_ID|USERNAME|USER_ID|SCHEMANAME|HOST_ID|APP_ID|CLIENT_ID|CLIENT_ADDRESS|SQL_STATEMENT|RUNTIME|ROW_COUNT|SESSION_ID|SESSION_START_TIME|SESSION_SOURCE|PROXY_USERNAME|PROXY_ROLE|COMPUTE_ID|COMPUTE_NAME|SQL_ROW_NO',
    query,
  ),
});

const [ALL, REST] = [
  ['a', 'b', 'gone'],
  ['a', 'b'],
];

test.each([
  ['a lineage line that is cut short', 'secoda', secoda(ALL), secoda(REST, secodaEdge('a', 'b').slice(0, 30))],
  ['a lineage line with one end', 'secoda', secoda(ALL), secoda(REST, JSON.stringify({ to_identifier: end('b') }))],
  ['a relation with no parent', 'truedat', truedat(ALL), truedat(REST, [';a/x;', 'a;b;feeds'])],
  ['a relation with no child', 'truedat', truedat(ALL), truedat(REST, ['a;;', 'a;b;feeds'])],
  ['a typed relation with no child', 'truedat', truedat(ALL), truedat(REST, ['a;a/x;', 'a;;feeds'])],
  ['a schema with no name', 'truedat', opaque(ALL), opaque(REST, { schema: '' })],
  ['a broken relation to a schema', 'truedat', opaque(ALL), opaque(REST, { relation: ';2' })],
  ['a ragged row in a query log', 'kada', kada(ALL), kada(REST, 'select|1')],
])('%s removes nothing, and hides no real removal (%s)', async (_title, source, first, second) => {
  expect(await secondNight(source, first, second)).toEqual([{ change: 'removed', kind: 'table', name: 's.gone' }]);
});

test('a line that is cut short among resources and lineage could be either', async () => {
  const mixed = (last) => ({ 'all.jsonl': lines(secodaEdge('a', 'b'), ...REST.map(secodaTable), last) });
  expect(await secondNight('secoda', mixed(secodaTable('c')), mixed('{"entity'))).toEqual([]);
});

/** What changes when the files `second`, with one invalid record, replace `first`. */
async function secondNight(source, first, second) {
  const recipe = lines(
    `sources: [{ use: ${source}, with: { path: ${JSON.stringify(Object.keys(first))} } }]`,
    'sinks: [{ use: jsonl, with: { out: out } }]',
  );
  const folder = folderWith({ ...first, 'metaferry.yaml': recipe });
  const settings = await loadRecipe(join(folder, 'metaferry.yaml'), new Registry(builtIns));
  await run(settings);
  for (const [name, text] of Object.entries(second)) writeFileSync(join(folder, name), text);
  const { changes, skipped } = await run({ ...settings, skipInvalid: true });
  expect(skipped).toHaveLength(1);
  return changes.samples;
}
