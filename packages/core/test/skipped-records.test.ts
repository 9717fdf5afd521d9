import { describe, expect, test } from 'vitest';
import { edge, folderWith, listed, nightly, sourceThat, table } from './harness.ts';

const withId = (name, columns = [], fields = {}) =>
  table(
    `s.${name}`,
    columns.map((column) => ({ name: column, id: `${name}.${column}` })),
    { id: name, ...fields },
  );

/** Publishes `first`, and returns a later night on which the source skips a record for each of `skipped`. */
async function after(first) {
  const folder = folderWith();
  await nightly(folder, first);
  return async (skipped, records) => {
    const use = sourceThat(async function* ({ invalid }) {
      for (const known of skipped) invalid({ code: 'invalid-record', message: 'bad', ...known });
      yield records;
    });
    const report = await nightly(folder, [], { skipInvalid: true, sources: [{ name: 'records', use }] });
    return { ...report, listed: listed(folder) };
  };
}

describe('a skipped record', () => {
  const [a, b, dropped] = [withId('a', ['x', 'y']), withId('b', ['z']), withId('dropped')];

  test('is carried forward night after night, while a real removal goes through', async () => {
    const night = await after([a, b, dropped]);
    const skipped = [{ id: 'a.y' }, { id: 'b' }];
    const records = [withId('a', ['x']), { type: 'columns', parentId: 'b', columns: b.columns }];
    const report = await night(skipped, records);
    expect(report.changes.samples).toEqual([{ change: 'removed', kind: 'table', name: 's.dropped' }]);
    expect([report.skipped.length, report.warnings]).toEqual([2, []]);
    expect((await night(skipped, records)).catalog).toEqual({ table: 2, column: 3 });
  });

  test('of which nothing is known keeps all that its source had', async () => {
    const night = await after([a, b, dropped, edge('s.a', 's.b')]);
    expect((await night([{}], [withId('new')])).listed).toEqual(['s.a', 's.b', 's.dropped', 's.new', 's.a -> s.b']);
  });

  test.each([
    ['by its source', [{ recordType: 'edge' }], []],
    ['by the pipeline', [], [edge('s.a', 's.b', { kind: 'sideways' })]],
  ])('found %s to be an edge keeps only the edges whose ends remain', async (_title, skipped, more) => {
    const board = { type: 'asset', kind: 'dashboard', id: 'board', name: 'Board' };
    const toBoard = { ...edge('s.a', 's.b'), to: { ref: 'id', id: 'board' } };
    const edges = [edge('s.a', 's.b'), edge('s.a', 's.dropped'), edge('other.t', 's.b'), toBoard];
    const night = await after([a, b, dropped, board, ...edges]);
    expect((await night(skipped, [a, b, ...more])).listed).toEqual(['s.a', 's.b', 'other.t -> s.b', 's.a -> s.b']);
  });

  test('that is activity keeps nothing', async () => {
    const night = await after([a, b, dropped, edge('s.a', 's.b')]);
    expect(await night([{ recordType: 'activity' }], [a, b])).toMatchObject({ listed: ['s.a', 's.b'], notes: [] });
  });

  test('that lay within a folder keeps only what was in it', async () => {
    const parent = (id) => ({ parent: { ref: 'id', id } });
    const folder = (id, fields) => ({ type: 'asset', kind: 'folder', id, name: id, ...fields });
    const inner = [folder('inner', parent('outer')), withId('deep', [], parent('inner'))];
    const night = await after([folder('outer'), ...inner, a, dropped]);
    expect((await night([{ within: 'outer' }], [a])).listed).toEqual(['outer', 'inner', 's.a', 's.deep']);
  });

  test('that is a view keeps the lineage in its definition', async () => {
    const view = withId('v', [], { kind: 'view', dialect: 'postgres', definition: 'select x from s.a' });
    const night = await after([a, view]);
    const report = await night([{ id: 'v' }], [a]);
    expect(report.listed).toContain('s.a.x -> s.v.x');
    expect(report.changes.samples).toEqual([]);
  });

  test('that took the id of another table keeps the id that it had', async () => {
    const night = await after([a, b, dropped]);
    const report = await night([], [a, { ...b, id: 'a' }]);
    expect(report.skipped.map(({ code }) => code)).toEqual(['repeated-id']);
    expect(report.changes.samples).toEqual([{ change: 'removed', kind: 'table', name: 's.dropped' }]);
  });
});
