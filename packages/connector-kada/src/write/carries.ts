import {
  type Asset,
  type Carries,
  type Column,
  dottedId,
  type Edge,
  type Exception,
  type Json,
  type LayoutName,
  type Ref,
  type Table,
} from '@metaferry/core';
import { addressSuffices, assetKindOf, databaseInId } from '../mapping/addresses.ts';
import { type Homes, homesOf, OBJECTS_ONLY } from '../mapping/detail-rows.ts';
import { isOriginal, ORIGINAL, originalOf } from '../mapping/original.ts';
import { fromZone, inZone, timeCell } from '../mapping/timestamps.ts';
import type { SinkOptions } from '../options.ts';
import { tableIdentityLosses } from './table-losses.ts';
import { hasObjectsRow, isListedColumn } from './table-rows.ts';

/** Holds for a field of any item. */
type Rule<Value> = Exception<unknown, Value>;
type Described = Table | Asset | Column;

const EMPTY_TEXT: Rule<string> = {
  fate: 'approximated',
  why: 'empty text cannot be told from an unknown value',
  when: (text) => text === '',
};

const nesting = new WeakMap<Table, boolean>();
/** Remembered, since every column of a wide table may ask. */
const hasNestedColumns = (table: Table) =>
  nesting.getOrInsertComputed(table, ({ columns = [] }) => columns.some((column) => column.within));

const DOTTED_NAME: Exception<Column> = {
  fate: 'approximated',
  why: 'beside nested columns a name is written as a dotted path, and only the properties file says so',
  when: ({ name, within }, _, table) => within || (dottedId([name]) !== name && hasNestedColumns(table)),
};

const isKey = (_: unknown, column: Column, { foreignKeys }: Table) =>
  !originalOf(column).keys &&
  (column.primaryKey ||
    column.partitionKey ||
    (!column.within && foreignKeys?.some((key) => key.columns.includes(column.name))));

const homes = (item: Described): Homes => ('type' in item ? homesOf(item, originalOf(item)) : OBJECTS_ONLY);

const hasDdlRow = (asset: Asset) => homes(asset).ddl && asset.definition;
const isNamedById = ({ id, database, schema, name }: Asset) => id === dottedId([database, schema, name]);

const UNTIED_DEFINITION: Exception<Asset, string> = {
  fate: 'approximated',
  why: 'only the properties file ties its ddl row to its id',
  when: (_, asset) => hasDdlRow(asset) && !isNamedById(asset),
};

const NO_PROPERTIES: Rule<[string, Json]> = {
  fate: 'dropped',
  why: 'its row has no id for a property to name',
  when: ([key, value]) => !isOriginal(key, value),
};

