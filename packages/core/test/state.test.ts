import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  edge,
  failureOf,
  filesIn,
  folderWith,
  from,
  listed,
  listSink,
  nightly,
  sourceThat,
  table,
  tables,
} from './harness.ts';

const query = (id, time) => ({ type: 'query', id, sql: 'select 1', time: time && `2026-03-01T${time}` });
const now = new Date('2026-03-01T12:00:00Z');

describe('activity', () => {
  const night = async (folder, records, settings) => {
    await nightly(folder, records, { now, ...settings });
    return listed(folder).map((line) => line.replace('query ', ''));
  };

  test('is written once, with nothing lost or repeated at the boundary', async () => {
    const folder = folderWith();
    const log = [query('a', '09:00:00Z'), query('b', '10:00:00Z')];
    expect(await night(folder, log)).toEqual(['a', 'b']);
    expect(await night(folder, log)).toEqual([]);
    log.push(query('same-instant', '11:00:00+01:00'), query('b', '10:00:00Z'), query('later', '10:00:00.001Z'));
    expect(await night(folder, log)).toEqual(['same-instant', 'b', 'later']);
    expect(await night(folder, log)).toEqual([]);
    expect(await night(folder, [])).toEqual([]);
  });

  test('from the future does not move the mark past what is still to come', async () => {
    const folder = folderWith();
    const log = [query('a', '09:00:00Z'), query('wrong-clock', '23:00:00Z')];
    await night(folder, log);
    expect(await night(folder, [...log, query('b', '10:00:00Z')])).toEqual(['b']);
  });

  test('that was still running last time is not repeated once it has a runtime', async () => {
    const folder = folderWith();
    await night(folder, [query('slow', '09:00:00Z')]);
    const log = [{ ...query('slow', '09:00:00Z'), runtime: 5000 }, query('b', '10:00:00Z')];
    expect(await night(folder, log)).toEqual(['b']);
  });

  test('has a mark for each source', async () => {
    const folder = folderWith();
    const logs = (slow) => ({ sources: [from([query('fast', '11:00:00Z')]), from(slow)] });
    await night(folder, [], logs([query('a', '08:00:00Z')]));
    expect(await night(folder, [], logs([query('b', '09:00:00Z')]))).toEqual(['b']);
  });

  test('is not marked by a dry or refused run', async () => {
    const folder = folderWith();
    await night(folder, tables(50));
    await nightly(folder, [...tables(50), query('a', '09:00:00Z')], { now, dryRun: true });
    await failureOf(nightly(folder, [...tables(1), query('a', '09:00:00Z')], { now }));
    expect((await night(folder, [...tables(50), query('a', '09:00:00Z')]))[0]).toBe('a');
  });

  test('goes again only to the sink that failed, and the source is asked for what that one lacks', async () => {
    const folder = folderWith();
    const [log, asked] = [[query('a', '09:00:00Z')], []];
    let isDown = false;
    const send = async () => (isDown ? Promise.reject(new Error('503')) : { confirmed: true });
    const settings = {
      now,
      sources: [
        {
          use: sourceThat(async function* ({ since }) {
            asked.push(since);
            yield log;
          }),
        },
      ],
      sinks: [
        { use: listSink({ upload: () => ({ target: 'api', deletes: false, send }) }), with: { out: 'flaky' } },
        { use: listSink(), with: { out: 'out' } },
      ],
    };
    await nightly(folder, [], settings);
    log.push(query('b', '10:00:00Z'));
    isDown = true;
    const error = await failureOf(nightly(folder, [], settings));
    expect([error.message, error.report.sinks.map(({ delivery }) => delivery)]).toEqual([
      'the sink list failed: 503',
      ['failed', 'published'],
    ]);
    expect(listed(folder)).toEqual(['query b']);
    isDown = false;
    await nightly(folder, [], settings);
    expect([listed(folder, 'flaky'), listed(folder)]).toEqual([['query b'], []]);
    expect(asked).toEqual([undefined, '2026-03-01T09:00:00Z', '2026-03-01T09:00:00Z']);
  });

  test('lineage from a log outlives the log, but not its tables', async () => {
    const folder = folderWith();
    const estate = [table('s.a'), table('s.b'), table('s.c')];
    const logged = [edge('s.a', 's.b', { derivedFrom: 'log' }), edge('s.a', 's.c', { derivedFrom: 'log' })];
    await night(folder, [...estate, ...logged], { queryLineage: true });
    expect(await night(folder, estate.slice(0, 2), { queryLineage: true })).toEqual(['s.a', 's.b', 's.a -> s.b']);
  });
});

