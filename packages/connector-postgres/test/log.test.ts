import { gzipSync } from 'node:zlib';
import { describeRef, readAll } from '@metaferry/core';
import { type Files, folderWith } from '@metaferry/testkit';
import { describe, expect, test } from 'vitest';
import { postgresSource } from '../src/index.ts';
import { servePglite } from './pglite.ts';

const { url } = await servePglite('CREATE TABLE a (x integer, day date); CREATE TABLE b (y integer);');

type Entry = Record<string, string | number>;
const entries = (list: (string | Entry)[]): Entry[] =>
  list.map((entry, index) => ({
    timestamp: '2027-01-02 03:04:05.678 UTC',
    user: 'ann',
    dbname: 'postgres',
    remote_host: '127.0.0.1',
    session_id: 's1',
    line_num: index + 1,
    session_start: '2027-01-02 03:00:00 UTC',
    error_severity: 'LOG',
    application_name: 'psql',
    ...(typeof entry === 'string' ? { message: entry } : entry),
  }));

const quoted = (value: string | number = '') => (value === '' ? '' : `"${String(value).replaceAll('"', '""')}"`);
const formats = {
  json: (list: (string | Entry)[]) =>
    entries(list)
      .map((entry) => `${JSON.stringify(entry)}\n`)
      .join(''),
  csv: (list: (string | Entry)[]) =>
    entries(list)
      .map(
        (e) =>
          `${e.timestamp},${quoted(e.user)},${quoted(e.dbname)},77,"${e.remote_host}:5555",${e.session_id},${e.line_num},` +
          `"idle",${e.session_start},3/2,0,${e.error_severity},00000,${quoted(e.message)},${quoted(e.detail)},,,,` +
          `${quoted(e.context)},${quoted(e.statement)},,,${quoted(e.application_name)},"client backend",,0\n`,
      )
      .join(''),
};

async function read(files: Files, options: object = {}, queryLineage = false) {
  const source = { use: postgresSource, with: { url, logs: folderWith(files), ...options } };
  const { records, report } = await readAll({ sources: [source], queryLineage });
  const queries = records.filter((record) => record.type === 'query');
  return { records, queries, report, warnings: report.warnings.map(({ code }) => code) };
}

describe.for(['csv', 'json'] as const)('%slog', (format) => {
  const log = (...list: (string | Entry)[]) => ({ [`postgresql.${format}`]: formats[format](list) });

  test('a statement becomes a query, without its literals, comments or parameters', async () => {
    const message = `duration: 1.25 ms  execute <unnamed>: SELECT "x"\nFROM a WHERE x IN (42, $1, 'hunter2') -- hunter2`;
    expect((await read(log({ message, detail: "parameters: $1 = 'hunter2'" }))).queries).toEqual([
      {
        type: 'query',
        id: 's1.1',
        time: '2027-01-02T03:04:05.678Z',
        sql: 'SELECT "x"\nFROM a WHERE x IN (?, $1, ?) ',
        dialect: 'postgres',
        database: 'postgres',
        user: 'ann',
        application: 'psql',
        clientAddress: '127.0.0.1',
        runtime: 1.25,
        sessionId: 's1',
        sessionStartedAt: '2027-01-02T03:00:00Z',
      },
    ]);
  });

  test('each execution in this database counts once, with its duration, unless it failed', async () => {
    const { queries } = await read(
      log(
        'connection authorized: user=ann',
        'duration: 0.1 ms  parse s: SELECT 1',
        'duration: 0.2 ms  bind s: SELECT 1',
        'execute s: SELECT 1',
        { session_id: 's2', message: 'statement: SELECT 2' },
        'duration: 3 ms',
        'execute fetch from s/c: SELECT 1',
        'statement: SELECT 1/0',
        { error_severity: 'ERROR', message: 'division by zero', statement: 'SELECT 1/0' },
        { dbname: 'other', message: 'statement: SELECT 3' },
        { application_name: 'metaferry', message: 'statement: SELECT 4' },
        { message: 'statement: SELECT 5', context: 'PL/pgSQL function f() line 1 at RAISE' },
      ),
      { maskLiterals: false },
    );
    expect(queries.map(({ sql, runtime }) => [sql, runtime])).toEqual([
      ['SELECT 1', 3],
      ['SELECT 2', undefined],
    ]);
  });

  test('a statement that cannot be masked is withheld', async () => {
    const { queries, warnings } = await read(log("statement: SELECT 'hunter2"));
    expect([queries.map(({ sql }) => sql), warnings]).toEqual([['/* withheld */'], ['statement-withheld']]);
  });

  test('an unfinished last entry is a warning, and a broken earlier one is an error that does not quote it', async () => {
    const whole = formats[format](['statement: SELECT 1']);
    const half = formats[format](["statement: SELECT 'hunter2', 2"]).replace(/, 2[^]*/, '');
    const { queries, warnings } = await read({ [`a.${format}`]: whole + half });
    expect([queries.length, warnings]).toEqual([1, ['unfinished-log-entry']]);
    await expect(read({ [`a.${format}`]: `${whole}hunter2,hunter2\n${whole}` })).rejects.toThrow(
      new RegExp(`a\\.${format}:2: this is not a whole ${format}log entry$`, 'm'),
    );
  });
});

