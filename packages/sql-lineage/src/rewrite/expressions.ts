import type { Dialect } from '../dialects.ts';
import { bracketed, hasKeys, seek, verbatim, type Items } from '../text/items.ts';
import type { Edit, Rule } from './rule.ts';

/** Valid expressions that the parser rejects or misreads, by the key of their first item. */
export const expressionRules: readonly (readonly [string, Rule])[] = [
  ['ZONE', typedParameter],
  ['TIMESTAMP', typedParameter],
  ['TIME', typedParameter],
  ['_BINARY', introducer],
  ['_UTF8', introducer],
  ['_UTF8MB4', introducer],
  ['_LATIN1', introducer],
  [':', colon],
  ['DEFAULT', conversionDefault],
  ['INTERVAL', intervalAlias],
  ['JSON_OBJECTAGG', plainAggregate],
  ['PARSE', parseAsCast],
  ['TRY_PARSE', parseAsCast],
  ['TREAT', parseAsCast],
  ['GEOGRAPHY', staticMethod],
  ['GEOMETRY', staticMethod],
  ['HIERARCHYID', staticMethod],
];

/** Oracle's `DEFAULT 0 ON CONVERSION ERROR`. */
function conversionDefault(items: Items, at: number): Edit | undefined {
  const on = at + (items[at + 1]?.key === '-' ? 3 : 2);
  return hasKeys(items, on, 'ON', 'CONVERSION', 'ERROR') ? [on + 3 - at] : undefined;
}

/** The parser takes the alias in `a::interval b` for a unit. */
function intervalAlias(items: Items, at: number): Edit | undefined {
  const [type, alias] = [items[at], items[at + 1]];
  const isAlias = alias?.kind === 'word' && !/^(?:YEAR|MONTH|DAY|HOUR|MINUTE|SECOND|END)$/.test(alias.key);
  const endsItem = /^(?:,|FROM)$/.test(items[at + 2]?.key ?? '') && seek(items, ['FROM']) > at;
  return type && items[at - 1]?.key === ':' && isAlias && endsItem ? [1, type, verbatim('AS')] : undefined;
}

/** MySQL's `JSON_OBJECTAGG(k, v)` takes any expression as its key, as Postgres's function does. */
function plainAggregate(_items: Items, _at: number, dialect: Dialect): Edit | undefined {
  return dialect === 'mysql' ? [1, verbatim('JSON_OBJECT_AGG')] : undefined;
}

/** T-SQL's `PARSE(a AS int USING 'en')`, and Oracle's `TREAT(a AS t)`. */
function parseAsCast(items: Items, at: number): Edit | undefined {
  const inner = items[at + 1]?.items ?? [];
  if (seek(inner, ['AS']) === inner.length) return undefined;
  const cast = items[at]?.key === 'TRY_PARSE' ? 'TRY_CAST' : 'CAST';
  return [2, verbatim(cast), bracketed(inner.slice(0, seek(inner, ['USING'])))];
}

/** T-SQL's `geography::Point(…)`. */
function staticMethod(items: Items, at: number, dialect: Dialect): Edit | undefined {
  return dialect === 'tsql' && hasKeys(items, at + 1, ':', ':') ? [3, verbatim(`${items[at]?.text}.`)] : undefined;
}

/** pg_stat_statements puts a parameter where only a literal may go, as in `timestamp $1`. */
function typedParameter(items: Items, at: number): Edit | undefined {
  const [type, value] = [items[at], items[at + 1]];
  return type && value?.kind === 'parameter' ? [2, type, verbatim(`'${value.text}'`)] : undefined;
}

/** MySQL's character set ahead of a string. */
function introducer(items: Items, at: number): Edit | undefined {
  return /^(?:string|number)$/.test(items[at + 1]?.kind ?? '') ? [1] : undefined;
}

/** Oracle's `:new.a`, and Snowflake's path after a subscript, `a[0]:b`. */
function colon(items: Items, at: number, dialect: Dialect): Edit | undefined {
  const [item, next] = [items[at], items[at + 1]];
  if (dialect === 'oracle' && /^(?:NEW|OLD)$/.test(next?.key ?? '')) return [1];
  return item && items[at - 1]?.key === '[]' && next?.key !== ':' ? [1, { ...item, key: '.', text: '.' }] : undefined;
}
