import { type CatalogRecord, describeRef, readAll, type Table } from '@metaferry/core';
import { testSource } from '@metaferry/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { postgresSource } from '../src/index.ts';
import { servePglite } from './pglite.ts';
import { GROUNDWORK, SHOP } from './shop.ts';

const { url, port, cutAt } = await servePglite(`${GROUNDWORK} ${SHOP}
  CREATE ROLE analysts; CREATE ROLE ann LOGIN IN ROLE analysts;
  ALTER TABLE sales.customers OWNER TO ann;
  GRANT SELECT ON sales.spend TO analysts WITH GRANT OPTION;
  GRANT UPDATE (net) ON sales.orders TO PUBLIC;
  GRANT USAGE ON SCHEMA sales TO analysts;
  CREATE FUNCTION sales.twice(n integer) RETURNS integer LANGUAGE sql AS 'SELECT n * 2';
  CREATE FUNCTION sales.twice(n text) RETURNS text LANGUAGE sql AS 'SELECT n || n';
  COMMENT ON FUNCTION sales.twice(text) IS 'Repeats';
  CREATE TABLE sales.of_extension (id integer); ALTER EXTENSION plpgsql ADD TABLE sales.of_extension;
  INSERT INTO sales.orders (day) SELECT '2024-01-01' FROM generate_series(1, 7); ANALYZE sales.orders;`);

const now = new Date('2027-01-02T03:04:05Z');
const read = (options: object) => readAll({ sources: [{ use: postgresSource, with: options }], now });
const { records, report } = await read({ url });
const all = <Type extends CatalogRecord['type']>(type: Type, from = records) =>
  from.filter((record): record is Extract<CatalogRecord, { type: Type }> => record.type === type);
const table = (name: string): Table => all('table').find((record) => record.name.table === name)!;
const short = (text: string) => text.replaceAll('postgres.sales.', '');

testSource(postgresSource, {
  with: { url },
  truncated: { with: async () => ({ url: await cutAt('pg_get_functiondef') }) },
});

test('each kind of relation is listed, without partitions, system tables or those of extensions', () => {
  expect(all('table').map(({ name, kind }) => `${name.schema} ${name.table}: ${kind}`)).toEqual([
    'Odd.Schema regions: table',
    'sales bare: table',
    'sales customers: table',
    'sales heir: table',
    'sales orders: table',
    'sales rates: external-table',
    'sales recent: view',
    'sales say "hi": table',
    'sales spend: view',
    'sales top: materialized-view',
  ]);
  expect(report.warnings).toEqual([]);
});

test('options bring in system and extension objects', async () => {
  const names = async (options: object) =>
    all('table', (await read({ url, ...options })).records).map(({ name }) => name.table);
  expect(await names({ includeExtensions: true })).toContain('of_extension');
  expect(await names({ includeSystem: true })).toContain('pg_class');
});

test('a table has its columns, comments, owner, DDL and a composite key paired by position', () => {
  const plain = { nullable: true, primaryKey: false, partitionKey: false };
  expect(table('customers')).toEqual({
    type: 'table',
    name: { database: 'postgres', schema: 'sales', table: 'customers' },
    kind: 'table',
    nativeType: 'TABLE',
    description: 'People who buy',
    owners: ['ann'],
    accessCount: expect.any(Number),
    lastAccessedAt: expect.any(String),
    properties: { uniqueKeys: [['Name']] },
    columns: [
      {
        ...plain,
        name: 'id',
        dataType: 'integer',
        position: 1,
        nullable: false,
        primaryKey: true,
        properties: { default: "nextval('sales.customers_id_seq'::regclass)" },
      },
      {
        ...plain,
        name: 'name',
        dataType: 'character varying(40)',
        position: 2,
        nullable: false,
        description: 'As "typed"',
        properties: { default: "'nobody'::character varying" },
      },
      { ...plain, name: 'Name', dataType: 'text', position: 3 },
      { ...plain, name: 'region', dataType: 'integer', position: 4 },
      { ...plain, name: 'country', dataType: 'text', position: 5 },
    ],
    foreignKeys: [
      {
        name: 'in_region',
        columns: ['country', 'region'],
        target: { database: 'postgres', schema: 'Odd.Schema', table: 'regions' },
        targetColumns: ['country', 'code'],
      },
    ],
    dialect: 'postgres',
    definition: `CREATE TABLE sales.customers (
  id integer NOT NULL,
  name character varying(40) COLLATE "POSIX" DEFAULT 'nobody'::character varying NOT NULL,
  "Name" text,
  region integer,
  country text,
  CONSTRAINT "customers_Name_key" UNIQUE ("Name"),
  CONSTRAINT customers_pkey PRIMARY KEY (id)
);
CREATE SEQUENCE IF NOT EXISTS sales.customers_id_seq AS integer OWNED BY sales.customers.id;
ALTER TABLE ONLY sales.customers ALTER COLUMN id SET DEFAULT nextval('sales.customers_id_seq'::regclass);
CREATE INDEX by_name ON sales.customers USING btree (lower((name)::text)) WHERE (region > 0);
ALTER TABLE sales.customers ADD CONSTRAINT in_region FOREIGN KEY (country, region) REFERENCES "Odd.Schema".regions(country, code) ON DELETE CASCADE;`,
    sources: ['postgres'],
  });
});

