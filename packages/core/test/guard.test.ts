import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  edge,
  failureOf,
  filesIn,
  folderWith,
  from,
  listSink,
  messages,
  nightly,
  runIn,
  table,
  tables,
} from './harness.ts';

async function after(records, settings) {
  const folder = folderWith();
  await nightly(folder, records, settings);
  return folder;
}
const refusal = async (promise) => {
  const error = await failureOf(promise);
  expect(error.reason).toBe('refused');
  return error.diagnostics.map(({ message }) => message);
};
const wide = (count) => [
  table(
    'wide',
    Array.from({ length: count }, (_, index) => `c${index}`),
  ),
];

describe('the guard', () => {
  test('refuses a short input, names what would go, and leaves output and state as they were', async () => {
    const folder = await after(tables(50));
    const before = filesIn(folder);
    const lost = '11 of its 50 tables: db.s.t39, db.s.t40, db.s.t41, db.s.t42, db.s.t43 and 6 more';
    expect(await refusal(nightly(folder, tables(39)))).toEqual([
      `the source records would lose ${lost}`,
      `the schema db.s would lose ${lost}`,
    ]);
    expect(filesIn(folder)).toEqual(before);
    await nightly(folder, tables(39), { allowRemovals: true });
    expect((await nightly(folder, tables(39))).changes.removed).toEqual({});
  });

  test.each([
    ['exactly 20%', tables(100), tables(80), {}, { table: 20 }],
    ['ten, whatever their share', tables(12), tables(2), {}, { table: 10 }],
    ['more under a higher threshold', tables(100), tables(50), { guard: { percent: 50 } }, { table: 50 }],
  ])('allows %s', async (_title, first, second, settings, removed) => {
    expect((await nightly(await after(first), second, settings)).changes.removed).toEqual(removed);
  });

  const chain = (count) => Array.from({ length: count }, (_, index) => edge(`t${index}`, `t${index + 1}`));
  const withIds = (prefix) => tables(20).map((record, index) => ({ ...record, id: prefix + index }));
  test.each([
    [
      'one small schema of a large source',
      [...tables(500), ...tables(11, 'db.x')],
      tables(500),
      /^the schema db.x would lose 11 of its 11 tables/,
    ],
    ['removals that additions would hide', tables(20), tables(40, 'db.s', 20), /20 of its 20 tables/],
    ['columns alone', wide(40), wide(20), /^the source records would lose 20 of its 40 columns: wide.c20,/],
    ['edges alone', [...wide(1), ...chain(30)], wide(1), /30 of its 30 edges/],
    ['new ids for the same names', withIds('a'), withIds('b'), /db.s.t0 \(its id changes\)/],
    [
      'all of a small source',
      tables(2),
      [],
      /^the source records would lose all that it had \(2 tables\): db.s.t0, db.s.t1$/,
    ],
  ])('refuses %s', async (_title, first, second, message) => {
    expect((await refusal(nightly(await after(first), second)))[0]).toMatch(message);
  });

  test('refuses a source that is gone from the run, but not one that is only renamed', async () => {
    const folder = await after([], { sources: [from(tables(100)), from([table('x.y')], { name: 'small' })] });
    expect(await refusal(nightly(folder, tables(100)))).toEqual([
      'the source small would lose all that it had (1 table): x.y',
    ]);
    await nightly(folder, [], { sources: [from(tables(100)), from([table('x.y')], { name: 'little' })] });
  });

  test('guards a sink that is new to the run, and a dry run too', async () => {
    const folder = await after(tables(50));
    expect(
      await refusal(nightly(folder, tables(1), { sinks: [{ use: listSink(), name: 'new', with: { out: 'new' } }] })),
    ).toHaveLength(2);
    expect((await failureOf(nightly(folder, tables(1), { dryRun: true }))).report.changes.removed).toEqual({
      table: 49,
    });
  });

  test('judges each group, and says when a whole one has gone', async () => {
    const sinks = [{ use: listSink({ groupOf: (record) => record.path }), with: { out: 'out' } }];
    const inGroup = (path, records) => records.map((record) => ({ ...record, path }));
    const rest = inGroup('rest', tables(200, 'db.s', 100));
    const folder = await after([...inGroup('eleven', tables(11)), ...inGroup('one', [table('db.s.x')]), ...rest], {
      sinks,
    });
    expect(await refusal(nightly(folder, rest, { sinks }))).toEqual([
      expect.stringMatching(/^the group eleven would lose 11 of its 11 tables/),
    ]);
    expect(messages(await nightly(folder, [...inGroup('eleven', tables(11)), ...rest], { sinks }))).toEqual([
      'the whole group "one" has gone, and the catalog that the sink list feeds keeps any group that a load leaves out',
    ]);
  });
});

