import * as z from 'zod';

export const namePart = z.string().min(1);

/** A table's name as parts. A part that the source does not state is absent, never empty. */
export const tableNameSchema = z.strictObject({
  instance: namePart.optional(),
  database: namePart.optional(),
  schema: namePart.optional(),
  table: namePart,
});
export type TableName = z.infer<typeof tableNameSchema>;

/** The parts above the table, outermost first. */
export const QUALIFIERS = ['instance', 'database', 'schema'] as const;

/** Builds a name in which empty and null parts count as not stated. */
export function tableName(
  parts: { [Part in (typeof QUALIFIERS)[number]]?: string | null } & { table: string },
): TableName {
  const name: Partial<TableName> = {};
  for (const part of QUALIFIERS) if (parts[part]) name[part] = parts[part];
  name.table = parts.table;
  return name as TableName;
}

/** The one rule for comparing names without case. It does not depend on the locale. */
export const foldCase = (text: string): string => text.toLowerCase();

/** Equal only for names with the same parts and spelling; sorts by instance, database, schema and table. */
export const nameKey = (name: TableName): string =>
  JSON.stringify([name.instance ?? '', name.database ?? '', name.schema ?? '', name.table]);

const quotePart = (part: string) =>
  part.includes('.') || part.includes('"') ? `"${part.replaceAll('"', '""')}"` : part;

/** Joins the known parts with dots. A part holding a dot or a double quote is quoted, with inner quotes doubled. */
export function dottedId(parts: readonly (string | undefined)[]): string {
  let id = '';
  for (const part of parts) if (part) id += id ? `.${quotePart(part)}` : quotePart(part);
  return id;
}

const DOTTED_PART = /(?:"((?:[^"]|"")+)"|([^."]+))(?:\.(?!$)|$)/gy;

/** The inverse of `dottedId`, for ids that it wrote and names that users type. Undefined for any other text. */
export function parseDottedId(id: string): string[] | undefined {
  const matches = [...id.matchAll(DOTTED_PART)];
  const length = matches.reduce((sum, match) => sum + match[0].length, 0);
  if (length === 0 || length !== id.length) return undefined;
  return matches.map((match) => match[2] ?? match[1]!.replaceAll('""', '"'));
}

/** `db.schema.table` or `db.schema.table.column`: the id in formats that have no place for the instance. */
export const tableId = (name: TableName, column: readonly string[] = []): string =>
  dottedId([name.database, name.schema, name.table, ...column]);

/** A name for people to read, with its instance. */
export const displayName = (name: TableName, column: readonly string[] = []): string =>
  dottedId([name.instance, name.database, name.schema, name.table, ...column]);

export function nameFromKey(key: string): TableName {
  const [instance, database, schema, table] = JSON.parse(key) as [string, string, string, string];
  return tableName({ instance, database, schema, table });
}
