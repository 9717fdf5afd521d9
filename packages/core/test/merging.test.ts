import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeRecord, dottedId, parseDottedId, recordsSource } from '../src/index.ts';
import { edge, failureOf, from, merge, messages, named, table } from './harness.ts';

const names = async (...lists) => (await merge(...lists)).records.map(describeRecord);
const caseless = (records) => ({ use: { ...recordsSource(records), ignoresCase: true } });

describe('fields', () => {
  test('the earlier source wins, unknown never overwrites known, and the conflict is counted', async () => {
    const { records, report } = await merge(
      [table('db.s.t', [{ name: 'id', nullable: false }], { description: 'first', tags: ['x'] })],
      [
        table('db.s.t', [{ name: 'id', dataType: 'int' }, 'extra'], {
          description: 'second',
          kind: 'view',
          tags: ['y'],
        }),
      ],
    );
    expect(records).toEqual([
      table('db.s.t', [{ name: 'id', nullable: false, dataType: 'int' }, 'extra'], {
        description: 'first',
        kind: 'view',
        tags: ['x', 'y'],
        sources: ['a', 'b'],
      }),
    ]);
    expect(messages(report)).toEqual(['description of db.s.t: a and b disagree, and a wins']);
  });

  test('columns find their table by id, before or after it, and nested ones follow their parent', async () => {
    const { records } = await merge([
      { type: 'columns', parentId: 'c1', columns: [{ name: 'city', id: 'c3' }] },
      {
        type: 'columns',
        parentId: 't1',
        columns: [
          { name: 'name', position: 2 },
          { name: 'address', id: 'c1', position: 1 },
        ],
      },
      table('db.s.t', [], { id: 't1' }),
    ]);
    expect(records[0].columns).toEqual([
      { name: 'address', id: 'c1', position: 1 },
      { name: 'city', id: 'c3', within: ['address'] },
      { name: 'name', position: 2 },
    ]);
  });

  test('a column whose table is missing is kept as a field', async () => {
    const { records, report } = await merge([
      { type: 'columns', parentId: 'gone', columns: [{ name: 'x', dataType: 'int' }] },
    ]);
    expect(records).toEqual([
      {
        type: 'asset',
        kind: 'field',
        id: 'gone.x',
        name: 'x',
        parent: { ref: 'id', id: 'gone' },
        properties: { dataType: 'int' },
        sources: ['a'],
      },
    ]);
    expect(report.warnings.map(({ code }) => code)).toEqual(['orphan-column', 'unresolved-reference']);
  });

  test('one id on two tables of a source is an error', async () => {
    const error = await failureOf(merge([table('s.a', [], { id: '1' }), table('s.b', [], { id: '1' })]));
    expect(error.message).toBe('the tables s.a and s.b both have the id "1"');
  });
});