/** Unless a rule says otherwise, a field with no cell of its own arrives as a `metaferry.<field>` property. */
export function carriesFor(options: SinkOptions): Carries {
  /** The loss of what goes to a file that is switched off, or nothing if that file is written. */
  const needs = <Item = unknown, Value = unknown>(
    layout: LayoutName,
    when?: Exception<Item, Value>['when'],
  ): Exception<Item, Value>[] =>
    options.files.includes(layout) ? [] : [{ fate: 'dropped', why: `the ${layout} file is not written`, when }];
  /** For a field that goes to one file for some records, and to another for the rest. */
  const needsHome = (home: keyof Homes, otherwise: LayoutName) => [
    ...needs<Described>(home, (_, item) => homes(item)[home]),
    ...needs<Described>(otherwise, (_, item) => !homes(item)[home]),
  ];

  const repeatedHour: Rule<string>[] = [];
  if (options.timeZone !== 'UTC' && options.timestampFormat === 'plain') {
    const { timeZone } = options;
    repeatedHour.push({
      fate: 'approximated',
      why: 'the clocks repeat this hour, and the timestamp has no offset',
      when: (time) => fromZone(inZone(timeCell(time)!, timeZone, 'plain'), timeZone) !== timeCell(time),
    });
  }
  const outsideRef: Exception<{ properties?: Edge['properties'] }, Ref> = {
    fate: 'approximated',
    why: 'of something outside the input, only a type and an id are written',
    when: (ref, item) => !item.properties?.[ORIGINAL] && !addressSuffices(ref, options),
  };

  const inProperties = needs('properties');
  const text = [EMPTY_TEXT];
  const objectText = [...needs('objects'), EMPTY_TEXT];
  const inHistory = needsHome('history', 'properties');
  const historyText = [
    ...inHistory,
    { ...EMPTY_TEXT, when: (value: string, item: Described) => value === '' && homes(item).history },
  ];
  const objectTime = [...needsHome('history', 'objects'), ...repeatedHour];
  const details = {
    id: inProperties,
    nativeType: objectText,
    description: objectText,
    documentation: inProperties,
    definition: [...needsHome('ddl', 'objects'), EMPTY_TEXT],
    dialect: inProperties,
    url: objectText,
    path: objectText,
    owners: needs('links'),
    tags: inProperties,
    version: historyText,
    createdBy: historyText,
    createdAt: objectTime,
    updatedBy: historyText,
    updatedAt: objectTime,
    lastRunAt: [...needs('objects'), ...repeatedHour],
    accessCount: inHistory,
    lastAccessedAt: [...inHistory, ...repeatedHour],
    properties: inProperties,
    propertyDescriptions: inProperties,
  };
  const parent = [...needs('links'), ...needs<unknown, Ref>('properties', (ref) => !addressSuffices(ref, options))];
  const keyFlag = options.files.includes('keys')
    ? needs<Column, boolean>('properties', (...at) => !isKey(...at))
    : needs<Column, boolean>('properties').map((rule) => ({ ...rule, why: 'the keys file is not written' }));
  if (options.files.includes('keys')) {
    keyFlag.push({ fate: 'approximated', why: 'in a key row, an unknown flag is N', ifUnknown: true, when: isKey });
  }
  const assumed = options.unknownNullable === 'Y' ? 'Y, or N for a primary key' : 'N';
  const isInDdl = (asset: Asset) => options.files.includes('ddl') && hasDdlRow(asset) && isNamedById(asset);
  const edgeEnd = needs<Edge, Ref>('properties', (ref) => !addressSuffices(ref, options));

  return {
    table: {
      ...tableIdentityLosses(options),
      parent,
      foreignKeys: [
        ...needs('keys'),
        ...needs<Table, NonNullable<Table['foreignKeys']>>('properties', (keys, { name }) =>
          keys.some((key) => key.name !== undefined || key.columns.length > 1 || key.target.database !== name.database),
        ).map((rule) => ({
          ...rule,
          fate: 'approximated' as const,
          why: 'the keys file has no name, grouping or target database for a key',
        })),
      ],
      ...details,
    },
    column: {
      unless: [...needs('columns'), ...inProperties.map(() => DOTTED_NAME)],
      name: true,
      within: true,
      dataType: text,
      nullable:
        options.unknownNullable === 'empty'
          ? true
          : [
              {
                fate: 'approximated',
                why: `unknown nullability is written as ${assumed}`,
                ifUnknown: true,
                when: (_, column) => isListedColumn(column),
              },
            ],
      primaryKey: keyFlag,
      partitionKey: keyFlag,
      position: inProperties,
      ...details,
      nativeType: [
        ...needs<Column>('properties', (_, column) => !options.files.includes('objects') || !hasObjectsRow(column)),
        EMPTY_TEXT,
      ],
    },
    asset: {
      unless: needs('objects'),
      ...details,
      id: true,
      name: true,
      definition: [...details.definition, ...inProperties.map(() => UNTIED_DEFINITION)],
      kind: needs<Asset, Asset['kind']>('properties', (kind, { nativeType }) => {
        return assetKindOf(options.objectTypes[kind], nativeType || kind, options) !== kind;
      }),
      instance: inProperties,
      database: needs<Asset>('properties', (database, asset) => !isInDdl(asset) && database !== databaseInId(asset)),
      schema: needs<Asset>('properties', (_, asset) => !isInDdl(asset)),
      parent,
    },
    edge: {
      unless: [...needs('links'), ...needs<Edge, Edge>('properties', ({ from }) => from.ref === 'sql')],
      kind: true,
      name: needs<Edge, string>('properties', (_, { kind }) => kind !== 'relation'),
      from: edgeEnd,
      to: edgeEnd,
      expression: inProperties,
      properties: inProperties,
    },
    user: {
      unless: needs('users'),
      name: true,
      id: text,
      firstName: text,
      lastName: text,
      email: text,
      system: [
        {
          fate: 'approximated',
          why: 'unknown IS_SYSTEM is written as N',
          ifUnknown: true,
          when: (_, user) => !originalOf(user).users,
        },
      ],
      properties: inProperties,
    },
    grant: { unless: needs('grants'), on: [outsideRef], user: true, role: true, properties: [NO_PROPERTIES] },
    query: {
      unless: needs('queries'),
      sql: true,
      database: text,
      schema: text,
      time: repeatedHour,
      id: text,
      user: text,
      userId: text,
      host: text,
      application: text,
      client: text,
      clientAddress: text,
      runtime: true,
      rowCount: true,
      sessionId: text,
      sessionStartedAt: repeatedHour,
      sessionSource: text,
      proxyUser: text,
      proxyRole: text,
      computeId: text,
      computeName: text,
    },
    event: {
      unless: needs('events'),
      time: repeatedHour,
      on: [outsideRef],
      action: true,
      user: text,
      properties: [NO_PROPERTIES],
    },
    metric: {
      unless: needs('metrics'),
      time: repeatedHour,
      name: true,
      on: [outsideRef],
      related: [outsideRef],
      userId: text,
      value: true,
      properties: [NO_PROPERTIES],
    },
  };
}
