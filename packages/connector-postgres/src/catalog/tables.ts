import {
  type Column,
  type ForeignKey,
  fromDate,
  type Properties,
  type Ref,
  type SourceRecord,
  type Table,
  type TableKind,
} from '@metaferry/core';
import { ddlOf, identityWords } from './ddl.ts';
import { grantsOf } from './objects.ts';
import type { RelationRow } from './relations-query.ts';

const KINDS: Record<RelationRow['kind'], [TableKind, string]> = {
  r: ['table', 'TABLE'],
  p: ['table', 'PARTITIONED TABLE'],
  v: ['view', 'VIEW'],
  m: ['materialized-view', 'MATERIALIZED VIEW'],
  f: ['external-table', 'FOREIGN TABLE'],
};

/** The records for one relation, with its partitions folded into it. */
export function relationRecords(family: readonly RelationRow[], database: string, time: string): SourceRecord[] {
  const [row, ...partitions] = family as [RelationRow, ...RelationRow[]];
  const [kind, nativeType] = KINDS[row.kind];
  const name = { database, schema: row.schema, table: row.name };
  const on: Ref = { ref: 'table', name };
  const table: Table = { type: 'table', name, kind, nativeType, owners: [row.owner], columns: columnsOf(family) };
  const records: SourceRecord[] = [table, ...grantsOf(on, row.privileges)];

  if (row.comments?.[0] !== undefined) table.description = row.comments[0];
  // The query of a view that was dropped since the snapshot began is gone.
  if (row.query !== null || (row.kind !== 'v' && row.kind !== 'm')) {
    table.definition = ddlOf(row, partitions);
    table.dialect = 'postgres';
  }
  const foreignKeys = foreignKeysOf(family, database);
  if (foreignKeys.length > 0) table.foreignKeys = foreignKeys;
  const properties = propertiesOf(row, partitions);
  if (Object.keys(properties).length > 0) table.properties = properties;

  // The server keeps no statistics for views and foreign tables.
  if (row.kind !== 'v' && row.kind !== 'f') table.accessCount = family.reduce((sum, { scans }) => sum + scans, 0);
  const lastScan = family.reduce((latest, row) => Math.max(latest, row.lastScan?.getTime() ?? 0), 0);
  if (lastScan > 0) table.lastAccessedAt = fromDate(new Date(lastScan));
  const analysed = family.filter((member) => member.kind !== 'p' && member.kind !== 'v' && member.rowEstimate >= 0);
  if (analysed.length > 0) {
    const value = Math.round(analysed.reduce((sum, { rowEstimate }) => sum + rowEstimate, 0));
    records.push({ type: 'metric', time, name: 'ROW_COUNT_ESTIMATE', on, value });
  }

  for (const [index, extras] of row.columns?.extras.entries() ?? []) {
    if (!extras?.privileges) continue;
    records.push(...grantsOf({ ref: 'column', name, column: [row.columns!.names[index]!] }, extras.privileges));
  }
  if (row.readPartitions && row.query !== null) {
    records.push({ type: 'script', sql: overRoots(row), dialect: 'postgres', database, target: on });
  }
  return records;
}

function columnsOf(family: readonly RelationRow[]): Column[] {
  const { columns, constraints, comments, kind } = family[0]!;
  const primaryKey = constraints?.find(({ type }) => type === 'p')?.columnNumbers ?? [];
  const partitionKey = new Set(family.flatMap(({ partitionColumns }) => partitionColumns ?? []));
  const canHaveKey = kind === 'r' || kind === 'p';
  return (columns?.names ?? []).map((name, index) => {
    const { types, notNull, numbers, extras } = columns!;
    const column: Column = { name, dataType: types[index]!, nullable: !notNull[index], position: index + 1 };
    if (canHaveKey) {
      column.primaryKey = primaryKey.includes(numbers[index]!);
      column.partitionKey = partitionKey.has(name);
    }
    const description = comments?.[numbers[index]!];
    if (description !== undefined) column.description = description;
    const extra = extras[index];
    if (extra?.identity) column.properties = { identity: identityWords[extra.identity] };
    else if (extra?.generated) column.definition = extra.default;
    else if (extra?.default !== undefined) column.properties = { default: extra.default };
    return column;
  });
}

/** A key that only partitions declare is the table's too, but has no one name. */
function foreignKeysOf(family: readonly RelationRow[], database: string): ForeignKey[] {
  const keys: ForeignKey[] = [];
  const seen = new Set<string>();
  for (const { constraints, isPartition } of family) {
    for (const { name, foreignKey } of constraints ?? []) {
      if (!foreignKey) continue;
      const { columns, schema, table, targetColumns } = foreignKey;
      const pairs = JSON.stringify(foreignKey);
      if (isPartition && seen.has(pairs)) continue;
      seen.add(pairs);
      keys.push({
        ...(!isPartition && { name }),
        columns,
        target: { database, schema, table },
        targetColumns,
      });
    }
  }
  return keys;
}

function propertiesOf(row: RelationRow, partitions: readonly RelationRow[]): Properties {
  const nameOf = (number: number) => row.columns!.names[row.columns!.numbers.indexOf(number)]!;
  const uniqueKeys = (row.constraints ?? [])
    .filter(({ type }) => type === 'u')
    .map((key) => key.columnNumbers!.map(nameOf));
  return {
    ...(uniqueKeys.length > 0 && { uniqueKeys }),
    ...(row.partitionKey !== null && { partitionedBy: row.partitionKey, partitions: partitions.length }),
    ...(row.parents && { inherits: row.parents }),
    ...(row.foreignServer !== null && { foreignServer: row.foreignServer }),
  };
}

/** A view's query with each partition replaced by its table, which is what the catalog lists. */
function overRoots({ query, readPartitions }: RelationRow): string {
  let sql = query!;
  for (const { qualified, quotedName, root } of readPartitions!) {
    // The server prints keywords in upper case, and an alias in lower case or quoted.
    const use = new RegExp(String.raw`(?<![\w$".'])${RegExp.escape(qualified)}(?![\w$".'])( (?=[a-z_"]))?`, 'g');
    sql = sql.replaceAll(use, (_, beforeAlias?: string) => `${root} ${beforeAlias ? '' : quotedName}`);
  }
  return sql;
}
