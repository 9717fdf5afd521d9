import { bracketed, hasKeys, isSubquery, joinList, seek, splitList, verbatim } from '../text/items.ts';
import type { Item, Items } from '../text/items.ts';

/** Stands for one column of a subquery that is assigned to several: `rowItem(position, (SELECT …))`. */
export const rowItem = 'metaferry_row_item';

/** Stands for the table that an UPDATE changes, when that is one of those in its FROM clause. */
export const firstJoined = 'metaferry_first_joined';

const verbs = ['SELECT', 'INSERT', 'UPDATE', 'DELETE', 'MERGE', 'REPLACE'];
const modifiers = /^(?:LOW_PRIORITY|HIGH_PRIORITY|DELAYED|QUICK|IGNORE)$/;
const afterAssignments = ['FROM', 'WHERE', 'RETURNING', 'OUTPUT', 'WHEN', 'ORDER', 'LIMIT'];

/** Rewrites the forms of INSERT, UPDATE, DELETE and MERGE that the parser lacks into ones with the same lineage. */
export function repairWrite(items: Items): Items {
  const at = items[0]?.key === 'WITH' ? seek(items, verbs) : 0;
  const verb = items[at];
  if (!verb || verb.key === 'SELECT' || !verbs.includes(verb.key)) return items;
  if (items[at + 1]?.key === '()' && !(verb.key === 'UPDATE' && isSubquery(items[at + 1]))) return items;
  let rest = withoutModifiers(items.slice(at + 1));
  if (verb.key === 'INSERT' || verb.key === 'REPLACE') rest = plainInsert(withInto(rest));
  if (verb.key === 'UPDATE') rest = tablesAfterSet(rest);
  if (verb.key === 'DELETE') rest = usingAsFrom(rest);
  if (verb.key === 'MERGE') rest = withoutActionFilters(rest);
  return [...items.slice(0, at), verb, ...simpleAssignments(rest)];
}

function withoutModifiers(items: Items): Items {
  if (hasKeys(items, 0, 'TOP', '()')) return items.slice(items[2]?.key === 'PERCENT' ? 3 : 2);
  if (hasKeys(items, 0, 'WITH', 'SCHEMA', 'EVOLUTION')) return items.slice(3);
  return modifiers.test(items[0]?.key ?? '') ? withoutModifiers(items.slice(1)) : items;
}

function withInto(items: Items): Items {
  return /^(?:INTO|OVERWRITE|ALL|FIRST|OR|WHEN)$/.test(items[0]?.key ?? '') ? items : [verbatim('INTO'), ...items];
}

/** Leaves out the rows of a dump that are all literals, and the table's alias in the list of columns. */
function plainInsert(items: Items): Items {
  const values = seek(items, ['VALUES', 'VALUE', 'SELECT']);
  const isLiteral = ({ kind, key }: Item) => /^(?:string|number)$/.test(kind) || /^(?:[-,]|NULL|TRUE|FALSE)$/.test(key);
  const isSpare = (at: number) => at > values + 2 && items[at - 1]?.key === ',' && items[at]?.items?.every(isLiteral);
  return items.flatMap((item, at) => {
    if (items[values]?.key !== 'SELECT' && (isSpare(at) || isSpare(at + 1))) return [];
    if (at === items.length - 1 && values === items.length && isSubquery(item.items?.[0])) return item.items ?? [];
    const list = at < values && item.key === '()' && !isSubquery(item) ? splitList(item.items ?? []) : [];
    const isQualified = list.length > 0 && list.every((name) => name.at(-2)?.key === '.');
    return isQualified ? [bracketed(joinList(list.map((name) => name.slice(-1))))] : [item];
  });
}

/** MySQL's `UPDATE a JOIN b … SET`, Oracle's `UPDATE (SELECT …) SET` and Teradata's `UPDATE a FROM b SET`. */
function tablesAfterSet(items: Items): Items {
  const set = seek(items, ['SET']);
  const tables = items.slice(0, set);
  if (!isSubquery(items[0]) && seek(tables, ['JOIN', ',', 'FROM']) === set) return items;
  const from = seek(tables, ['FROM']);
  const end = seek(items, ['WHERE', 'ORDER', 'LIMIT'], set);
  const [target, sources] =
    from < set ? [tables.slice(0, from), tables.slice(from + 1)] : [[verbatim(firstJoined)], tables];
  return [...target, ...items.slice(set, end), verbatim('FROM'), ...sources, ...items.slice(end)];
}

