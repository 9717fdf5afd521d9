import { describe, expect, test } from 'vitest';
import { dialects } from '../src/index.ts';
import { allEdges, direct, statementsOf, tables } from './lineage.ts';

describe('values', () => {
  test.each([
    [
      'a bare column is placed from the catalog',
      'select name, amount * 2 as twice from orders o join customers c on c.id = o.customer_id',
      'name < customers.name; twice < orders.amount',
    ],
    [
      'a star is expanded from the catalog',
      'select r.* from refunds r, orders',
      'order_id < refunds.order_id; paid < refunds.paid',
    ],
    [
      'a name is followed through a star over an unknown table',
      'with a as (select * from raw), b as (select * from a) select x from b',
      'x < raw.x',
    ],
    [
      'a CTE hides a table only after it is defined',
      'with orders as (select amount as id from orders) select id from orders',
      'id < orders.amount',
    ],
    [
      "a column list renames a subquery's columns",
      'select b from (select id, name from customers) c (a, b)',
      'b < customers.name',
    ],
    [
      'a recursive CTE passes values round its cycle',
      'with recursive r (a, b) as (select id, name from staff union all select b, region from r, customers) select a from r',
      'a < customers.region staff.id staff.name',
    ],
    [
      'a CTE of a WITH RECURSIVE may name a later one',
      'with recursive a as (select * from b), b as (select paid from refunds) select * from a',
      'paid < refunds.paid',
    ],
    [
      'a correlated subquery sees the outer query',
      'select (select max(paid) + amount from refunds) as m from orders',
      'm < orders.amount refunds.paid',
    ],
    [
      'a subquery in FROM does not see its siblings',
      'select s.paid from refunds, (select paid from customers) s',
      '! unknown-column',
    ],
    [
      'branches of a union line up by position',
      'select name from customers union all select paid from refunds',
      'name < customers.name refunds.paid',
    ],
    [
      'a branch may end with a subquery',
      'select name from staff where id > (select 1) union all select paid from refunds',
      'name < refunds.paid staff.name',
    ],
    [
      'a branch may end with a subquery that has no alias',
      'select name from (select name from staff) union select paid from refunds',
      'name < refunds.paid staff.name',
    ],
    [
      'columns after an unknown star line up from the end',
      'select s from (select *, a as s from raw1 union all select *, b from raw2) u',
      's < raw1.a raw2.b',
    ],
    ['USING makes one column of two', 'select id from customers join staff using (id)', 'id < customers.id staff.id'],
    [
      'NATURAL joins on the shared names',
      'select * from customers natural join sales',
      'id < customers.id; month < sales.month; name < customers.name; region < customers.region sales.region; total < sales.total',
    ],
    [
      'a named window counts as if written in place',
      'select rank() over w as r from sales window w as (partition by region order by total)',
      'r < sales.region sales.total',
    ],
    ['a count of rows has no source column', 'select count(*) as n from orders', ''],
    ['LIMIT ALL names no column', 'select paid from refunds limit all', 'paid < refunds.paid'],
    ['a date part is no column', 'select dateadd(day, 1, d) as next, day from raw', 'day < raw.day; next < raw.d'],
    [
      'names in brackets and backticks need no dialect',
      'select top 5 [name], `region` from [dbo].[customers]',
      'name < dbo.customers.name; region < dbo.customers.region',
    ],
  ])('%s', async (_, sql, expected) => {
    expect(await direct(sql)).toBe(expected);
  });
});

describe('conditions', () => {
  test.each([
    [
      'each clause has its own influence',
      'select sum(amount) as s from orders o join customers c on c.id = customer_id where placed > 1 group by region order by 1',
      's < orders.amount; ~filter < orders.placed; ~group < customers.region; ~join < customers.id orders.customer_id; ~sort < orders.amount',
    ],
    [
      "a CTE's filter reaches the result",
      "with c as (select id from customers where region = 'x') select id from c",
      'id < customers.id; ~filter < customers.region',
    ],
    [
      'EXISTS uses no value of its select list',
      'select id from orders where exists (select paid from refunds where order_id = id)',
      'id < orders.id; ~filter < orders.id refunds.order_id',
    ],
    [
      'what EXCEPT takes away is a filter',
      'select id from orders except select order_id from refunds',
      'id < orders.id; ~filter < refunds.order_id',
    ],
    [
      'an alias hides a column in ORDER BY',
      'select name as id from customers order by id',
      'id < customers.name; ~sort < customers.name',
    ],
  ])('%s', async (_, sql, expected) => {
    expect(await allEdges(sql)).toBe(expected);
  });
});

describe('what cannot be known is reported', () => {
  test.each([
    ['a bare column between two unknown tables', 'select x, a.y from raw1 a, raw2 b', 'y < raw1.y; ! ambiguous-column'],
    ['a column that two known tables have', 'select name from customers, staff', '! ambiguous-column'],
    ['a column that no table has', 'select colour, name from customers', 'name < customers.name; ! unknown-column'],
    ['a star over an unknown table', 'select * from raw', '! unexpanded-star'],
    [
      'the later branch of a union of unknown stars',
      'select x from (select * from raw1 union select * from raw2) u',
      'x < raw1.x; ! unexpanded-star',
    ],
    ["the rows of a user's function", 'select f.x from top_orders(5) f', '! unsupported'],
  ])('%s', async (_, sql, expected) => {
    expect(await direct(sql)).toBe(expected);
  });
});

test.each(dialects)('a subquery that ends a branch does not swallow the next one in %s', async (dialect) => {
  const edges = await direct(
    'select x as v from a where c > (select 1) union select (select y from b) union select z from d',
    dialect,
  );
  expect(edges.toLowerCase()).toBe('v < a.x b.y d.z');
});

test('an unused CTE is read, and feeds nothing', async () => {
  const sql = 'insert into report (id) with spare as (select 1 from staff) select id from orders';
  expect(await tables(sql)).toBe('staff orders > report');
  expect((await statementsOf(sql))[0]?.tableEdges.map(({ source }) => source.table)).toEqual(['orders']);
});

test('a statement is described in full', async () => {
  const sql = '-- note\nselect id, amount + 1 from orders where id in (select order_id from refunds);';
  const [orders, refunds] = [{ table: 'orders' }, { table: 'refunds' }];
  expect(await statementsOf(sql)).toEqual([
    {
      kind: 'select',
      line: 2,
      start: 8,
      end: sql.length - 1,
      reads: [orders, refunds],
      writes: [],
      tableEdges: [],
      columnEdges: [
        { kind: 'indirect', source: { table: orders, column: 'id' }, target: {}, influence: 'filter' },
        { kind: 'indirect', source: { table: refunds, column: 'order_id' }, target: {}, influence: 'filter' },
        { kind: 'direct', source: { table: orders, column: 'id' }, target: { column: 'id' } },
        { kind: 'direct', source: { table: orders, column: 'amount' }, target: {}, expression: 'amount + 1' },
      ],
      outputs: ['id', undefined],
      facts: [],
      unresolved: [],
    },
  ]);
});

test.for([
  [undefined, ['COALESCE(span, ABS(id))', 'COALESCE(span, ABS(id))']],
  [false, [undefined, undefined]],
])('with expressions set to %s, the edges have %j', async ([expressions, expected]) => {
  const [{ columnEdges }] = await statementsOf('select coalesce(span, abs(id)) from t', 'postgres', { expressions });
  expect(columnEdges.map(({ expression }) => expression)).toEqual(expected);
});