describe('an upload that deletes', () => {
  const uploading = (target, sent) => ({
    sinks: [
      {
        use: listSink({
          upload: () => ({ target, deletes: true, send: async () => (sent.push(target), { confirmed: false }) }),
        }),
      },
    ],
  });

  test('is refused until it is confirmed, once for each service', async () => {
    const [folder, sent] = [folderWith(), []];
    expect(await refusal(runIn(folder, tables(1), uploading('a', sent)))).toHaveLength(1);
    expect(await refusal(nightly(folder, tables(1), uploading('a', sent)))).toEqual([
      'the sink list would make a delete whatever this run omits, and there is no earlier upload to compare with',
    ]);
    await nightly(folder, tables(1), { ...uploading('a', sent), dryRun: true });
    expect(sent).toEqual([]);
    await nightly(folder, tables(1), { ...uploading('a', sent), allowRemovals: true });
    expect((await nightly(folder, tables(1), uploading('a', sent))).sinks[0].delivery).toBe('accepted');
    expect(await refusal(nightly(folder, tables(1), uploading('b', sent)))).toHaveLength(1);
    expect(sent).toEqual(['a', 'a']);
  });

  test('is never made from an empty input with nothing to compare with, even if confirmed', async () => {
    const error = await failureOf(runIn(folderWith(), [], { ...uploading('a', []), allowRemovals: true }));
    expect(error.message).toBe('the source records gave no records');
  });
});

describe('changes', () => {
  test('name what was added, changed and removed', async () => {
    const folder = await after([table('s.a', [{ name: 'x', dataType: 'int' }, 'y']), table('s.b', ['z'])]);
    const { changes } = await nightly(
      folder,
      [table('s.a', [{ name: 'x', dataType: 'text' }], { description: 'new' }), table('s.c')],
      { dryRun: true },
    );
    expect(changes).toEqual({
      firstRun: false,
      added: { table: 1 },
      changed: { table: 1, column: 1 },
      removed: { table: 1, column: 2 },
      samples: [
        { change: 'removed', kind: 'table', name: 's.b' },
        { change: 'removed', kind: 'column', name: 's.a.y' },
        { change: 'changed', kind: 'table', name: 's.a', fields: ['description'] },
        { change: 'changed', kind: 'column', name: 's.a.x', fields: ['dataType'] },
        { change: 'added', kind: 'table', name: 's.c' },
      ],
    });
  });

  test('name every removal in a dry run, so that a person can confirm them', async () => {
    const folder = await after(tables(60));
    const { report } = await failureOf(nightly(folder, tables(30, 'db.s', 60), { dryRun: true }));
    const named = Object.groupBy(report.changes.samples, ({ change }) => change);
    expect([named.removed.length, named.added.length]).toEqual([60, 20]);
  });

  test('are counted exactly for any two estates', async () => {
    const estate = fc.dictionary(fc.integer({ min: 0, max: 30 }).map(String), fc.constantFrom('old', 'new'), {
      minKeys: 1,
      maxKeys: 25,
    });
    const toTables = (descriptions) =>
      Object.entries(descriptions).map(([name, description]) => table(name, [], { description }));
    const property = fc.property(estate, estate, async (old, now) => {
      const { changes } = await nightly(await after(toTables(old)), toTables(now), {
        dryRun: true,
        allowRemovals: true,
      });
      const count = (side, holds) => Object.keys(side).filter(holds).length;
      expect([changes.added, changes.changed, changes.removed].map((counts) => counts.table ?? 0)).toEqual([
        count(now, (name) => !old[name]),
        count(now, (name) => old[name] && old[name] !== now[name]),
        count(old, (name) => !now[name]),
      ]);
    });
    await fc.assert(property, { seed: 5, numRuns: 40 });
  });
});
