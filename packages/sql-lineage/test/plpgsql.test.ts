import { expect, test } from 'vitest';
import { direct, tables } from './lineage.ts';

const routine = (head: string, body: string) => `create function s.${head} language plpgsql as $$ ${body} $$`;
const trigger = (body: string) => routine('f() returns trigger', `begin ${body}; return new; end`);

test.each([
  ['NEW and OLD', trigger('insert into report select NEW.id, name, old."Net" from staff'), 'report.label < staff.name'],
  ['whole rows', trigger('insert into report select new.*; insert into report (label) values (to_json(old))'), ''],
  ["a trigger's variables", trigger('insert into report (label) values (TG_OP || tg_table_name || tg_argv[0])'), ''],
  ['a transition table', trigger('insert into report (id) select new_rows.id from new_rows'), ''],
  ['FOUND and SQLERRM', 'do $$ begin insert into report (label) values (found || sqlerrm || sqlstate); end $$', ''],
  [
    'one field of a record',
    trigger(
      'select name into new.who from staff; new.at := now(); insert into report values (new.id, new.who, new.at)',
    ),
    'report.label < staff.name',
  ],
  [
    'a field that replaces one from a query',
    'do $$ declare r record; begin select id, name into r from staff; select paid into r.id from refunds; insert into report (id, label) values (r.id, r.name); end $$',
    'report.id < refunds.paid; report.label < staff.name',
  ],
  [
    "a parameter under its routine's name",
    routine('f(id int) returns void', 'begin update report set label = name from staff where boss = f.id; end'),
    'report.label < staff.name',
  ],
  [
    'a parameter in a standard body',
    'create function f(a text) returns int begin atomic select staff.id from staff where staff.name = f.a; end',
    'id < staff.id',
  ],
  [
    "a variable under its block's label",
    'do $$ <<b>> declare n int; begin select paid into n from refunds; update report set value = b.n; end $$',
    'report.value < refunds.paid',
  ],
  [
    'quoted names',
    routine(
      'f("P" int) returns void',
      'declare "N" int; begin select paid into "N" from refunds; update report set value = "N" + "P"; end',
    ),
    'report.value < refunds.paid',
  ],
  [
    'the columns of RETURNS TABLE',
    routine('f() returns table (n int)', 'begin select paid into n from refunds; update report set value = n; end'),
    'report.value < refunds.paid',
  ],
  [
    "a cursor's parameters",
    'do $$ declare n int; c cursor (k int) for select paid + k from refunds; begin fetch c into n; update report set value = n; end $$',
    'report.value < refunds.paid',
  ],
  [
    'a loop over several variables',
    'do $$ declare a int; b text; begin for a, b in select id, name from staff loop update report set label = b; end loop; end $$',
    'report.label < staff.name',
  ],
  [
    'INTO ahead of the select list',
    'do $$ declare a int; b text; begin select into a, b id, name from staff; update report set label = b; end $$',
    'report.label < staff.name',
  ],
])('PL/pgSQL resolves %s', async (_, sql, expected) => {
  expect(await direct(sql, 'postgres')).toBe(expected);
});

test('NEW is no variable outside a trigger function', async () => {
  const sql = routine('f() returns void', 'begin update report set value = new.id; end');
  expect(await direct(sql, 'postgres')).toBe('! unknown-column');
});

test('a variable that a query fills is no table', async () => {
  const body = 'declare v_fees numeric; begin select sum(paid) into v_fees from refunds; return v_fees; end';
  expect(await tables(routine('f() returns numeric', body), 'postgres')).toBe('refunds >');
});
