import type { Column, SnapshotRecord } from '../model/records.ts';

/** Fields that no format makes up, so that where one is missing, somebody may have removed it. */
const AUTHORED = new Set(['description', 'documentation', 'owners', 'tags', 'primaryKey', 'foreignKeys']);

export const isAuthored = (field: string): boolean => AUTHORED.has(field);

export const isBlank = (value: unknown): boolean => !value || (Array.isArray(value) && value.length === 0);

/** Adds those that a record or its columns fill in, such as `column.description`. */
export function noteAuthoredFields(record: SnapshotRecord, found: Set<string>): void {
  const note = (kind: string, item: Partial<Record<string, unknown>> | Column) => {
    for (const field of AUTHORED) if (!isBlank(Reflect.get(item, field))) found.add(`${kind}.${field}`);
  };
  note(record.type, record);
  if (record.type === 'table') for (const column of record.columns ?? []) note('column', column);
}
