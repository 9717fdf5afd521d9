import type { Dialect } from '../dialects.ts';
import { hasKeys, isSubquery, seek, skip, type Item, type Items } from '../text/items.ts';
import { nameAt, nameEnd } from '../text/names.ts';

/** The parts of a CREATE TABLE or CREATE VIEW, found by keyword among any storage clauses. */
export interface Header {
  readonly kind: 'table' | 'view' | 'materialized-view';
  readonly name: string[];
  readonly isTemporary: boolean;
  /** The bracketed columns and constraints. */
  readonly elements: Item | undefined;
  /** Everything between the name and the query, other than `elements`. */
  readonly options: Items;
  readonly query: Items | undefined;
}

const otherObjects = [
  'INDEX',
  'SCHEMA',
  'DATABASE',
  'TYPE',
  'SEQUENCE',
  'STREAM',
  'PUBLICATION',
  'POLICY',
  'ON',
  'FOR',
];
const queryStarts = /^(?:SELECT|SEL|WITH|VALUES|FROM|TABLE|PIVOT|UNPIVOT|LOCKING|LOCK)$/;
const queryEndings = [
  ['WITH', 'NO'],
  ['WITH', 'DATA'],
  ['WITH', 'READ', 'ONLY'],
  ['WITH', 'CHECK', 'OPTION'],
  ['WITH', 'CASCADED'],
  ['WITH', 'LOCAL', 'CHECK'],
  ['DISTRIBUTED', 'BY'],
  ['DISTRIBUTED', 'RANDOMLY'],
  ['ON', 'COMMIT'],
  ['PRIMARY', 'INDEX'],
  ['NO', 'PRIMARY'],
  ['UNIQUE', 'PRIMARY'],
];

/** Undefined if the statement makes something other than a table or a view. */
export function readHeader(items: Items, dialect: Dialect): Header | undefined {
  const kindAt = seek(items, ['TABLE', 'VIEW', 'FUNCTION', 'PROCEDURE', 'TRIGGER', ...otherObjects]);
  const object = items[kindAt]?.key;
  if ((object !== 'TABLE' && object !== 'VIEW') || hasKeys(items, kindAt + 1, 'LOG', 'ON')) return undefined;
  const modifiers = items.slice(0, kindAt).map(({ key }) => key);
  const isVariable = modifiers[0] === 'DECLARE';
  const nameStart = isVariable ? 1 : hasKeys(items, kindAt + 1, 'IF', 'NOT', 'EXISTS') ? kindAt + 4 : kindAt + 1;
  if (
    !/^(?:word|name|string|number)$/.test(items[nameStart]?.kind ?? '') &&
    !/^(?:@|\[\])$/.test(items[nameStart]?.key ?? '')
  )
    return undefined;
  const rest = items.slice(isVariable ? kindAt + 1 : nameEnd(items, nameStart));
  const queryAt = rest.findIndex((item, at) => startsQuery(item, rest[at - 1], rest[at + 1]) || startsCtes(rest, at));
  const before = queryAt < 0 ? rest : rest.slice(0, queryAt);
  // Snowflake and Teradata put options ahead of the columns.
  const elementsAt = before.findIndex(
    ({ key }, at) =>
      key === '()' &&
      (at === 0 ||
        before[at - 1]?.key === '()' ||
        before[0]?.key === ',' ||
        /^(?:GRANTS|SHARING|METADATA|NONE)$/.test(before[at - 1]?.key ?? '')),
  );
  // A global temporary table is a lasting definition, though its rows are not.
  const isLasting =
    modifiers.includes('GLOBAL') && object === 'TABLE' && (dialect === 'oracle' || dialect === 'teradata');
  return {
    kind: object === 'TABLE' ? 'table' : modifiers.includes('MATERIALIZED') ? 'materialized-view' : 'view',
    name: nameAt(items, nameStart, dialect),
    isTemporary: !isLasting && modifiers.some((key) => /^(?:TEMP|TEMPORARY|VOLATILE|CACHE)$/.test(key)),
    elements: before[elementsAt],
    options: before.filter((_, at) => at !== elementsAt),
    query: queryAt < 0 ? undefined : trimmed(rest.slice(queryAt)),
  };
}

function startsQuery(item: Item, before: Item | undefined, after: Item | undefined): boolean {
  if (item.key === 'SELECT' || isSubquery(item)) return true;
  if (item.key === '()') return before?.key === 'AS' && queryStarts.test(item.items?.[0]?.key ?? '');
  return before?.key === 'AS' && queryStarts.test(item.key) && after !== undefined;
}

/** Spark and MySQL need no AS before the query. */
function startsCtes(items: Items, at: number): boolean {
  const name = skip(items, at + 1, 'RECURSIVE');
  const as = skip(items, name + 1, '()');
  const isName = !/^(?:\(\)|SCHEMABINDING|ENCRYPTION|VIEW_METADATA|TAG)$/.test(items[name]?.key ?? '');
  return (
    items[at]?.key === 'WITH' &&
    isName &&
    hasKeys(items, as, 'AS', '()') &&
    /^(?:,|SELECT)$/.test(items[as + 2]?.key ?? '')
  );
}

function trimmed(query: Items): Items {
  const start = query[0]?.key.startsWith('LOCK') ? skip(query, seek(query, ['ACCESS', 'READ']) + 1, 'MODE') : 0;
  const end = query.findIndex((_, at) => at > 0 && queryEndings.some((keys) => hasKeys(query, at, ...keys)));
  return query.slice(start, end < 0 ? undefined : end);
}
