// What tables, columns and assets share.
import type { Asset, Details, Table } from '@metaferry/core';
import type { Address } from '../mapping/addresses.ts';
import { ddlPlan, HISTORY_FIELDS, historyPlan, homesOf, placeOf } from '../mapping/detail-rows.ts';
import { type Original, rowsToWrite } from '../mapping/original.ts';
import { addField, addProperties } from './property-rows.ts';
import type { RowOutput } from './row-output.ts';

/** Writes the ddl and history rows, and says which there were. */
export function addDefinitionAndHistory(out: RowOutput, record: Table | Asset, type: string, original: Original) {
  const homes = homesOf(record, original);
  const place = placeOf(record, type);
  const ddl = rowsToWrite(ddlPlan(record, place, homes), original.ddl);
  const history = rowsToWrite(historyPlan(record, place, homes), original.history);
  for (const row of ddl) out.add('ddl', row);
  for (const row of history) out.add('history', row);
  return { ddl, history };
}

/** Writes the owners as links, and as properties all that has no cell. */
export function addOwnersAndProperties(
  out: RowOutput,
  address: Address,
  details: Details,
  original: Original,
  isInHistory: boolean,
): void {
  const { relationships, objectTypes } = out.options;
  if (details.owners) {
    for (const owner of new Set(details.owners)) {
      out.add('links', {
        SRC_OBJECT_TYPE: address.type,
        SRC_OBJECT_ID: address.id,
        TRG_OBJECT_TYPE: objectTypes.user,
        TRG_OBJECT_ID: owner,
        RELATIONSHIP: relationships.owner,
      });
    }
  }
  addField(out, address, 'documentation', details.documentation);
  addField(out, address, 'dialect', details.dialect);
  addField(out, address, 'tags', details.tags);
  if (!isInHistory) for (const field of HISTORY_FIELDS) addField(out, address, field, details[field]);
  if (details.properties || details.propertyDescriptions) addProperties(out, address, details, original);
}
