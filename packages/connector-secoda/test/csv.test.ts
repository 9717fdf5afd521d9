import type { Table } from '@metaferry/core';
import { catalogs, filesIn, roundTrip, writeRecords } from '@metaferry/testkit';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { secodaSink, secodaSource } from '../src/index.ts';
import { CSV_HEADER, diagnosticsOf, ORDERS_NAME, readFiles, rewrite, UPLOAD_CSV } from './fixtures.ts';

const readCsv = (text: string | Uint8Array) => readFiles({ 'upload.csv': text });
const sink = { use: secodaSink, with: { format: 'csv' } } as const;

describe('reading the upload CSV', () => {
  test('rows become tables with their columns', async () => {
    expect(await readCsv(UPLOAD_CSV)).toEqual({
      warnings: [],
      records: [
        {
          type: 'table',
          name: ORDERS_NAME,
          kind: 'table',
          description: 'Orders',
          updatedAt: '2023-11-14T22:13:20Z',
          columns: [
            { name: 'id', description: 'The "key", unique', dataType: 'integer', position: 1 },
            { name: 'total', dataType: 'numeric(10,2)', position: 2 },
          ],
        },
        {
          type: 'table',
          name: { ...ORDERS_NAME, table: 'takings' },
          kind: 'view',
          columns: [{ name: 'day', dataType: 'date' }],
        },
      ],
    });
  });

  const header = 'col_name,col_sort_order,database,schema,name,is_view,last_updated_time';
  const clean = `${header}\nid,1,shop,sales,orders,true,1711843200\nday,,shop,sales,takings,,\n`;
  test.for<[string, string | Uint8Array]>([
    ['semicolons, CRLF and a byte order mark', `\uFEFF${clean.replaceAll(',', ';').replaceAll('\n', '\r\n')}`],
    ['tabs in UTF-16', Buffer.from(`\uFEFF${clean.replaceAll(',', '\t')}`, 'utf16le')],
    ['a title, blank rows and trailing separators', `Shop export\n\n${clean.replaceAll('\n', ',\n\n')}`],
    [
      'headers in other spellings',
      clean.replace(header, 'Col Name, sort_order ,DATABASE,Schema,Name,Is View,last-updated-time'),
    ],
    [
      "a data frame's values",
      `${header}\nid,1.0,shop,sales,orders,True,1711843200000\nday,None,shop,sales,takings,None,None\n`,
    ],
    ['a space after each comma', clean.replaceAll(',', ', ')],
    ['a date for the Unix time', clean.replace('true,1711843200', 'Y,31 March 2024')],
  ])('%s read as the clean file does', async ([, content]) => {
    expect(await readCsv(content)).toEqual(await readCsv(clean));
  });

  test('a space before each unquoted value is no part of it', async () => {
    const padded = `${CSV_HEADER.replaceAll(',', ', ')}total, ,"numeric(10,2)", 2, shop, sales, orders, Orders, , \n`;
    expect(await readCsv(padded)).toEqual(await readCsv(padded.replaceAll(', ', ',')));
  });

  test('the rows of a table need not be neighbours, and an unknown header is kept', async () => {
    const { records, warnings } = await readCsv('name,schema,database,col_name,pii\na,s,d,x,\nb,s,d,y,\na,s,d,z,yes\n');
    expect(records).toMatchObject([
      { columns: [{ name: 'x' }, { name: 'z', properties: { 'secoda.pii': 'yes' } }] },
      { columns: [{ name: 'y' }] },
    ]);
    expect(warnings).toMatchObject([{ code: 'unknown-field', line: 1, column: 5, field: 'pii' }]);
  });

  test('each bad cell is named by line and column', async () => {
    const rows = [',1,d,s,t,,', 'a,first,d,s,t,,', 'b,1,d,s,t,perhaps,', 'c,1,d,s,t,,01/02/2024', 'e,1,d,s,,,'];
    expect(await diagnosticsOf(readCsv([header, ...rows].join('\n')))).toMatchObject([
      { line: 2, column: 1, field: 'col_name', message: 'it is empty' },
      { line: 3, column: 2, message: '"first" is not a whole number' },
      { line: 4, column: 6, message: '"perhaps" is not a boolean' },
      { line: 5, column: 7, hint: expect.stringContaining('dateOrder') },
      { line: 6, column: 5, field: 'name' },
    ]);
  });

  test('a header without the required names is refused', async () => {
    expect(await diagnosticsOf(readCsv('col_name,name\nid,orders\n'))).toMatchObject([
      { message: 'the header lacks database and schema' },
    ]);
  });
});

describe('writing the upload CSV', () => {
  test('CSV to CSV gives the same bytes, and no loss', async () => {
    expect(await rewrite({ 'upload.csv': UPLOAD_CSV }, 'csv')).toEqual({
      files: { 'metadata.csv': UPLOAD_CSV },
      losses: [],
    });
  });

  test('periods are replaced without merging two tables or two columns', async () => {
    const table = (name: string, ...columns: string[]): Table => ({
      type: 'table',
      name: { ...ORDERS_NAME, table: name },
      columns: columns.map((column) => ({ name: column })),
    });
    const { folder, report } = await writeRecords([table('a.b', 'x.y', 'x_y'), table('a_b', 'z')], sink);
    expect(filesIn(folder)).toEqual({
      'metadata.csv': `${CSV_HEADER}x_y_2,,,,shop,sales,a_b,,,\nx_y,,,,shop,sales,a_b,,,\nz,,,,shop,sales,a_b_2,,,\n`,
    });
    expect(
      report.sinks[0]!.losses.flatMap(({ why, samples }) => (why.includes('a number is added') ? samples : [])).sort(),
    ).toEqual(['shop.sales."a.b"."x.y"', 'shop.sales.a_b']);
  });

  test('all that the loss report does not name comes back', async () => {
    const withRows = catalogs.filter((records) => records.some((record) => record.type === 'table' && record.columns));
    await fc.assert(
      fc.property(withRows, async (records) => {
        expect((await roundTrip(records, { sink, source: { use: secodaSource } })).unreported).toEqual([]);
      }),
      { seed: 3, numRuns: 30 },
    );
  });
});
