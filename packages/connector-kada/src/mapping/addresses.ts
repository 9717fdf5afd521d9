// How the links, grants, events, metrics, objects and properties files name things.
import { isDeepStrictEqual } from 'node:util';
import {
  ASSET_KINDS,
  type AssetKind,
  dottedId,
  parseDottedId,
  type Ref,
  type SpillMap,
  tableId,
  type TableName,
  tableName,
} from '@metaferry/core';
import type { Conventions } from '../options.ts';

/** An OBJECT_TYPE and an OBJECT_ID. */
export interface Address {
  type: string;
  id: string;
}

/** A query has no address. */
export type AddressedRef = Exclude<Ref, { ref: 'sql' }>;

const KADA_WORD = /^[A-Z][A-Z_ ]*$/;

export function addressOf(ref: AddressedRef, { objectTypes, idPrefix }: Conventions): Address {
  switch (ref.ref) {
    case 'table':
      return { type: objectTypes.table, id: idPrefix + tableId(ref.name) };
    case 'column':
      return { type: objectTypes.column, id: idPrefix + tableId(ref.name, ref.column) };
    case 'asset':
      return { type: objectTypes[ref.kind], id: ref.id };
    case 'user':
      return { type: objectTypes.user, id: ref.name };
    case 'id':
      return {
        type: ref.nativeType && KADA_WORD.test(ref.nativeType) ? ref.nativeType : objectTypes.other,
        id: ref.id,
      };
  }
}

const TABLE_WORD = /^(?:(?!dataset)[a-z]+[ _])?(?:table|view)$/i;

/** `TABLE`, `VIEW`, `BASE TABLE`, `materialized_view` and the like. */
export function isTableType(type: string, { objectTypes }: Conventions): boolean {
  return type === objectTypes.table || (TABLE_WORD.test(type) && !Object.values(objectTypes).includes(type));
}

export const isType = (type: string, wanted: string): boolean =>
  type === wanted || type.toUpperCase() === wanted.toUpperCase();

/** The parts of an id that is written as ours are. */
export function partsOf(id: string, { idPrefix }: Conventions): string[] | undefined {
  if (!id.startsWith(idPrefix)) return undefined;
  const dotted = id.slice(idPrefix.length);
  const parts = dotted.includes('"') ? parseDottedId(dotted) : dotted.split('.');
  return parts && dotted && dottedId(parts) === dotted ? parts : undefined;
}

/** Two parts are taken for a schema and a table. */
export const nameFromParts = (parts: readonly string[]): TableName =>
  tableName({ database: parts.at(-3), schema: parts.at(-2), table: parts.at(-1)! });

/** What an address means when no file describes it. */
export function outsideRef({ type, id }: Address, conventions: Conventions): AddressedRef {
  const { objectTypes } = conventions;
  if (isType(type, objectTypes.user)) return { ref: 'user', name: id };
  const parts = partsOf(id, conventions) ?? [];
  if (isTableType(type, conventions) && parts.length >= 1 && parts.length <= 3) {
    return { ref: 'table', name: nameFromParts(parts) };
  }
  if (isType(type, objectTypes.column) && parts.length >= 2) {
    const tableParts = Math.min(3, parts.length - 1);
    return { ref: 'column', name: nameFromParts(parts.slice(0, tableParts)), column: parts.slice(tableParts) };
  }
  return type && type !== objectTypes.other ? { ref: 'id', id, nativeType: type } : { ref: 'id', id };
}

/** Whether a reader gets this reference back from its address alone. */
export function addressSuffices(ref: Ref, conventions: Conventions): boolean {
  if (ref.ref === 'sql') return false;
  if (ref.ref === 'id') return isDeepStrictEqual(outsideRef(addressOf(ref, conventions), conventions), ref);
  if (ref.ref === 'asset' || ref.ref === 'user' || !ref.external) return true;
  const { external: _external, kind: _kind, ...stated } = ref;
  return isDeepStrictEqual(outsideRef(addressOf(ref, conventions), conventions), stated);
}

/** Words that other collectors use as types. */
const KIND_WORDS: [RegExp, AssetKind][] = [
  [/^(?:stored[ _])?(?:procedure|function|macro|package|trigger)$/i, 'routine'],
  [/^(?:dataset[ _])?(?:field|column)$/i, 'field'],
  [/^dataset[ _]table$/i, 'dataset'],
  [/^sheet$/i, 'chart'],
  [/^workspace$/i, 'folder'],
  [/^pipeline$/i, 'job'],
];

/** Where kinds share a type, the first of these is meant unless the tool's own word says otherwise. */
const LIKELIEST_FIRST: AssetKind[] = ['report', 'dataset', ...ASSET_KINDS];

const kindOfWord = (word: string): AssetKind | undefined =>
  ASSET_KINDS.find((kind) => kind === word.toLowerCase()) ?? KIND_WORDS.find(([words]) => words.test(word))?.[1];

/** The kind that an OBJECT_TYPE and a TOOL_OBJECT_TYPE mean. */
export function assetKindOf(type: string, toolType: string | undefined, { objectTypes }: Conventions): AssetKind {
  const toolKind = toolType ? kindOfWord(toolType) : undefined;
  if (toolKind && objectTypes[toolKind] === type) return toolKind;
  return LIKELIEST_FIRST.find((kind) => objectTypes[kind] === type) ?? kindOfWord(type) ?? 'other';
}

/** Where an asset's type does not tell its kind, the kind stands in for a missing TOOL_OBJECT_TYPE. */
export const kindAsToolType = (kind: AssetKind, type: string, conventions: Conventions): string | undefined =>
  type === conventions.objectTypes[kind] && assetKindOf(type, undefined, conventions) !== kind ? kind : undefined;

/** The database that a schema's id names, as in `shop.public`. */
export function databaseInId({ kind, id, name }: { kind: AssetKind; id: string; name: string }): string | undefined {
  const parts = kind === 'schema' ? parseDottedId(id) : undefined;
  return parts?.length === 2 && parts[1] === name ? parts[0] : undefined;
}

/** The id that the next ddl row gives an asset: its dotted name, with `#2` for the second row counted in `overloads`. */
export function nextDdlId(overloads: SpillMap, type: string, parts: readonly (string | undefined)[]): string {
  const id = dottedId(parts);
  const key = JSON.stringify([type, id]);
  const overload = Number(overloads.get(key) ?? 0) + 1;
  overloads.set(key, String(overload));
  return overload > 1 ? `${id}#${overload}` : id;
}