test.for([
  ['America/Chicago', '2027-01-02 03:04:05.678 CST', '2027-01-02T03:04:05.678-06:00'],
  ['Asia/Shanghai', '2027-01-02 03:04:05.678 CST', '2027-01-02T03:04:05.678+08:00'],
  ['Europe/Paris', '2026-10-25 02:30:00.001 CEST', '2026-10-25T02:30:00.001+02:00'],
  ['Europe/Paris', '2026-10-25 02:30:00.001 CET', '2026-10-25T02:30:00.001+01:00'],
  ['UTC', '2027-01-02 03:04:05.678 +0545', '2027-01-02T03:04:05.678+05:45'],
])('in %s, %s is %s', async ([logTimezone, timestamp, time]) => {
  const files = { 'a.json': formats.json([{ timestamp: timestamp!, message: 'statement: SELECT 1' }]) };
  expect((await read(files, { logTimezone })).queries).toMatchObject([{ time }]);
});

test("an abbreviation that is not the zone's own is not taken for UTC", async () => {
  const files = {
    'a.json': formats.json([{ timestamp: '2027-01-02 03:04:05.678 CST', message: 'statement: SELECT 1' }]),
  };
  await expect(read(files, { logTimezone: 'UTC' })).rejects.toThrow('cannot be read in the zone "UTC"');
});

test('a log folder may hold both formats, gzipped files and stderr logs', async () => {
  const list = ['statement: SELECT 1'];
  const { queries } = await read({
    'mon.csv.gz': gzipSync(formats.csv([{ session_id: 's0', message: list[0]! }])),
    'tue.csv': formats.csv(list),
    'tue.json': formats.json(list),
    'tue.log': '2027-01-02 03:04:05.678 UTC [77] LOG:  ending log output to stderr\n',
    'wed.csv': '',
  });
  expect(queries.map(({ id }) => id)).toEqual(['s0.1', 's1.1']);
});

test('a folder with no such log is an error, and a log with no statement is a warning', async () => {
  await expect(read({ 'a.log': 'LOG:  statement: SELECT 1\n' })).rejects.toThrow(
    'holds no PostgreSQL csvlog or jsonlog file',
  );
  expect((await read({ 'a.csv': formats.csv(['checkpoint starting: time']) })).warnings).toEqual([
    'no-logged-statements',
  ]);
});

test('masked statements still give lineage', async () => {
  const sql = `INSERT INTO b SELECT x + 1 FROM a WHERE day > date '2020-01-01' - interval '1 day' AND x::numeric(4,2) <> 7 ORDER BY 1 LIMIT 5`;
  const { records, warnings } = await read({ 'a.json': formats.json([`statement: ${sql}`]) }, {}, true);
  const direct = records.filter((record) => record.type === 'edge').filter(({ kind }) => kind === 'direct');
  expect(direct.map(({ from, to }) => `${describeRef(from)} > ${describeRef(to)}`).toSorted()).toEqual([
    'postgres.public.a > postgres.public.b',
    'postgres.public.a.x > postgres.public.b.y',
  ]);
  expect(warnings).toEqual([]);
});
