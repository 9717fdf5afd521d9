import { gzipSync } from 'node:zlib';
import { folderWith, testSource } from '@metaferry/testkit';
import { describe, expect, test } from 'vitest';
import { sqlflowSource } from '../src/index.ts';
import { failureOf, LOAD, LOAD_EDGES, modelOf, readExport, readFiles, readWith } from './exports.ts';

testSource(sqlflowSource, { files: { 'load.json': JSON.stringify(LOAD, null, 2) } });

const { dbobjs, relationships } = LOAD;
const text = JSON.stringify(LOAD, null, 2);
const diagram = { elements: { tables: Array.from({ length: 9000 }, (_, index) => ({ id: `n${index}` })) } };

describe('layouts', () => {
  test.each(
    Object.entries({
      'a bare model': LOAD,
      'a model in data': { code: 200, data: LOAD },
      'a model after a long diagram': {
        code: '200',
        data: { graph: diagram, sqlflow: LOAD },
        job: { userEmail: 'a@b.example' },
      },
      'relations before objects': { relations: relationships, dbobjs },
      'ids written as numbers': text.replaceAll(/"(\d+)"/g, '$1'),
      'a byte order mark and CRLF': `\uFEFF${text.replaceAll('\n', '\r\n')}`,
      'UTF-16': Buffer.from(`\uFEFF${text}`, 'utf16le'),
      gzip: gzipSync(text),
    }),
  )('%s gives the same lineage', async (_, content) => {
    const { edges, warnings } = await readExport(content);
    expect([edges, warnings]).toEqual([LOAD_EDGES, []]);
  });

  test('nested objects take their names from containers, wherever the name stands', async () => {
    const table = (id: string, name: string) => ({ id, name, type: 'table' });
    const servers = [
      {
        name: 'DEFAULT_SERVER',
        databases: [{ schemas: [{ tables: [table('1', '[a b]')], name: '[Sales]' }], name: 'shop' }],
      },
      {
        name: 'DEFAULT_SERVER',
        databases: [
          { name: '`crm`', tables: [table('2', 'b')] },
          { name: 'DEFAULT', tables: [table('3', 'c')] },
        ],
      },
      { name: 'east', schemas: [{ name: 'HR', tables: [table('4', 'd')] }] },
    ];
    const { records } = await readExport({ dbobjs: { servers } });
    expect(records.map((record) => record.type === 'table' && record.name)).toEqual([
      { table: 'c' },
      { database: 'crm', table: 'b' },
      { database: 'shop', schema: 'Sales', table: 'a b' },
      { instance: 'east', schema: 'HR', table: 'd' },
    ]);
  });

  test('coordinates are passed over, but text that looks like them is kept', async () => {
    const coordinates = [{ x: 1, y: -1, hashCode: '0' }];
    const name = JSON.stringify({ a: 1, coordinates });
    const { tables } = await readExport({
      dbobjs: [{ id: '1', name: 't', type: 'table', coordinates, columns: [{ id: '2', name }] }],
    });
    expect(tables).toEqual([`t(${name})`]);
  });

  test('ids hold within one file only', async () => {
    const other = modelOf(['RS-1.total <- refunds.net refunds.tax', 'losses.total <- RS-1.total']);
    const { columnEdges } = await readFiles({ 'a.json': text, 'b.json': JSON.stringify(other) });
    expect(columnEdges).toEqual([...LOAD_EDGES.slice(1), 'refunds.net -> losses.total', 'refunds.tax -> losses.total']);
  });
});

describe('faults', () => {
  const syntaxError = { errorMessage: 'syntax error near: form(1,10)', errorType: 'SyntaxError' };
  const failed = { code: 200, data: { sqlflow: { dbobjs: {}, relationships: [], errors: [syntaxError] } } };

  test.each<[string | object, string]>([
    [
      { code: 200, data: { mode: 'summary', sqlflow: { dbobjs } } },
      'export: this is a summary: SQLFlow withheld the relationships because there are too many',
    ],
    [failed, 'export: SQLFlow found no table, and reports: syntax error near: form(1,10)'],
    [
      { code: 500, error: 'out of memory', data: LOAD },
      'export: SQLFlow answered with a failure (code 500): out of memory',
    ],
    [text.slice(0, 300), 'the JSON is cut short'],
    [
      { dbobjs, relationships: [{ type: 'data_flow', sourceId: '1', targetId: '2' }] },
      'export:1: the relationships are one-to-one edges',
    ],
    ['{"dbobjs":[\n{"id":"1","type":"table"}]}', 'export:2: name: expected string, but it is missing'],
    [{ dbobjs, relationships: [{ type: 'fdd', target: {}, sources: [] }] }, 'export:1: target: expected an id'],
    [{ dbobjs, relationships: [null] }, 'export:1: expected object, received null'],
    [{ dbobjs, relationships: { 0: relationships[0] } }, 'export: relationships: expected array'],
  ])('%# an unusable export is refused with its cause', async (content, message) => {
    expect(await failureOf(readExport(content))).toContain(message);
  });

  test.each([
    ['{"code":401,"error":"Token is invalid"}', 'SQLFlow answered with a failure (code 401): Token is invalid'],
    ['{"city":"Oslo"}', 'is not a SQLFlow export: it has no "dbobjs" at the root, in "data" or in "data.sqlflow"'],
    [
      'The lite version takes 10,000 characters.',
      "holds SQLFlow's notice that its free edition takes at most 10,000 characters of SQL, and no lineage",
    ],
    ['', 'is empty'],
  ])('%j, named outright, is explained', async (content, message) => {
    expect(await failureOf(readWith({ path: `${folderWith({ export: content })}/export` }))).toBe(`export: ${message}`);
  });

  test('a failed export among good ones can be skipped', async () => {
    const { edges, report } = await readWith(
      { path: folderWith({ 'a.json': JSON.stringify(failed), 'b.json': text }) },
      true,
    );
    expect([edges, report.skipped.map(({ code }) => code)]).toEqual([LOAD_EDGES, ['sqlflow-failed']]);
  });

  test("SQLFlow's errors beside a result are warnings, each given once", async () => {
    const errors = [syntaxError, { errorMessage: 'linked to the first table', errorType: 'LinkOrphanColumn' }];
    const { edges, warnings } = await readExport({
      code: 203,
      error: `${syntaxError.errorMessage}\r\nlinked to the first table`,
      data: { sqlflow: { ...LOAD, errors } },
      msg: [{ ...syntaxError, file: 'load.sql' }],
    });
    expect(edges).toEqual(LOAD_EDGES);
    expect(warnings.sort()).toEqual([
      'sqlflow-doubtful-lineage: SQLFlow reports: linked to the first table',
      'sqlflow-missing-lineage: SQLFlow reports in load.sql: syntax error near: form(1,10)',
    ]);
  });

  test('objects that are never declared are kept by name, with a warning', async () => {
    const { edges, tables, report } = await readExport({
      dbobjs: dbobjs.filter(({ name }) => name === 'sales'),
      relationships,
    });
    expect([edges, tables]).toEqual([LOAD_EDGES, ['sales(total)']]);
    expect(report.warnings.map(({ code }) => code)).toEqual(['unresolved-reference']);
  });

  test('a relationship of an unknown type is reported, and a join is no lineage', async () => {
    const typed = (type: string) => relationships.map((one) => ({ ...one, type }));
    const { edges, warnings } = await readExport({ dbobjs, relationships: [...typed('join'), ...typed('crud')] });
    expect([edges, warnings]).toEqual([
      [],
      ['sqlflow-unknown-relationship: relationships of the unknown type "crud" are left out'],
    ]);
  });
});
