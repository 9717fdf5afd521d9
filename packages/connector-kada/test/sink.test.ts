import { type Ref, recordsSource, run, type SourceRecord, type Table } from '@metaferry/core';
import { filesIn, folderWith } from '@metaferry/testkit';
import { describe, expect, it } from 'vitest';
import { kadaSink } from '../src/index.ts';
import { kadaFiles, queryRow, read, write } from './files.ts';

const name = (table: string) => ({ database: 'shop', schema: 'public', table });
const table = (called: string, rest: Partial<Table> = {}): Table => ({
  type: 'table',
  name: name(called),
  kind: 'table',
  columns: [{ name: 'id', dataType: 'int', nullable: false }],
  ...rest,
});
const column = (of: string, called = 'id'): Ref => ({ ref: 'column', name: name(of), column: [called] });
const filesOf = async (...given: Parameters<typeof write>) => (await write(...given)).files;

describe('tables', () => {
  it('writes only the columns file for plain tables, and loses nothing', async () => {
    expect(await write([table('orders'), table('sales', { kind: 'view' })])).toEqual({
      files: kadaFiles({ columns: ['shop|TABLE|public|orders|id|int|N', 'shop|VIEW|public|sales|id|int|N'] }),
      losses: [],
    });
  });

  it('puts each detail in the layout that has a cell for it', async () => {
    const orders = table('orders', {
      description: 'One a sale',
      definition: 'create table orders (id int)',
      updatedAt: '2024-10-31T01:30:00.500-05:00',
      owners: ['ana'],
      tags: ['gold'],
      properties: { rows: 12, certified: true },
      propertyDescriptions: { rows: 'At the last count' },
      columns: [{ name: 'id', dataType: 'int', primaryKey: true, partitionKey: false, description: 'Counts up' }],
      foreignKeys: [{ columns: ['id'], target: name('carts'), targetColumns: ['id'] }],
    });
    expect(await filesOf([orders])).toEqual(
      kadaFiles({
        columns: ['shop|TABLE|public|orders|id|int|N'],
        keys: ['shop|TABLE|public|orders|id|Y|public|carts|id|N'],
        ddl: ['shop|TABLE|public|orders|create table orders (id int)'],
        history: ['shop|public|orders||TABLE||||2024-10-31 06:30:00.5'],
        objects: ['TABLE|shop.public.orders||orders|One a sale', 'COLUMN|shop.public.orders.id||id|Counts up'],
        links: ['TABLE|shop.public.orders|USER|ana|OWNER_OF_SRC'],
        properties: [
          'TABLE|shop.public.orders|metaferry.tags|JSON||["gold"]',
          'TABLE|shop.public.orders|rows|INTEGER|At the last count|12',
          'TABLE|shop.public.orders|certified|BOOLEAN||true',
        ],
      }),
    );
  });

  it('states once what columns have in common, and for a column only how it differs', async () => {
    const columns = ['a', 'b', 'c'].map((called, index) => ({
      name: called,
      id: called === 'c' ? 'odd' : `t1/${called}`,
      position: index + 1,
      nativeType: 'Column',
      primaryKey: false,
    }));
    expect(await filesOf([table('t', { columns })], { files: 'objects,properties,keys' })).toEqual(
      kadaFiles({
        properties: [
          'TABLE|shop.public.t|metaferry.columns|JSON||{"idPrefix":"t1/","firstPosition":1,"nativeType":"Column","primaryKey":false}',
          'COLUMN|shop.public.t.c|metaferry.id|STRING||odd',
        ],
      }),
    );
  });

  it('tells a nested column from one with a dot in its name', async () => {
    const columns = [{ name: 'a' }, { name: 'b', within: ['a'] }, { name: 'a.b' }];
    expect(await filesOf([table('t', { columns })])).toEqual(
      kadaFiles({
        columns: ['shop|TABLE|public|t|a||Y', 'shop|TABLE|public|t|a.b||Y', 'shop|TABLE|public|t|"a.b"||Y'],
        properties: ['TABLE|shop.public.t|metaferry.columns|JSON||{"nested":true}'],
      }),
    );
  });

  it('lists a table without columns in the objects file, and gets it back', async () => {
    const view: Table = { type: 'table', name: { database: 'my.db', table: 'v' }, kind: 'view' };
    const files = await filesOf([view]);
    expect(files).toEqual(
      kadaFiles({
        objects: ['TABLE|"my.db".v||v'],
        properties: ['TABLE|"my.db".v|metaferry.database|STRING||my.db', 'TABLE|"my.db".v|metaferry.kind|STRING||view'],
      }),
    );
    expect((await read(files)).records).toEqual([view]);
  });

  it.each([
    [{}, ['N', 'Y'], ['approximated column.nullable']],
    [{ unknownNullable: 'N' }, ['N', 'N'], ['approximated column.nullable']],
    [{ unknownNullable: 'empty' }, ['', ''], []],
  ])('writes unknown nullability with %j as %j', async (options, [key, other], losses) => {
    const columns = [{ name: 'id', primaryKey: true, partitionKey: false }, { name: 'note' }];
    const written = await write([table('t', { columns })], options);
    expect(written.losses).toEqual(losses);
    expect(written.files).toMatchObject(
      kadaFiles({ columns: [`shop|TABLE|public|t|id||${key}`, `shop|TABLE|public|t|note||${other}`] }),
    );
  });

  it('reports two tables whose partial names give one id', async () => {
    const names = [
      { database: 'a', table: 't' },
      { schema: 'a', table: 't' },
    ];
    const { losses } = await write(names.map((partial) => table('t', { name: partial })));
    expect(losses).toEqual(['approximated table']);
  });
});

