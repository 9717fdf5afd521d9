// The objects, ddl and history rows of a table, column or asset.
import type { Asset, Details, Table, TableKind } from '@metaferry/core';
import type { Conventions } from '../options.ts';
import { type Address, kindAsToolType } from './addresses.ts';
import type { Original, Plan } from './original.ts';
import { timeCell } from './timestamps.ts';

const TABLE_TYPES: Record<TableKind, string> = {
  table: 'TABLE',
  view: 'VIEW',
  'materialized-view': 'MATERIALIZED VIEW',
  'external-table': 'EXTERNAL TABLE',
};

export const tableTypeOf = (kind: TableKind = 'table'): string => TABLE_TYPES[kind];

/** How the ddl and history files name a thing. */
export interface Place {
  DATABASENAME?: string;
  SCHEMANAME?: string;
  OBJECT_NAME: string;
  OBJECT_TYPE: string;
}

export function placeOf(record: Table | Asset, type: string): Place {
  const { database, schema } = record.type === 'table' ? record.name : record;
  const name = record.type === 'table' ? record.name.table : record.name;
  return { DATABASENAME: database, SCHEMANAME: schema, OBJECT_NAME: name, OBJECT_TYPE: type };
}

/** Whether the ddl and history files hold a record's definition and times. Otherwise its objects row does. */
export interface Homes {
  ddl: boolean;
  history: boolean;
}

export const OBJECTS_ONLY: Homes = { ddl: false, history: false };

export function homesOf(record: Table | Asset, { ddl, history }: Original = {}): Homes {
  const isTable = record.type === 'table';
  return {
    ddl: ddl ? ddl.length > 0 : isTable || (record.kind === 'routine' && record.name !== ''),
    history: history ? history.length > 0 : isTable,
  };
}

/** Fields that the history layout has a cell for, and the objects layout has not. */
export const HISTORY_FIELDS = ['version', 'createdBy', 'updatedBy', 'accessCount', 'lastAccessedAt'] as const;

export function ddlPlan({ definition }: Details, place: Place, homes: Homes): Plan<'ddl'> {
  return { row: { ...place, OBJECT_DDL: definition }, neededFor: homes.ddl && definition ? 'values' : undefined };
}

export function historyPlan(details: Details, place: Place, homes: Homes): Plan<'history'> {
  const cells = {
    OBJECT_VERSION: details.version,
    CREATE_USERNAME: details.createdBy,
    CREATE_TIMESTAMP: timeCell(details.createdAt),
    UPDATE_USERNAME: details.updatedBy,
    UPDATE_TIMESTAMP: timeCell(details.updatedAt),
    ACCESS_COUNT: details.accessCount?.toString(),
    LAST_ACCESS_TIMESTAMP: timeCell(details.lastAccessedAt),
  };
  const isNeeded = homes.history && Object.values(cells).some(Boolean);
  return { row: { ...place, ...cells }, neededFor: isNeeded ? 'values' : undefined };
}

/** Whether there is something, apart from the type word, that only an objects row can hold. */
export const hasObjectValues = (details: Details, homes: Homes): boolean =>
  Boolean(
    details.description ||
    details.url ||
    details.path ||
    details.lastRunAt ||
    (!homes.ddl && details.definition) ||
    (!homes.history && (details.createdAt || details.updatedAt)),
  );

export function objectsPlan(details: Details, address: Address, name: string, homes: Homes): Plan<'objects'> {
  const row = {
    OBJECT_TYPE: address.type,
    OBJECT_ID: address.id,
    TOOL_OBJECT_TYPE: details.nativeType,
    NAME: name,
    DESCRIPTION: details.description,
    URL: details.url,
    PATH: details.path,
    QUERY_CODE: homes.ddl ? undefined : details.definition,
    CREATED_AT: homes.history ? undefined : timeCell(details.createdAt),
    UPDATED_AT: homes.history ? undefined : timeCell(details.updatedAt),
    LAST_RUN_AT: timeCell(details.lastRunAt),
  };
  return { row, neededFor: hasObjectValues(details, homes) ? 'values' : undefined };
}

/** A table has an objects row for its type word too, and if no other file lists it. */
export function tableObjectsPlan(table: Table, address: Address, original: Original, isListed: boolean) {
  const plan = objectsPlan(table, address, table.name.table, homesOf(table, original));
  if (table.nativeType && table.nativeType !== original.tableType) plan.neededFor = 'values';
  else if (!isListed) plan.neededFor ??= 'existence';
  return plan;
}

export function assetObjectsPlan(asset: Asset, address: Address, original: Original, conventions: Conventions) {
  const plan = objectsPlan(asset, address, asset.name, homesOf(asset, original));
  plan.row.TOOL_OBJECT_TYPE ||= kindAsToolType(asset.kind, address.type, conventions);
  plan.neededFor ??= asset.nativeType ? 'values' : 'existence';
  return plan;
}
