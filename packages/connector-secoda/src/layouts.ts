import { type CsvHeader, findCsvHeader } from '@metaferry/core';

export const FILE_NAMES = { resources: 'resources.jsonl', lineage: 'lineage.jsonl', csv: 'metadata.csv' } as const;

export type Layout = { format: 'jsonl' | 'bulk-edit' } | { format: 'csv'; header: CsvHeader };

export const startsAsJson = (head: string): boolean => /^\s*(?:\{|\[\s*[{\]]|$)/.test(head);

const hasAll = (wanted: string[]) => (keys: readonly string[]) => wanted.every((key) => keys.includes(key));

/** Which of Secoda's files this is, if it is one. */
export function layoutOf({ name, head }: { name: string; head: string }): Layout | undefined {
  // An integration with no lineage has an empty lineage file.
  if (/^\s*(?:\[\s*\]\s*)?$/.test(head) && /(?:resources|lineages?)\.jsonl?(?:\.gz)?$/i.test(name))
    return { format: 'jsonl' };
  if (startsAsJson(head) && /"(?:(?:from_)?databuilder_id|from_identifier)"\s*:/.test(head)) return { format: 'jsonl' };
  const header = findCsvHeader(head, hasAll(['colname', 'name']));
  if (header) return { format: 'csv', header };
  return findCsvHeader(head, hasAll(['id', 'title', 'entitytype'])) && { format: 'bulk-edit' };
}