describe('assets', () => {
  it('gives each its own id, and a routine a ddl row', async () => {
    const routine = { type: 'asset', kind: 'routine', name: 'tax', database: 'shop', schema: 'public' } as const;
    const assets: SourceRecord[] = [
      { type: 'asset', kind: 'dashboard', id: 'd1', name: 'Sales' },
      { type: 'asset', kind: 'chart', id: 'c1', name: 'By day', nativeType: 'Look', parent: { ref: 'id', id: 'd1' } },
      { ...routine, id: 'shop.public.tax', definition: 'first' },
      { ...routine, id: 'tax(numeric)', definition: 'second' },
    ];
    expect(await filesOf(assets)).toEqual(
      kadaFiles({
        objects: [
          'CONTENT|d1|dashboard|Sales',
          'CONTENT|c1|Look|By day',
          'PROCEDURE|shop.public.tax||tax',
          'PROCEDURE|tax(numeric)||tax',
        ],
        ddl: ['shop|PROCEDURE|public|tax|first', 'shop|PROCEDURE|public|tax|second'],
        links: ['CONTENT|c1|CONTENT|d1|CHILD_OF'],
        properties: [
          'CONTENT|c1|metaferry.kind|STRING||chart',
          'PROCEDURE|tax(numeric)|metaferry.ddl|STRING||shop.public.tax#2',
        ],
      }),
    );
  });
});

describe('links', () => {
  const lineage: SourceRecord[] = [
    table('a'),
    table('b', { kind: 'view', columns: [{ name: 'id' }, { name: 'n' }] }),
    { type: 'edge', kind: 'direct', from: column('a'), to: column('b') },
    { type: 'edge', kind: 'direct', from: column('a'), to: column('b', 'n'), expression: 'id + 1' },
    { type: 'edge', kind: 'indirect', from: column('a'), to: { ref: 'table', name: name('b') } },
  ];

  it('links tables once wherever their columns are linked, and keeps an expression as a property', async () => {
    expect(await filesOf(lineage, { files: 'links,properties' })).toEqual(
      kadaFiles({
        links: [
          'TABLE|shop.public.a|TABLE|shop.public.b|INFLUENCES',
          'COLUMN|shop.public.a.id|TABLE|shop.public.b|INFLUENCES',
          'TABLE|shop.public.a|TABLE|shop.public.b|SOURCE_OF',
          'COLUMN|shop.public.a.id|COLUMN|shop.public.b.id|SOURCE_OF',
          'COLUMN|shop.public.a.id|COLUMN|shop.public.b.n|SOURCE_OF',
        ],
        properties: [
          'COLUMN|shop.public.b.n|metaferry.link:SOURCE_OF:COLUMN:shop.public.a.id|JSON||{"expression":"id + 1"}',
        ],
      }),
    );
  });

  it('follows the options for types, words, direction and ids', async () => {
    const options = {
      files: 'links',
      tableLinks: 'false',
      objectTypes: 'column=FIELD',
      relationships: 'direct=READS, indirect=DEPENDS_ON',
      lineageSource: 'downstream',
      idPrefix: 'wh.',
    };
    expect(await filesOf(lineage, options)).toEqual(
      kadaFiles({
        links: [
          'TABLE|wh.shop.public.b|FIELD|wh.shop.public.a.id|DEPENDS_ON',
          'FIELD|wh.shop.public.b.id|FIELD|wh.shop.public.a.id|READS',
          'FIELD|wh.shop.public.b.n|FIELD|wh.shop.public.a.id|READS',
        ],
      }),
    );
  });

  it('writes one row for two outside tables that differ only in instance, and reports the second', async () => {
    const edges = ['test', 'live'].map((instance): SourceRecord => {
      const from: Ref = { ref: 'table', name: { instance, ...name('x') } };
      return { type: 'edge', kind: 'direct', from, to: { ref: 'table', name: name('a') } };
    });
    const { files, losses } = await write([table('a'), ...edges]);
    expect(files).toMatchObject(kadaFiles({ links: ['TABLE|shop.public.x|TABLE|shop.public.a|SOURCE_OF'] }));
    expect(losses).toEqual(['dropped edge']);
  });
});

