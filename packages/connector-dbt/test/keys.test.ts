import { expect, test } from 'vitest';
import { documented, genericTest, model, node, readNodes, source } from './artifacts.ts';

const COLUMNS = documented({ a: {}, b: {} });
const PEOPLE = model('people', 'select 1', [], documented({ id: {}, land: {} }));
const on = (kind: string, column: string | null, kwargs = {}, fields = {}) =>
  genericTest(kind, 't', column, kwargs, fields);
const identifying = (column: string, fields = {}) => [on('unique', column, {}, fields), on('not_null', column)];

test.each<[string, object, Record<string, unknown>[], string[]]>([
  ['unique and not_null tests', {}, identifying('A'), ['a']],
  ['a unique test alone', {}, [on('unique', 'a')], []],
  ['two candidates', {}, [...identifying('a'), ...identifying('b')], []],
  ['a test that only warns', {}, identifying('a', { config: { severity: 'WARN' } }), []],
  ['a test of some rows', {}, identifying('a', { config: { where: 'b > 0' } }), []],
  ['a test of an expression', {}, identifying('a || b'), []],
  [
    'a tested combination',
    {},
    [
      on('unique_combination_of_columns', null, { combination_of_columns: ['a', 'b'] }),
      on('not_null', 'a'),
      on('not_null', 'b'),
    ],
    ['a', 'b'],
  ],
  ['a constraint beside tests', { constraints: [{ type: 'primary_key', columns: ['b'] }] }, identifying('a'), ['b']],
])('with %s, the primary key is as stated', async (_, fields, tests, expected) => {
  const { table } = await readNodes(...tests, model('t', 'select 1', [], { ...COLUMNS, ...fields }));
  expect(table('t').columns!.flatMap(({ name, primaryKey }) => (primaryKey ? name : []))).toEqual(expected);
});

test('a constraint makes a column not nullable, and a test is only listed', async () => {
  const columns = documented({ a: { constraints: [{ type: 'not_null' }, { type: 'unique' }] }, b: {} });
  const { table } = await readNodes(model('t', 'select 1', [], columns), on('not_null', 'b'));
  expect(table('t').columns).toEqual([
    { name: 'a', nullable: false, primaryKey: true },
    { name: 'b', properties: { 'dbt.tests': ['not_null'] } },
  ]);
  expect(table('t').properties!['dbt.uniqueKeys']).toEqual([['a']]);
});

test.each([
  { to: "ref('people')", to_columns: ['id', 'land'] },
  { to: 'ref("shop", "people")', to_columns: ['id', 'land'] },
  { to: '`db`.`app`.`people`', to_columns: ['id', 'land'] },
  { expression: 'app.people (id, "land")' },
])('the constraint %j is a composite foreign key', async (target) => {
  const constraints = [{ type: 'foreign_key', name: 'fk', columns: ['a', 'b'], ...target }];
  const { table } = await readNodes(model('t', 'select 1', [], { ...COLUMNS, constraints }), PEOPLE);
  expect(table('t').foreignKeys).toEqual([
    {
      name: 'fk',
      columns: ['a', 'b'],
      target: { database: 'db', schema: 'app', table: 'people' },
      targetColumns: ['id', 'land'],
    },
  ]);
});

test('a relationships test on a source is a foreign key to the version that it names', async () => {
  const version = (number: number) => ({
    ...PEOPLE,
    unique_id: `model.shop.people.v${number}`,
    alias: `people_v${number}`,
    version: number,
    latest_version: 2,
  });
  const relationships = (column: string, to: string) => {
    const kwargs = { model: "{{ get_where_subquery(source('erp', 's')) }}", to, field: 'id' };
    return node('test', column, { column_name: column, test_metadata: { name: 'relationships', kwargs } }, [
      'source.shop.s',
      'model.shop.people.v1',
    ]);
  };
  const { table } = await readNodes(
    source('s', COLUMNS),
    version(1),
    version(2),
    relationships('a', "ref('people', v=1)"),
    relationships('b', "ref('people')"),
  );
  expect(table('s').foreignKeys!.map(({ columns, target }) => [...columns, target.table])).toEqual([
    ['a', 'people_v1'],
    ['b', 'people_v2'],
  ]);
});

test('a reference to an ephemeral model is reported, and is no key', async () => {
  const ephemeral = { ...PEOPLE, config: { materialized: 'ephemeral' } };
  const { table, warnings } = await readNodes(
    model('t', 'select 1', [], COLUMNS),
    ephemeral,
    on('relationships', 'a', { to: "ref('people')", field: 'id' }),
  );
  expect([table('t').foreignKeys, warnings]).toEqual([undefined, ['dbt-unmapped-key']]);
});
