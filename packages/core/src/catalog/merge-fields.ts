import { isDeepStrictEqual } from 'node:util';
import type { Diagnostics } from '../faults/diagnostic.ts';
import { type Properties, setProperty } from '../model/properties.ts';
import { toUtc } from '../model/timestamps.ts';
import type { Version } from './origin.ts';

const UNITED = new Set(['owners', 'tags']);
const KEYED = new Set(['properties', 'propertyDescriptions']);
/** Merged by the caller, or part of what made the versions the same thing. */
const NOT_COMPARED = new Set(['name', 'within', 'from', 'to', 'on', 'columns', 'foreignKeys', 'sources', 'expression']);
/** Each source has its own, so two sources cannot disagree on them. */
export const PER_SOURCE = new Set(['id', 'nativeType', 'position', 'parent', 'dialect']);

/** Equal as values; times are equal if they are the same instant. */
export function sameValue(field: string, a: unknown, b: unknown): boolean {
  if (a === b) return true;
  const isTime = field === 'time' || field.endsWith('At');
  return isTime && typeof a === 'string' && typeof b === 'string' ? toUtc(a) === toUtc(b) : isDeepStrictEqual(a, b);
}

/** Merges versions of one thing into the first: the earlier wins, and unknown never overwrites known. */
export function mergeFields<Value extends object>(
  versions: readonly Version<Value>[],
  describe: (merged: Value) => string,
  warn: Diagnostics['warn'],
): Value {
  const merged = versions[0]!.value;
  if (versions.length === 1) return merged;
  const fields = merged as Record<string, unknown>;
  const setBy = new Map<string, Version<Value>>();

  for (const version of versions.slice(1)) {
    const conflict = (field: string, winner = setBy.get(field) ?? versions[0]!) => {
      const isOneSource = winner.origin === version.origin;
      if (version.carried || (!isOneSource && PER_SOURCE.has(field))) return;
      const outcome = isOneSource
        ? `${winner.origin.name} gives two values, and the first is kept`
        : `${winner.origin.name} and ${version.origin.name} disagree, and ${winner.origin.name} wins`;
      const hint = 'Where two sources disagree the earlier wins, so list the one that you trust most first.';
      warn({ code: 'merge-conflict', message: `${field} of ${describe(merged)}: ${outcome}`, hint });
    };

    for (const [field, value] of Object.entries(version.value)) {
      const known = fields[field];
      // An edge that a source states stays stated, even if SQL shows it too.
      if (value === undefined || field === 'derivedFrom') continue;
      if (known === undefined || (field === 'kind' && known === 'other')) {
        fields[field] = value;
        setBy.set(field, version);
      } else if (UNITED.has(field)) {
        fields[field] = [...new Set([...(known as string[]), ...(value as string[])])];
      } else if (KEYED.has(field)) {
        for (const [key, property] of Object.entries(value as Properties)) {
          if (!Object.hasOwn(known as Properties, key)) {
            setProperty(known as Properties, key, property);
            setBy.set(`${field}.${key}`, version);
          } else if (!isDeepStrictEqual((known as Properties)[key], property)) {
            conflict(`${field}.${key}`, setBy.get(`${field}.${key}`) ?? setBy.get(field));
          }
        }
      } else if (!NOT_COMPARED.has(field) && value !== 'other' && !sameValue(field, known, value)) conflict(field);
    }
  }
  return merged;
}

export const sourceNames = (versions: readonly Version<unknown>[]): string[] =>
  versions.length === 1 ? [versions[0]!.origin.name] : [...new Set(versions.map(({ origin }) => origin.name))];
