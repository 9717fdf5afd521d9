import * as z from 'zod';
import { ASSET_KINDS, TABLE_KINDS } from './kinds.ts';
import { displayName, nameKey, namePart, tableNameSchema } from './names.ts';

const text = z.string();

/** What the catalog adds when it resolves a reference to a table or column. A source may leave these out. */
const resolution = {
  /** The source's own id of the table or column. */
  id: namePart.optional(),
  kind: z.enum(TABLE_KINDS).optional(),
  /** Set when the table or column is not in the catalog. */
  external: z.literal(true).optional(),
};

/** SQL text and what is needed to read its names. */
export const sqlFields = { sql: text, dialect: text.optional(), database: text.optional(), schema: text.optional() };

/**
 * A reference to something. Sources refer by name or by their own `id`; the catalog turns an `id` that it knows
 * into a `table`, `column` or `asset` reference, so an `id` reference that reaches a sink points outside the input.
 */
export const refSchema = z.discriminatedUnion('ref', [
  z.strictObject({ ref: z.literal('table'), name: tableNameSchema, ...resolution }),
  /** `column` is the path from the outermost column. */
  z.strictObject({ ref: z.literal('column'), name: tableNameSchema, column: z.array(namePart).min(1), ...resolution }),
  z.strictObject({
    ref: z.literal('asset'),
    id: namePart,
    kind: z.enum(ASSET_KINDS),
    name: text,
    nativeType: text.optional(),
  }),
  z.strictObject({ ref: z.literal('user'), name: namePart }),
  z.strictObject({ ref: z.literal('id'), id: namePart, nativeType: text.optional() }),
  /** Whatever the query reads; only as the `from` of an edge. The pipeline adds the edges that it stands for. */
  z.strictObject({ ref: z.literal('sql'), ...sqlFields }),
]);
export type Ref = z.infer<typeof refSchema>;
export type RefTo<Kind extends Ref['ref']> = Extract<Ref, { ref: Kind }>;

/** Identifies the table of a table or column reference, and otherwise the thing itself. */
export function ownerKey(ref: Ref): string {
  switch (ref.ref) {
    case 'table':
    case 'column':
      return nameKey(ref.name);
    case 'asset':
    case 'id':
      return JSON.stringify({ id: ref.id });
    case 'user':
      return JSON.stringify({ user: ref.name });
    case 'sql':
      return JSON.stringify({ sql: ref.sql });
  }
}

/** Equal only for resolved references to the same thing. */
export const refKey = (ref: Ref): string => ownerKey(ref) + (ref.ref === 'column' ? JSON.stringify(ref.column) : '');

/** A reference for people to read. SQL text is left out, since it may hold literals. */
export function describeRef(ref: Ref): string {
  switch (ref.ref) {
    case 'table':
      return displayName(ref.name);
    case 'column':
      return displayName(ref.name, ref.column);
    case 'asset':
    case 'id':
      return ref.id;
    case 'user':
      return ref.name;
    case 'sql':
      return '(a query)';
  }
}

/** The fields of records that hold a reference. */
export const REF_FIELDS = ['parent', 'from', 'to', 'on', 'related'] as const;
