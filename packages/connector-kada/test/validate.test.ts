import { validate } from '@metaferry/core';
import { folderWith } from '@metaferry/testkit';
import { describe, expect, it } from 'vitest';
import { kadaSource } from '../src/index.ts';
import { findingsIn, kadaFiles, kadaText, queryRow, type Rows } from './files.ts';

const COLUMNS = ['shop|TABLE|public|orders|id|int|N', 'shop|TABLE|public|orders|note|enum("a")|Y'];
const clean = kadaText('columns', COLUMNS);

describe('the dialect', () => {
  it('passes a clean file, with line breaks, pipes and quotes in its values', async () => {
    const queries = [queryRow({ SQL_STATEMENT: 'select "a"|\r\n\n|"b"\r', SQL_ROW_NO: '1' })];
    expect(await findingsIn(kadaFiles({ columns: COLUMNS, queries }))).toEqual([]);
  });

  it.each<[string, string | Uint8Array, string[]]>([
    ['a byte order mark', `\uFEFF${clean}`, ['byte-order-mark a.csv:1:1']],
    ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le'), ['wrong-encoding a.csv:1:1']],
    ['Latin-1', Buffer.from(clean.replace('note', 'año'), 'latin1'), ['invalid-encoding a.csv:3']],
    ['CRLF', clean.replaceAll('\n', '\r\n'), ['line-ending a.csv:1']],
    ['no last line break', clean.trimEnd(), ['line-ending a.csv:3']],
    ['commas', clean.replaceAll('|', ','), ['wrong-delimiter a.csv:1']],
    ['a title', `Export\n${clean}`, ['text-above-header a.csv:1']],
    ['a blank row', `${clean}\n`, ['blank-row a.csv:4']],
    ['trailing separators', clean.replaceAll('\n', '|\n'), ['trailing-separator a.csv:1:8']],
    ['an unquoted header', clean.replace('"TYPE"', 'TYPE'), ['unquoted-value a.csv:1:2']],
    ['an unquoted value after doubled quotes', clean.replace('"Y"', 'Y'), ['unquoted-value a.csv:3:7']],
    ['an unquoted empty value', clean.replace('"int"', ''), ['unquoted-value a.csv:2:6']],
    ['a space after a quote', clean.replace('"int"', '"int" '), ['unquoted-value a.csv:2:6']],
    ['a quote that is not doubled', clean.replace('"int"', '"i"nt"'), ['bad-quoting a.csv:2:6']],
    ['a ragged row', clean.replace('|"int"', ''), ['ragged-row a.csv:2']],
    ['a header in lower case', clean.replace('DATATYPE', 'datatype'), ['header-spelling a.csv:1:6']],
    ['headers out of order', clean.replace('"TYPE"|"SCHEMANAME"', '"SCHEMANAME"|"TYPE"'), ['header-order a.csv:1:2']],
    ['a misspelt header', clean.replace('NULLABLE', 'NULLS'), ['missing-header a.csv:1', 'unknown-header a.csv:1:7']],
    [
      'a header given twice',
      clean.replace('NULLABLE', 'DATATYPE'),
      ['missing-header a.csv:1', 'repeated-header a.csv:1'],
    ],
    ['another kind of file', 'city,degrees\nOslo,4\n', ['wrong-format a.csv:1']],
  ])('reports %s', async (_, content, findings) => {
    expect(await findingsIn({ 'a.csv': content }, 'a.csv')).toEqual(findings.map((finding) => `error ${finding}`));
  });
});

const part = (QUERY_ID: string, SQL_ROW_NO: string) => queryRow({ QUERY_ID, SQL_ROW_NO, SQL_STATEMENT: 'x' });

