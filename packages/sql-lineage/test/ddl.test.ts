import { expect, test } from 'vitest';
import type { Dialect } from '../src/index.ts';
import { statementsOf } from './lineage.ts';

const factsOf = async (sql: string, dialect: Dialect) =>
  (await statementsOf(sql, dialect)).flatMap(({ facts }) => facts);
const table = { table: 't' };

test('a table as pg_dump writes it', async () => {
  const sql = `
    CREATE TABLE t (
      id integer DEFAULT nextval('s'::regclass) NOT NULL,
      key character varying(45) COLLATE pg_catalog."C",
      at timestamp(3) with time zone,
      CONSTRAINT c CHECK (id > 0)
    ) PARTITION BY RANGE (at);
    ALTER TABLE t OWNER TO someone;
    ALTER TABLE ONLY t ADD CONSTRAINT k FOREIGN KEY (id, key) REFERENCES s.u(a, b) ON DELETE SET NULL NOT VALID;
    CREATE UNIQUE INDEX i ON t USING btree (key);
    CREATE UNIQUE INDEX partial ON t (id) WHERE id > 1;
    COMMENT ON COLUMN t.key IS 'It''s';`;
  const references = { table: { schema: 's', table: 'u' }, columns: ['a', 'b'] };
  expect(await factsOf(sql, 'postgres')).toEqual([
    {
      action: 'create',
      table,
      kind: 'table',
      complete: true,
      keys: [],
      columns: [
        { name: 'id', type: 'integer', nullable: false, default: "nextval('s'::regclass)" },
        { name: 'key', type: 'character varying(45)', nullable: true },
        { name: 'at', type: 'timestamp(3) with time zone', nullable: true },
      ],
    },
    { action: 'add', table, columns: [], keys: [{ kind: 'foreign', name: 'k', columns: ['id', 'key'], references }] },
    { action: 'add', table, columns: [], keys: [{ kind: 'unique', name: 'i', columns: ['key'] }] },
    { action: 'change-column', table, column: { name: 'key', comment: "It's" } },
  ]);
});

test('a table as mysqldump writes it', async () => {
  const sql =
    "CREATE TABLE `t` (`id` int unsigned NOT NULL AUTO_INCREMENT COMMENT 'Own', `e` enum('a','b') CHARACTER SET utf8 " +
    "DEFAULT NULL, PRIMARY KEY (`id`), UNIQUE KEY `u` (`e`(10)), KEY `i` (`e`)) ENGINE=InnoDB COMMENT='All'";
  expect(await factsOf(sql, 'mysql')).toEqual([
    {
      action: 'create',
      table,
      kind: 'table',
      complete: true,
      comment: 'All',
      columns: [
        { name: 'id', type: 'int unsigned', nullable: false, comment: 'Own' },
        { name: 'e', type: "enum('a','b')", nullable: true },
      ],
      keys: [
        { kind: 'primary', columns: ['id'] },
        { kind: 'unique', name: 'u', columns: ['e'] },
      ],
    },
  ]);
});

test('a table as SQL Server scripts it', async () => {
  const sql = `
    CREATE TABLE [t]([id] [int] IDENTITY(1,1) NOT FOR REPLICATION NOT NULL,
      CONSTRAINT [pk] PRIMARY KEY CLUSTERED ([id] ASC) WITH (PAD_INDEX = OFF) ON [PRIMARY]) ON [PRIMARY]
    GO
    ALTER TABLE [t] ADD CONSTRAINT [d] DEFAULT ((0)) FOR [id]
    EXEC sys.sp_addextendedproperty @name=N'MS_Description', @value=N'All', @level1type=N'TABLE', @level1name=N't'
    EXEC sp_rename 't.id', 'no', 'COLUMN'`;
  expect(await factsOf(sql, 'tsql')).toEqual([
    {
      action: 'create',
      table,
      kind: 'table',
      complete: true,
      columns: [{ name: 'id', type: 'int', nullable: false }],
      keys: [{ kind: 'primary', name: 'pk', columns: ['id'] }],
    },
    { action: 'change-column', table, column: { name: 'id', default: '((0))' } },
    { action: 'comment', table, comment: 'All' },
    { action: 'rename-column', table, column: 'id', to: 'no' },
  ]);
});

test.each<[Dialect, string, object[]]>([
  [
    'oracle',
    '("A" NUMBER(6,0) CONSTRAINT nn NOT NULL ENABLE) PCTFREE 10',
    [{ name: 'A', type: 'NUMBER(6,0)', nullable: false }],
  ],
  [
    'snowflake',
    "cluster by (a)(a TEXT WITH MASKING POLICY p COMMENT 'x')",
    [{ name: 'A', type: 'TEXT', nullable: true, comment: 'x' }],
  ],
  ['redshift', '(a int encode az64 distkey) diststyle key', [{ name: 'a', type: 'int', nullable: true }]],
  [
    'bigquery',
    '(a struct<b int64 not null, c date> options(description="x"))',
    [{ name: 'a', type: 'struct<b int64 not null, c date>', nullable: true, comment: 'x' }],
  ],
  [
    'spark',
    '(a map<int,int>) partitioned by (d date) stored as orc',
    [
      { name: 'a', type: 'map<int,int>', nullable: true },
      { name: 'd', type: 'date', nullable: true },
    ],
  ],
  [
    'postgres',
    '(z int) inherits (refunds)',
    [{ name: 'order_id' }, { name: 'paid' }, { name: 'z', type: 'int', nullable: true }],
  ],
])('%s: the columns of CREATE TABLE t %s', async (dialect, rest, columns) => {
  const [fact] = await factsOf(`create table t ${rest}`, dialect);
  expect(fact?.action === 'create' && fact.columns).toEqual(columns);
});

test('each action of an ALTER TABLE is a fact', async () => {
  const sql = `alter table t add column a int, alter b type text using b::text, alter c set not null,
    drop column if exists d, drop constraint k; alter table t set schema s; drop view if exists t`;
  expect(await factsOf(sql, 'postgres')).toEqual([
    { action: 'add', table, columns: [{ name: 'a', type: 'int', nullable: true }], keys: [] },
    { action: 'change-column', table, column: { name: 'b', type: 'text' } },
    { action: 'change-column', table, column: { name: 'c', nullable: false } },
    { action: 'drop-column', table, column: 'd' },
    { action: 'drop-key', table, name: 'k' },
    { action: 'rename', table, to: { schema: 's', table: 't' } },
    { action: 'drop', table },
  ]);
});

test('a view over an unknown star is incomplete', async () => {
  expect(await factsOf('create materialized view t as select 1 as a, * from raw with no data', 'postgres')).toEqual([
    { action: 'create', table, kind: 'materialized-view', columns: [{ name: 'a' }], complete: false, keys: [] },
  ]);
});

test('a temporary table gives no facts', async () => {
  expect(await factsOf('create temp table t (a int); alter table t add b int; drop table t', 'postgres')).toEqual([]);
});