describe('the state folder', () => {
  const snapshotIn = (folder) => readdirSync(join(folder, 'state')).find((name) => name.startsWith('snapshot'));

  test('keeps one snapshot, and two runs within a second get different times', async () => {
    const folder = folderWith();
    const times = [];
    for (const count of [1, 2, 3]) times.push((await nightly(folder, tables(count))).time);
    expect(readdirSync(join(folder, 'state'))).toEqual(['lock', snapshotIn(folder), 'state.json']);
    expect(new Set(times).size).toBe(3);
  });

  test('stops a second run while the first is under way', async () => {
    const folder = folderWith();
    let overlap;
    const slow = sourceThat(async function* () {
      overlap = await failureOf(nightly(folder, tables(1)));
      yield tables(1);
    });
    await nightly(folder, [], { sources: [{ use: slow }] });
    expect(overlap.message).toBe('state: is locked by another run');
  });

  const damaged = 'so the state cannot tell what this run would remove';
  test.each([
    [
      'cut short',
      (state) => writeFileSync(join(state, 'state.json'), '{"version":'),
      `state/state.json: is damaged, ${damaged}`,
    ],
    ['emptied', (state) => writeFileSync(join(state, 'state.json'), '{}'), `state/state.json: is damaged, ${damaged}`],
    ['without its index', (state) => rmSync(join(state, 'state.json')), `state/state.json: is missing, ${damaged}`],
    [
      'without its snapshot',
      (state, snapshot) => rmSync(join(state, snapshot)),
      `state/SNAPSHOT: is missing, ${damaged}`,
    ],
    [
      'with a short snapshot',
      (state, snapshot) => writeFileSync(join(state, snapshot), ''),
      `state/SNAPSHOT: is damaged, ${damaged}`,
    ],
    [
      'from a later release',
      (state) => writeFileSync(join(state, 'state.json'), '{"version":2}'),
      'state/state.json: is from a newer metaferry: it has state version 2, and this release reads version 1',
    ],
  ])('%s is refused, and never taken for a first run', async (_title, damage, message) => {
    const folder = folderWith();
    await nightly(folder, tables(50));
    const snapshot = snapshotIn(folder);
    damage(join(folder, 'state'), snapshot);
    const before = filesIn(folder);
    expect((await failureOf(nightly(folder, tables(1), { allowRemovals: true }))).message).toBe(
      message.replace('SNAPSHOT', snapshot),
    );
    expect(filesIn(folder)).toEqual(before);
  });

  // Never regenerate this fixture: it stands for what users have stored.
  test('of version 1 opens whole', async () => {
    const folder = folderWith();
    cpSync(new URL('fixtures/state-v1', import.meta.url), join(folder, 'state'), { recursive: true });
    const log = [query('a', '09:00:00Z'), query('b', '10:00:00Z'), query('c', '10:00:00Z')];
    const { changes } = await nightly(folder, [table('db.s.orders', [{ name: 'id', dataType: 'int' }]), ...log], {
      now,
    });
    expect(listed(folder)).toEqual(['query c', 'db.s.orders']);
    expect([changes.added, changes.changed, changes.removed]).toEqual([
      {},
      {},
      { table: 1, column: 1, asset: 1, edge: 1, user: 1, grant: 1 },
    ]);
  });
});
