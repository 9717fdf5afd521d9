import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputFile } from '@metaferry/core';
import { expect, test } from 'vitest';
import { sqlflowSource } from '../src/index.ts';
import { failureOf, readWith } from './exports.ts';

const folder = join(process.env.METAFERRY_SAMPLES!, 'sqlflow');
const FAILED = 'syntax-error.v2.json';
const names = readdirSync(folder).filter((name) => /\.(?:json|xml|csv)$/.test(name));

const read = (name: string) => readWith({ path: join(folder, name) });
const comparable = (edges: string[]) => edges.map((edge) => edge.toUpperCase()).sort();
const direct = async (name: string) =>
  comparable((await read(name)).columnEdges.filter((edge) => edge.includes(' -> ')));
const lineage = async (name: string) => comparable((await read(name)).edges.filter((edge) => / [-~]> /.test(edge)));

test.each(readdirSync(folder).filter((name) => name.includes('.')))(
  '%s is recognised only if it is an export',
  async (name) => {
    const head = await new InputFile({ path: join(folder, name), name, size: 0 }).head();
    expect(sqlflowSource.recognises!({ name, head })).toBe(names.includes(name));
  },
);

test.each(names.filter((name) => name !== FAILED && !name.endsWith('.csv')))(
  '%s has the direct column edges that an independent script found',
  async (name) => {
    const answer = join(folder, 'expected', `${name}.tsv`);
    const expected = existsSync(answer) ? readFileSync(answer, 'utf8').trim().split(/\r?\n/) : [];
    expect(await direct(name)).toEqual(expected.map((line) => line.replace('\t', ' -> ')).sort());
  },
);

test.each(names.filter((name) => name !== FAILED))(
  '%s gives no made-up table or column, and no unknown field',
  async (name) => {
    const { tables, report } = await read(name);
    expect(tables.length).toBeGreaterThan(0);
    expect(
      tables.filter((table) => /RS-\d|RESULT_OF|SQL_CONST|pseudo|RelationRows|DEFAULT|[*"`[]/i.test(table)),
    ).toEqual([]);
    expect(report.warnings.filter(({ code }) => ['unknown-field', 'merge-conflict'].includes(code))).toEqual([]);
  },
);

test.each(['vsal.v2-api.json', 'vsal.v2-bare.json', 'vsal.v2-full.json', 'vsal-fk.v2-full.json'])(
  "%s collapses to SQLFlow's own 26 edges",
  async (name) => {
    const answer = await direct('vsal.simple.csv');
    expect(answer).toHaveLength(26);
    expect(await direct(name)).toEqual(answer);
  },
);

test('the XML of one statement gives its 24 of those edges', async () => {
  const answer = (await direct('vsal.simple.csv')).filter((edge) => !edge.includes('VSAL'));
  expect(answer).toHaveLength(24);
  expect(await direct('vsal.insert-all.xml')).toEqual(answer);
});

test("a full export collapses to SQLFlow's own 4 direct and 5 indirect edges", async () => {
  const edges = await lineage('deptsal.v1-full.json');
  expect(edges).toEqual(await lineage('deptsal.simple-with-fdr.csv'));
  expect(edges.filter((edge) => edge.includes('~>'))).toHaveLength(5);
  expect(await direct('deptsal.v1-full.json')).toEqual(await direct('deptsal.simple.csv'));
  expect(await direct('deptsal.simple.csv')).toHaveLength(4);
});

test("a full export gives SQLFlow's own table-level answer", async () => {
  const answer = await lineage('rename.table-level.xml');
  expect(answer).toHaveLength(2);
  expect((await lineage('rename.full.xml')).filter((edge) => !edge.includes('.'))).toEqual(answer);
});

test.each(
  Object.entries({
    'er-mysql.v2-api.json': 6,
    'foreign-key.xml': 2,
    'vsal-fk.v2-er.json': 1,
    'vsal-fk.v2-full.json': 1,
  }),
)('%s has %d foreign keys', async (name, count) => {
  expect(
    (await read(name)).records.flatMap((record) => (record.type === 'table' && record.foreignKeys) || []),
  ).toHaveLength(count);
});

test('an export in which nothing parsed is an error', async () => {
  expect(await failureOf(read(FAILED))).toContain('SQLFlow found no table');
});
