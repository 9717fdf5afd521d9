import { tokenize, type Dialect as ParserDialect } from '@polyglot-sql/sdk';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dialectNamed, dialects, maskSql, shapeOf, type Dialect } from '../src/index.ts';

test('lines and indentation stay, and literals and comments go', () => {
  expect(maskSql("select a1, -- note\n  'x' /* two\nlines */ from t where b = 1.5e3")).toBe(
    'select a1, \n  ? \n from t where b = ?',
  );
});

test.each<[Dialect, string, string]>([
  ['oracle', "select q'[it's x isn't]', q'[it's]', nq'!a!' from t", 'select ?, ?, ? from t'],
  ['oracle', 'select /*+ index(t secret) */a from t', 'select a from t'],
  [
    'oracle',
    'create user u identified by pa55#word default tablespace t',
    'create user u identified by ? default tablespace t',
  ],
  ['oracle', 'alter user u identified by "new" replace old', 'alter user u identified by ? replace ?'],
  ['mysql', 'select "text", 0x77, `name` # note', 'select ?, ?, `name` '],
  ['postgres', "select 0x7777, 1_000, $a$it's$a$, E'a\\'b', $1 /* a /* b */ c */", 'select ?, ?, ?, ?, $1 '],
  ['postgres', 'copy t from stdin;\n1\tAda\n\\.\nselect a', 'copy t from stdin;\n\n\nselect a'],
  ['tsql', "select $7777.77, £77.5, N'x', [it's]", "select ?, ?, ?, [it's]"],
  ['snowflake', 'put file:///tmp/people.csv @stage/x', 'put ?'],
  ['snowflake', 'copy into t from s3://bucket/x // note', 'copy into t from ? '],
  ['snowflake', 'create user u password=bare', 'create user u password=?'],
  ['redshift', "select 'a\\'b'", 'select ?'],
  ['bigquery', "select r'a\\\\', '''it's''', b\"x\"", 'select ?, ?, ?'],
  ['spark', 'set fs.key=abc+d/e', 'set fs.key=?'],
  ['postgres', 'set app.key to abc; set search_path to s', 'set app.key to ?; set search_path to s'],
  ['oracle', 'select a from t\n/\nconnect u/pw@db', 'select a from t\n/\nconnect ?'],
  ['oracle', 'rem one; two\ndefine a = b\nselect c,\nremark from t', 'rem ?\ndefine ?\nselect c,\nremark from t'],
  ['tsql', 'exec dbo.p Ada, @b = "x", @c out\nselect a, b', 'exec dbo.p ?, @b = ?, @c out\nselect a, b'],
  ['tsql', ':setvar pw abc\nselect a', ':?\nselect a'],
  ['snowflake', 'create stage s credentials=(aws_key_id=abc)', 'create stage s credentials=(aws_key_id=?)'],
  ['snowflake', 'copy into t from @"my stage"/people.csv', 'copy into t from ?'],
  ['spark', 'select a -- one\\\ntwo\nfrom csv.`/people`', 'select a \n\nfrom csv.?'],
  ['sqlite', 'pragma key=abc', 'pragma ?'],
  ['generic', 'select a between "x" and "y"', 'select a between ? and ?'],
  ['duckdb', 'create secret s (type s3, key_id abc)', 'create secret ?'],
  [
    'generic',
    'select "a" from "t" where "b" = "Ada" and c in ("x") and d = "t"."e"',
    'select "a" from "t" where "b" = ? and c in (?) and d = "t"."e"',
  ],
])('%s: %s', (dialect, sql, masked) => {
  expect(maskSql(sql, dialect)).toBe(masked);
});

test.each<[Dialect, string]>([
  ['postgres', "select 'cut short"],
  ['postgres', 'select /* cut short'],
  ['postgres', "select 'it\\'s another dialect\\'s'"],
  ['postgres', 'select ‘pasted’'],
  ['postgres', 'copy t from stdin;\n1\tAda'],
  ['postgres', 'copy t from stdin;\n1\n\\.\ncopy u from stdin;\nAda'],
  ['generic', "select 'a\\', b, '"],
  ['generic', 'select a # note'],
  ['mysql', 'select a # note\rmore\n'],
])('%s: %j is withheld', (dialect, sql) => {
  expect(maskSql(sql, dialect)).toBeUndefined();
});

const awkward = fc.string({ unit: fc.constantFrom(...'\'"\\`$#;[]-/* \n'.split(''), 'SECRET') });

test('nothing inside a literal or a comment is left, in any dialect', async () => {
  const property = fc.property(fc.constantFrom(...dialects), awkward, (dialect, text) => {
    const takesBackslashes = /bigquery|databricks|hive|mysql|redshift|snowflake|spark/.test(dialect);
    const inner = takesBackslashes ? text.replaceAll(/['\\]/g, '\\$&') : text.replaceAll("'", "''");
    const masked = maskSql(`select 'x${inner}', a -- ${text.replaceAll('\n', ' ')}.\nfrom t`, dialect);
    const mayWithhold = dialect === 'generic' && inner.concat("'").includes("\\'");
    expect(masked).toBe(mayWithhold ? undefined : 'select ?, a \nfrom t');
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("the parser's own tokenizer finds no literal or comment in masked text", async () => {
  const part = fc.constantFrom(
    "'a''b'",
    '12.5',
    '.5',
    '1e3',
    '$$x$$',
    '/* c */',
    '-- c\n',
    'name1',
    '"n 1"',
    '(',
    ',',
    '+',
  );
  const property = fc.property(fc.array(part), (parts) => {
    const { success, tokens = [] } = tokenize(
      `select ${maskSql(parts.join(' '), 'postgres') ?? "'withheld'"}`,
      'postgresql' as ParserDialect,
    );
    expect(success).toBe(true);
    expect(JSON.stringify(tokens)).not.toMatch(/STRING|NUMBER|comments":\["/i);
  });
  await fc.assert(property, { seed: 1 });
});

test('statements that differ only in layout and values have one shape', () => {
  expect(shapeOf("select a from t where b in (1, 2, 3) and c = 'x' -- one")).toBe(
    shapeOf("select a\nfrom t where b in (4) and c = 'y'"),
  );
});

test.each([
  ['select a, b from t group by 1', 'select a, b from t group by 2'],
  ["select * from identifier('a')", "select * from identifier('b')"],
  ["select * from t pivot (sum(a) for b in ('x'))", "select * from t pivot (sum(a) for b in ('y'))"],
])('a literal that bears on lineage is part of the shape: %s', (one, other) => {
  expect(shapeOf(one)).not.toBe(shapeOf(other));
});

test("a product's name leads to its dialect", () => {
  expect(['PostgreSQL', 'SQL Server', 'T-SQL', 'Informix'].map(dialectNamed)).toEqual([
    'postgres',
    'tsql',
    'tsql',
    undefined,
  ]);
});
