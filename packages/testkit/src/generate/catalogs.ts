import {
  type Asset,
  type CatalogRecord,
  type Column,
  columnPath,
  type Details,
  dottedId,
  nameKey,
  QUALIFIERS,
  type Ref,
  refKey,
  type Table,
  type TableName,
  tableName,
} from '@metaferry/core';
import type * as fc from 'fast-check';
import { type Draft, drafts } from './drafts.ts';

type TableDraft = Draft['tables'][number];

const NATIVE_TYPES = {
  table: 'BASE TABLE',
  view: 'VIEW',
  'materialized-view': 'MATERIALIZED VIEW',
  'external-table': 'EXTERNAL TABLE',
};

const choose = <Value>(values: readonly Value[], pick: number): Value => values[pick % values.length]!;

const distinct = <Value>(values: Value[], keyOf: (value: Value) => string): Value[] => [
  ...new Map(values.map((value) => [keyOf(value), value])).values(),
];

/** Makes the id unique with `suffix`, and describes only a property that is there. */
function withDetails<Item extends Details & { firstPropertyMeans?: string }>(draft: Item, suffix: string) {
  const { firstPropertyMeans, id, ...item } = draft;
  const [key] = Object.keys(draft.properties ?? {});
  return {
    ...item,
    id: id && `${id}#${suffix}`,
    propertyDescriptions: key && firstPropertyMeans ? { [key]: firstPropertyMeans } : undefined,
  };
}

function columnsOf({ columns: listed, firstPosition }: TableDraft, suffix: string): Column[] {
  const columns: Column[] = [];
  for (const [index, { withinPrevious, ...column }] of listed.entries()) {
    const previous = columns.at(-1);
    columns.push({
      ...withDetails(column, `${suffix}c${index}`),
      within: withinPrevious && previous ? columnPath(previous) : undefined,
      position: firstPosition === undefined ? undefined : firstPosition + index,
    });
  }
  return columns;
}

const outermostColumns = ({ columns = [] }: Table) => columns.flatMap(({ name, within }) => (within ? [] : [name]));

function tablesOf({ naming, tables: listed, containers }: Draft): Table[] {
  const stated = naming === 'table' ? [] : QUALIFIERS.slice(QUALIFIERS.indexOf(naming));
  const nameOf = (draft: TableDraft) => {
    const parts = { ...draft, instance: 'production' };
    return tableName({ ...Object.fromEntries(stated.map((part) => [part, parts[part]])), table: draft.table });
  };
  const kept = distinct(listed, (draft) => nameKey(nameOf(draft)));
  const tables = kept.map((draft, index): Table => {
    const { database: _d, schema: _s, table: _t, firstPosition: _p, foreignKey: _k, hasNativeType, ...rest } = draft;
    const name = nameOf(draft);
    return {
      ...withDetails(rest, `t${index}`),
      type: 'table',
      name,
      parent: containers && name.schema ? { ref: 'id', id: dottedId([name.database, name.schema]) } : undefined,
      // For a view with a dialect, every run would start the SQL parser.
      dialect: draft.kind?.endsWith('view') ? undefined : draft.dialect,
      nativeType: hasNativeType && draft.kind ? NATIVE_TYPES[draft.kind] : undefined,
      columns: draft.columns.length > 0 ? columnsOf(draft, `t${index}`) : undefined,
    };
  });
  for (const [index, { foreignKey }] of kept.entries()) {
    if (!foreignKey) continue;
    const [table, target] = [tables[index]!, choose(tables, foreignKey.target)];
    const targetColumns = outermostColumns(target).slice(0, foreignKey.width);
    const columns = outermostColumns(table).slice(-foreignKey.width);
    if (columns.length === 0 || columns.length !== targetColumns.length) continue;
    table.foreignKeys = [{ name: foreignKey.name, columns, target: target.name, targetColumns }];
  }
  return tables;
}

function containersOf(tables: Table[], details: Details): Asset[] {
  const containers = tables.flatMap(({ name: { instance, database, schema } }) => {
    const assets: Asset[] = [];
    const common = { type: 'asset', instance, ...details } as const;
    if (database) assets.push({ ...common, kind: 'database', id: dottedId([database]), name: database });
    const parent = database ? ({ ref: 'id', id: dottedId([database]) } as const) : undefined;
    if (schema)
      assets.push({ ...common, kind: 'schema', id: dottedId([database, schema]), name: schema, database, parent });
    return assets;
  });
  return distinct(containers, ({ id }) => id);
}

function assetsOf({ assets: listed }: Draft, { instance, database, schema }: TableName): Asset[] {
  const assets: Asset[] = [];
  for (const [index, { hasNativeType, parent, ...asset }] of listed.entries()) {
    const detailed = withDetails(asset, `a${index}`);
    assets.push({
      ...detailed,
      ...(asset.kind === 'routine' && { instance, database, schema }),
      type: 'asset',
      id: detailed.id ?? `asset-${index}`,
      nativeType: hasNativeType ? `Acme ${asset.kind}` : undefined,
      parent: parent === undefined || index === 0 ? undefined : { ref: 'id', id: choose(assets, parent).id },
    });
  }
  return assets;
}

function link(draft: Draft): CatalogRecord[] {
  const tables = tablesOf(draft);
  const assets = assetsOf(draft, tables[0]!.name);
  const targets = [
    ...tables.flatMap(({ name, columns = [] }): Ref[] => [
      { ref: 'table', name },
      ...columns.map((column): Ref => ({ ref: 'column', name, column: columnPath(column) })),
    ]),
    ...assets.map(({ id }): Ref => ({ ref: 'id', id })),
    { ref: 'table', name: { database: 'elsewhere', schema: 'raw', table: 'not.collected' } } satisfies Ref,
  ];
  const target = (pick: number) => choose(targets, pick);
  const edges = draft.edges.flatMap(({ relation, from, to, ...edge }): CatalogRecord[] => {
    if (refKey(target(from)) === refKey(target(to))) return [];
    const name = edge.kind === 'relation' ? relation : undefined;
    return [{ ...edge, type: 'edge', name, from: target(from), to: target(to) }];
  });
  const records: CatalogRecord[] = [
    ...tables,
    ...(draft.containers ? containersOf(tables, draft.containers) : []),
    ...assets,
    ...edges,
    ...draft.users.map((user) => ({ ...user, type: 'user' }) as const),
    ...draft.grants.map((grant) => ({ ...grant, type: 'grant', on: target(grant.on) }) as const),
    ...draft.queries.map((query) => ({ ...query, type: 'query' }) as const),
    ...draft.events.map((event) => ({ ...event, type: 'event', on: target(event.on) }) as const),
    ...draft.metrics.map(({ on, related, ...metric }): CatalogRecord => {
      return {
        ...metric,
        type: 'metric',
        on: target(on),
        related: related === undefined ? undefined : target(related),
      };
    }),
  ];
  // Leaves out the undefined fields, and shares no object between records.
  return JSON.parse(JSON.stringify(records)) as CatalogRecord[];
}

/**
 * Small catalogs with every kind of record and every field, over awkward text. Each has a table. Ids are unique, and
 * references find their targets, but for those to one table that lies outside.
 */
export const catalogs: fc.Arbitrary<CatalogRecord[]> = drafts.map(link);
