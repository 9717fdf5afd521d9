import { readFileSync } from 'node:fs';
import { readAll } from '@metaferry/core';
import { folderWith, testSource } from '@metaferry/testkit';
import { expect, test } from 'vitest';
import { acmeSource } from '../src/index.ts';

const source = acmeSource;
const files = { 'tables.jsonl': readFileSync(new URL('fixtures/tables.jsonl', import.meta.url)) };

testSource(source, { files });

test('a line becomes a table with its columns', async () => {
  const path = folderWith(files);
  const { records } = await readAll({ sources: [{ use: source, with: { path, database: 'shop' } }] });
  expect(records).toEqual([
    {
      type: 'table',
      name: { database: 'shop', schema: 'sales', table: 'orders' },
      description: 'One row per order',
      columns: [{ name: 'id', dataType: 'integer', position: 1 }],
      sources: ['acme'],
    },
  ]);
});

test('a line without a table is refused, with its place', async () => {
  const path = folderWith({ 'tables.jsonl': '{"format":"acme"}\n' });
  await expect(readAll({ sources: [{ use: source, with: { path } }] })).rejects.toThrow('tables.jsonl:1: table: ');
});
