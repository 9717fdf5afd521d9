import { gzipSync } from 'node:zlib';
import type { Query } from '@metaferry/core';
import { describe, expect, it } from 'vitest';
import { kadaFiles, kadaText, queryRow, read } from './files.ts';

const orders = { database: 'shop', schema: 'public', table: 'orders' };
const ORDERS = ['shop|TABLE|public|orders|id|int|N', 'shop|TABLE|public|orders|note|text|Y'];
const recordsIn = async (...given: Parameters<typeof read>) => (await read(...given)).records;
const warningsIn = async (...given: Parameters<typeof read>) =>
  (await read(...given)).report.warnings.map(({ code }) => code);

describe('the snapshot', () => {
  it('joins what the layouts say of a table, whatever the files are called', async () => {
    const files = kadaFiles({
      columns: ORDERS,
      keys: ['shop|TABLE|public|orders|id|Y|public|orders|note|N'],
      ddl: ['shop|TABLE|public|orders|create table orders ()'],
      history: ['shop|public|orders|3|TABLE|ana|2024-01-01 00:00:00|||12'],
      objects: ['TABLE|shop.public.orders|Heap|orders|One a sale', 'COLUMN|shop.public.orders.note||note|Free text'],
      links: ['TABLE|shop.public.orders|USER|ana|OWNER_OF_SRC'],
      properties: ['COLUMN|shop.public.orders.note|pii|BOOLEAN|Personal|true'],
    });
    const renamed = Object.fromEntries(Object.values(files).map((text, index) => [`${9 - index}.txt`, text]));
    expect(await recordsIn(renamed)).toEqual([
      {
        type: 'table',
        name: orders,
        kind: 'table',
        nativeType: 'Heap',
        description: 'One a sale',
        definition: 'create table orders ()',
        version: '3',
        createdBy: 'ana',
        createdAt: '2024-01-01T00:00:00Z',
        accessCount: 12,
        owners: ['ana'],
        columns: [
          { name: 'id', dataType: 'int', nullable: false, primaryKey: true, partitionKey: false },
          {
            name: 'note',
            dataType: 'text',
            nullable: true,
            description: 'Free text',
            properties: { pii: true },
            propertyDescriptions: { pii: 'Personal' },
          },
        ],
        foreignKeys: [{ columns: ['id'], target: orders, targetColumns: ['note'] }],
      },
    ]);
  });

  it('passes unknown types, relationships and ids through', async () => {
    const files = kadaFiles({ objects: ['MODEL|m 1||Churn'], links: ['TOPIC|kafka://a.b|MODEL|m 1|TRAINS'] });
    expect(await recordsIn(files)).toEqual([
      { type: 'asset', id: 'm 1', kind: 'other', name: 'Churn', properties: { 'kada.original': { type: 'MODEL' } } },
      {
        type: 'edge',
        kind: 'relation',
        name: 'TRAINS',
        from: { ref: 'id', id: 'kafka://a.b', nativeType: 'TOPIC' },
        to: { ref: 'asset', id: 'm 1', kind: 'other', name: 'Churn' },
      },
    ]);
  });

  it('keeps a property of an unknown or wrong type as text, with a warning', async () => {
    const files = kadaFiles({
      objects: ['CONTENT|r||R'],
      properties: ['CONTENT|r|a|DATE||soon', 'CONTENT|r|b|INTEGER||many'],
    });
    const { records, report } = await read(files);
    expect(records).toEqual([
      { type: 'asset', id: 'r', kind: 'report', name: 'R', properties: { a: 'soon', b: 'many' } },
    ]);
    expect(report.warnings).toMatchObject([{ code: 'property-type', count: 2 }]);
  });

  it('keeps the first of two rows for a column, and warns if they differ', async () => {
    expect(await warningsIn(kadaFiles({ columns: [...ORDERS, ORDERS[0]!] }))).toEqual([]);
    const { records, report } = await read(kadaFiles({ columns: [ORDERS[0]!, 'shop|TABLE|public|orders|id|text|N'] }));
    expect(records).toMatchObject([{ columns: [{ name: 'id', dataType: 'int' }] }]);
    expect(report.warnings).toMatchObject([{ code: 'repeated-column' }]);
  });
});

