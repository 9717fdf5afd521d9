import { describe, expect, test } from 'vitest';
import { direct } from './lineage.ts';

describe('Snowflake', () => {
  test.each([
    [
      'a dbt model',
      'create or replace transient table db.s.m as (with source as (select * from raw.orders), renamed as (select amount / 100 as net, net * 2 as "gross" from source qualify row_number() over (order by placed) = 1) select * from renamed)',
      'DB.S.M.NET < RAW.ORDERS.AMOUNT; DB.S.M.gross < RAW.ORDERS.AMOUNT',
    ],
    [
      'FLATTEN and paths',
      'select f.value:sku::string as sku, items[0]:a as first_a from orders, lateral flatten(input => items) f',
      'FIRST_A < ORDERS.ITEMS; SKU < ORDERS.ITEMS',
    ],
    [
      "a star's modifiers",
      'select * exclude (id) replace (id as name) rename region as area from customers',
      'AREA < CUSTOMERS.REGION; NAME < CUSTOMERS.ID',
    ],
    ['a star with a pattern', "select * ilike '%_id' from orders", 'CUSTOMER_ID < ORDERS.CUSTOMER_ID'],
    [
      'a pivoted string keeps its quotes',
      "select * from sales pivot (sum(total) for month in ('jan'))",
      "'jan' < SALES.TOTAL; REGION < SALES.REGION",
    ],
    [
      'a pivot on any value is reported',
      'select * from sales pivot (sum(total) for month in (any))',
      'REGION < SALES.REGION; ! unexpanded-star',
    ],
    [
      'UNPIVOT gathers columns into one',
      'select v from customers unpivot (v for k in (name, region))',
      'V < CUSTOMERS.NAME CUSTOMERS.REGION',
    ],
    [
      'a literal may name a table',
      "select $2 as b from (select * from identifier('shop.refunds')) sample (1)",
      'B < SHOP.REFUNDS.PAID',
    ],
    ['a bind variable is no column', 'select :1 as a, $1 as b from refunds', 'B < REFUNDS.ORDER_ID'],
    ['a variable may not', 'create table identifier($t) as select 1 as a', '! dynamic-sql'],
    [
      'a clone copies every column',
      'create table c clone refunds',
      'C.ORDER_ID < REFUNDS.ORDER_ID; C.PAID < REFUNDS.PAID',
    ],
    [
      'MATCH_RECOGNIZE gives its measures',
      'select * from sales match_recognize (partition by region order by month measures last(up.total) as peak pattern (up+) define up as total > 1)',
      'PEAK < SALES.TOTAL; REGION < SALES.REGION',
    ],
  ])('%s', async (_, sql, expected) => {
    expect(await direct(sql, 'snowflake')).toBe(expected);
  });
});

describe('BigQuery', () => {
  test.each([
    [
      'a path may be quoted whole or not at all',
      'select a.x, b.y from `my-p.d.a` a, my-p.d.b for system_time as of current_timestamp() b',
      'x < my-p.d.a.x; y < my-p.d.b.y',
    ],
    ['a partition is its table', 'select a from `d.t$20240101`', 'a < d.t.a'],
    ['a field stands for its column', 'select device.os from d.events', 'os < d.events.device'],
    [
      'a struct built in the text is followed field by field',
      'select s.b from (select array_agg(struct(id as a, name as b))[offset(0)] as s from staff)',
      'b < staff.name',
    ],
    [
      "UNNEST offers its elements' fields",
      'select i.sku, (select sum(qty) from unnest(items)) as n from orders o, o.items i',
      'n < orders.items; sku < orders.items',
    ],
    [
      'a whole row can be taken apart again',
      'select last.* except (order_id) from (select array_agg(r limit 1)[offset(0)] as last from refunds r)',
      'paid < refunds.paid',
    ],
    [
      'INSERT ROW goes by position',
      'merge d.report r using d.staff s on false when not matched then insert row',
      'd.report.id < d.staff.id; d.report.label < d.staff.boss; d.report.value < d.staff.name',
    ],
  ])('%s', async (_, sql, expected) => {
    expect(await direct(sql, 'bigquery')).toBe(expected);
  });
});

describe('Spark and Databricks', () => {
  test.each([
    [
      'LATERAL VIEW',
      'select e.sku, p from orders lateral view explode(items) a as e lateral view outer posexplode(placed) b as p, q',
      'p < orders.placed; sku < orders.items',
    ],
    [
      'a static partition is passed over',
      "insert overwrite table report partition (label = 'x') select * from refunds",
      'report.id < refunds.order_id; report.value < refunds.paid',
    ],
    [
      'MERGE with stars goes by name',
      'merge into report using (select name as label, id from staff) s on false when not matched then insert *',
      'report.id < staff.id; report.label < staff.name',
    ],
    [
      'one FROM feeds several inserts',
      'from staff insert into report (label) select name where id > 1 insert into sales (total) select boss',
      'report.label < staff.name; sales.total < staff.boss',
    ],
    ["a lambda's parameter is no column", 'select transform(xs, x -> x.a + y) as t from raw', 't < raw.xs raw.y'],
    [
      'stack deals its arguments out',
      'select stack(2, a, b, c, d) as (x, y) from raw',
      'x < raw.a raw.c; y < raw.b raw.d',
    ],
    [
      'a join may follow a LATERAL VIEW',
      'select k, paid from orders lateral view explode(items) m as k, v join refunds on order_id = v',
      'k < orders.items; paid < refunds.paid',
    ],
    [
      'a directory is no table',
      "insert overwrite directory '/x' using csv select paid from refunds",
      'paid < refunds.paid',
    ],
    ['a file is no table', 'select a from parquet.`/data/x`', ''],
  ])('%s', async (_, sql, expected) => {
    expect(await direct(sql, 'databricks')).toBe(expected);
  });
});

describe('DuckDB', () => {
  test.each([
    ['FROM may come first', 'create table t as from refunds', 't.order_id < refunds.order_id; t.paid < refunds.paid'],
    ['COLUMNS picks by pattern', "select columns('^(name|boss)$') from staff", 'boss < staff.boss; name < staff.name'],
    [
      'BY NAME',
      'insert into report by name select name as label from staff union all by name select paid as value from refunds',
      'report.label < staff.name; report.value < refunds.paid',
    ],
    [
      'PIVOT as a statement',
      "pivot sales on month in ('jan') using sum(total) group by region",
      'jan < sales.total; region < sales.region',
    ],
    [
      'methods and comprehensions',
      'select name.lower() as l, [x + 1 for x in boss] as c from staff',
      'c < staff.boss; l < staff.name',
    ],
  ])('%s', async (_, sql, expected) => {
    expect(await direct(sql, 'duckdb')).toBe(expected);
  });
});
