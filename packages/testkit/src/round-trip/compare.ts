import { inspect } from 'node:util';
import {
  type Asset,
  type CatalogRecord,
  type Column,
  columnPath,
  type ForeignKey,
  type Loss,
  ownerKey,
  type Ref,
  refKey,
  type Table,
  type User,
} from '@metaferry/core';
import { entriesOf, type Entry, lossOf, type StatedLosses } from './entries.ts';
import { essence, holdsRef, IDENTITY, sameField, statedFields } from './fields.ts';

export interface Comparison {
  /** A line for each item or value that did not come back although no loss names it. */
  unreported: string[];
  /** Each time that something was said to be dropped, and whether it came back all the same. */
  drops: { loss: Loss; cameBack: boolean }[];
}

/**
 * Compares what a sink was given with what a source read from its files. More may come back than was sent: formats
 * add ids, parents and links of their own, but an unknown flag must stay unknown. An item whose name or id is
 * approximated is found by its other fields, and references to it are not compared.
 */
export function compareRecords(
  sent: readonly CatalogRecord[],
  returned: readonly CatalogRecord[],
  stated: StatedLosses,
): Comparison {
  const entries = entriesOf(sent, stated);
  return compareEntries(entries, entriesOf(returned), renamedIn(entries));
}

type IsRenamed = (ref: Ref) => boolean;

function renamedIn(entries: Entry[]): IsRenamed {
  const isRenamed = (entry: Entry) =>
    lossOf(entry, undefined)?.fate === 'approximated' || IDENTITY[entry.kind].some((field) => lossOf(entry, field));
  const keys = new Set<string>();
  for (const entry of entries) {
    const { name } = entry.fields as Table;
    for (const column of entry.columns.filter(isRenamed))
      keys.add(refKey({ ref: 'column', name, column: columnPath(column.fields as Column) }));
    if (!isRenamed(entry)) continue;
    if (entry.kind === 'table') keys.add(refKey({ ref: 'table', name }));
    if (entry.kind === 'asset') keys.add(refKey({ ref: 'id', id: (entry.fields as Asset).id }));
    if (entry.kind === 'user') keys.add(refKey({ ref: 'user', name: (entry.fields as User).name }));
  }
  return (ref) => keys.has(ownerKey(ref)) || keys.has(refKey(ref));
}

function refersToRenamed({ fields }: Entry, field: string, isRenamed: IsRenamed): boolean {
  if (holdsRef(field)) return fields[field] !== undefined && isRenamed(fields[field] as Ref);
  if (field !== 'foreignKeys') return false;
  const anyRenamed = (name: Table['name'], columns: string[]) =>
    isRenamed({ ref: 'table', name }) || columns.some((column) => isRenamed({ ref: 'column', name, column: [column] }));
  return (fields.foreignKeys as ForeignKey[]).some(
    (key) => anyRenamed((fields as Table).name, key.columns) || anyRenamed(key.target, key.targetColumns),
  );
}

function compareEntries(sent: Entry[], returned: Entry[], isRenamed: IsRenamed): Comparison {
  const result: Comparison = { unreported: [], drops: [] };
  const indexes = new Map<string, Map<string, Entry[]>>();
  const taken = new Set<Entry>();

  // The fuller go first, so that of two like events the barer does not take the other's match.
  for (const entry of sent.toSorted((a, b) => Object.keys(b.fields).length - Object.keys(a.fields).length)) {
    const whole = lossOf(entry, undefined);
    if (whole?.fate === 'approximated') continue;
    const identity = IDENTITY[entry.kind];
    const intact = identity.filter((field) => !lossOf(entry, field) && !refersToRenamed(entry, field, isRenamed));
    const keyOf = ({ kind, fields }: Entry) =>
      JSON.stringify([kind, ...intact.map((field) => essence(field, fields[field]))]);
    const index = indexes.getOrInsertComputed(`${entry.kind} ${intact.join()}`, () =>
      Map.groupBy(
        returned.filter(({ kind }) => kind === entry.kind),
        keyOf,
      ),
    );
    const isExact = intact.length === identity.length;
    const candidates = (index.get(keyOf(entry)) ?? []).filter((candidate) => !isExact || !taken.has(candidate));
    if (whole) {
      result.drops.push({ loss: whole, cameBack: isExact && candidates.length > 0 });
      continue;
    }
    const best = closest(entry, candidates, isRenamed);
    if (!best) {
      result.unreported.push(`${label(entry)} did not come back`);
      continue;
    }
    if (isExact) taken.add(best.match);
    result.unreported.push(...best.unreported);
    result.drops.push(...best.drops);
  }
  return result;
}

function closest(entry: Entry, candidates: Entry[], isRenamed: IsRenamed) {
  let best: (Comparison & { match: Entry }) | undefined;
  for (const match of candidates) {
    const comparison = comparePair(entry, match, isRenamed);
    if (!best || comparison.unreported.length < best.unreported.length) best = { ...comparison, match };
    if (best.unreported.length === 0) break;
  }
  return best;
}

function comparePair(entry: Entry, match: Entry, isRenamed: IsRenamed): Comparison {
  const result = compareEntries(entry.columns, match.columns, isRenamed);
  const returned = statedFields(match);
  for (const [field, value] of statedFields(entry)) {
    const loss = lossOf(entry, field);
    const cameBack = sameField(field, value, returned.get(field));
    if (loss?.fate === 'dropped') result.drops.push({ loss, cameBack });
    if (cameBack || loss || refersToRenamed(entry, field, isRenamed)) continue;
    const outcome = returned.has(field) ? `came back as ${show(returned.get(field))}` : 'did not come back';
    result.unreported.push(`${label(entry)}: ${show(field).slice(1, -1)} ${show(value)} ${outcome}`);
  }
  for (const [field, value] of Object.entries(match.fields)) {
    if (typeof value === 'boolean' && entry.fields[field] === undefined && !lossOf(entry, field))
      result.unreported.push(`${label(entry)}: ${field} was unknown, and came back as ${value}`);
  }
  return result;
}

const show = (value: unknown) =>
  inspect(value, { depth: 4, breakLength: Infinity, compact: true, maxStringLength: 80 });
const label = ({ kind, subject }: Entry) => `${kind} ${show(subject)}`;