/** Turns the tables after USING, or after a second FROM, into the `DELETE target FROM …` form, which takes joins. */
function usingAsFrom(items: Items): Items {
  if (items[0]?.key !== 'FROM') return items;
  const at = seek(items, ['USING', 'FROM', 'WHERE', 'JOIN'], 1);
  const target = items.slice(1, at);
  if (items[at]?.key === 'FROM') return items.slice(1);
  if (items[at]?.key !== 'USING' || target.some(({ key }) => key === ',')) return items;
  const end = seek(items, ['WHERE', 'RETURNING'], at);
  const joined = splitList(items.slice(at + 1, end)).flatMap((source) => [verbatim('CROSS JOIN'), ...source]);
  return [...target.slice(-1), verbatim('FROM'), ...target, ...joined, ...items.slice(end)];
}

/** Oracle puts an action's condition after it; the standard puts it before THEN. */
function withoutActionFilters(items: Items): Items {
  const clauses: Item[][] = [[]];
  for (const [at, item] of items.entries()) {
    if (hasKeys(items, at, 'WHEN', 'MATCHED') || hasKeys(items, at, 'WHEN', 'NOT', 'MATCHED')) clauses.push([]);
    clauses.at(-1)?.push(item);
  }
  return clauses.flatMap((clause, index) => {
    const then = seek(clause, ['THEN']);
    const where = seek(clause, ['WHERE'], then);
    if (index === 0 || where === clause.length) return clause;
    const action = clause.slice(then, clause[where - 1]?.key === 'DELETE' ? where - 1 : where);
    const conditions = clause.slice(where).filter(({ key }) => key !== 'DELETE');
    const anded = conditions.map((item) => (item.key === 'WHERE' ? verbatim('AND') : item));
    return [...clause.slice(0, then), ...anded, ...action];
  });
}

/** Makes every assignment after a SET a plain `column = value`. */
function simpleAssignments(items: Items): Items {
  const set = seek(items, ['SET']);
  if (set === items.length || items[set - 1]?.key === 'CHARACTER') return items;
  let end = set + 1;
  for (let openCases = 0, item; (item = items[end]); end++) {
    if (item.key === 'CASE') openCases++;
    else if (item.key === 'END') openCases--;
    else if (openCases === 0 && afterAssignments.includes(item.key) && items[end - 1]?.key !== 'DISTINCT') break;
  }
  const assignments = splitList(items.slice(set + 1, end)).flatMap(simpleAssignment);
  return [...items.slice(0, set + 1), ...joinList(assignments), ...simpleAssignments(items.slice(end))];
}

function simpleAssignment(items: Items): Items[] {
  const equals = seek(items, ['=']);
  if (equals === items.length) return [items];
  const [left, right, is] = [items.slice(0, equals), items.slice(equals + 1), verbatim('=')];
  if (left[0]?.key === '()') {
    const row = right.at(-1);
    const values = splitList(row?.items ?? []);
    return splitList(left[0].items ?? []).map((column, position) => {
      if (!row || !isSubquery(row)) return [...column, is, ...(values[position] ?? [])];
      return [...column, is, verbatim(rowItem), bracketed([verbatim(`${position},`), row])];
    });
  }
  const operator = left.at(-1);
  if (operator?.kind === 'symbol' && /^[-+*/%&|^]$/.test(operator.key)) {
    return [[...left.slice(0, -1), is, ...left, bracketed(right)]];
  }
  return [[...left.slice(0, seek(left, ['[]'], 1)), is, ...right]];
}

/** Hive's `FROM source INSERT … SELECT … INSERT … SELECT …` as one statement for each INSERT. */
export function splitMultiInsert(items: Items): Items[] {
  const from = items[0]?.key === 'WITH' ? seek(items, ['FROM', ...verbs]) : 0;
  const first = seek(items, ['INSERT'], from);
  if (items[from]?.key !== 'FROM' || first === items.length) return [items];
  const statements: Items[] = [];
  for (let at = first; at < items.length;) {
    const end = seek(items, ['INSERT'], at + 1);
    const clauses = ['WHERE', 'LATERAL', 'GROUP', 'HAVING', 'ORDER', 'SORT', 'DISTRIBUTE', 'CLUSTER', 'LIMIT'];
    const tail = Math.min(end, seek(items, clauses, at));
    statements.push([
      ...items.slice(0, from),
      ...items.slice(at, tail),
      ...items.slice(from, first),
      ...items.slice(tail, end),
    ]);
    at = end;
  }
  return statements;
}
