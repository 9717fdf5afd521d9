import { describe, expect, test } from 'vitest';
import { direct, statementsOf, tables } from './lineage.ts';

describe('PL/pgSQL', () => {
  test.each([
    [
      'values pass through variables and loop records',
      'create function f(wanted int) returns void language plpgsql as $$ declare r record; n int; m int; begin select max(paid) into n from refunds where order_id = wanted; m := n + 1; for r in select name from staff loop insert into report (label, value) values (r.name, m); end loop; end $$',
      'report.label < staff.name; report.value < refunds.paid',
    ],
    [
      "one routine's variables are not another's",
      'do $$ declare n int; begin select paid into n from refunds; end $$; create function g(n int) returns void as $$ update report set value = n $$ language sql',
      '',
    ],
    ['SQL put together at run time is reported', "do $$ begin execute 'delete from ' || t; end $$", '! dynamic-sql'],
    [
      'the rows of COPY are skipped',
      "copy report from stdin;\n1\tit's; odd\n\\.\nselect name from staff",
      'name < staff.name',
    ],
  ])('%s', async (_, sql, expected) => {
    expect(await direct(sql, 'postgres')).toBe(expected);
  });
});

describe('T-SQL', () => {
  test.each([
    [
      'a procedure needs no semicolons',
      'create procedure p @d date as begin\nset nocount on\ndeclare @m int\nselect @m = max(paid) from refunds\ncreate table #w (n int identity, a int)\ninsert #w select name from staff\nif @m > 0 insert into report (label, value) select a, @m from #w\nend\nGO',
      '? < refunds.paid; report.label < staff.name; report.value < refunds.paid',
    ],
    [
      'a cursor is fetched into variables',
      'declare c cursor for select id, name from staff\nopen c\nfetch next from c into @a, @b\ninsert report (label) values (@b)',
      'report.label < staff.name',
    ],
    [
      'a table variable is temporary',
      'declare @t table (a int) insert into @t select paid from refunds insert report (value) select a from @t',
      'report.value < refunds.paid',
    ],
    [
      "a trigger's rows are its table's",
      'create trigger t on staff after insert, update as insert report (label) select i.name from inserted i',
      'report.label < staff.name',
    ],
    [
      'SQL in one literal is read',
      "exec sp_executesql N'insert report (label) select name from staff'",
      'report.label < staff.name',
    ],
  ])('%s', async (_, sql, expected) => {
    expect(await direct(sql, 'tsql')).toBe(expected);
  });
});

describe('PL/SQL', () => {
  test.each([
    [
      'a package follows its cursors',
      "prompt it's starting\ncreate package body k as procedure p is cursor c is select name from staff; begin for r in c loop insert into report (label) values (r.name); end loop; end p; end k;\n/\nselect paid from refunds",
      'REPORT.LABEL < STAFF.NAME; PAID < REFUNDS.PAID',
    ],
    [
      'a collection is traced',
      'declare l list_type; begin select * bulk collect into l from staff; forall i in 1..l.count insert into report (label) values (l(i).name); end;\n/',
      'REPORT.LABEL < STAFF.NAME',
    ],
  ])('%s', async (_, sql, expected) => {
    expect(await direct(sql, 'oracle')).toBe(expected);
  });
});

describe('MySQL', () => {
  test.each([
    [
      'a trigger between custom delimiters',
      'DELIMITER ;;\ncreate trigger t after insert on staff for each row begin insert into report (label) values (new.name); end;;\nDELIMITER ;\nselect paid from refunds',
      'report.label < staff.name; paid < refunds.paid',
    ],
  ])('%s', async (_, sql, expected) => {
    expect(await direct(sql, 'mysql')).toBe(expected);
  });
});

describe('BigQuery', () => {
  test.each([
    [
      'a declared variable is no column',
      'declare d date default (select max(placed) from orders); insert report (label, value) select x, d from raw',
      'report.label < raw.x; report.value < orders.placed',
    ],
  ])('%s', async (_, sql, expected) => {
    expect(await direct(sql, 'bigquery')).toBe(expected);
  });
});

describe('one bad statement costs only itself', () => {
  test.each([
    ['a misspelt verb', 'selec 1; select name from staff', '! syntax; name < staff.name'],
    ['a missing operand', 'select 1 + from; select name from staff', '! syntax; name < staff.name'],
    ['an unclosed quote', "select 'a; select name from staff", '! syntax; name < staff.name'],
    ['an unclosed bracket', 'create table t (a int; select name from staff', '! syntax; name < staff.name'],
    ['a template', "select a from {{ ref('t') }}; select name from staff", '! dynamic-sql; name < staff.name'],
  ])('%s', async (_, sql, expected) => {
    expect(await direct(sql)).toBe(expected);
  });
});

test('tables survive a statement that cannot be parsed', async () => {
  const sql =
    'create view v as with c as (select 1 from orders) select extract(day from x) ?! from c join d.staff s on 1, f(1)';
  expect(await tables(sql)).toBe('d.staff orders > v');
  expect(await statementsOf(sql)).toMatchObject([
    { kind: 'failed', columnEdges: [], facts: [{ action: 'create', kind: 'view', complete: false }] },
  ]);
});

test('two statements run together lend each other no tables', async () => {
  expect(await tables('insert into a select * from b where 1 = 1 insert into c select * from d', 'postgres')).toBe('');
});

test('a syntax error is placed without quoting a literal or a comment', async () => {
  const [statement] = await statementsOf("select 'secret', 77 /* private */ from t where where", 'postgres');
  expect(statement?.unresolved).toEqual([
    { code: 'syntax', message: 'Cannot be parsed as postgres SQL at the end of: select ?, ? from t where where' },
  ]);
});

test('a byte order mark and Windows line ends move no statement', async () => {
  const sql = '\uFEFFselect 1;\r\n\r\ndo $$\r\nbegin\r\n  delete from t;\r\nend $$';
  const statements = await statementsOf(sql, 'postgres');
  expect(statements.map(({ line, start, end }) => [line, sql.slice(start, end)])).toEqual([
    [1, 'select 1'],
    [5, 'delete from t'],
  ]);
});
