import { type Ref, type SourceRecord, type Table, validate } from '@metaferry/core';
import { awkwardText, catalogs, filesIn, folderWith, timestamps, writeRecords } from '@metaferry/testkit';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { secodaSink, secodaSource } from '../src/index.ts';
import {
  column,
  inAnyOrder,
  internal,
  jsonl,
  JSONL_FILES,
  lineage,
  ORDERS,
  ORDERS_NAME,
  parseJsonl,
  resource,
  rewrite,
  table,
} from './fixtures.ts';

async function write(...records: SourceRecord[]) {
  const { folder, report } = await writeRecords(records, { use: secodaSink });
  const files = filesIn(folder);
  const losses = report.sinks[0]!.losses.map(({ kind, field, fate }) => [kind, field, fate].filter(Boolean).join(' '));
  return {
    files,
    resources: parseJsonl(files['resources.jsonl']),
    edges: parseJsonl(files['lineage.jsonl']),
    losses: losses.sort(),
  };
}

/** The lines that did not come back, those that were added, and the losses that were reported. */
async function changesIn(files: Record<string, string>) {
  const written = await rewrite(files);
  const [before, after] = [files, written.files].map((texts) => inAnyOrder(Object.values(texts).join('')));
  return {
    missing: before!.filter((line) => !after!.includes(line)),
    added: after!.length - before!.length,
    losses: written.losses,
  };
}
const NO_CHANGE = { missing: [], added: 0, losses: [] };

describe('Secoda to Secoda', () => {
  test('keeps every documented key, and writes a query once rather than the edges that it stands for', async () => {
    expect(await changesIn(JSONL_FILES)).toEqual(NO_CHANGE);
  });

  test('keeps unknown keys, misplaced keys, empty titles, orphans and edges between outsiders', async () => {
    const files = {
      'resources.jsonl': jsonl(
        table('orders', { title: '', hidden: true, is_pk: false, group: 'core', steward: ['ops'] }),
        column(ORDERS, 'id', { database: 'shop', schema: 'sales' }),
        column('gone', 'outer', { type: 'struct', is_pk: false, sort_order: 2 }),
        column('gone.outer', 'inner'),
        resource('dashboard', 'lonely', { parent_databuilder_id: 'gone', database: 'shop' }),
      ),
      'lineage.jsonl': jsonl(
        { ...lineage({ ...internal('gone.outer'), note: 'x' }, internal('unknown')), weight: 2 },
        lineage({ type: 'external_table', table: 'a' }, { type: 'external_table', table: 'b' }),
      ),
    };
    expect(await changesIn(files)).toEqual(NO_CHANGE);
  });

  test('keeps awkward text in every key', async () => {
    const optional = { description: awkwardText, definition: awkwardText, external_updated_at: timestamps };
    const keys = fc.record(
      { ...optional, title: awkwardText, type: awkwardText, is_pk: fc.boolean() },
      { requiredKeys: ['title'] },
    );
    const tables = fc.uniqueArray(
      fc.record({
        id: awkwardText,
        database: awkwardText,
        schema: awkwardText,
        keys,
        columns: fc.uniqueArray(keys, { selector: ({ title }) => title, maxLength: 3 }),
      }),
      { selector: ({ keys: { title } }) => title, minLength: 1, maxLength: 3 },
    );
    await fc.assert(
      fc.property(tables, async (drafts) => {
        const lines = drafts.flatMap(({ id, keys: own, columns, ...name }, index) => [
          ...columns.map(({ title, ...rest }) => column(`${index}${id}`, title, rest)),
          resource('table', `${index}${id}`, { ...name, ...own }),
        ]);
        const edges = lines
          .slice(1)
          .map((line) => lineage(internal(lines[0]!.databuilder_id), internal(line.databuilder_id)));
        const files = { 'resources.jsonl': jsonl(...lines), 'lineage.jsonl': jsonl(...edges) };
        expect(await changesIn(files)).toEqual(NO_CHANGE);
      }),
      { seed: 2, numRuns: 40 },
    );
  });
});

