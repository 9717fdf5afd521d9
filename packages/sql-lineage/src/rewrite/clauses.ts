import type { Dialect } from '../dialects.ts';
import {
  bracketed,
  hasKeys,
  isSubquery,
  itemsOf,
  seek,
  skip,
  splitList,
  unquote,
  verbatim,
  type Item,
  type Items,
} from '../text/items.ts';
import { lex } from '../text/lexer.ts';
import { expressionRules } from './expressions.ts';
import { drop, type Edit, type Rule } from './rule.ts';
import { repairWrite } from './writes.ts';

/** Stands for Snowflake's `* ILIKE`, with the pattern as its argument. */
export const starLike = 'metaferry_star_like';

const joinStart = /^(?:JOIN|INNER|LEFT|RIGHT|FULL|CROSS|NATURAL)$/;
const endsView = /^(?:AS|LATERAL|SORT|DISTRIBUTE|CLUSTER|QUALIFY|MINUS|OFFSET|PIVOT|SELECT|INSERT)$/;
const clauseStart =
  /^(?:JOIN|INNER|LEFT|RIGHT|FULL|CROSS|NATURAL|WHERE|GROUP|ORDER|HAVING|LIMIT|WINDOW|UNION|EXCEPT|INTERSECT|,)$/;

/** Valid SQL that the parser rejects or misreads, by the key of its first item. No rule changes the lineage. */
const rules = new Map<string, Rule>([
  ...expressionRules,
  ['()', (items, at, dialect) => typedAliases(items, at, dialect) ?? needlessBrackets(items, at, dialect)],
  [
    '[]',
    (items, at, dialect) =>
      dialect === 'redshift' || dialect === 'generic' ? bracketName(items, at) : slice(items, at, dialect),
  ],
  ['*', starPattern],
  ['IDENTIFIER', literalName],
  ['TABLE', (items, at, dialect) => literalName(items, at, dialect) ?? tableQuery(items, at)],
  ['TABLE_CHANGES', changeFeed],
  ['INTO', selectTarget],
  ['SQL_CALC_FOUND_ROWS', () => [1]],
  ['NO', (items, at) => (items[at - 1]?.key === 'FOR' && hasKeys(items, at + 1, 'KEY', 'UPDATE') ? [2] : undefined)],
  ['VIEW', lateralViewNames],
  ['LIMIT', drop('LIMIT', 'ALL')],
  ['IF', drop('IF', 'NOT', 'EXISTS')],
  ['USING', (items, at) => (/^[<>]$/.test(items[at + 1]?.key ?? '') ? [2] : undefined)],
  ['LATERAL', (items, at, dialect) => impliedLateral(items, at) ?? lateralViewBeforeJoin(items, at, dialect)],
  ['OVERRIDING', (items, at) => (items[at + 2]?.key === 'VALUE' ? [3] : undefined)],
  ['OPTION', drop('OPTION', '()')],
  ['PARTITION', (items, at, dialect) => (dialect === 'oracle' && items[at + 1]?.key === '()' ? [2] : undefined)],
  ['ROWS', rowsFrom],
  ['STREAM', streamed],
  ['PIVOT', pivotAliases],
  ['UNPIVOT', (items, at, dialect) => (dialect === 'redshift' && items[at - 1]?.key === ',' ? [1] : undefined)],
  ['WITH', (items, at, dialect) => tableHint(items, at, dialect) ?? namespaces(items, at)],
  ['MULTISET', (items, at) => (isSubquery(items[at + 1]) ? [1] : undefined)],
  ['WHERE', (items, at) => (hasKeys(items, at, 'WHERE', 'CURRENT', 'OF') ? [4] : undefined)],
  ['UNION', closedBranch],
  ['EXCEPT', closedBranch],
  ['INTERSECT', closedBranch],
  ['MINUS', closedBranch],
  ['FOR', (items, at) => (hasKeys(items, at + 1, 'SYSTEM_TIME', 'AS', 'OF') ? pointInTime(items, at, 4) : undefined)],
  ['AS', (items, at) => flashback(items, at) ?? jsonPathName(items, at)],
  ['CHARSET', (items, at) => (at === items.length - 2 && seek(items, ['AS']) < at ? [2] : undefined)],
  [
    '!',
    (items, at, dialect) =>
      dialect === 'tsql' && /^[<>]$/.test(items[at + 1]?.key ?? '') ? [2, verbatim('<>')] : undefined,
  ],
  ['ALL', (items, at) => (hasKeys(items, at + 1, 'BY', 'NAME') ? wholeRow(items[at - 1]?.key) : undefined)],
  [
    'REMOVE',
    (items, at) =>
      items[at + 1]?.key === 'DUPLICATES' ? [2, verbatim('WHEN NOT MATCHED THEN INSERT ROW')] : undefined,
  ],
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
  return repairWrite(repaired);
}

/** Replaces each `IDENTIFIER('name')` with the name. */
export function withLiteralNames(items: Items, dialect: Dialect): Items {
  return items.flatMap((item, at) => {
    if (items[at - 1]?.key === 'IDENTIFIER' && literalName(items, at - 1, dialect)) return [];
    const [, ...name] = (item.key === 'IDENTIFIER' && literalName(items, at, dialect)) || [1, item];
    return name;
  });
}

/** The parser takes no types in Postgres's `LATERAL f(x) t(a integer)`. */
function typedAliases(items: Items, at: number, dialect: Dialect): Edit | undefined {
  const call = items[at - 2]?.key === 'AS' ? at - 3 : at - 2;
  const isLateral = items[call - (items[call - 2]?.key === '.' ? 4 : 2)]?.key === 'LATERAL';
  if (dialect !== 'postgres' || !isLateral || items[call]?.key !== '()') return undefined;
  if (/^(?:ON|USING|WHERE|HAVING|JOIN|,)$/.test(items[at - 1]?.key ?? '')) return undefined;
  const names = splitList(items[at]?.items ?? []).flatMap((column) => [verbatim(','), ...column.slice(0, 1)]);
  return [1, bracketed(names.slice(1))];
}

const columnPhrases = /^(?:TITLE|FORMAT|NAMED|CASESPECIFIC|CS|UPPERCASE|DATE|INTEGER)$/;

function needlessBrackets(items: Items, at: number, dialect: Dialect): Edit | undefined {
  const inner = items[at]?.items ?? [];
  const first = inner[0]?.key ?? '';
  const before = items[at - 1];
  // Oracle's outer join mark, and T-SQL's table hint without WITH.
  if (inner.length === 1 && (first === '+' || (first === 'NOLOCK' && dialect === 'tsql'))) return [1];
  if (
    dialect === 'teradata' &&
    columnPhrases.test(first) &&
    before &&
    (before.items || items[at]?.spaced) &&
    inner.length <= 2 &&
    before.kind !== 'symbol'
  )
    return [1];
  // Postgres and MySQL print a view with one more pair around each join, soon more than the parser takes.
  const isLeftmost = at === 0 ? joinStart.test(items[1]?.key ?? '') : before?.key === 'FROM';
  const hasAlias = at + 1 < items.length && !clauseStart.test(items[at + 1]?.key ?? '');
  const isJoin = isLeftmost && !hasAlias && seek(inner, ['JOIN']) < seek(inner, ['SELECT']);
  return isJoin ? [1, ...repair(inner, dialect)] : undefined;
}

/** The parser joins what follows to a subquery that ends a branch, and not to the branch. Any clause stops that. */
function closedBranch(items: Items, at: number): Edit | undefined {
  const [last, operator] = [items[at - 1], items[at]];
  if (!operator || !isSubquery(last)) return undefined;
  let start = at - 1;
  while (start >= 0 && !/^(?:SELECT|UNION|EXCEPT|INTERSECT|MINUS)$/.test(items[start]?.key ?? '')) start--;
  const clause = seek(items, ['FROM', 'WHERE'], start) < at ? 'OFFSET 0' : 'WHERE TRUE';
  return items[start]?.key === 'SELECT' ? [1, verbatim(clause), operator] : undefined;
}

/** Leaves out the time that a table is read at, and keeps any alias after it. */
function pointInTime(items: Items, at: number, keywords: number): Edit {
  let end = at + keywords + 1;
  const continues = ({ kind, key }: Item, before: Item | undefined) =>
    key !== ',' && (kind !== 'word' || before?.kind === 'symbol' || /^(?:DAY|HOUR|MINUTE|SECOND)$/.test(key));
  for (let item; (item = items[end]) && continues(item, items[end - 1]);) end++;
  return [end - at];
}

function flashback(items: Items, at: number): Edit | undefined {
  const isFlashback = items[at + 1]?.key === 'OF' && /^(?:SCN|TIMESTAMP)$/.test(items[at + 2]?.key ?? '');
  return isFlashback ? pointInTime(items, at, 3) : undefined;
}

/** Postgres prints a name after each path of a JSON_TABLE. */
function jsonPathName(items: Items, at: number): Edit | undefined {
  return items[at - 1]?.kind === 'string' && /^(?:COLUMNS|PASSING)$/.test(items[at + 2]?.key ?? '') ? [2] : undefined;
}

/** Snowflake's `UPDATE ALL BY NAME` and `INSERT ALL BY NAME`, in Spark's words. */
function wholeRow(action: string | undefined): Edit | undefined {
  if (action === 'UPDATE') return [3, verbatim('SET *')];
  return action === 'INSERT' ? [3, verbatim('*')] : undefined;
}

function literalName(items: Items, at: number, dialect: Dialect): Edit | undefined {
  const [literal, more] = items[at + 1]?.items ?? [];
  if (literal?.kind !== 'string' || more) return undefined;
  const name = unquote(literal, dialect);
  return [2, ...itemsOf(name, lex(name, dialect))];
}

/** Databricks' `table_changes('t', 3)` gives rows of `t`. */
function changeFeed(items: Items, at: number, dialect: Dialect): Edit | undefined {
  return literalName([verbatim(''), bracketed(items[at + 1]?.items?.slice(0, 1) ?? [])], 0, dialect);
}

/** `SELECT … INTO [UNLOGGED] TABLE t`, and MySQL's `INTO OUTFILE` with its options. */
function selectTarget(items: Items, at: number): Edit | undefined {
  if (seek(items, ['SELECT']) > at) return undefined;
  if (/^(?:OUT|DUMP)FILE$/.test(items[at + 1]?.key ?? '')) return [seek(items, ['FROM'], at) - at];
  const name = skip(items, at + 1, 'UNLOGGED', 'TABLE');
  return name > at + 1 ? [name - at, verbatim('INTO')] : undefined;
}

/** The parser wants AS before the columns of a lateral view. */
function lateralViewNames(items: Items, at: number, dialect: Dialect): Edit | undefined {
  const names = seek(items, ['()'], at) + 2;
  const isBare = items[at - 1]?.key === 'LATERAL' && /^(?:word|name)$/.test(items[names]?.kind ?? '');
  if (!isBare || items.slice(names - 1, names + 1).some(({ key }) => endsView.test(key) || clauseStart.test(key)))
    return undefined;
  return [names - at, verbatim('VIEW'), ...repair(items.slice(at + 1, names), dialect), verbatim('AS')];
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
  if (!group?.items?.length || !group.items.every(({ kind }) => kind === 'word')) return undefined;
  if (before?.key === 'ARRAY' || (before && !group.spaced && before.kind !== 'symbol')) return undefined;
  const parts: string[] = [];
  let end = at;
  for (; items[end]?.key === '[]' && (end === at || items[end - 1]?.key === '.'); end += 2) {
    parts.push(`"${items[end]?.items?.map(({ text }) => text.toLowerCase()).join(' ')}"`);
  }
  return [end - at - 1, verbatim(parts.join('.'))];
}

/** The parser takes `a[b:c]` for a path into `b`, unless the bound is in brackets. */
function slice(items: Items, at: number, dialect: Dialect): Edit | undefined {
  const group = items[at];
  const inner = group?.items ?? [];
  const colon = inner.findIndex(
    ({ key }, index) => key === ':' && inner[index - 1]?.key !== ':' && inner[index + 1]?.kind === 'word',
  );
  if (!group || colon < 0 || (dialect !== 'postgres' && dialect !== 'duckdb')) return undefined;
  const bound = bracketed(repair(inner.slice(colon + 1), dialect));
  return [1, { ...group, items: [...repair(inner.slice(0, colon + 1), dialect), bound] }];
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

function impliedLateral(items: Items, at: number): Edit | undefined {
  return at === 0 || items[at + 1]?.key === 'JSON_TABLE' ? [1] : undefined;
}

function lateralViewBeforeJoin(items: Items, at: number, dialect: Dialect): Edit | undefined {
  if (items[at + 1]?.key !== 'VIEW' || seek(items, ['JOIN'], at) >= seek(items, ['SELECT'], at)) return undefined;
  const as = seek(items, ['AS'], at);
  let end = as + 2;
  while (items[end]?.key === ',') end += 2;
  const call = repair(items.slice(skip(items, at + 2, 'OUTER'), as), dialect);
  return [end - at, verbatim('CROSS JOIN'), ...call, bracketed(items.slice(as + 1, end))];
}

function namespaces(items: Items, at: number): Edit | undefined {
  if (!hasKeys(items, at + 1, 'XMLNAMESPACES', '()')) return undefined;
  return items[at + 3]?.key === ',' ? [4, ...items.slice(at, at + 1)] : [3];
}

/** `CYCLE a SET b USING c`, after a recursive CTE. */
function cycleClause(items: Items, at: number): Edit | undefined {
  const end = seek(items, ['SELECT'], at);
  return items[at - 1]?.key === '()' && seek(items, ['SET'], at) < end ? [end - at] : undefined;
}
