import {
  type Asset,
  type Carries,
  type Details,
  type Edge,
  type Exception,
  type ItemCarries,
  type Json,
  type Ref,
} from '@metaferry/core';
import { dataTypeClass, isFieldRole } from '../format/data-types.ts';
import { asText, EDGE_FIELDS, type Holder, metadataField, OWN } from '../format/metadata.ts';
import { PARENT_OF } from '../format/schema.ts';
import { asName, asRequired, MAX_NAME_LENGTH, oneLine } from '../format/text.ts';
import { headerFor, isAbsent, isOwnProperty } from './cells.ts';

type Property = [key: string, value: Json];

const approximated = <Item, Value>(why: string, when: Exception<Item, Value>['when']): Exception<Item, Value> => ({
  fate: 'approximated',
  why,
  when,
});
const dropped = <Item, Value>(why: string, when?: Exception<Item, Value>['when']): Exception<Item, Value> => ({
  fate: 'dropped',
  why,
  when,
});

const LINE_BREAKS = 'line breaks become spaces';
const NAME_RULES = `a name is one line of 1 to ${MAX_NAME_LENGTH} characters`;

const spansLines = (text: string | undefined) => text !== undefined && oneLine(text) !== text;
const isAltered = (name: string | undefined) => name !== undefined && asName(name) !== name;
const text = [approximated(LINE_BREAKS, spansLines)];
const name = [approximated(NAME_RULES, isAltered)];

const isOutside = (ref: Ref) => ref.ref === 'id' || ('external' in ref && ref.external === true);
const isNoStructure = (ref: Ref) => ref.ref === 'user' || ref.ref === 'sql';

function properties<Item>(isReadAsField: (header: string, value: Json, item: Item) => boolean) {
  const whenMetadata = (test: (property: Property, item: Item) => boolean) => (property: Property, item: Item) =>
    !isOwnProperty(property[0]) && test(property, item);
  return [
    dropped(
      'its key cannot be a header',
      whenMetadata(([key]) => !headerFor(key)),
    ),
    dropped(
      'an empty value means absent',
      whenMetadata(([, value]) => isAbsent(value)),
    ),
    approximated(
      'metadata is text',
      whenMetadata(([, value]) => typeof value !== 'string'),
    ),
    approximated(
      LINE_BREAKS,
      whenMetadata(([, value]) => spansLines(asText(value))),
    ),
    approximated(
      'its key is that of a field',
      whenMetadata(([key, value], item) => isReadAsField(headerFor(key)!, value, item)),
    ),
  ] as Exception<Item, Property>[];
}

const details = (holder: Holder) => ({
  id: [approximated(LINE_BREAKS, (id: string) => asRequired(id) !== id)],
  nativeType: [approximated(NAME_RULES, (type: string) => type !== '' && isAltered(type))],
  description: text,
  documentation: text,
  definition: text,
  dialect: text,
  url: text,
  path: text,
  version: text,
  createdBy: text,
  updatedBy: text,
  ...({ owners: true, tags: true, createdAt: true, updatedAt: true } as const),
  ...({ lastRunAt: true, accessCount: true, lastAccessedAt: true } as const),
  properties: properties<Details & { dataType?: string }>((header, value, { dataType }) =>
    header === 'm:data_type_class' && holder === 'column'
      ? value === dataTypeClass(dataType ?? '')
      : metadataField(header, holder)?.read(asText(value)) !== undefined,
  ),
});

const parent = [dropped('the parent is not in the load', (ref: Ref) => isOutside(ref) || isNoStructure(ref))];

const asset: ItemCarries<Asset> = {
  ...details('asset'),
  kind: true,
  name,
  instance: name,
  database: name,
  schema: name,
  parent,
};

/** The server crashes on a relation whose type it does not know. */
export function relationType({ name = '', properties }: Edge, registered: readonly string[]): string | undefined {
  if (name === PARENT_OF) return '';
  const isKnown = properties?.[OWN.registered] !== undefined || registered.includes(name);
  return isKnown && name !== 'default' && name === asName(name).trim() ? name : undefined;
}

const ends = ({ from, to }: Edge) => [from, to];
const isRelation = (edge: Edge) => edge.kind === 'relation';

const EDGE_DROPS: Record<string, (edge: Edge, registered: readonly string[]) => boolean> = {
  'only structures can be linked': (edge) => ends(edge).some(isNoStructure),
  'both ends of a relation must be in the load': (edge) => isRelation(edge) && ends(edge).some(isOutside),
  'its type is not known to be registered; list it in the option relationTypes': (edge, registered) =>
    isRelation(edge) && relationType(edge, registered) === undefined,
};

export const isDropped = (edge: Edge, registered: readonly string[]): boolean =>
  Object.values(EDGE_DROPS).some((applies) => applies(edge, registered));

export function carries({ relationTypes }: { relationTypes: readonly string[] }): Carries {
  const RELATIONS_ARE_BARE = 'a relation has only a type';
  return {
    table: {
      ...details('table'),
      name: [approximated(NAME_RULES, (parts) => Object.values(parts).some(isAltered))],
      kind: [
        {
          ...approximated('a table of unknown kind is written as a Table', (_kind, table) => !table.nativeType),
          ifUnknown: true,
        },
      ],
      parent,
      foreignKeys: true,
    },
    column: {
      ...details('column'),
      name,
      within: [approximated(NAME_RULES, (names) => names.some(isAltered))],
      dataType: [...text, approximated('m:type is read as the role of the field', isFieldRole)],
      nullable: true,
      primaryKey: true,
      partitionKey: true,
      position: true,
    },
    asset,
    edge: {
      unless: Object.entries(EDGE_DROPS).map(([why, applies]) =>
        dropped<Edge, Edge>(why, (edge) => applies(edge, relationTypes)),
      ),
      kind: true,
      from: true,
      to: true,
      name: text,
      expression: [dropped(RELATIONS_ARE_BARE, (_expression, edge) => isRelation(edge)), ...text],
      properties: [
        dropped(RELATIONS_ARE_BARE, ([key], edge) => isRelation(edge) && key !== OWN.registered),
        ...properties<Edge>((header) => Object.values<string>(EDGE_FIELDS).includes(header)),
      ],
    },
  };
}
