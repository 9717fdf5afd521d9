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

type RenameRule = NonNullable<NameRules['rename']>[number];
type Parts = Partial<TableName>;

/** Applies a source's instance and defaults, then its rename rules. */
export class NamePlacer {
  readonly hasRules: boolean;
  readonly #rules: NameRules;
  readonly #unused: Set<RenameRule>;

  constructor(rules: NameRules) {
    this.hasRules = Boolean(rules.instance ?? rules.defaults ?? rules.rename);
    this.#rules = rules;
    this.#unused = new Set(rules.rename);
  }

  name(name: TableName): TableName {
    return tableName(this.#parts(name) as TableName);
  }

  /** A copy of the record with the rules applied to every name in it. */
  record(given: SourceRecord): SourceRecord {
    const record = { ...given };
    const refs = record as Partial<Record<(typeof REF_FIELDS)[number], Ref>>;
    for (const field of REF_FIELDS) if (refs[field]) refs[field] = this.#ref(refs[field]);
    if (record.type === 'table') {
      record.name = this.name(record.name);
      record.foreignKeys &&= record.foreignKeys.map((key) => ({ ...key, target: this.name(key.target) }));
    } else if (record.type === 'script') {
      record.target &&= this.#ref(record.target);
    } else if (record.type === 'query') {
      const { database, schema } = this.#parts({ database: record.database, schema: record.schema });
      Object.assign(record, database && { database }, schema && { schema });
    } else if (record.type === 'asset') this.#asset(record);
    return record;
  }

  /** The `from` of each rename rule that has not applied to any name. */
  unused(): string[] {
    return Array.from(this.#unused, ({ from }) =>
      Object.entries(from)
        .map(([part, value]) => `${part} ${value}`)
        .join(', '),
    );
  }

  #parts(given: Parts): Parts {
    const { instance, defaults } = this.#rules;
    return this.#renamed({
      instance: instance ?? given.instance,
      database: given.database ?? defaults?.database,
      schema: given.schema ?? defaults?.schema,
      table: given.table,
    });
  }

  #renamed(parts: Parts): Parts {
    const rule = this.#rules.rename?.find(({ from }) =>
      Object.entries(from).every(([part, value]) => foldCase(parts[part as keyof Parts] ?? '') === foldCase(value)),
    );
    if (rule) this.#unused.delete(rule);
    return { ...parts, ...rule?.to };
  }

  #ref(ref: Ref): Ref {
    return ref.ref === 'table' || ref.ref === 'column' ? { ...ref, name: this.name(ref.name) } : ref;
  }

  #asset(asset: Asset): void {
    if (this.#rules.instance) asset.instance = this.#rules.instance;
    if (asset.kind === 'database') {
      const { instance, database } = this.#renamed({ instance: asset.instance, database: asset.name });
      Object.assign(asset, { name: database }, instance && { instance });
    } else if (asset.kind === 'schema' || asset.kind === 'routine' || asset.database || asset.schema) {
      const isSchema = asset.kind === 'schema';
      const { instance, database, schema } = this.#parts({
        instance: asset.instance,
        database: asset.database,
        schema: isSchema ? asset.name : asset.schema,
      });
      Object.assign(
        asset,
        instance && { instance },
        database && { database },
        schema && (isSchema ? { name: schema } : { schema }),
      );
    }
  }
}
