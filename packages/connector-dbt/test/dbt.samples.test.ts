import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { columnPath, displayName } from '@metaferry/core';
import { expect, test } from 'vitest';
import { readPath } from './artifacts.ts';

interface Manifest {
  parent_map: Record<string, string[]>;
  nodes: Record<string, { relation_name?: string | null; resource_type: string }>;
  sources: Manifest['nodes'];
}

const folderOf = (name: string) => join(process.env.METAFERRY_SAMPLES!, 'dbt', name);

test.each(['pagila-sample-1.7', 'fivetran-github-1.10'])(
  "%s has the tables of dbt's relation names, linked as its parent map says",
  async (name) => {
    const manifest = JSON.parse(readFileSync(join(folderOf(name), 'manifest.json'), 'utf8')) as Manifest;
    const nodes = { ...manifest.nodes, ...manifest.sources };
    const tableOf = (id: string) => nodes[id]!.relation_name?.replaceAll('"', '');
    const parentsOf = (id: string): string[] =>
      manifest.parent_map[id]!.flatMap((parent) => tableOf(parent) ?? parentsOf(parent));
    const ids = Object.keys(nodes).filter((id) => nodes[id]!.resource_type !== 'test' && tableOf(id));

    const { tables, records } = await readPath(folderOf(name));
    expect(new Set(tables.map((table) => displayName(table.name)))).toEqual(new Set(ids.map(tableOf)));
    const links = records.flatMap((one) =>
      one.type === 'edge' && one.from.ref === 'table' && one.to.ref === 'table'
        ? `${displayName(one.from.name)} ${displayName(one.to.name)}`
        : [],
    );
    expect(new Set(links)).toEqual(
      new Set(ids.flatMap((id) => parentsOf(id).map((parent) => `${parent} ${tableOf(id)}`))),
    );
  },
);

test('the Pagila project has column lineage through its ephemeral model, a tested key, and its run', async () => {
  const { edges, table, report, warnings } = await readPath(folderOf('pagila-sample-1.7'));
  expect(edges).toContain('pagila.public.customer.email -> pagila.public.an-aliased-view-for-monthly-billing.email');
  expect(
    table('actor')
      .columns!.filter(({ primaryKey }) => primaryKey)
      .map(columnPath),
  ).toEqual([['actor_id']]);
  expect(report.catalog).toMatchObject({ event: 4, metric: 9 });
  expect(warnings).toEqual(['dbt-missing-column', 'dbt-unmapped-key']);
});

test('the GitHub project has column lineage into every model that reads a table, and no warning', async () => {
  const { records, tables, warnings } = await readPath(folderOf('fivetran-github-1.10'));
  const filled = new Set(
    records.flatMap((one) => (one.type === 'edge' && one.to.ref === 'column' ? one.to.name.table : [])),
  );
  const models = tables.filter(({ definition }) => definition).map(({ name }) => name.table);
  expect(models).toHaveLength(34);
  expect(models.filter((name) => !filled.has(name))).toEqual([]);
  expect(warnings).toEqual([]);
});
