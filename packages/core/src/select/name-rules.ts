import * as z from 'zod';
import { foldCase, namePart, tableName, type TableName } from '../model/names.ts';
import type { Asset, SourceRecord } from '../model/records.ts';
import { type Ref, REF_FIELDS } from '../model/refs.ts';

const someParts = z
  .strictObject({ instance: namePart, database: namePart, schema: namePart, table: namePart })
  .partial()
  .refine((parts) => Object.keys(parts).length > 0, 'expected at least one of instance, database, schema and table');

export const nameRulesSchema = z.strictObject({
  instance: namePart.optional().describe('Names the server or environment. Two named instances never merge.'),
  defaults: z
    .strictObject({ database: namePart.optional(), schema: namePart.optional() })
    .optional()
    .describe('Fills in the parts that a name leaves out.'),
  rename: z
    .array(z.strictObject({ from: someParts, to: someParts }))
    .optional()
    .describe('The first rule whose `from` parts match, ignoring case, sets the parts in `to`.'),
});
export type NameRules = z.infer<typeof nameRulesSchema>;

type Parts = Partial<TableName>;

function placeParts(given: Parts, { instance, defaults, rename }: NameRules): Parts {
  const parts = {
    instance: instance ?? given.instance,
    database: given.database ?? defaults?.database,
    schema: given.schema ?? defaults?.schema,
    table: given.table,
  };
  const rule = rename?.find(({ from }) =>
    Object.entries(from).every(([part, value]) => foldCase(parts[part as keyof Parts] ?? '') === foldCase(value)),
  );
  return { ...parts, ...rule?.to };
}

/** Applies a source's instance and defaults, then its rename rules. */
export const placeName = (name: TableName, rules: NameRules): TableName =>
  tableName(placeParts(name, rules) as TableName);

export const hasNameRules = (rules: NameRules): boolean => Boolean(rules.instance ?? rules.defaults ?? rules.rename);

/** A copy of the record with the rules applied to every name in it. */
export function placeRecord(given: SourceRecord, rules: NameRules): SourceRecord {
  const record = { ...given };
  const refs = record as Partial<Record<(typeof REF_FIELDS)[number], Ref>>;
  for (const field of REF_FIELDS) if (refs[field]) refs[field] = placeRef(refs[field], rules);
  if (record.type === 'table') {
    record.name = placeName(record.name, rules);
    record.foreignKeys &&= record.foreignKeys.map((key) => ({ ...key, target: placeName(key.target, rules) }));
  } else if (record.type === 'script') {
    record.target &&= placeRef(record.target, rules);
  } else if (record.type === 'query') {
    const { database, schema } = placeParts({ database: record.database, schema: record.schema }, rules);
    Object.assign(record, database && { database }, schema && { schema });
  } else if (record.type === 'asset') placeAsset(record, rules);
  return record;
}

const placeRef = (ref: Ref, rules: NameRules): Ref =>
  ref.ref === 'table' || ref.ref === 'column' ? { ...ref, name: placeName(ref.name, rules) } : ref;

function placeAsset(asset: Asset, rules: NameRules): void {
  if (rules.instance) asset.instance = rules.instance;
  if (asset.kind === 'database') {
    const { instance, database } = placeParts(
      { instance: asset.instance, database: asset.name },
      { rename: rules.rename },
    );
    Object.assign(asset, { name: database }, instance && { instance });
  } else if (asset.kind === 'schema' || asset.kind === 'routine' || asset.database || asset.schema) {
    const isSchema = asset.kind === 'schema';
    const given = { instance: asset.instance, database: asset.database, schema: isSchema ? asset.name : asset.schema };
    const { instance, database, schema } = placeParts(given, rules);
    Object.assign(
      asset,
      instance && { instance },
      database && { database },
      schema && (isSchema ? { name: schema } : { schema }),
    );
  }
}
