// A dataset or job, with the latest of each of its facets, as records of the model.
import {
  type Asset,
  ASSET_KINDS,
  type AssetKind,
  type Column,
  columnPath,
  type Details,
  type Properties,
  type Table,
  tableKindOf,
  type TableName,
  tableName,
} from '@metaferry/core';
import { OWN_INTEGRATION, PREFIX, PROPERTIES, tagText } from '../format/conventions.ts';
import { DATASET_FACETS, type DatasetFacets, JOB_FACETS, type JobFacets, type SchemaField } from '../format/facets.ts';
import { fieldId, fieldName, type Identifier, idOf, instanceOf, kindOf, parseTableName } from '../format/names.ts';

const unlessEmpty = (values: string[]) => (values.length > 0 ? [...new Set(values)] : undefined);

const tagsOf = ({ tags }: Pick<DatasetFacets, 'tags'>, field = '') =>
  unlessEmpty(tags?.tags?.filter((tag) => (tag.field ?? '') === field).map(tagText) ?? []);

/** Facets that `mapped` does not name are kept as properties, beside those in `own`. */
function detailsOf(facets: DatasetFacets | JobFacets, mapped: object, own: Partial<Properties>): Details {
  const others = Object.entries(facets).filter(([name]) => !Object.hasOwn(mapped, name) && !name.startsWith('_'));
  const entries = [...others.map(([name, facet]) => [PREFIX + name, facet] as const), ...Object.entries(own)];
  const properties = entries.filter(([, value]) => value !== null && value !== undefined);
  return {
    description: facets.documentation?.description ?? undefined,
    owners: unlessEmpty(facets.ownership?.owners?.flatMap(({ name }) => name || []) ?? []),
    tags: tagsOf(facets),
    properties: properties.length > 0 ? (Object.fromEntries(properties) as Properties) : undefined,
  };
}

function columnsOf(fields: SchemaField[] | null | undefined, facets: DatasetFacets, within?: string[]): Column[] {
  return (fields ?? []).flatMap(({ name, type, description, ordinal_position: position, fields: nested }) => {
    const path = [...(within ?? []), name];
    const column = {
      name,
      within,
      dataType: type ?? undefined,
      description: description ?? undefined,
      position: position ?? undefined,
      tags: facets.tags ? tagsOf(facets, fieldName(path)) : undefined,
    };
    return nested ? [column, ...columnsOf(nested, facets, path)] : column;
  });
}

/** The hierarchy facet gives the parts of a name exactly, so it goes before the name itself. */
function nameFromHierarchy({ namespace }: Identifier, { hierarchy }: DatasetFacets): TableName | undefined {
  const levels = hierarchy?.hierarchy ?? [];
  const last = levels.at(-1);
  if (!last || !/^(?:table|view)$/i.test(last.type) || levels.length > 3) return undefined;
  const [outer, inner] = levels.slice(0, -1);
  const isDatabase = outer && (inner !== undefined || !/^schema$/i.test(outer.type));
  const parts = isDatabase ? { database: outer.name, schema: inner?.name } : { schema: outer?.name };
  return tableName({ instance: instanceOf(namespace), ...parts, table: last.name });
}

/** A table, or an asset followed by its fields. */
export function datasetRecords(
  identifier: Identifier,
  facets: DatasetFacets,
  isTable: boolean,
): [Table] | [Asset, ...Asset[]] {
  const { datasetType: type, subType } = facets.datasetType ?? {};
  const details = {
    ...detailsOf(facets, DATASET_FACETS, { [PROPERTIES.symlinks]: facets.symlinks?.identifiers }),
    version: facets.version?.datasetVersion ?? undefined,
  };
  const columns = columnsOf(facets.schema?.fields, facets);
  const saysTable = /^(?:table|view)$/i.test(type ?? '');
  const kind = !type || saysTable ? kindOf(identifier) : assetKindOf(type);
  const name =
    nameFromHierarchy(identifier, facets) ?? (isTable || kind === 'table' ? parseTableName(identifier) : undefined);
  if (name) {
    const tableKind = saysTable ? tableKindOf(`${subType ?? ''} ${type}`) : undefined;
    return [{ type: 'table', name, kind: tableKind, ...details, columns: columns.length > 0 ? columns : undefined }];
  }
  const id = idOf(identifier);
  const nativeType = subType ?? (type?.toLowerCase() === kind ? undefined : type) ?? undefined;
  const asset: Asset = {
    type: 'asset',
    kind: kind as AssetKind,
    id,
    name: identifier.name,
    instance: instanceOf(identifier.namespace),
    nativeType,
    ...details,
  };
  return [asset, ...columns.map((column) => fieldAsset(id, column))];
}

const assetKindOf = (type: string): AssetKind =>
  ASSET_KINDS.find((kind) => kind === type.toLowerCase() && !['database', 'schema', 'field'].includes(kind)) ??
  'dataset';

/** The properties have the names that the catalog gives them on any field that lies outside a table. */
export function fieldAsset(datasetId: string, column: Column): Asset {
  const { name, within, dataType, position, description, tags } = column;
  const properties = { ...(dataType !== undefined && { dataType }), ...(position !== undefined && { position }) };
  return {
    type: 'asset',
    kind: 'field',
    id: fieldId(datasetId, columnPath(column)),
    name,
    parent: { ref: 'id', id: within ? fieldId(datasetId, within) : datasetId },
    description,
    tags,
    properties: Object.keys(properties).length > 0 ? properties : undefined,
  };
}

export function jobAsset(id: string, { namespace, name }: Identifier, facets: JobFacets): Asset {
  const { integration, processingType, jobType } = facets.jobType ?? {};
  const origin = { [PROPERTIES.integration]: integration, [PROPERTIES.processingType]: processingType };
  return {
    type: 'asset',
    kind: 'job',
    id,
    name,
    instance: instanceOf(namespace),
    nativeType: jobType ?? undefined,
    definition: facets.sql?.query ?? undefined,
    dialect: facets.sql?.dialect ?? undefined,
    url: facets.sourceCodeLocation?.url?.replace(/^(https?:\/\/)[^/]*@/, '$1'),
    ...detailsOf(facets, JOB_FACETS, integration === OWN_INTEGRATION ? {} : origin),
  };
}
