import { describe, expect, test } from 'vitest';
import { direct } from './lineage.ts';

describe('Postgres', () => {
  test.each([
    ['unquoted names fold to lower case', 'select A, "B" from Raw."T.x"', 'B < raw.T.x.B; a < raw.T.x.a'],
    [
      'a view as the server prints it',
      "create view v as SELECT (c.name)::text, sum(o.amount) FROM ((orders o JOIN customers c ON ((c.id = o.customer_id))) LEFT JOIN staff s ON ((s.name ~~* 'a%'::text))) GROUP BY c.name",
      'v.name < customers.name; v.sum < orders.amount',
    ],
    [
      "set-returning functions take their arguments' lineage",
      "select e.key, el ->> 'a' as a, u.x, u.n from orders, jsonb_each(items) e, lateral jsonb_array_elements(e.value) el, unnest(placed) with ordinality u (x, n)",
      'a < orders.items; key < orders.items; x < orders.placed',
    ],
    [
      'a statement as pg_stat_statements keeps it',
      'select timestamp with time zone $1 + interval $2 * paid as t from refunds limit $3',
      't < refunds.paid',
    ],
    ['an alias stands for a whole row', 'select to_jsonb(r) as j from refunds r', 'j < refunds.order_id refunds.paid'],
    [
      'rows move through a DELETE in a CTE',
      'with moved as (delete from refunds returning *) insert into report (id, value) select * from moved',
      'report.id < refunds.order_id; report.value < refunds.paid',
    ],
    [
      'ON CONFLICT sees the proposed row',
      'insert into report (id, label) select id, name from staff on conflict (id) do update set value = excluded.label',
      'report.id < staff.id; report.label < staff.name; report.value < staff.name',
    ],
    [
      'a recursive view does not read itself',
      'create recursive view v (n) as select id from staff union all select n + 1 from v',
      'v.n < staff.id',
    ],
  ])('%s', async (_, sql, expected) => {
    expect(await direct(sql, 'postgres')).toBe(expected);
  });
});

describe('Redshift', () => {
  test.each([
    ['quoted names fold too', 'select "A" from "Raw"', 'a < raw.a'],
    [
      'storage clauses and lateral aliases',
      'create table t diststyle key distkey(1) as select convert(int, paid) as p, p * 2 as q from refunds',
      't.p < refunds.paid; t.q < refunds.paid',
    ],
    ['a SUPER array is a table', 'select i.sku from orders o, o.items i at n', 'sku < orders.items'],
    ['UNLOAD holds a query', "unload ('select name from staff where name <> ''x''') to 's3://b'", 'name < staff.name'],
    [
      'a staging table takes its columns from LIKE',
      'create temp table s (like report); insert into s select * from staff; insert into report (value) select label from s',
      'report.value < staff.boss',
    ],
  ])('%s', async (_, sql, expected) => {
    expect(await direct(sql, 'redshift')).toBe(expected);
  });
});

describe('MySQL', () => {
  test.each([
    [
      'mysqldump writes a view inside comments',
      '/*!50001 CREATE ALGORITHM=UNDEFINED */\n/*!50013 DEFINER=`a`@`b` SQL SECURITY DEFINER */\n/*!50001 VIEW `v` AS select concat(`s`.`name`,_utf8mb4\' \',"x") AS `n` from `shop`.`staff` `s` */; # done',
      'v.n < shop.staff.name',
    ],
    [
      'UPDATE changes any joined table',
      'update report r join staff s using (id) set label = name, s.boss = r.value',
      'report.label < staff.name; staff.boss < report.value',
    ],
    [
      "ON DUPLICATE KEY sees the query's tables",
      'insert ignore report (id) select s.id from staff s on duplicate key update label = s.name, value = values(id)',
      'report.id < staff.id; report.label < staff.name; report.value < staff.id',
    ],
    [
      'JSON_TABLE declares its columns',
      "select j.* from orders, json_table(items, '$[*]' columns (sku int path '$.a')) j",
      'sku < orders.items',
    ],
  ])('%s', async (_, sql, expected) => {
    expect(await direct(sql, 'mysql')).toBe(expected);
  });
});

describe('T-SQL', () => {
  test.each([
    [
      'names ignore case, and an alias may come first',
      'select Who = S.NAME, [a b] = boss from db..[Staff] s with (nolock)',
      'Who < db.Staff.name; a b < db.Staff.boss',
    ],
    [
      'UPDATE names its table by an alias',
      'update r set r.value += s.total from report r join sales s on 1 = 1',
      'report.value < report.value sales.total',
    ],
    [
      'UPDATE goes through a CTE',
      'with c as (select label as l, name from report, staff) update c set l = name',
      'report.label < staff.name',
    ],
    [
      'APPLY sees the tables before it',
      "select s.value, x.paid from orders o cross apply string_split(items, ',') s outer apply (select top 1 paid from refunds where order_id = o.id) x",
      'paid < refunds.paid; value < orders.items',
    ],
    [
      'PIVOT makes a column of each value',
      'select * from sales pivot (sum(total) for month in ([1], [2])) p',
      '1 < sales.total; 2 < sales.total; region < sales.region',
    ],
    [
      'OUTPUT INTO writes a second table',
      'delete from staff output deleted.name into dbo.gone (who) where id = 1',
      'dbo.gone.who < staff.name',
    ],
  ])('%s', async (_, sql, expected) => {
    expect(await direct(sql, 'tsql')).toBe(expected);
  });
});

describe('Oracle', () => {
  test.each([
    [
      'outer join marks, sequences and pseudocolumns',
      "select c.name, rownum r, s.nextval n, q'[it's]' t from customers c, staff where c.id = staff.id(+)",
      'NAME < CUSTOMERS.NAME',
    ],
    [
      'CONNECT BY',
      'select level l, connect_by_root name as top from staff start with boss is null connect by prior id = boss',
      'TOP < STAFF.NAME',
    ],
    [
      'a database link is a server',
      'create or replace force editionable view v as select a from hr.t@far with read only',
      'V.A < FAR.HR.T.A',
    ],
    [
      'INSERT ALL writes several tables',
      'insert all into report (label) values (name) into sales (total) values (boss) select * from staff partition (p1)',
      'REPORT.LABEL < STAFF.NAME; SALES.TOTAL < STAFF.BOSS',
    ],
    [
      'a MERGE action may have a WHERE',
      'merge into report r using staff s on (r.id = s.id) when matched then update set r.label = s.name where s.boss > 0 delete where s.boss = 1',
      'REPORT.LABEL < STAFF.NAME',
    ],
    [
      'UPDATE goes through a subquery',
      'update (select label, name from report, staff) set label = name',
      'REPORT.LABEL < STAFF.NAME',
    ],
  ])('%s', async (_, sql, expected) => {
    expect(await direct(sql, 'oracle')).toBe(expected);
  });
});
