import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createAnalyzer, dialects } from '../src/index.ts';
import { direct, statementsOf, tables } from './lineage.ts';

const times = (count: number, text: (at: number) => string, between = '') =>
  Array.from({ length: count }, (_, at) => text(at)).join(between);
const chain = (count: number, step: (last: string) => string) =>
  `with c0 as (select paid from refunds), ${times(count, (at) => `c${at + 1} as (${step(`c${at}`)})`, ', ')} select * from c${count}`;

test.each([
  ['300 chained CTEs', chain(300, (last) => `select paid + 1 as paid from ${last}`)],
  [
    '60 CTEs that each join the last to itself',
    chain(60, (last) => `select a.paid + b.paid as paid from ${last} a, ${last} b`),
  ],
  ['200 nested subqueries', `${'select paid from ('.repeat(200)}select paid from refunds${') s'.repeat(200)}`],
  ['200 nested calls', `select ${'trim('.repeat(200)}paid${')'.repeat(200)} as paid from refunds`],
  [
    '100 nested CASEs',
    `select ${'case when 1 = 1 then 1 else '.repeat(100)}paid${' end'.repeat(100)} as paid from refunds`,
  ],
  [
    '100 bracketed joins',
    `select paid from ${'('.repeat(100)}refunds${times(100, (at) => ` join staff s${at} on true)`)}`,
  ],
])('%s are resolved', async (_, sql) => {
  expect(await direct(sql, 'postgres')).toBe('paid < refunds.paid');
});

test.each([500, 2000])('each of %i UNION branches gives its edge', async (count) => {
  const [statement] = await statementsOf(times(count, (at) => `select a from t${at}`, ' union all '));
  expect(statement?.columnEdges.map(({ source }) => source.table.table).join()).toBe(
    times(count, (at) => `t${at}`, ','),
  );
});

test('stars that double at each step are given up on, and the tables kept', async () => {
  const sql = `insert into report ${chain(40, (last) => `select * from ${last} a, ${last} b`)}`;
  expect(await direct(sql)).toBe('! too-complex');
  expect(await tables(sql)).toBe('refunds > report');
});

test('a statement that meets its deadline keeps its tables, and the script keeps its state', async () => {
  const analyzer = createAnalyzer({ deadlineMs: 3000 });
  // Matching this pattern against the column's name would take years.
  const endless = `insert into b select columns('(a+)+b') from (select 1 as ${'a'.repeat(80)} from x)`;
  const sql = `use d.s; create temp table t as select c from y; ${endless}; insert into z (c) select c from t`;
  const { statements } = await analyzer.analyze(sql, { dialect: 'duckdb' });
  await analyzer.close();
  const named = (table: string) => ({ database: 'd', schema: 's', table });
  expect(statements.slice(2)).toMatchObject([
    { kind: 'failed', unresolved: [{ code: 'deadline' }], tableEdges: [{ source: named('x'), target: named('b') }] },
    { kind: 'insert', unresolved: [], columnEdges: [{ source: { table: named('y'), column: 'c' } }] },
  ]);
});

test('an error in the catalog rejects its own call only', async () => {
  const columnsOf = () => {
    throw new Error('The catalog is closed');
  };
  const [broken, next] = [statementsOf('select a from t', 'generic', { columnsOf }), direct('select a from t')];
  await expect(broken).rejects.toThrow('The catalog is closed');
  expect(await next).toBe('a < t.a');
});

test('a deadline that cannot be kept is refused', () => {
  expect(() => createAnalyzer({ deadlineMs: 0 })).toThrow('deadlineMs must be above 0');
});

test('any jumble of SQL is answered, and the statement after it is analysed', async () => {
  const words =
    `select from where with as insert into update set merge using create table view alter drop add union join
    on values case when end begin declare for in exec copy use t a . , * = ( ) (a) 1 'x' @v`.split(/\s+/);
  const property = fc.asyncProperty(
    fc.constantFrom(...dialects),
    fc.array(fc.constantFrom(...words)),
    async (dialect, jumble) => {
      const statements = await statementsOf(
        `${jumble.join(' ')}; insert into report (id) select x.id from orders x`,
        dialect,
      );
      expect(statements.at(-1)?.columnEdges).toHaveLength(1);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

const index = JSON.stringify(new URL('../src/index.ts', import.meta.url).href);

async function outputOf(code: string): Promise<string> {
  return (await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', code])).stdout;
}

test('an analyzer that is never closed lets the process end', async () => {
  const code = `
    const { createAnalyzer } = await import(${index});
    console.log((await createAnalyzer().analyze('select 1')).statements[0].kind);`;
  expect(await outputOf(code)).toBe('select\n');
});

test('masking loads no parser', async () => {
  const code = `
    import { registerHooks } from 'node:module';
    registerHooks({ resolve: (name, context, next) => next(name.replace('@polyglot-sql', 'forbidden'), context) });
    const { maskSql } = await import(${index});
    console.log(maskSql('select 1'));`;
  expect(await outputOf(code)).toBe('select ?\n');
});