test('partitions are folded into their table: its keys at every level, their foreign keys and their rows', () => {
  const { columns, properties, foreignKeys } = table('orders');
  expect(columns!.filter((column) => column.partitionKey).map(({ name }) => name)).toEqual(['id', 'day']);
  expect(properties).toEqual({ partitionedBy: "RANGE (date_part('year'::text, day))", partitions: 3 });
  expect(foreignKeys).toEqual([{ columns: ['customer_id'], target: table('customers').name, targetColumns: ['id'] }]);
  expect(all('metric').map(({ name, on, value, time }) => [name, short(describeRef(on)), value, time])).toContainEqual([
    'ROW_COUNT_ESTIMATE',
    'orders',
    7,
    '2027-01-02T03:04:05Z',
  ]);
});

test('views have column lineage, which for a partition leads to its table', () => {
  const direct = all('edge').filter(({ kind, to }) => kind === 'direct' && to.ref === 'column');
  expect(direct.map(({ from, to }) => short(`${describeRef(from)} > ${describeRef(to)}`)).toSorted()).toEqual([
    'customers.name > spend.who',
    'orders.net > recent.net',
    'orders.net > spend.total',
    'spend.total > top.total',
    'spend.who > top.who',
  ]);
});

test('roles, their memberships and the grants to others than the owner are read', () => {
  expect(all('user').map(({ name, properties }) => [name, properties])).toEqual([
    ['analysts', { login: false, superuser: false }],
    ['ann', { login: true, superuser: false }],
    ['postgres', { login: true, superuser: true }],
  ]);
  expect(all('edge').filter(({ kind }) => kind === 'relation')).toMatchObject([
    { name: 'MEMBER_OF', from: { name: 'ann' }, to: { name: 'analysts' } },
  ]);
  const grants = all('grant').map(({ role, on, user, properties }) =>
    short(`${role} ${describeRef(on)} ${user}${properties?.grantable ? ' +' : ''}`),
  );
  expect(grants.toSorted()).toEqual([
    'CONNECT postgres PUBLIC',
    'EXECUTE twice(integer) PUBLIC',
    'EXECUTE twice(text) PUBLIC',
    'SELECT spend analysts +',
    'TEMPORARY postgres PUBLIC',
    'UPDATE orders.net PUBLIC',
    'USAGE postgres.public PUBLIC',
    'USAGE postgres.sales analysts',
  ]);
});

test('overloaded routines stay apart', () => {
  expect(all('asset').filter(({ kind }) => kind === 'routine')).toMatchObject([
    { id: 'postgres.sales.twice(integer)', definition: expect.stringContaining('SELECT n * 2') },
    { id: 'postgres.sales.twice(text)', description: 'Repeats', properties: { language: 'sql', returns: 'text' } },
  ]);
});

test('the PG variables stand in for a URL', async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  const variables = {
    PGHOST: '127.0.0.1',
    PGPORT: String(port),
    PGUSER: 'postgres',
    PGDATABASE: 'postgres',
    PGSSLMODE: 'disable',
  };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  expect(all('table', (await read({})).records)).toHaveLength(10);
});

test.for([
  ['host=127.0.0.1 password=hunter2', 'is not a PostgreSQL URL'],
  [url.replace('hunter2', 'hunter2#'), 'is not a PostgreSQL URL'],
  [url.replace('hunter2', '12/hunter2'), 'is not a PostgreSQL URL'],
  [url.replace('hunter2', '12?hunter2'), 'is not a PostgreSQL URL'],
  [url.replace('disable', 'required'), '"required" is not a value of sslmode'],
  [url.replace('disable', 'require&sslrootcert=missing.crt'), 'missing.crt cannot be read (ENOENT)'],
])('bad address %# is refused without showing its password', async ([bad, message]) => {
  const failure = await read({ url: bad }).catch((error: unknown) => error);
  expect(failure).toMatchObject({ reason: 'usage', message: expect.stringContaining(message!) });
  expect(String(failure)).not.toContain('hunter2');
});