describe('statements spread over rows', () => {
  const part = (QUERY_ID: string, number: number, SQL_STATEMENT: string) =>
    queryRow({ QUERY_ID, SQL_STATEMENT, SQL_ROW_NO: String(number) });
  const sqlIn = async (...files: string[][][]) => {
    const records = await recordsIn(
      Object.fromEntries(files.map((rows, at) => [`${at}.csv`, kadaText('queries', rows)])),
    );
    return (records as Query[]).map(({ sql }) => sql);
  };

  it('are joined with nothing between, whether or not later rows repeat the id', async () => {
    const rows = [part('a', 1, 'sel'), part('a', 2, 'ect '), part('', 3, ' 1'), part('', 1, 'x'), part('', 2, 'y')];
    expect(await sqlIn(rows)).toEqual(['select  1', 'xy']);
  });

  it('are joined by id when their rows are mixed, out of order or in the next file', async () => {
    const first = [part('a', 3, 'a3'), part('a', 1, 'a1'), part('b', 1, 'b1'), part('a', 2, 'a2')];
    expect(await sqlIn(first, [part('b', 2, 'b2')])).toEqual(['a1a2a3', 'b1b2']);
  });

  it('are joined past row 9, and across the chunks in which a file is read', async () => {
    const pieces = Array.from({ length: 12 }, (_, index) => String(index).repeat(20_000));
    expect(await sqlIn(pieces.map((piece, index) => part('a', index + 1, piece)).reverse())).toEqual([pieces.join('')]);
  });

  it('are refused if a row is missing', async () => {
    await expect(sqlIn([part('a', 1, 'x'), part('a', 3, 'z')])).rejects.toThrow(
      '0.csv:3: SQL_ROW_NO: this is row 3 of a statement whose row 2 is missing',
    );
  });
});

describe('a folder of several runs', () => {
  const columns = (table: string) => kadaText('columns', [`shop|TABLE|public|${table}|id|int|N`]);
  const queries = (sql: string) => kadaText('queries', [queryRow({ SQL_STATEMENT: sql })]);
  const users = (name: string) => kadaText('users', [`${name}||||N`]);
  const namesIn = async (files: Record<string, string>) =>
    (await recordsIn(files)).map((record) => {
      if (record.type === 'table') return record.name.table;
      return record.type === 'query' ? record.sql : (record as { name: string }).name;
    });

  it('gives the newest snapshot and all the activity, and says so', async () => {
    const files = {
      'COLUMNS_20250101020000.csv': columns('old'),
      'USERS_20250101020000.csv': users('gone'),
      'QUERIES_20250101020000.csv': queries('first'),
      'COLUMNS_20250102020000.csv': columns('new'),
      'QUERIES_20250102020000.csv': queries('second'),
    };
    expect(await namesIn(files)).toEqual(['first', 'second', 'new']);
    expect((await read(files)).report.notes).toEqual([
      '. holds several KADA runs: the snapshot of 20250102020000 is read, with the queries, events and metrics of every run; 2 older snapshot files are passed over.',
    ]);
  });

  it('keeps together files that one run stamped seconds apart', async () => {
    const files = {
      'COLUMNS_20250101020000.csv': columns('old'),
      'PEOPLE_20250101020009.csv': users('gone'),
      'COLUMNS_20250102020000.csv': columns('new'),
      'USERS_20250102020007.csv': users('ana'),
    };
    expect(await namesIn(files)).toEqual(['new', 'ana']);
  });

  it('does not take the files of two systems for two runs', async () => {
    const files = {
      'hr_COLUMNS_20250101020000.csv': columns('staff'),
      'shop_COLUMNS_20250102020000.csv': columns('orders'),
    };
    expect(await namesIn(files)).toEqual(['orders', 'staff']);
    expect((await read(files)).report.notes).toEqual([]);
  });
});

