// Where the model's records fit in OpenLineage. The writer and the declaration of losses both follow these rules.
import {
  type Asset,
  type AssetKind,
  type Column,
  type Edge,
  type Event,
  type Json,
  type Ref,
  timestampSchema,
} from '@metaferry/core';
import * as z from 'zod';
import { ACTIONS, type Outcome, OUTCOMES, PROPERTIES } from '../format/conventions.ts';
import { DEFAULT_NAMESPACE, type Identifier, idOf } from '../format/names.ts';

export type Role = 'dataset' | 'field' | 'job';

const ROLES: Partial<Record<AssetKind, Role>> = {
  file: 'dataset',
  dataset: 'dataset',
  dashboard: 'dataset',
  chart: 'dataset',
  report: 'dataset',
  other: 'dataset',
  field: 'field',
  job: 'job',
  routine: 'job',
};

/** Undefined for what OpenLineage has no place for. */
export function roleOfRef(ref: Ref | undefined): Role | undefined {
  if (ref?.ref === 'asset') return ROLES[ref.kind];
  return ref?.ref === 'table' ? 'dataset' : ref?.ref === 'column' ? 'field' : undefined;
}

export function roleOf({ kind, parent }: Asset): Role | undefined {
  const isInDataset = parent?.ref === 'asset' && ['dataset', 'field'].includes(roleOfRef(parent) ?? '');
  return kind === 'field' && !isInDataset ? undefined : ROLES[kind];
}

/** An asset that came from OpenLineage gets its identifier back. Any other is named by its id, which is unique. */
export function assetIdentifier({ id, name, instance: namespace = DEFAULT_NAMESPACE }: Asset): Identifier {
  return [idOf({ namespace, name }), `job:${idOf({ namespace, name })}`].includes(id)
    ? { namespace, name }
    : { namespace, name: id };
}

/** OpenLineage counts from 1. `columns` are in order, so the first shows whether the source counts from 0. */
export function ordinalOf(position: number | undefined, columns: readonly Column[]): number | undefined {
  return Number.isSafeInteger(position) ? position! + Number(columns[0]!.position === 0) : undefined;
}

export const hasUnfitEnd = ({ from, to }: Edge): boolean => !roleOfRef(from) || !roleOfRef(to);
export const joinsJobs = ({ from, to }: Edge): boolean => roleOfRef(from) === 'job' && roleOfRef(to) === 'job';
export const touchesJob = ({ from, to }: Edge): boolean => roleOfRef(from) === 'job' || roleOfRef(to) === 'job';

/** Undefined unless the event is a run of a job, at a known time. */
export const outcomeOf = ({ on, action, time }: Event): Outcome | undefined =>
  time && roleOfRef(on) === 'job' ? OUTCOMES.find((outcome) => ACTIONS[outcome] === action) : undefined;

const SHAPES = {
  [PROPERTIES.symlinks]: z.array(z.object({ namespace: z.string(), name: z.string(), type: z.string() })),
  [PROPERTIES.integration]: z.string(),
  [PROPERTIES.processingType]: z.string(),
  [PROPERTIES.runId]: z.guid(),
  [PROPERTIES.startedAt]: timestampSchema,
  [PROPERTIES.error]: z.string(),
  dataType: z.string(),
  position: z.int(),
};
export type KnownProperty = keyof typeof SHAPES;

/** A property's value, if it has the shape that its facet needs. */
export function propertyOf<Key extends KnownProperty>(
  { properties }: { properties?: Record<string, Json> },
  key: Key,
): z.output<(typeof SHAPES)[Key]> | undefined {
  const value = properties?.[key];
  return value === undefined ? undefined : (SHAPES[key].safeParse(value).data as z.output<(typeof SHAPES)[Key]>);
}
