import { expect, test } from 'vitest';
import {
  catalog,
  documented,
  GENERATED_AT,
  manifest,
  model,
  node,
  readFiles,
  readNodes,
  relation,
  source,
} from './artifacts.ts';

test('a model has its alias, documentation, owners, tags, meta and compiled SQL', async () => {
  const { records } = await readNodes(
    model('orders', '\nselect 1 as id\n', [], {
      alias: 'fct_orders',
      description: 'One row an order',
      original_file_path: 'models/orders.sql',
      version: 2,
      tags: ['daily'],
      meta: { owner: ['ana'], tier: 1 },
      config: { materialized: 'view', tags: 'core', meta: { tier: 2 }, group: 'finance' },
      a_field_of_a_later_release: true,
      ...documented({
        id: { data_type: 'int', description: 'The key', config: { tags: ['pii'], meta: { masked: false } } },
      }),
    }),
    node('group', 'finance', { owner: { name: 'Finance', email: ['finance@shop.example'] } }),
  );
  expect(records).toEqual([
    {
      type: 'table',
      name: { database: 'db', schema: 'app', table: 'fct_orders' },
      kind: 'view',
      description: 'One row an order',
      version: '2',
      owners: ['ana', 'Finance'],
      tags: ['daily', 'core'],
      definition: 'select 1 as id',
      dialect: 'postgres',
      properties: {
        owner: ['ana'],
        tier: 2,
        'dbt.id': 'model.shop.orders',
        'dbt.file': 'models/orders.sql',
        'dbt.package': 'shop',
        'dbt.materialized': 'view',
        'dbt.language': 'sql',
        'dbt.group': 'finance',
      },
      columns: [{ name: 'id', dataType: 'int', description: 'The key', tags: ['pii'], properties: { masked: false } }],
      sources: ['dbt'],
    },
    { type: 'user', name: 'Finance', email: 'finance@shop.example', sources: ['dbt'] },
  ]);
});

test('the catalog gives spelling, kind, columns and row counts, and a stale documented column is reported', async () => {
  const stored = relation('APP', 'ORDERS', ['ID', 'TOTAL'], { type: 'VIEW', comment: 'From the warehouse' });
  const { tables, records, warnings } = await readFiles({
    'manifest.json': manifest(node('seed', 'orders', documented({ total: { description: 'Gross' }, gone: {} }))),
    'catalog.json': catalog({ 'seed.shop.orders': { ...stored, stats: { row_count: { value: 7 } } } }, [
      'no access to raw',
    ]),
  });
  expect(tables).toMatchObject([
    {
      name: { schema: 'APP', table: 'ORDERS' },
      kind: 'view',
      description: 'From the warehouse',
      columns: [
        { name: 'ID', position: 1, dataType: 'integer' },
        { name: 'TOTAL', position: 2, description: 'Gross' },
      ],
    },
  ]);
  expect(records.at(-1)).toMatchObject({ type: 'metric', name: 'ROW_COUNT_ESTIMATE', value: 7, time: GENERATED_AT });
  expect(warnings).toEqual(['dbt-catalog-error', 'dbt-missing-column']);
});

test("a struct's fields are nested, and a name that only holds a dot is not", async () => {
  const { tables } = await readNodes(
    source('people', documented({ home: {}, 'home.city': {}, 'home.city.zip': {}, 'v1.2': {} })),
  );
  expect(tables[0]!.columns).toEqual([
    { name: 'home' },
    { name: 'city', within: ['home'] },
    { name: 'zip', within: ['home', 'city'] },
    { name: 'v1.2' },
  ]);
});

test('a seed that is also a source is one table, with no conflict', async () => {
  const { tables, warnings } = await readNodes(
    node('seed', 'rates', { schema: 'raw', original_file_path: 'seeds/rates.csv', config: { materialized: 'seed' } }),
    source('fx', { identifier: '"RATES"', description: 'Daily', original_file_path: 'models/erp.yml' }),
  );
  expect([tables, warnings]).toMatchObject([[{ kind: 'table', description: 'Daily' }], []]);
});

test('lineage passes ephemeral models down to columns, and passes metrics to exposures', async () => {
  const sql =
    'with __dbt__cte__paid as (select net + tax as total from "db"."raw"."orders") select total from __dbt__cte__paid';
  const { edges, tables, records } = await readNodes(
    source('orders', documented({ net: {}, tax: {} })),
    model('paid', '', ['source.shop.orders'], { config: { materialized: 'ephemeral' } }),
    model('sales', sql, ['model.shop.paid'], documented({ total: {} })),
    node('metric', 'revenue', { type: 'simple' }, ['model.shop.sales']),
    node(
      'exposure',
      'board',
      { type: 'dashboard', label: 'Board', url: 'https://bi.example/1', owner: { email: 'bo@shop.example' } },
      ['metric.shop.revenue'],
    ),
  );
  expect(tables.map(({ name }) => name.table)).toEqual(['sales', 'orders']);
  expect(edges).toEqual([
    'db.app.sales -> exposure.shop.board',
    'db.raw.orders -> db.app.sales',
    'db.raw.orders.net -> db.app.sales.total',
    'db.raw.orders.tax -> db.app.sales.total',
  ]);
  expect(records[0]).toMatchObject({
    kind: 'dashboard',
    name: 'Board',
    url: 'https://bi.example/1',
    owners: ['bo@shop.example'],
  });
});

test('uncompiled and Python models have lineage between tables, and a missing parent is reported', async () => {
  const { edges, tables, warnings } = await readNodes(
    source('a'),
    model('b', '', ['source.shop.a', 'model.shop.gone'], { raw_code: "select * from {{ source('erp', 'a') }}" }),
    model('c', 'def model(dbt, session): ...', ['model.shop.b'], { language: 'python' }),
  );
  expect(edges).toEqual(['db.app.b -> db.app.c', 'db.raw.a -> db.app.b']);
  expect(tables.filter(({ definition }) => definition)).toEqual([]);
  expect(warnings).toEqual(['dbt-not-compiled', 'unresolved-reference']);
});

test('a model that names no language is SQL, as it is to dbt', async () => {
  const { tables } = await readNodes(model('b', 'select 1 as id', [], { language: undefined }));
  expect(tables.map(({ definition }) => definition)).toEqual(['select 1 as id']);
});

test('without a catalog, lineage reaches the columns that nobody documented', async () => {
  const { edges } = await readNodes(
    source('a', documented({ id: {} })),
    model('b', 'select id, net as gross from db.raw.a', ['source.shop.a'], documented({ id: {} })),
    model('c', 'select * from db.app.b', ['model.shop.b']),
    model('d', 'select * from db.raw.a', ['source.shop.a']),
  );
  expect(edges.filter((edge) => /(?:id|gross)$/.test(edge))).toEqual([
    'db.app.b.gross -> db.app.c.gross',
    'db.app.b.id -> db.app.c.id',
    'db.raw.a.id -> db.app.b.id',
    'db.raw.a.id -> db.app.d.id',
    'db.raw.a.net -> db.app.b.gross',
  ]);
});
