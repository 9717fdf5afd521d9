// Reads the objects, ddl and history rows of a table, column or asset.
import type { Asset, Details, LayoutRow, Table } from '@metaferry/core';
import type { Address } from '../mapping/addresses.ts';
import { ddlPlan, historyPlan, homesOf, placeOf } from '../mapping/detail-rows.ts';
import { numberOfCell } from '../mapping/numbers.ts';
import { departures, type Original } from '../mapping/original.ts';
import { timeOfCell } from '../mapping/timestamps.ts';
import { distinctRows } from './properties.ts';
import type { Entries } from './row-store.ts';

/** Sets the fields that have a value here and none yet. */
export function fill<Item extends object>(item: Item, values: Partial<Item>): void {
  for (const field in values) if (values[field] !== undefined) item[field] ??= values[field]!;
}

export const objectAddress = (row: { OBJECT_TYPE?: string; OBJECT_ID?: string }): Address => ({
  type: row.OBJECT_TYPE ?? '',
  id: row.OBJECT_ID ?? '',
});

/** The address under which the objects or properties file has the thing, if either has. */
export function statedAddress({ objects, properties }: Entries): Address | undefined {
  const first = objects?.[0] ?? properties?.[0];
  return first && objectAddress(first.row);
}

const updateTime = (row: LayoutRow<'history'>) => row.UPDATE_TIMESTAMP ?? '';

/** Where rows disagree, the latest history row wins, and the ddl and history files win over the objects file. */
export function applyDetails(details: Details, entries: Entries): void {
  for (const { row } of entries.ddl ?? []) fill(details, { definition: row.OBJECT_DDL });
  const versions = entries.history?.toSorted((a, b) => compare(updateTime(a.row), updateTime(b.row)));
  for (const { row } of versions?.reverse() ?? []) {
    fill(details, {
      version: row.OBJECT_VERSION,
      createdBy: row.CREATE_USERNAME,
      createdAt: timeOfCell(row.CREATE_TIMESTAMP),
      updatedBy: row.UPDATE_USERNAME,
      updatedAt: timeOfCell(row.UPDATE_TIMESTAMP),
      accessCount: numberOfCell(row.ACCESS_COUNT),
      lastAccessedAt: timeOfCell(row.LAST_ACCESS_TIMESTAMP),
    });
  }
  for (const { row } of entries.objects ?? []) {
    fill(details, {
      nativeType: row.TOOL_OBJECT_TYPE,
      description: row.DESCRIPTION,
      url: row.URL,
      path: row.PATH,
      definition: row.QUERY_CODE,
      createdAt: timeOfCell(row.CREATED_AT),
      updatedAt: timeOfCell(row.UPDATED_AT),
      lastRunAt: timeOfCell(row.LAST_RUN_AT),
    });
  }
}

const compare = (a: string, b: string) => Number(a > b) - Number(a < b);

/** How the ddl and history rows differ from those that the sink would write. */
export function definitionAndHistoryDepartures(record: Table | Asset, type: string, entries: Entries): Original {
  const [place, homes] = [placeOf(record, type), homesOf(record)];
  return {
    ddl: departures(ddlPlan(record, place, homes), distinctRows(entries, 'ddl')),
    history: departures(historyPlan(record, place, homes), distinctRows(entries, 'history')),
  };
}
