import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseBoolean } from '@metaferry/core';
import { expect, test } from 'vitest';
import { findingsIn, read, rewrite } from './fixtures.ts';
import { checkLineage, loadStructures, parseLines, type Row } from './loader.ts';

const GLUE = 'loader/mutable_metadata';
const pair = (folder: string, first = 'structures', second = 'fields') => [`${folder}/${first}`, `${folder}/${second}`];

const LOADS = [
  pair(GLUE, 'structures', 'relations'),
  pair(GLUE, 'structures2', 'relations'),
  ['loader/delete_by_group/structures1'],
  ['loader/delete_by_group/structures2'],
  pair('fields_as_structures'),
  pair('metadata/field_external_id'),
  pair('metadata/field_external_id_deleted'),
  pair('metadata/versions'),
  ['td5082/structures_protected_metadata'],
  pair('lineage', 'nodes', 'rels'),
  pair('lineage/metadata', 'nodes', 'rels'),
];

const filesOf = (names: string[]) =>
  Object.fromEntries(
    names.map((name) => [
      `${basename(name).replace(/^structures.*/, 'structures')}.csv`,
      readFileSync(join(process.env.METAFERRY_SAMPLES!, 'truedat', `${name}.csv`), 'utf8'),
    ]),
  );

const rowsOf = (files: Record<string, string>, name: string) =>
  parseLines(
    (files[`${name}.csv`] ?? '').replaceAll('\r\n', '\n').replace(/\n?$/, '\n'),
    /nodes|rels/.test(name) ? ',' : ';',
  );

/** A row of the fields file as the row of the structures file that says the same. */
function asStructure(field: Row): Row {
  const { external_id, field_name, field_external_id, type, nullable, precision, name: _table, ...rest } = field;
  return {
    ...rest,
    external_id: field_external_id ?? `${external_id}/${field_name}`,
    name: field_name!,
    class: 'field',
    'm:type': type!,
    ...(nullable && { 'm:nullable': String(parseBoolean(nullable)) }),
    ...(precision && { 'm:precision': precision }),
  };
}

test.for(LOADS.map((names) => ({ names })))('Truedat to Truedat keeps every value of $names', async ({ names }) => {
  const given = filesOf(names);
  const { files, losses } = await rewrite(given);
  expect(losses).toEqual([]);

  const written = new Map(rowsOf(files, 'structures').map((row) => [row.external_id, row]));
  const expected = [...rowsOf(given, 'structures'), ...rowsOf(given, 'fields').map(asStructure)];
  expect(written.size).toBe(expected.length);
  for (const row of expected) expect(written.get(row.external_id)).toMatchObject(row);

  const ends = (row: Row) => `${row.parent_external_id} ${row.child_external_id}`;
  const fieldEnds = rowsOf(given, 'fields').map((field) => `${field.external_id} ${asStructure(field).external_id}`);
  expect(rowsOf(files, 'relations').map(ends).sort()).toEqual(
    [...rowsOf(given, 'relations').map(ends), ...fieldEnds].sort(),
  );
  for (const name of ['nodes', 'rels']) expect(new Set(rowsOf(files, name))).toEqual(new Set(rowsOf(given, name)));

  loadStructures(new Map(), [...written.values()], rowsOf(files, 'relations'), []);
  checkLineage(rowsOf(files, 'nodes'), rowsOf(files, 'rels'));
  expect(
    [...(await findingsIn(given)), ...(await findingsIn(files))].filter((line) => line.startsWith('error')),
  ).toEqual([]);
});

test('the AWS Glue load has one database with 32 tables and 857 typed columns', async () => {
  const { tables, assets, warnings } = await read(filesOf(LOADS[0]!));
  expect(assets).toMatchObject([{ kind: 'database', name: 'foo_db' }]);
  expect(tables.map(({ name }) => [name.database, name.schema])).toEqual(
    Array.from({ length: 32 }, () => ['foo_db', undefined]),
  );
  expect(tables.flatMap(({ columns = [] }) => columns.filter(({ dataType }) => dataType))).toHaveLength(857);
  expect(warnings).toEqual([]);
});

test('validate finds each fault that the invalid lineage sample was made to have', async () => {
  expect(await findingsIn(filesOf(pair('lineage/validations', 'nodes', 'rels')))).toEqual([
    'error nodes.csv:6:1 loose-resource',
    'error nodes.csv:7:2 invalid-record',
    'error rels.csv:3:2 two-groups',
    'error rels.csv:5:2 two-groups',
    'error rels.csv:6:1 wrong-label',
    'error rels.csv:7:1 wrong-label',
    'error rels.csv:7:2 wrong-label',
    'error rels.csv:8:3 invalid-record',
  ]);
});
