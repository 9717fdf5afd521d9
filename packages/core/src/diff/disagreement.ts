import { PER_SOURCE, sameValue } from '../catalog/merge-fields.ts';
import { foldCase, nameKey } from '../model/names.ts';
import type { Properties } from '../model/properties.ts';
import type { ForeignKey } from '../model/records.ts';
import { isBlank } from './authored-fields.ts';

/** A format without composite or named keys gives them pair by pair. */
const columnPairs = (keys: ForeignKey[]) =>
  keys.flatMap(({ columns, target }) => columns.map((column) => JSON.stringify([column, nameKey(target)])));

const asSet = (members: string[]) => [...new Set(members)].sort();

/** For fields that two formats may write differently and mean the same. */
const ESSENCE: Partial<Record<string, (value: never) => unknown>> = {
  dataType: (type: string) => foldCase(type).replaceAll(/\s/g, ''),
  owners: asSet,
  tags: asSet,
  foreignKeys: (keys: ForeignKey[]) => asSet(columnPairs(keys)),
};

/**
 * Whether two formats really disagree on a field. What one cannot hold (null), or each has of its own, is no change.
 * Nor is what one leaves unsaid, unless both inputs are known to fill that field in where it has a value.
 */
export function disagree(field: string, before: unknown, after: unknown, bothFillIn: boolean): boolean {
  if (before === null || after === null || PER_SOURCE.has(field)) return false;
  if (before === undefined || after === undefined) return bothFillIn && !isBlank(before ?? after);
  if (field === 'properties' || field === 'propertyDescriptions') {
    const known = new Map(Object.entries(after as Properties));
    return Object.entries(before as Properties).some(
      ([key, value]) => known.has(key) && !sameValue(field, value, known.get(key)),
    );
  }
  const essence = ESSENCE[field] ?? ((value: unknown) => value);
  return !sameValue(field, essence(before as never), essence(after as never));
}
