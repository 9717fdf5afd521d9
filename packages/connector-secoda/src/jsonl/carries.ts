import type { Asset, Carries, Edge, Exception, Json, Ref, Table } from '@metaferry/core';
import { PLACEHOLDER } from '../placeholder.ts';
import { canBeEnd, canLieIn, cutNativeType, entityTypeOf, isImplied, lacksInternalEnd, nativeTypeOf } from './fit.ts';
import { assetKeyOf, BOTH_EXTERNAL, lineageKeyOf, resourceKeyOf } from './properties.ts';
import { type EntityType, MAX_NATIVE_TYPE_LENGTH } from './schema.ts';

const dropped = <When>(why: string, when: When) => ({ fate: 'dropped', why, when }) as const;
const approximated = <When>(why: string, when: When) => ({ fate: 'approximated', why, when }) as const;

const NO_PROPERTIES = 'the upload has no custom properties';

const longNativeType = approximated(
  `native types are cut to ${MAX_NATIVE_TYPE_LENGTH} characters`,
  (word: string) => cutNativeType(word) !== word,
);

const misplacedParent = <Item>(typeOf: (item: Item) => EntityType): Exception<Item, Ref> =>
  dropped(
    'the hierarchies are database > schema > table and group > dashboard > chart',
    (parent: Ref, item: Item) => !canLieIn(typeOf(item), parent),
  );

const foreignProperty = (type: EntityType) =>
  dropped(NO_PROPERTIES, ([key, value]: [string, Json]) => !resourceKeyOf(type, key, value));

const assetType = (asset: Asset) => entityTypeOf(asset)!;

const nestedOutside = approximated(
  'a nested column outside the catalog is named by its path, joined with dots',
  (end: Ref) => end.ref === 'column' && end.external && end.column.length > 1,
);

const onlyWithin = (kinds: string, when: (asset: Asset) => boolean) =>
  dropped(`a ${kinds} has no place for it`, (_: string, asset: Asset) => when(asset));

const texts = { id: true, description: true, documentation: true, updatedAt: true } as const;

export const jsonlCarries: Carries = {
  table: {
    ...texts,
    name: [
      approximated('a resource has no place for the instance', ({ instance }: Table['name']) => instance),
      approximated(
        `an unknown database or schema is written as "${PLACEHOLDER}"`,
        ({ database, schema }: Table['name']) => !database || !schema,
      ),
    ],
    kind: true,
    path: true,
    parent: [misplacedParent(() => 'table')],
    nativeType: [
      approximated(
        'a native type that does not tell the kind of table gives way to the kind',
        (word: string, table: Table) => nativeTypeOf(table) !== cutNativeType(word),
      ),
      longNativeType,
    ],
    properties: [foreignProperty('table')],
  },
  column: {
    ...texts,
    name: true,
    within: true,
    dataType: true,
    primaryKey: true,
    position: [dropped('sort_order is a whole number', (position: number) => !Number.isSafeInteger(position))],
    nativeType: [longNativeType],
    properties: [foreignProperty('column')],
  },
  asset: {
    unless: [dropped('Secoda has no type of resource for this kind', (asset: Asset) => !entityTypeOf(asset))],
    ...texts,
    name: true,
    kind: [
      approximated(
        'reports, and charts outside a dashboard, become dashboards',
        (kind: string, asset: Asset) => kind !== 'dashboard' && assetType(asset) === 'dashboard',
      ),
    ],
    database: [onlyWithin('database or field', ({ kind }) => kind === 'database' || kind === 'field')],
    schema: [onlyWithin('database, schema or field', ({ kind }) => ['database', 'schema', 'field'].includes(kind))],
    path: [onlyWithin('field', ({ kind }) => kind === 'field')],
    parent: [misplacedParent(assetType)],
    nativeType: [longNativeType],
    properties: [
      dropped(NO_PROPERTIES, ([key, value]: [string, Json], asset: Asset) => !assetKeyOf(assetType(asset), key, value)),
    ],
  },
  edge: {
    unless: [
      { fate: 'dropped', why: 'Secoda has lineage, but no other relations', when: ({ kind }) => kind === 'relation' },
      {
        fate: 'dropped',
        why: 'Secoda has no type of resource for one of its ends',
        when: ({ from, to }) => !canBeEnd(from) || !canBeEnd(to),
      },
      dropped('Secoda needs one end to be a resource of the upload', lacksInternalEnd),
    ],
    kind: [
      approximated(
        'Secoda has one kind of lineage',
        (kind: string, edge: Edge) => kind === 'indirect' && !isImplied(edge),
      ),
    ],
    expression: [dropped('a lineage line has only its ends', (_: string, edge: Edge) => !isImplied(edge))],
    from: [
      nestedOutside,
      approximated(
        'a query is written without its dialect, database and schema',
        (end: Ref) => end.ref === 'sql' && (end.dialect ?? end.database ?? end.schema),
      ),
    ],
    to: [nestedOutside],
    properties: [dropped(NO_PROPERTIES, ([key]: [string, Json]) => key !== BOTH_EXTERNAL && !lineageKeyOf(key))],
  },
};
