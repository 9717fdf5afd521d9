// Where the model's records fit in Secoda's files. The writer and the declaration of losses both follow these rules.
import { type Asset, type AssetKind, type Edge, type Ref, type Table, tableKindOf } from '@metaferry/core';
import { BOTH_EXTERNAL } from './properties.ts';
import { type EntityType, MAX_NATIVE_TYPE_LENGTH, PARENT_TYPES } from './schema.ts';

const ENTITY_TYPE_OF: Partial<Record<AssetKind, EntityType>> = {
  database: 'database',
  schema: 'schema',
  folder: 'dashboard_group',
  dashboard: 'dashboard',
  report: 'dashboard',
  chart: 'chart',
  field: 'column',
};

/** A parent that is not in the input is written as it was given. */
export function canLieIn(type: EntityType, parent: Ref | undefined): parent is Extract<Ref, { ref: 'id' | 'asset' }> {
  if (parent?.ref !== 'asset') return parent?.ref === 'id';
  return PARENT_TYPES[type].some((allowed) => allowed === ENTITY_TYPE_OF[parent.kind]);
}

/** Undefined for an asset that Secoda has no type for. A field is a column whose table is not in the input. */
export function entityTypeOf({ kind, parent }: Asset): EntityType | undefined {
  const type = ENTITY_TYPE_OF[kind];
  if (type === 'chart' && !canLieIn(type, parent)) return 'dashboard';
  return type === 'column' && !canLieIn(type, parent) ? undefined : type;
}

/** The kind becomes the native type wherever it would otherwise be lost. */
export function nativeTypeOf(record: Table | Asset): string | undefined {
  const nativeType = cutNativeType(record.nativeType);
  if (record.type === 'asset') {
    const isRecast = entityTypeOf(record) === 'dashboard' && record.kind !== 'dashboard';
    return nativeType ?? (isRecast ? record.kind : undefined);
  }
  const isTelling = nativeType && tableKindOf(nativeType) === record.kind;
  return isTelling || !record.kind ? nativeType : record.kind.replace('-', '_');
}

export function cutNativeType(word: string | undefined): string | undefined {
  if (word === undefined || word.length <= MAX_NATIVE_TYPE_LENGTH) return word;
  return word.slice(0, MAX_NATIVE_TYPE_LENGTH).replace(/[\uD800-\uDBFF]$/, '');
}

/** Says whether a lineage line can name this end at all. */
export const canBeEnd = (ref: Ref): boolean =>
  ref.ref !== 'user' && (ref.ref !== 'asset' || ref.kind in ENTITY_TYPE_OF);

export const isInternal = (ref: Ref): boolean =>
  ref.ref === 'table' || ref.ref === 'column' ? !ref.external : ref.ref === 'asset' || ref.ref === 'id';

export const lacksInternalEnd = ({ from, to, properties }: Edge): boolean =>
  !isInternal(from) && !isInternal(to) && properties?.[BOTH_EXTERNAL] !== true;

/** The edge is one of those that a `tables_from_query` line stands for, and that line is written. */
export const isImplied = (edge: Edge): boolean => edge.derivedFrom === 'query' && isInternal(edge.to);
