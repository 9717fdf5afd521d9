// Truedat has no qualified names. A structure's database and schema follow from its metadata, ancestors, id and group.
import { foldCase } from '@metaferry/core';
import type { Kind } from './kinds.ts';
import type { Structure } from './schema.ts';

export interface Place {
  database?: string;
  schema?: string;
}

export const PLACE_PARTS = ['database', 'schema'] as const;

/** Ends the group of whatever has neither a database nor a schema. */
export const UNGROUPED = '(ungrouped)';

type Clues = Pick<Structure, 'external_id' | 'name' | 'group' | 'cells'>;

/** The place of what an asset contains. */
export function placeWithin(above: Place, kind: Kind, name: string): Place {
  if (kind === 'database') return { database: name };
  return kind === 'schema' ? { database: above.database, schema: name } : above;
}

/** The parts of a place that something of this kind can have. */
export function partsOf(kind: Kind): readonly (keyof Place)[] {
  if (kind === 'database') return [];
  return kind === 'schema' ? ['database'] : PLACE_PARTS;
}

/** `m:database` and `m:schema` come before what the ancestors say. */
export function assetPlace({ cells }: Pick<Structure, 'cells'>, above: Place): Place {
  const place = { ...above };
  for (const [header, value] of cells) {
    if (typeof value !== 'string') continue;
    if (header === 'm:database') place.database = value;
    else if (header === 'm:schema') place.schema = value;
  }
  return place;
}

/** As for an asset, and then from an id like `scheme://database/schema/table`, and last from the group. */
export function tablePlace(table: Clues, above: Place): Place {
  const { database, schema } = assetPlace(table, above);
  if ((database && schema) || table.group.endsWith(UNGROUPED)) return { database, schema };

  const inId = placeInId(table);
  if (schema) return { database: inId?.schema === schema ? inId.database : undefined, schema };
  if (inId && (!database || inId.database === database)) return inId;
  // A group is like a schema, unless the table sits right in a database or the group is named after one.
  const isSchema = !above.database && !(database && foldCase(table.group).includes(foldCase(database)));
  return { database, schema: (isSchema && table.group) || undefined };
}

function placeInId({ external_id: id, name }: Clues): Place | undefined {
  const start = id.indexOf('://');
  if (start === -1 || !id.endsWith(`/${name}`)) return undefined;
  const [database, schema] = id
    .slice(start + '://'.length, -name.length - 1)
    .split('/')
    .filter(Boolean)
    .slice(-2);
  return database ? { database, schema } : undefined;
}
