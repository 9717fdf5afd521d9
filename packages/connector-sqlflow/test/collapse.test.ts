import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { modelOf, readExport } from './exports.ts';

const edgesOf = async (lines: string[], types?: Record<string, string>) =>
  (await readExport(modelOf(lines, types))).edges;
const range = (length: number) => Array.from({ length }, (_, index) => index);

describe('collapsing', () => {
  test('a walk passes result sets, calls and variables, and stops at a view', async () => {
    const lines = ['SUM.SUM <- a.x', 'Cur.y <- SUM.SUM', 'New.y <- Cur.y', 'v.y <- New.y', 't.z <- v.y'];
    const { edges, tables } = await readExport(
      modelOf(lines, { SUM: 'function', Cur: 'variable', New: 'unpivot_table', v: 'view' }),
    );
    expect(edges).toEqual(['a -> v', 'a.x -> v.y', 'v -> t', 'v.y -> t.z']);
    expect(tables).toEqual(['a(x)', 't(z)', 'v(y)']);
  });

  test('one indirect hop makes a path indirect, and a direct path wins over it', async () => {
    const lines = ['R.y <~ a.x a.g b.k', 'R.y <- a.x', 't.y <- R.y'];
    expect(await edgesOf(lines)).toEqual(['a -> t', 'a.g ~> t.y', 'a.x -> t.y', 'b ~> t', 'b.k ~> t.y']);
  });

  test('the row count is no column: it stands for its table', async () => {
    const lines = [
      'R.RelationRows <~ a.day',
      't.RELATIONROWS <~ R.RelationRows',
      't.n <~ a.PseudoRows',
      'u.PseudoRows <- t.RELATIONROWS',
    ];
    const { edges, tables } = await readExport(modelOf(lines));
    expect(edges).toEqual(['a ~> t', 'a ~> t.n', 'a.day ~> t', 't -> u']);
    expect(tables).toEqual(['a(day)', 't(n)', 'u()']);
  });

  test('a recursive query ends, and a column may feed itself', async () => {
    const lines = ['A.x <- s.x B.x', 'B.x <- A.x t.x', 't.x <- A.x'];
    expect(await edgesOf(lines)).toEqual(['s -> t', 's.x -> t.x', 't -> t', 't.x -> t.x']);
  });

  test('literals, sequences and orphans are dead ends, and orphans are reported', async () => {
    const types = { K: 'constantTable', seq: 'sequence', lost: 'pseudoTable' };
    const { edges, tables, warnings } = await readExport(modelOf(['t.a <- K.0 seq.nextval lost.code'], types));
    expect([edges, tables]).toEqual([[], ['t(a)']]);
    expect(warnings).toEqual([
      'sqlflow-orphan-column: the export does not say which table code belongs to, so its lineage is left out',
    ]);
  });

  test('a bare SELECT gives its tables, no edge, and a note that says why', async () => {
    const { edges, tables, report } = await readExport(modelOf(['RS-1.a <- t.a']));
    expect([edges, tables]).toEqual([[], ['t(a)']]);
    expect(report.notes).toEqual([expect.stringContaining('no statement in it fills a table or view from another')]);
  });

  test('result sets that are typed as tables are known by their names', async () => {
    const types = { 'RS-1': 'table', RESULT_OF_A: 'table' };
    expect(await edgesOf(['RESULT_OF_A.x <- a.x', 'RS-1.x <- RESULT_OF_A.x', 't.x <- RS-1.x'], types)).toEqual([
      'a -> t',
      'a.x -> t.x',
    ]);
    expect(await edgesOf(['RESULT_OF_VOTE.x <- a.x'], { RESULT_OF_VOTE: 'table' })).toContain(
      'a.x -> RESULT_OF_VOTE.x',
    );
  });

  test('a table that is declared twice, in two cases, gives each edge once', async () => {
    const { edges, tables } = await readExport(modelOf(['t.a <- app.s.a', 't.A <~ aPP.S.A']));
    expect([edges, tables]).toEqual([
      ['app.s -> t', 'app.s.a -> t.a'],
      ['t(a)', 'app.s(a)'],
    ]);
  });

  test('a column that a star was expanded to, and that nothing feeds, takes its namesake from the star', async () => {
    const model = modelOf(['R.* <- s.a s.b', 't.x <- R.A']);
    model.relationships[1]!.sources[0]!.id = `${String(model.relationships[0]!.target.id)}_0`;
    expect((await readExport(model)).edges).toEqual(['s -> t', 's.a -> t.x']);
  });

  test('a table that feeds its namesake in another schema stays apart from it', async () => {
    expect(await edgesOf(['mart.orders.id <- orders.id'])).toEqual([
      'orders -> mart.orders',
      'orders.id -> mart.orders.id',
    ]);
  });

  test("the column that SQLFlow makes up for a literal is left out, unlike a real one's namesake", async () => {
    const { tables } = await readExport(modelOf(['t.DUMMY0 <- R.1', 't.DUMMY1 <- a.DUMMY2']));
    expect(tables).toEqual(['a(DUMMY2)', 't(DUMMY1)']);
  });

  test('an edge has the transform nearest to its target, from its own branch', async () => {
    const model = modelOf(['SUM.SUM <- a.x', 'A.y <- SUM.SUM', 'B.y <- b.x', 'U.y <- A.y B.y c.x', 't.y <- U.y']);
    const transform = (index: number, type: string, code: string) => {
      model.relationships[index]!.sources[0]!.transforms = [{ type, code }];
    };
    transform(0, 'function', 'SUM(x)');
    transform(1, 'expression', 'SUM(x) * 2');
    transform(2, 'function', 'ABS(x)');
    transform(4, 'simple', 'y');
    const { records } = await readExport(model);
    const expressions = records.flatMap((one) =>
      one.type === 'edge' && one.from.ref === 'column' ? [[one.from.name.table, one.expression]] : [],
    );
    expect(expressions).toEqual([
      ['a', 'SUM(x) * 2'],
      ['b', 'ABS(x)'],
      ['c', undefined],
    ]);
  });
});

