import {
  type Carries,
  type CatalogRecord,
  type Column,
  describeColumn,
  describeRecord,
  type ItemKind,
  type Loss,
  lossFinder,
  type Table,
} from '@metaferry/core';

/** A record or a column, with the losses that the report counts against it. */
export interface Entry {
  kind: ItemKind;
  /** Its name in reports. */
  subject: string;
  fields: Readonly<Record<string, unknown>>;
  losses: Loss[];
  columns: Entry[];
}

/** What a sink says that it loses: its declaration, and each call that it made to `lose`. */
export interface StatedLosses {
  carries: Carries;
  reported?: readonly { loss: Loss; subject: string }[];
}

export function entriesOf(records: readonly CatalogRecord[], stated?: StatedLosses): Entry[] {
  const declared = new Map<CatalogRecord | Column, Loss[]>();
  if (stated) {
    const findLosses = lossFinder(stated.carries, (loss, record, column) => {
      declared.getOrInsert(column ?? record, []).push(loss);
    });
    for (const record of records) findLosses(record);
  }
  const reported = Map.groupBy(stated?.reported ?? [], ({ loss, subject }) => `${loss.kind} ${subject}`);
  const entry = (kind: ItemKind, subject: string, item: CatalogRecord | Column, columns: Entry[]): Entry => {
    const own = reported.get(`${kind} ${subject}`)?.map(({ loss }) => loss) ?? [];
    return { kind, subject, fields: item, losses: [...(declared.get(item) ?? []), ...own], columns };
  };
  const columnsOf = (table: Table) =>
    table.columns?.map((column) => entry('column', describeColumn(table, column), column, [])) ?? [];
  return records.map((record) =>
    entry(record.type, describeRecord(record), record, record.type === 'table' ? columnsOf(record) : []),
  );
}

/** The loss that names this field, or the whole item if `field` is undefined. A loss of `properties` covers each one. */
export const lossOf = ({ losses }: Entry, field: string | undefined): Loss | undefined =>
  losses.find((loss) => loss.field === field || (loss.field === 'properties' && field?.startsWith('properties.')));