describe('queries', () => {
  it('splits a long statement without cutting a character in two', async () => {
    const rows = ['abc', '🧾de', 'f'].map((SQL_STATEMENT, index) =>
      queryRow({ QUERY_ID: 'q', SQL_STATEMENT, SQL_ROW_NO: String(index + 1) }),
    );
    const files = await filesOf([{ type: 'query', id: 'q', sql: 'abc🧾def' }], { maxStatementLength: 4 });
    expect(files).toEqual(kadaFiles({ queries: rows }));
  });

  it.each([
    [{ timestampFormat: 'iso' }, '2024-04-06T16:30:00.25Z', []],
    [{ timeZone: 'Australia/Sydney', timestampFormat: 'iso' }, '2024-04-07T02:30:00.25+10:00', []],
    [{ timeZone: 'Australia/Sydney' }, '2024-04-07 02:30:00.25', ['approximated query.time']],
  ])('writes a time with %j as %s', async (options, EXECUTION_TIME, losses) => {
    expect(await write([{ type: 'query', sql: 'x', time: '2024-04-06T16:30:00.250Z' }], options)).toEqual({
      files: kadaFiles({ queries: [queryRow({ EXECUTION_TIME, SQL_STATEMENT: 'x', SQL_ROW_NO: '1' })] }),
      losses,
    });
  });
});

describe('file names', () => {
  const writeAt = (
    time: string,
    records: SourceRecord[],
    options: { out: string; fileName?: string; fileKinds?: string },
  ) =>
    run({ sources: [{ use: recordsSource(records) }], sinks: [{ use: kadaSink, with: options }], now: new Date(time) });
  const described = table('t', { description: 'x' });

  it('holds the kind and the time, and earlier runs stay', async () => {
    const out = folderWith();
    await writeAt('2025-01-02T03:04:05+01:00', [described], { out });
    await writeAt('2025-01-03T00:00:00Z', [table('t')], { out, fileKinds: 'columns=METADATA' });
    expect(Object.keys(filesIn(out))).toEqual([
      'COLUMNS_20250102020405.csv',
      'METADATA_20250103000000.csv',
      'OBJECTS_20250102020405.csv',
    ]);
  });

  it('without the time, removes the file of a layout that now has no rows', async () => {
    const options = { out: folderWith(), fileName: 'shop-{KIND}.csv' };
    await writeAt('2025-01-02T00:00:00Z', [described], options);
    await writeAt('2025-01-03T00:00:00Z', [table('t')], options);
    expect(Object.keys(filesIn(options.out))).toEqual(['shop-COLUMNS.csv']);
  });
});

it.each([
  [{ files: 'colums' }, 'files'],
  [{ fileName: 'out.csv' }, 'expected {KIND} in it'],
  [{ fileKinds: 'keys=columns' }, 'each needs its own word'],
  [{ objectTypes: 'dashbord=REPORT' }, 'with keys from: table, column'],
  [{ objectTypes: { dataset: 'TABLE' } }, 'a type of their own'],
  [{ relationships: 'indirect=SOURCE_OF' }, 'a word of its own'],
  [{ timeZone: 'Sydney' }, 'expected a time zone'],
])('refuses the option %j', async (options, message) => {
  await expect(write([table('t')], options)).rejects.toThrow(message);
});

it('refuses half a character rather than write a replacement for it', async () => {
  await expect(write([{ type: 'query', sql: 'select \ud83e' }])).rejects.toMatchObject({ reason: 'failed' });
});
