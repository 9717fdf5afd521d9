// Random loads as another tool might write them, to Truedat again.
import type { Edge } from '@metaferry/core';
import { awkwardText } from '@metaferry/testkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findingsIn, read, rewrite, write } from './fixtures.ts';
import { parseLines, type Row } from './loader.ts';

const text = awkwardText.filter((value) => !/[\r\n]/.test(value) && value.length < 200);
const TYPES = ['Database', 'Schema', 'Table', 'View', 'Column', 'Report', 'File', 'Folder', 'Record', 'Measure'];
const KEYS = [
  'm:type',
  'm:database',
  'm:schema',
  'm:data_type',
  'm:data_type_class',
  'm:url',
  'm:a.b',
  'm:truedat.group',
  'mm:tags',
  'mm:Owner',
  'ou',
];
const pick = fc.nat(99);

const drafts = fc.array(
  fc.record({
    row: fc.record(
      {
        group: fc.constantFrom('sales', 'Sales; old'),
        name: text,
        type: fc.constantFrom(...TYPES),
        class: fc.constantFrom('field', 'field', 'table', 'other'),
        system: fc.constantFrom('Shop', 'BI'),
        description: text,
        ...Object.fromEntries(KEYS.map((key) => [key, text])),
      },
      { requiredKeys: ['group', 'name', 'type'] },
    ),
    idExtendsParent: fc.boolean(),
    parents: fc.array(fc.record({ pick, type: fc.constantFrom('', '', '', 'uses') }), { maxLength: 2 }),
  }),
  { minLength: 1, maxLength: 8 },
);

/** A parent is always an earlier structure, so there is no cycle. */
const loads = drafts.map((listed) => {
  const structures: Row[] = [];
  const relations = new Map<string, Row>();
  for (const [index, { row, idExtendsParent, parents }] of listed.entries()) {
    const parentIds = index === 0 ? [] : parents.map(({ pick }) => structures[pick % index]!.external_id!);
    const id = `${idExtendsParent ? (parentIds[0] ?? 'x://db') : index}/${row.name}${index}`;
    structures.push({ ...row, name: `${row.name}${index}`, external_id: id });
    for (const [at, parent] of parentIds.entries()) {
      const type = parents[at]!.type;
      const relation = { parent_external_id: parent, child_external_id: id, ...(type && { relation_type_name: type }) };
      relations.set(JSON.stringify(relation), relation);
    }
  }
  return { structures, relations: [...relations.values()] };
});

function toCsv(rows: Row[]): string {
  const header = [...new Set(rows.flatMap(Object.keys))];
  const line = (cells: string[]) => `${cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(';')}\n`;
  return line(header) + rows.map((row) => line(header.map((name) => row[name] ?? ''))).join('');
}

test('Truedat to Truedat keeps every value and relation of any load, and reports no loss', async () => {
  const property = fc.property(loads, async ({ structures, relations }) => {
    const given = {
      'structures.csv': toCsv(structures),
      ...(relations.length > 0 && { 'relations.csv': toCsv(relations) }),
    };
    const { files, losses } = await rewrite(given);
    const written = new Map(parseLines(files['structures.csv']!, ';').map((row) => [row.external_id, row]));
    expect(written.size).toBe(structures.length);
    expect(structures.map(({ external_id }) => written.get(external_id))).toMatchObject(structures);
    expect(parseLines(files['relations.csv'] ?? '', ';')).toEqual(expect.arrayContaining(relations));
    expect(losses).toEqual([]);
    expect((await findingsIn(files)).filter((finding) => finding.startsWith('error'))).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('what lay outside the catalog comes back as the same references, and as no record', async () => {
  const name = { instance: 'east', database: 'crm', schema: 'public', table: 'leads' };
  const given: Edge[] = [
    { type: 'edge', kind: 'direct', from: { ref: 'column', name, column: ['score'] }, to: { ref: 'id', id: 'a\nb' } },
    { type: 'edge', kind: 'direct', from: { ref: 'id', id: 'a\nb' }, to: { ref: 'table', name } },
  ];
  const { files, losses } = await write(given);
  expect(losses).toEqual([]);
  expect((await read(files)).records).toMatchObject(given);
  expect((await rewrite(files)).files).toEqual(files);
});

test('a kind that the sink had to state does not come back as a property', async () => {
  const { files } = await write([{ type: 'asset', kind: 'dataset', id: 'd', name: 'Orders', nativeType: 'Extract' }]);
  const [asset] = (await read(files)).assets;
  expect([asset!.kind, asset!.properties]).toEqual(['dataset', { 'truedat.group': '(ungrouped)' }]);
  expect((await rewrite(files)).files).toEqual(files);
});
