import type { Asset, Carries, Edge, Exception, Json, Properties, Ref } from '@metaferry/core';
import { PROPERTIES } from '../format/conventions.ts';
import { fieldId, idOf } from '../format/names.ts';
import {
  assetIdentifier,
  hasUnfitEnd,
  joinsJobs,
  type KnownProperty,
  ordinalOf,
  outcomeOf,
  propertyOf,
  type Role,
  roleOf,
  roleOfRef,
  touchesJob,
} from './fit.ts';

const WRITTEN_PROPERTIES: Record<Role | 'run', KnownProperty[]> = {
  dataset: [PROPERTIES.symlinks],
  field: ['dataType', 'position'],
  job: [PROPERTIES.integration, PROPERTIES.processingType],
  run: [PROPERTIES.runId, PROPERTIES.startedAt, PROPERTIES.error],
};

const otherProperties = <Item extends { properties?: Properties }>(
  roleFor: (item: Item) => Role | 'run',
): Exception<Item, [string, Json]>[] => [
  {
    fate: 'dropped',
    why: 'no standard facet holds free-form properties',
    when: ([key], item) =>
      !WRITTEN_PROPERTIES[roleFor(item)].some((known) => known === key && propertyOf(item, known) !== undefined),
  },
];

const onlyOf = (...roles: Role[]): Exception<Asset, unknown>[] => [
  {
    fate: 'dropped',
    why: `only a ${roles.join(' or a ')} has it`,
    when: (_, asset) => !roles.includes(roleOf(asset)!),
  },
];

const ends: Exception<Edge, Ref>[] = [
  {
    fate: 'approximated',
    why: 'a job reads and writes whole datasets',
    when: (end, edge) => roleOfRef(end) === 'field' && touchesJob(edge),
  },
  {
    fate: 'approximated',
    why: 'a nested column outside the catalog is named by its path, joined with dots',
    when: (end) => end.ref === 'column' && end.external && end.column.length > 1,
  },
];

function keepsId(asset: Asset): boolean {
  const { id, name, parent } = asset;
  if (roleOf(asset) !== 'field') return id === idOf(assetIdentifier(asset));
  return (
    parent?.ref === 'asset' && id === (parent.kind === 'field' ? `${parent.id}.${name}` : fieldId(parent.id, [name]))
  );
}

export const carries: Carries = {
  table: {
    name: true,
    kind: true,
    description: true,
    owners: true,
    tags: true,
    version: true,
    properties: otherProperties(() => 'dataset'),
  },
  column: {
    name: true,
    within: true,
    dataType: true,
    description: true,
    tags: true,
    position: [
      {
        fate: 'approximated',
        why: 'positions are whole numbers from 1',
        when: (position, _, table) => ordinalOf(position, table.columns!) !== position,
      },
    ],
  },
  asset: {
    unless: [
      {
        fate: 'dropped',
        why: 'OpenLineage has only datasets, their fields, and jobs',
        when: (asset) => !roleOf(asset),
      },
    ],
    id: [
      { fate: 'approximated', why: 'an id is made of the namespace and the name', when: (_, asset) => !keepsId(asset) },
    ],
    name: [
      {
        fate: 'approximated',
        why: 'a name must be unique, so the id takes its place',
        when: (name, asset) => roleOf(asset) !== 'field' && assetIdentifier(asset).name !== name,
      },
    ],
    kind: [{ fate: 'approximated', why: 'a routine becomes a job', when: (kind) => kind === 'routine' }],
    instance: onlyOf('dataset', 'job'),
    parent: onlyOf('field'),
    nativeType: onlyOf('dataset', 'job'),
    description: true,
    tags: true,
    owners: onlyOf('dataset', 'job'),
    version: onlyOf('dataset'),
    definition: onlyOf('job'),
    dialect: [
      {
        fate: 'dropped',
        why: "only a job's SQL has it",
        when: (_, asset) => roleOf(asset) !== 'job' || !asset.definition,
      },
    ],
    properties: otherProperties((asset) => roleOf(asset)!),
  },
  edge: {
    unless: [
      {
        fate: 'dropped',
        why: 'OpenLineage has lineage, but no other relations',
        when: ({ kind }) => kind === 'relation',
      },
      { fate: 'dropped', why: 'one of its ends is no dataset, field or job', when: hasUnfitEnd },
      { fate: 'dropped', why: 'jobs are linked only through datasets', when: joinsJobs },
    ],
    from: ends,
    to: ends,
    kind: [
      {
        fate: 'approximated',
        why: 'a job has one kind of input and output',
        when: (kind, edge) => kind === 'indirect' && touchesJob(edge),
      },
    ],
    expression: [
      {
        fate: 'dropped',
        why: "a job's inputs and outputs have no transformation",
        when: (_, edge) => touchesJob(edge),
      },
    ],
  },
  event: {
    unless: [
      { fate: 'dropped', why: 'only the runs of jobs are events in OpenLineage', when: (event) => !outcomeOf(event) },
    ],
    on: true,
    action: true,
    time: true,
    properties: otherProperties(() => 'run'),
  },
};
