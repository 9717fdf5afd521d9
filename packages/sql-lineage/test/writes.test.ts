import { describe, expect, test } from 'vitest';
import { allEdges, direct, statementsOf, tables } from './lineage.ts';

describe('writes', () => {
  test.each([
    [
      "INSERT fills the catalog's columns by position",
      'insert into report select * from customers',
      'report.id < customers.id; report.label < customers.name; report.value < customers.region',
    ],
    [
      'INSERT fills the listed columns',
      'insert into report (value, id) select paid, order_id from refunds',
      'report.id < refunds.order_id; report.value < refunds.paid',
    ],
    [
      'a union may be in brackets',
      'insert into report (id) ((select id from staff) union (select paid from refunds))',
      'report.id < refunds.paid staff.id',
    ],
    ['too many values give no edges', 'insert into report select * from orders', '! column-count'],
    [
      'an unknown star is not matched to a column list',
      'insert into report (id, label) select * from raw',
      '! unexpanded-star',
    ],
    ['literal rows need no columns', "insert into unknown values (1, 'a'), (2, 'b')", ''],
    [
      'a subquery in a later row is kept',
      'insert into report (id) values (1), (2), ((select max(id) from staff)), (3)',
      'report.id < staff.id',
    ],
    [
      "a view's column list names its columns",
      'create view v (a, b) as select * from refunds',
      'v.a < refunds.order_id; v.b < refunds.paid',
    ],
    [
      'SELECT INTO makes a table',
      'select name into people from staff union select name from customers',
      'people.name < customers.name staff.name',
    ],
    [
      'UPDATE takes values from its FROM clause',
      'update report r set value = value + total from sales where label = region',
      'report.value < report.value sales.total',
    ],
    [
      'a row assignment goes column by column',
      'update report set (label, value) = (select name, region from customers)',
      'report.label < customers.name; report.value < customers.region',
    ],
    [
      'MERGE follows each action',
      'merge into report r using customers c on r.id = c.id when matched then update set label = name when not matched then insert (id, value) values (id, region)',
      'report.id < customers.id; report.label < customers.name; report.value < customers.region',
    ],
    [
      'a table made earlier has known columns',
      'create table a (x int); create table b as select * from a',
      'b.x < a.x',
    ],
    [
      'a renamed column is known by its new name',
      'create table a (x int); alter table a rename column x to y; select * from a',
      'y < a.y',
    ],
  ])('%s', async (_, sql, expected) => {
    expect(await direct(sql)).toBe(expected);
  });
});

describe('temporary tables', () => {
  test.each([
    [
      'are traced through, with their filters',
      "create temp table t as select id, name from customers where region = 'x'; insert into report (label) select name from t",
      'report ~filter < customers.region; report.label < customers.name',
    ],
    [
      'gather every write so far',
      'create temp table t (a int); insert into t select paid from refunds; select a from t; update t set a = total from sales; select a from t',
      'a < refunds.paid; a < refunds.paid sales.total',
    ],
    [
      'are emptied by TRUNCATE',
      'create temp table t as select paid from refunds; truncate t; insert into t select total from sales; select * from t',
      'paid < sales.total',
    ],
    [
      'stop hiding a table once dropped',
      'create temp table staff as select paid as name from refunds; drop table staff; select name from staff',
      'name < staff.name',
    ],
    ['are reported if filled elsewhere', 'select a from pg_temp.t', '! unsupported'],
  ])('%s', async (_, sql, expected) => {
    expect(await allEdges(sql)).toBe(expected);
  });
});

describe('tables', () => {
  test.each([
    [
      'the table that is changed is not read',
      'update report set value = 1 where id in (select id from orders)',
      'orders > report',
    ],
    [
      'DELETE reads its USING tables',
      'delete from report r using orders o, (select 1 from staff) s where r.id = o.id',
      'orders staff > report',
    ],
    ['USE completes later names', 'use shop.main; insert into t select * from other.u', 'shop.other.u > shop.main.t'],
    ['LIKE reads its model', 'create table t like orders', 'orders > t'],
    ['COPY goes either way', "copy report from 'f'; copy (select 1 from orders) to 'f'", '> report; orders >'],
  ])('%s', async (_, sql, expected) => {
    expect(await tables(sql)).toBe(expected);
  });
});

test("an INSERT into unknown columns keeps the query's names, and says that they are assumed", async () => {
  const [statement] = await statementsOf('insert into unknown select name from staff');
  expect(statement?.columnEdges.map(({ target }) => target)).toEqual([
    { table: { table: 'unknown' }, column: 'name', assumed: true },
  ]);
  expect(statement?.unresolved.map(({ code }) => code)).toEqual(['unknown-target-columns']);
});

test('a table that only takes part in a condition is an indirect source', async () => {
  const [statement] = await statementsOf(
    'create view v as select 1 as one from orders where id in (select order_id from refunds)',
  );
  expect(statement?.tableEdges.map(({ source, kind }) => [source.table, kind])).toEqual([
    ['orders', 'direct'],
    ['refunds', 'indirect'],
  ]);
});

test('the options complete names until the script says otherwise', async () => {
  const sql = 'select 1 from t; set search_path = a, b; select 1 from t; set search_path to default; select 1 from t';
  expect(await tables(sql, 'postgres', { database: 'd', schema: 's' })).toBe('d.s.t >; d.a.t >; d.s.t >');
});