describe('stars', () => {
  test('a named column passes any number of stars only to the same name', async () => {
    const lines = ['A.* <- s.a s.b', 'B.* <- A.*', 'C.A <- B.*', 't.x <- C.A', 't.b <- B.*'];
    expect(await edgesOf(lines)).toEqual(['s -> t', 's.a -> t.x', 's.b -> t.b']);
  });

  test('where no name matches, the tables are still linked', async () => {
    const lines = ['A.* <- s.a', 'B.a <- A.*', 'C.* <- B.a u.b', 't.x <- C.*'];
    expect(await edgesOf(lines)).toEqual(['s -> t', 'u -> t']);
  });

  test("a table's own star gives an edge between tables, and no column", async () => {
    const { edges, tables } = await readExport(modelOf(['R.* <- s.* s.a', 't.* <- R.*', 'u.c <- R.*']));
    expect([edges, tables]).toEqual([
      ['s -> t', 's -> u'],
      ['s(a)', 't()', 'u(c)'],
    ]);
  });
});

describe('hard graphs', () => {
  test('a chain of 30,000 result sets that each add a source does not overflow the stack', async () => {
    const chain = range(30_000).map((step) => `R${step + 1}.x <- R${step}.x s.c${step}`);
    const { columnEdges } = await readExport(modelOf([...chain, 't.x <- R30000.x']));
    expect(columnEdges).toHaveLength(30_000);
  });

  test('thousands of targets share one long chain of stars', async () => {
    const chain = range(10_000).map((step) => `R${step + 1}.* <- R${step}.*`);
    const targets = range(3000).map((index) => `t${index}.x <- R10000.*`);
    const { columnEdges } = await readExport(modelOf(['R0.* <- s.x s.y', ...chain, ...targets]));
    expect(columnEdges).toEqual(
      range(3000)
        .map((index) => `s.x -> t${index}.x`)
        .sort(),
    );
  });

  test('60 fully connected layers, with more paths than could be walked, give every pair once', async () => {
    const layer = (name: string) => range(20).map((index) => `${name}.c${index}`);
    const names = ['s', ...range(60).map((index) => `R${index}`), 't'];
    const lines = names
      .slice(1)
      .flatMap((name, index) => layer(name).map((column) => `${column} <- ${layer(names[index]!).join(' ')}`));
    expect((await readExport(modelOf(lines))).columnEdges).toHaveLength(400);
  });

  test('any graph, cycles included, gives the edges that a plain search from each target finds', async () => {
    const node = fc.oneof(
      { arbitrary: fc.nat(40).map((index) => `R.c${index}`), weight: 3 },
      fc.nat(24).map((index) => `t.c${index}`),
    );
    const hop = fc.record({ to: node, from: node, isDirect: fc.nat(4).map(Boolean) });
    await fc.assert(
      fc.asyncProperty(fc.array(hop, { maxLength: 220, size: 'max' }), async (hops) => {
        const search = (target: string, directOnly: boolean) => {
          const open = new Set([target]);
          const found = new Set<string>();
          for (const at of open)
            for (const { to, from, isDirect } of hops)
              if (to === at && (isDirect || !directOnly)) (from.startsWith('t') ? found : open).add(from);
          return found;
        };
        const expected = range(25).flatMap((index) => {
          const direct = search(`t.c${index}`, true);
          return [...search(`t.c${index}`, false)].map(
            (from) => `${from} ${direct.has(from) ? '->' : '~>'} t.c${index}`,
          );
        });
        const lines = hops.map(({ to, from, isDirect }) => `${to} ${isDirect ? '<-' : '<~'} ${from}`);
        expect((await readExport(modelOf(['R.other <- t.other', ...lines]))).columnEdges).toEqual(expected.sort());
      }),
      { seed: 7, numRuns: 80 },
    );
  });
});
