import { type Asset, assetSchema, type Edge, namePart } from '@metaferry/core';
import { type Address, assetKindOf, databaseInId, kindAsToolType } from '../mapping/addresses.ts';
import { assetObjectsPlan } from '../mapping/detail-rows.ts';
import { departures, keepOriginal, type Original } from '../mapping/original.ts';
import { applyDetails, definitionAndHistoryDepartures, fill } from './details.ts';
import { applyProperties, distinctRows, sortProperties } from './properties.ts';
import type { Entries } from './row-store.ts';
import type { Assembly } from './table.ts';

const ASSET_FIELDS = {
  ...assetSchema.omit({ type: true, id: true, name: true, properties: true, sources: true }).shape,
  ddl: namePart,
};

/** The asset that these rows describe, and the edges of those of its links that it cannot hold. */
export function toAsset(id: string, address: Address, entries: Entries, assembly: Assembly): (Asset | Edge)[] {
  const object = entries.objects?.[0]?.row;
  const place = (entries.ddl ?? entries.history)?.[0]?.row;
  const kind = assetKindOf(address.type, object?.TOOL_OBJECT_TYPE, assembly.conventions);
  const asset: Asset = { type: 'asset', id, kind, name: object ? (object.NAME ?? '') : (place?.OBJECT_NAME ?? id) };
  applyDetails(asset, entries);
  if (asset.nativeType === kindAsToolType(kind, address.type, assembly.conventions)) delete asset.nativeType;
  const edges = assembly.links.apply(asset, address, entries.links);

  const properties = sortProperties(entries, ASSET_FIELDS);
  const { ddl: _ddl, ...fields } = properties.fields;
  asset.kind = (fields.kind as Asset['kind'] | undefined) ?? kind;
  fill(asset, {
    database: place ? place.DATABASENAME : databaseInId({ ...asset, id: address.id }),
    schema: place?.SCHEMANAME,
  });
  const original: Original = {
    type: address.type === assembly.conventions.objectTypes[asset.kind] ? undefined : address.type,
    id: address.id === id ? undefined : address.id,
    properties: applyProperties(asset, address, { ...properties, fields }, entries),
    ...definitionAndHistoryDepartures(asset, address.type, entries),
  };
  original.objects = departures(
    assetObjectsPlan(asset, address, original, assembly.conventions),
    distinctRows(entries, 'objects'),
  );
  keepOriginal(asset, original);
  return [asset, ...edges];
}