it.each<[string, Rows, string[]]>([
  ['a flag in lower case', { columns: ['d|TABLE|s|t|c|int|y'] }, ['error invalid-value columns.csv:2:7']],
  ['a user whom nothing names', { users: ['|Ana', '|Bo||bo@example.com'] }, ['error invalid-value users.csv:2:1']],
  [
    'a schema that holds none of the tables, but not a database or schema that does',
    {
      columns: COLUMNS,
      grants: ['DATABASE|shop|ana|USAGE', 'SCHEMA|shop.public|ana|USAGE', 'SCHEMA|shop.hr|ana|USAGE'],
    },
    ['warning unresolved-reference grants.csv:4:2'],
  ],
  ['a column without a name', { columns: ['d|TABLE|s|t||int|Y'] }, ['error invalid-value columns.csv:2:5']],
  [
    'times and numbers, on the line where the row starts',
    {
      queries: [
        queryRow({ SQL_STATEMENT: 'a\nb' }),
        queryRow({ EXECUTION_TIME: '2023-02-29 00:00:00', RUNTIME: '1,5', ROW_COUNT: '1.0' }),
      ],
    },
    [
      'error invalid-value queries.csv:4:2',
      'error invalid-value queries.csv:4:12',
      'error invalid-value queries.csv:4:13',
    ],
  ],
  [
    'an unknown property type, and a value of another type',
    { properties: ['CONTENT|r|a|DATE||x', 'CONTENT|r|b|JSON||{'] },
    ['error invalid-value properties.csv:2:4', 'error invalid-value properties.csv:3:6'],
  ],
  [
    'a statement row that follows none, but not rows that are mixed',
    { queries: [part('a', '1'), part('b', '1'), part('a', '2'), part('b', '3'), part('c', '0')] },
    ['error orphan-statement-row queries.csv:5:21', 'error invalid-value queries.csv:6:21'],
  ],
  [
    'repeated columns, objects and users as errors',
    {
      columns: [...COLUMNS, 'shop|VIEW|public|orders|id|text|Y'],
      objects: ['CONTENT|r||A', 'CONTENT|r||B'],
      users: ['ana', 'ana|Ana'],
    },
    ['error duplicate columns.csv:4:5', 'error duplicate objects.csv:3:2', 'error duplicate users.csv:3:1'],
  ],
  [
    'repeated links and query ids as warnings',
    { links: ['A|1|A|2|X', 'A|1|A|2|X'], queries: [part('a', '1'), part('a', '1')] },
    ['warning duplicate links.csv:3', 'warning duplicate queries.csv:3:3'],
  ],
  [
    'references to what no file describes',
    {
      columns: COLUMNS,
      users: ['ana'],
      keys: ['shop|TABLE|public|orders|id|Y|public|carts|id|N', 'shop|TABLE|public|orders|ID|Y||||N'],
      links: ['COLUMN|shop.public.orders.id|CONTENT|r|SOURCE_OF', 'VIEW|shop.public.orders|USER|bo|OWNER_OF_SRC'],
    },
    [
      'warning unresolved-reference keys.csv:2:8',
      'warning unresolved-reference keys.csv:3:5',
      'warning unresolved-reference links.csv:2:4',
      'warning unresolved-reference links.csv:3:4',
    ],
  ],
])('reports %s', async (_, rows, findings) => {
  expect(await findingsIn(kadaFiles(rows))).toEqual(findings);
});

it('does not take the rows of an earlier run for repeats', async () => {
  expect(await findingsIn({ 'COLUMNS_20250101000000.csv': clean, 'COLUMNS_20250102000000.csv': clean })).toEqual([]);
});

describe('a table whose rows are many or lie apart', () => {
  const row = (table: string, column: string) => ['d', 'TABLE', 's', table, column, 'int', 'Y'];
  const names = [...Array.from({ length: 600 }, (_, index) => `c${index}`), 'c1\t2', 'a\nc700'];

  it('has each repeated column reported with the line where it first stood', async () => {
    const repeats = ['c0', 'c599', 'c1\t2', 'late'].map((name) => row('wide', name));
    const columns = [...names.map((name) => row('wide', name)), row('other', 'c0'), row('wide', 'late'), ...repeats];
    const { findings } = await validate({
      sources: [{ use: kadaSource, with: { path: '.' } }],
      baseDirectory: folderWith(kadaFiles({ columns })),
    });
    expect(findings.map(({ message }) => message)).toEqual(
      [2, 601, 602, 606].map((line) => `repeats the column of line ${line}`),
    );
  });

  it('declares every one of its columns, and no other', async () => {
    const columns = [...names.map((name) => row('wide', name)), row('other', 'x'), row('wide', 'late')];
    const grants = ['c0', 'c599', 'late', 'c700', 'x'].map((name) => `COLUMN|d.s.wide.${name}|ana|SELECT`);
    expect(await findingsIn(kadaFiles({ columns, grants }))).toEqual(
      [5, 6].map((line) => `warning unresolved-reference grants.csv:${line}:2`),
    );
  });
});
