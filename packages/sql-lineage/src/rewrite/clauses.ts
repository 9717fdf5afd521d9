import type { Dialect } from '../dialects.ts';
import { bracketed, hasKeys, itemsOf, seek, unquote, verbatim, type Item, type Items } from '../text/items.ts';
import { lex } from '../text/lexer.ts';
import { repairWrite } from './writes.ts';

/** A rule's answer: so many items give way to these. */
type Edit = readonly [count: number, ...replacement: Item[]];
type Rule = (items: Items, at: number, dialect: Dialect) => Edit | undefined;

/** Stands for Snowflake's `* ILIKE`, with the pattern as its argument. */
export const starLike = 'metaferry_star_like';

const drop =
  (...keys: string[]): Rule =>
  (items, at) =>
    hasKeys(items, at, ...keys) ? [keys.length] : undefined;

/** Valid SQL that the parser rejects or misreads, by the key of its first item. No rule changes the lineage. */
const rules = new Map<string, Rule>([
  // Oracle's outer join mark.
  ['()', (items, at) => (items[at]?.items?.length === 1 && items[at].items[0]?.key === '+' ? [1] : undefined)],
  ['[]', (items, at, dialect) => (dialect === 'redshift' ? bracketName(items, at) : undefined)],
  ['*', starPattern],
  ['IDENTIFIER', literalName],
  ['TABLE', (items, at, dialect) => literalName(items, at, dialect) ?? tableQuery(items, at)],
  ['OVERRIDING', (items, at) => (items[at + 2]?.key === 'VALUE' ? [3] : undefined)],
  ['OPTION', drop('OPTION', '()')],
  ['ROWS', rowsFrom],
  ['STREAM', streamed],
  ['PIVOT', pivotAliases],
  ['WITH', tableHint],
  ['WHERE', (items, at) => (hasKeys(items, at, 'WHERE', 'CURRENT', 'OF') ? [4] : undefined)],
  ['BULK', drop('BULK', 'COLLECT')],
  ['STRICT', (items, at) => (items[at - 1]?.key === 'INTO' ? [1] : undefined)],
  ['LOG', (items, at) => (items[at + 1]?.key === 'ERRORS' ? [items.length - at] : undefined)],
  ['CYCLE', cycleClause],
]);

/** Rewrites a query or a DML statement, at every depth, into a form that the parser accepts. */
export function repair(items: Items, dialect: Dialect): Items {
  const repaired: Item[] = [];
  for (let at = 0, item; (item = items[at]);) {
    const edit = items[at - 1]?.key === '.' ? undefined : rules.get(item.key)?.(items, at, dialect);
    if (edit) {
      const [count, ...replacement] = edit;
      repaired.push(...replacement);
      at += count;
    } else {
      repaired.push(item.items ? { ...item, items: repair(item.items, dialect) } : item);
      at++;
    }
  }
  return repairWrite(repaired, dialect);
}

/** Replaces each `IDENTIFIER('name')` with the name. */
export function withLiteralNames(items: Items, dialect: Dialect): Items {
  return items.flatMap((item, at) => {
    if (items[at - 1]?.key === 'IDENTIFIER' && literalName(items, at - 1, dialect)) return [];
    const [, ...name] = (item.key === 'IDENTIFIER' && literalName(items, at, dialect)) || [1, item];
    return name;
  });
}

function literalName(items: Items, at: number, dialect: Dialect): Edit | undefined {
  const [literal, more] = items[at + 1]?.items ?? [];
  if (literal?.kind !== 'string' || more) return undefined;
  const name = unquote(literal, dialect);
  return [2, ...itemsOf(name, lex(name, dialect))];
}

function tableQuery(items: Items, at: number): Edit | undefined {
  const startsQuery = at === 0 || /^(?:UNION|ALL|EXCEPT|INTERSECT|\(\))$/.test(items[at - 1]?.key ?? '');
  const isName = /^(?:word|name)$/.test(items[at + 1]?.kind ?? '');
  const isArgument = seek(items, [','], at) < Math.min(items.length, seek(items, ['ORDER'], at));
  return startsQuery && isName && !isArgument ? [1, verbatim('SELECT * FROM')] : undefined;
}

/** Redshift takes T-SQL's brackets around a name, as well as subscripts. */
function bracketName(items: Items, at: number): Edit | undefined {
  const [group, before] = [items[at], items[at - 1]];
  if (!group?.items?.every(({ kind }) => kind === 'word') || (before && !group.spaced)) return undefined;
  const parts: string[] = [];
  let end = at;
  for (; items[end]?.key === '[]' && (end === at || items[end - 1]?.key === '.'); end += 2) {
    parts.push(`"${items[end]?.items?.map(({ text }) => text.toLowerCase()).join(' ')}"`);
  }
  return [end - at - 1, verbatim(parts.join('.'))];
}

function starPattern(items: Items, at: number): Edit | undefined {
  const pattern = items[at + 2];
  return items[at + 1]?.key === 'ILIKE' && pattern ? [3, verbatim(starLike), bracketed([pattern])] : undefined;
}

function rowsFrom(items: Items, at: number, dialect: Dialect): Edit | undefined {
  if (!hasKeys(items, at, 'ROWS', 'FROM', '()') || !/^(?:FROM|JOIN|LATERAL|,)$/.test(items[at - 1]?.key ?? '')) return;
  if (!items[at + 2]?.items?.some(({ key }) => key === '()') || items[at + 2]?.items?.[0]?.key === 'SELECT') return;
  return [3, verbatim('UNNEST'), bracketed(repair(items[at + 2]?.items ?? [], dialect))];
}

/** Databricks' `FROM STREAM t` and `FROM STREAM(t)`. */
function streamed(items: Items, at: number, dialect: Dialect): Edit | undefined {
  const next = items[at + 1];
  if (dialect !== 'databricks' || !/^(?:FROM|JOIN)$/.test(items[at - 1]?.key ?? '') || !next) return undefined;
  if (next.items) return [2, verbatim(''), ...next.items];
  return next.kind === 'symbol' || /^(?:WHERE|AS|JOIN|ON|GROUP|ORDER)$/.test(next.key) ? undefined : [1];
}

/** The parser wants AS before the alias of a pivoted value. */
function pivotAliases(items: Items, at: number, dialect: Dialect): Edit | undefined {
  const [keyword, group] = [items[at], items[at + 1]];
  if (!keyword || !group?.items) return undefined;
  const inner = repair(group.items, dialect);
  const valuesAt = seek(inner, ['IN'], seek(inner, ['FOR'])) + 1;
  const values = inner[valuesAt]?.items?.flatMap((item, index, all) => {
    const followsValue = /^(?:string|number|group)$/.test(all[index - 1]?.kind ?? '');
    const isAlias = followsValue && /^(?:word|name)$/.test(item.kind) && (all[index + 1]?.key ?? ',') === ',';
    return isAlias ? [verbatim('AS'), item] : [item];
  });
  return [2, keyword, bracketed(values ? inner.with(valuesAt, bracketed(values)) : inner)];
}

function tableHint(items: Items, at: number, dialect: Dialect): Edit | undefined {
  const isHint = dialect === 'tsql' && items[at + 1]?.key === '()' && items[at - 1]?.key !== '()';
  return isHint ? [2] : undefined;
}

/** `CYCLE a SET b USING c`, after a recursive CTE. */
function cycleClause(items: Items, at: number): Edit | undefined {
  const end = seek(items, ['SELECT'], at);
  return items[at - 1]?.key === '()' && seek(items, ['SET'], at) < end ? [end - at] : undefined;
}