describe('from other sources', () => {
  const orders: Table = { type: 'table', name: ORDERS_NAME };
  const ordersRef: Ref = { ref: 'table', name: ORDERS_NAME };
  const edge = (from: Ref, to: Ref, kind: 'direct' | 'indirect' = 'direct'): SourceRecord => ({
    type: 'edge',
    kind,
    from,
    to,
  });
  const outside = (name: string): Ref => ({ ref: 'table', name: { table: name } });

  test('ids are dotted names, parents come first, and the lineage file is there even when empty', async () => {
    const { files, losses } = await write({
      ...orders,
      kind: 'materialized-view',
      columns: [
        { name: 'b.c', within: ['a'] },
        { name: 'a', primaryKey: true },
      ],
    });
    expect(files).toEqual({
      'lineage.jsonl': '',
      'resources.jsonl': String.raw`{"entity_type":"table","databuilder_id":"shop.sales.orders","title":"orders","native_type":"materialized_view","schema":"sales","database":"shop"}
{"entity_type":"column","databuilder_id":"shop.sales.orders.a","parent_databuilder_id":"shop.sales.orders","title":"a","is_pk":true}
{"entity_type":"column","databuilder_id":"shop.sales.orders.a.\"b.c\"","parent_databuilder_id":"shop.sales.orders.a","title":"b.c"}
`,
    });
    expect(losses).toEqual([]);
  });

  test('an unknown database or schema gets a placeholder, which lineage follows', async () => {
    const { resources, edges, losses } = await write(
      { type: 'table', name: { table: 't' } },
      edge(outside('raw'), outside('t')),
    );
    expect(resources).toEqual([resource('table', 'default.default.t', { database: 'default', schema: 'default' })]);
    expect(edges).toEqual([lineage({ type: 'external_table', table: 'raw' }, internal('default.default.t'))]);
    expect(losses).toEqual(['table name approximated']);
  });

  test('a taken id gets a number, which children and lineage follow', async () => {
    const { resources, edges, losses } = await write(
      { type: 'asset', kind: 'dashboard', id: ORDERS, name: 'Board' },
      { ...orders, columns: [{ name: 'id' }] },
      {
        type: 'table',
        id: 'a',
        name: { ...ORDERS_NAME, table: 'a' },
        columns: [
          { name: 'x', id: 'a.x' },
          { name: 'y', id: 'a.x' },
        ],
      },
      { type: 'table', id: 'a.x', name: { ...ORDERS_NAME, table: 'b' } },
      edge(ordersRef, { ref: 'column', name: { ...ORDERS_NAME, table: 'a' }, column: ['y'] }),
    );
    expect(resources.map((line) => line.databuilder_id)).toEqual([
      ORDERS,
      'a',
      'a.x',
      'a.x~2',
      'a.x~3',
      `${ORDERS}~2`,
      `${ORDERS}.id`,
    ]);
    expect(resources.at(-1)).toMatchObject({ parent_databuilder_id: `${ORDERS}~2` });
    expect(edges).toEqual([lineage(internal(`${ORDERS}~2`), internal('a.x~2'))]);
    expect(losses).toEqual(['column id approximated', 'table id approximated']);
  });

  test('lineage that Secoda would reject is left out and counted', async () => {
    const { edges, losses } = await write(
      orders,
      { type: 'asset', kind: 'file', id: 'file', name: 'a.csv' },
      { type: 'asset', kind: 'field', id: 'field', name: 'a', parent: { ref: 'id', id: 'file' } },
      edge({ ref: 'id', id: 'file' }, ordersRef),
      edge({ ref: 'id', id: 'field' }, ordersRef),
      edge(outside('a'), outside('b')),
      edge(outside('a'), ordersRef),
      edge(outside('a'), ordersRef, 'indirect'),
    );
    expect(edges).toEqual([lineage({ type: 'external_table', table: 'a' }, internal(ORDERS))]);
    expect(losses).toEqual(['asset dropped', 'edge dropped', 'edge dropped', 'edge dropped', 'edge kind approximated']);
  });

  test("changing the format removes the other format's files", async () => {
    const [folder, records] = [folderWith(), [{ ...orders, columns: [{ name: 'id' }] }]];
    await writeRecords(records, { use: secodaSink }, folder);
    await writeRecords(records, { use: secodaSink, with: { format: 'csv' } }, folder);
    expect(Object.keys(filesIn(folder))).toEqual(['metadata.csv']);
  });

  test.for(['jsonl', 'csv'])('whatever is written as %s passes validate', async (format) => {
    await fc.assert(
      fc.property(catalogs, async (records) => {
        const { folder } = await writeRecords(records, { use: secodaSink, with: { format } });
        const { findings } = await validate({ sources: [{ use: secodaSource, with: { path: folder } }] });
        expect(
          findings.filter(({ severity, code }) => severity === 'error' || code === 'unresolved-reference'),
        ).toEqual([]);
      }),
      { seed: 4, numRuns: 30 },
    );
  });
});
