import { foldCase, tableName, type TableName } from '@metaferry/core';
import type { Place } from '../lineage/graph.ts';

const QUOTED = String.raw`"(?:[^"]|"")*"|\[(?:[^\]]|\]\])*\]|\x60(?:[^\x60]|\x60\x60)*\x60|'(?:[^']|'')*'`;
const WHOLLY_QUOTED = new RegExp(`^(?:${QUOTED})$`);
/** What follows an `@` is an Oracle database link, whose dots do not separate parts. */
const PART = new RegExp(String.raw`(?:^|\.)((?:${QUOTED}|(?<=[^.])@.*|[^.])*)`, 'gs');
const PLACEHOLDER = /^default(?:_server)?$/i;
const HAS_DEFAULT_DATABASE = /hive|spark|impala|databricks|athena|presto|trino/;

export function unquote(name: string): string {
  if (!'"[`\''.includes(name.charAt(0)) || !WHOLLY_QUOTED.test(name)) return name;
  const closing = name.at(-1)!;
  return name.slice(1, -1).replaceAll(closing + closing, closing);
}

/** The vendor as a dialect: `dbvoracle` gives `oracle`. */
export const dialectOf = ({ vendor }: Place): string | undefined => vendor?.replace(/^dbv/, '') || undefined;

function stated(part: string | null | undefined): string | undefined {
  const name = unquote(part ?? '');
  return name && !PLACEHOLDER.test(name) ? name : undefined;
}

const alike = (a: string, b: string | undefined) => b !== undefined && foldCase(a) === foldCase(b);

/** The parts of an object's name, from the name as the SQL wrote it and what SQLFlow states beside or around it. */
export function nameOf(written: string, place: Place): TableName {
  const [instance, database, schema] = [place.server, place.database, place.schema].map(stated);
  const parts = written.includes('.') ? partsOf(written, place, schema) : [unquote(written)];
  const table = parts.pop() || written;
  const inner = parts.at(-1);
  // Some exports drop the quotes of a name that holds a dot.
  if (schema && inner && stated(inner) && !alike(inner, schema) && !alike(inner, database))
    return tableName({ instance, database, schema, table: [...parts, table].join('.') });

  if (parts.length === 1 && inner) {
    // In Hive and its kin `default` is a real database, which counts when the SQL names it.
    const isReal = inner === 'default' && HAS_DEFAULT_DATABASE.test(place.vendor ?? 'hive');
    const qualifier = isReal ? inner : stated(inner);
    const isDatabase = !schema && alike(inner, unquote(place.database ?? '')) && (database ?? !place.schema);
    return isDatabase
      ? tableName({ instance, database: qualifier, table })
      : tableName({ instance, database, schema: qualifier ?? schema, table });
  }
  return tableName({
    instance: stated(parts.at(-3)) ?? instance,
    database: stated(parts.at(-2)) ?? database,
    schema: stated(inner) ?? schema,
    table,
  });
}

function partsOf(written: string, { vendor }: Place, schema: string | undefined): string[] {
  return Array.from(written.matchAll(PART), (match) => match[1]!).flatMap((part) => {
    const name = unquote(part.trim());
    // BigQuery lets one pair of backticks hold several parts.
    const inner = part.startsWith('`') ? name.split('.') : [name];
    return vendor === 'dbvbigquery' || alike(inner.at(-2) ?? '', schema) ? inner : [name];
  });
}

/** A path as written, without the password or the signed query that an address can hold. */
export function addressOf(written: string): string {
  const address = unquote(written.trim());
  if (!address.includes('://')) return address;
  return address.replace(/(?<=:\/\/)[^/@:]*:[^@]*@/, '').replace(/\?[^?]*=.*$/s, '');
}