describe('files as people save them', () => {
  const clean = kadaText('columns', ORDERS);

  it.each<[string, string | Uint8Array]>([
    ['a byte order mark and CRLF', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    ['gzip', gzipSync(clean)],
    ['semicolons and no quotes', clean.replaceAll('|', ';').replaceAll('"', '')],
    ['a title, blank rows and trailing separators', `Export\n\n${clean.replaceAll('\n', '|\n\n')}`],
    [
      'another header spelling and order, and words for flags',
      'nullable,Column Name,table_name,schema_name,database_name,Type,data type\nno,id,orders,public,shop,TABLE,int\nTRUE,note,orders,public,shop,TABLE,text',
    ],
  ])('gives the same records for %s', async (_, content) => {
    expect(await recordsIn({ 'a.csv': content })).toEqual(await recordsIn({ 'a.csv': clean }));
  });

  const query = (cells: Record<string, string>) => kadaFiles({ queries: [queryRow({ SQL_STATEMENT: 'x', ...cells })] });

  it.each([
    [{ EXECUTION_TIME: '2024-05-01T10:00:00+02:00' }, {}, { time: '2024-05-01T08:00:00Z' }],
    [{ EXECUTION_TIME: '2024-05-01 10:00:00' }, { timeZone: 'Europe/Oslo' }, { time: '2024-05-01T08:00:00Z' }],
    [{ EXECUTION_TIME: '2024-05-01T10:00:00Z' }, { timeZone: 'Europe/Oslo' }, { time: '2024-05-01T10:00:00Z' }],
    [{ EXECUTION_TIME: '01/05/2024 10:00' }, { dateOrder: 'dmy' }, { time: '2024-05-01T10:00:00Z' }],
    [{ RUNTIME: '1,5', ROW_COUNT: '1,200' }, {}, { runtime: 1.5, rowCount: 1200 }],
    [{ RUNTIME: '1.234,5', ROW_COUNT: '12.0' }, {}, { runtime: 1234.5, rowCount: 12 }],
    [{ RUNTIME: 'NULL', ROW_COUNT: ' 3 ' }, {}, { rowCount: 3 }],
  ])('reads %j with %j', async (cells, options, fields) => {
    expect(await recordsIn(query(cells), options)).toEqual([{ type: 'query', sql: 'x', ...fields }]);
  });

  it.each([
    [{ EXECUTION_TIME: '01/05/2024' }, 'queries.csv:2:2: EXECUTION_TIME: "01/05/2024" is ambiguous'],
    [{ EXECUTION_TIME: '2023-02-29 00:00:00' }, 'queries.csv:2:2: EXECUTION_TIME: "2023-02-29 00:00:00" is not a date'],
    [{ RUNTIME: '1,234' }, 'queries.csv:2:12: RUNTIME: "1,234" is ambiguous'],
    [{ DATABASENAME: 'Total', SQL_STATEMENT: '' }, 'queries.csv:2: SQL_STATEMENT: is empty'],
    [{ ROW_COUNT: '1.5' }, 'queries.csv:2:13: ROW_COUNT: "1.5" is not an integer'],
  ])('refuses %j', async (cells, message) => {
    await expect(read(query(cells))).rejects.toThrow(message);
  });

  it('reads rows that end in CR, with LF inside a statement', async () => {
    const text = kadaText('queries', [queryRow({ SQL_STATEMENT: 'a\nb' })]).replaceAll('"\n', '"\r');
    expect(await recordsIn({ 'a.csv': text })).toEqual([{ type: 'query', sql: 'a\nb' }]);
  });

  it('keeps an unknown column as a property and goes on without a minor one, with warnings', async () => {
    const text =
      'DATABASENAME,TYPE,SCHEMANAME,TABLENAME,COLUMNNAME,DATATYPE,Comment\nshop,TABLE,public,orders,id,int,Key\n';
    const { records, report } = await read({ 'a.csv': text });
    expect(records).toMatchObject([{ columns: [{ name: 'id', properties: { Comment: 'Key' } }] }]);
    expect(report.warnings.map(({ code }) => code).sort()).toEqual(['missing-header', 'unknown-field']);
  });

  it('refuses a file that lacks a part of the name', async () => {
    await expect(read({ 'a.csv': clean.replace('SCHEMANAME', 'SHEMA') })).rejects.toThrow(
      'a.csv:1: the columns header lacks SCHEMANAME',
    );
  });

  it('refuses a file of another kind', async () => {
    await expect(read({ 'a.csv': 'city,degrees\nOslo,4\n' }, { path: 'a.csv' })).rejects.toThrow(
      "a.csv:1: has the header of none of KADA's twelve layouts",
    );
  });

  it('lists the rows that it skips, and keeps the rest', async () => {
    const files = kadaFiles({
      columns: [ORDERS[0]!, 'shop|TABLE|public||x|int|N', 'shop|TABLE|public|orders|y|int|maybe'],
    });
    const { records, report } = await read(files, {}, { skipInvalid: true });
    expect(records).toMatchObject([{ columns: [{ name: 'id' }] }]);
    expect(report.skipped).toMatchObject([
      { line: 3, column: 4, field: 'TABLENAME', message: 'is empty' },
      { line: 4, column: 7, field: 'NULLABLE', message: '"maybe" is not a flag' },
    ]);
  });
});