describe('identity', () => {
  test('a partial name joins a fuller one, in the spelling of the source that keeps case', async () => {
    const { records } = await merge(caseless([table('SCOTT.EMP', ['ENAME'])]), [table('prod.scott.emp', ['ename'])]);
    expect(records).toEqual([table('prod.scott.emp', ['ename'], { sources: ['a', 'b'] })]);
  });

  test('a partial name with two candidates is reported and joined to neither', async () => {
    const { records, report } = await merge([table('one.s.t'), table('two.s.t')], [table('s.t')]);
    expect(records.map(describeRecord)).toEqual(['s.t', 'one.s.t', 'two.s.t']);
    expect(messages(report)).toEqual(['s.t could be one.s.t or two.s.t, so it is joined to none']);
  });

  test('names that one source lists in two cases stay apart, and an exact reference finds its own', async () => {
    const listedApart = [table('s.t', ['col', 'COL']), table('s.T'), table('s.u', ['x'])];
    expect(await names(listedApart, [edge('s.t:COL', 'S.U:X')])).toEqual(['s.T', 's.t', 's.u', 's.t.COL -> s.u.x']);
  });

  test('two named instances never merge', async () => {
    const instance = (name) => from([table('db.s.t')], { instance: name });
    expect(await names(instance('prod'), instance('test'))).toEqual(['prod.db.s.t', 'test.db.s.t']);
  });

  test('a rename rule that matches nothing is a warning', async () => {
    const rename = [
      { from: { database: 'db', schema: 'scot' }, to: { schema: 'hr' } },
      { from: { table: 'emp' }, to: { table: 'staff' } },
    ];
    const { report } = await merge(from([table('db.scott.emp')], { rename }));
    expect(messages(report)).toEqual(['in the source a, the rename from database db, schema scot matches nothing']);
  });

  test('defaults and rename rules apply to tables, keys and lineage alike', async () => {
    const foreignKeys = [{ columns: ['d'], target: named('DEPT'), targetColumns: ['id'] }];
    const rules = {
      defaults: { schema: 'SCOTT' },
      rename: [{ from: { schema: 'scott' }, to: { database: 'prod', schema: 'hr' } }],
    };
    const { records } = await merge(
      [table('prod.hr.emp', ['d']), table('prod.hr.dept', ['id']), table('test.hr.emp')],
      from([table('EMP', [], { foreignKeys }), edge('DEPT', 'SCOTT.EMP')], rules),
    );
    expect(records.map(describeRecord)).toEqual([
      'prod.hr.dept',
      'prod.hr.emp',
      'test.hr.emp',
      'prod.hr.dept -> prod.hr.emp',
    ]);
    expect(records[1].foreignKeys).toEqual([{ columns: ['d'], target: named('prod.hr.dept'), targetColumns: ['id'] }]);
  });

  test('an end that matches nothing is kept, marked and counted; a repeated edge is one edge', async () => {
    const { records, report } = await merge([table('s.t'), edge('far.away', 's.t')], [edge('far.away', 'S.T')]);
    expect(records.slice(1)).toEqual([
      edge('far.away', 's.t', { from: { ref: 'table', name: named('far.away'), external: true }, sources: ['a', 'b'] }),
    ]);
    expect(messages(report)).toEqual(['far.away is referred to, but is not in the input']);
  });

  test('assets come after their parents, and a cycle of parents is cut', async () => {
    const asset = (id, parent) => ({
      type: 'asset',
      kind: 'folder',
      id,
      name: id,
      ...(parent && { parent: { ref: 'id', id: parent } }),
    });
    const { records, report } = await merge([asset('a', 'z'), asset('z'), asset('m', 'n'), asset('n', 'm')]);
    expect(records.map(({ id, parent }) => [id, parent?.id])).toEqual([
      ['z', undefined],
      ['a', 'z'],
      ['m', undefined],
      ['n', 'm'],
    ]);
    expect(messages(report)).toEqual(['m is its own ancestor, so its parent is dropped']);
  });
});

test('the order in which a source gives its records does not change the result', async () => {
  const records = [
    table('db.s.a', [], { id: 'A' }),
    table('db.s.b', [{ name: 'y', id: 'B.y' }], { id: 'B' }),
    { type: 'columns', parentId: 'A', columns: [{ name: 'x', id: 'odd', position: 1 }] },
    { type: 'columns', parentId: 'A', columns: [{ name: 'w', position: 0 }] },
    { type: 'edge', kind: 'direct', from: { ref: 'id', id: 'odd' }, to: { ref: 'id', id: 'B.y' } },
    edge('s.a', 's.b'),
    { type: 'user', name: 'etl' },
  ];
  const expected = (await merge(records)).records;
  expect(expected.map(describeRecord)).toEqual(['db.s.a', 'db.s.b', 'etl', 'db.s.a -> db.s.b', 'db.s.a.x -> db.s.b.y']);
  const orders = fc.shuffledSubarray(records, { minLength: records.length });
  await fc.assert(
    fc.property(orders, async (shuffled) => {
      expect((await merge(shuffled)).records).toEqual(expected);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('a dotted id gives back its parts, whatever they hold', async () => {
  expect(dottedId(['db', undefined, 'a.b', 'say "hi"'])).toBe('db."a.b"."say ""hi"""');
  const parts = fc.array(fc.string({ unit: fc.constantFrom('.', '"', 'a', ' ', '\n', '顧'), minLength: 1 }), {
    minLength: 1,
  });
  await fc.assert(
    fc.property(parts, (given) => {
      expect(parseDottedId(dottedId(given))).toEqual(given);
    }),
    { seed: 1 },
  );
});
