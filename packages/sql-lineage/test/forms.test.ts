import { expect, test } from 'vitest';
import type { Dialect } from '../src/index.ts';
import { allEdges, direct, statementsOf, tables } from './lineage.ts';

test.each<[Dialect, string, string]>([
  ['oracle', 'select to_number(a default 0 on conversion error) x from t', 'X < T.A'],
  ['oracle', 'select column_value x from t, table(t.a)', 'X < T.A'],
  ['oracle', 'select json_objectagg(key a value b) x, treat(c as u) y from t', 'X < T.A T.B; Y < T.C'],
  ['mysql', 'select json_objectagg(lower(a), b) x, get_format(date, c) y from t', 'x < t.a t.b; y < t.c'],
  ['mysql', "select sql_calc_found_rows distinct a into outfile 'f' fields terminated by ',' from t", 'a < t.a'],
  ['tsql', "select try_parse(a as int using 'en') x, geography::Point(b, c, 1) y from t", 'x < t.a; y < t.b t.c'],
  ['tsql', 'update u set a += t.b from u join t on t.k = u.k', 'u.a < t.b u.a'],
  ['postgres', 'select a[b:c] x, d::interval y from t', 'x < t.a t.b t.c; y < t.d'],
  ['postgres', 'select r.x from t, lateral jsonb_to_record(t.a) r(x numeric(9, 2), y text)', 'x < t.a'],
  ['postgres', 'select u.x from t, (lateral unnest(t.a) u(x) left join v on (true))', 'x < t.a'],
  ['postgres', "select j.x from t, lateral json_table(t.a, '$' as p columns (x int path '$.x')) j", 'x < t.a'],
  ['postgres', 'select relname from pg_class', 'relname < pg_catalog.pg_class.relname'],
  ['postgres', 'select a into unlogged table u from t for no key update', 'u.a < t.a'],
  ['postgres', 'prepare p (int) as insert into u (a) select b from t where c = $1', 'u.a < t.b'],
  ['postgres', 'select a from t except select b from u intersect select c from v', 'a < t.a'],
  ['oracle', 'select a from t minus select b from u intersect select c from v', 'A < T.A V.C'],
  ['bigquery', 'select normalize(a, NFKC) x from t', 'x < t.a'],
  ['spark', 'select v.x from t lateral view explode(a) v x', 'x < t.a'],
  ['spark', 'select v.col from t lateral view explode(a) v sort by b', 'col < t.a'],
  ['spark', 'create table u using parquet with q as (select a from t) select a from q', 'u.a < t.a'],
  ['duckdb', "select max(columns('a.*')) from orders", '! unsupported'],
])('%s: %s', async (dialect, sql, expected) => {
  expect(await direct(sql, dialect)).toBe(expected);
});

test.each<[Dialect, string, string]>([
  ['spark', 'select 1 from customer join customer.address', 'customer customer.address >'],
  ['redshift', 'select 1 from shop.shop join shop.orders on true', 'shop.shop shop.orders >'],
  ['spark', 'select 1 from csv.`people.csv`', ''],
  ['databricks', "select 1 from t@v3 join table_changes('s.u', 2)", 't s.u >'],
  ['snowflake', 'use a.b; select 1 from c..t', 'C.PUBLIC.T >'],
  ['teradata', 'create table u as t with data', 't > u'],
  ['postgres', 'merge into u using (t join v on t.k = v.k) on true when matched then delete', 't v > u'],
])('the tables of %s: %s', async (dialect, sql, expected) => {
  expect(await tables(sql, dialect)).toBe(expected);
});

test('with no dialect, text in double quotes reaches no message, and is a column only where it must be one', async () => {
  const statements = await statementsOf(`
    select concat("hunter2", id) from orders;
    select concat("hunter2", a) from t, u;
    select concat("hunter2", a) 1 from t;
    select a from t where b = "hunter2"`);
  const messages = statements.flatMap(({ unresolved }) => unresolved.map(({ message }) => message));
  expect(messages).toHaveLength(5);
  expect(JSON.stringify([messages, statements.at(-1)])).not.toContain('hunter2');
  expect(await allEdges('select "a" from t, orders where t.b = "amount" and t.c = "a"')).toBe(
    'a < t.a; ~filter < orders.amount t.a t.b t.c',
  );
});
