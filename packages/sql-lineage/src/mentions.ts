import { readHeader } from './ddl/header.ts';
import type { Context } from './resolve/context.ts';
import { createFrom } from './resolve/creation.ts';
import { flowOf, unresolved, type Flow } from './resolve/flow.ts';
import { restColumn } from './resolve/relation.ts';
import { store } from './resolve/store.ts';
import { hasKeys, seek, type Item, type Items } from './text/items.ts';
import { nameAt, nameEnd } from './text/names.ts';

const clauses =
  /^(?:SELECT|WHERE|GROUP|ORDER|HAVING|QUALIFY|WINDOW|LIMIT|UNION|EXCEPT|INTERSECT|MINUS|SET|WHEN|VALUES|RETURNING|VIEW|\|)$/;
const notNames = /^(?:FROM|JOIN|ON|AS|WITH|LATERAL|TABLE|UNNEST|DUAL|DIRECTORY|LOCAL|FIRST|LAST)$/;
const startsQuery = /^(?:SELECT|SEL|WITH|INSERT|UPDATE|DELETE|MERGE|FROM)$/;

/**
 * Table lineage for a statement that has no syntax tree: the names after FROM, JOIN and USING, into the one that it
 * creates or inserts into. Whatever could be an alias, a CTE or a function is left out.
 */
export function mentionedTables(items: Items, context: Context): void {
  const { dialect, session, findings } = context;
  const header = items[0]?.key === 'CREATE' ? readHeader(items, dialect) : undefined;
  const isBalanced = !items.some(({ key }) => key === '(' || key === ')');
  if (!isBalanced || !isOneStatement(items) || !(header?.query || startsQuery.test(items[0]?.key ?? ''))) return;
  const localNames = new Set<string>();
  const names: string[][] = [];
  const pending: [Items, isFromList: boolean][] = [[header?.query ?? items, false]];
  for (const [level, isFromList] of pending) {
    const isQuery = isFromList || level.some(({ key }) => startsQuery.test(key) && key !== 'FROM') || level === items;
    let inFrom = isFromList;
    for (const [at, item] of level.entries()) {
      const before = level[at - 1]?.key;
      const followsFrom = before === 'FROM' && !/^(?:DISTINCT|DELETE)$/.test(level[at - 2]?.key ?? '');
      const opens: boolean =
        isQuery &&
        (followsFrom ||
          before === 'JOIN' ||
          (before === 'USING' &&
            (item.items?.some(({ key }) => key === 'JOIN') ?? true) &&
            /^(?:MERGE|DELETE)$/.test(level[0]?.key ?? '')));
      const isSource = opens || (inFrom && (before === ',' || at === 0));
      inFrom = (inFrom || (opens && !/^(?:FIRST|LAST)$/.test(item.key))) && !clauses.test(item.key);
      if (item.items && item.key === '()') pending.push([item.items, isSource]);
      if (!isName(item)) continue;
      if (hasKeys(level, at + 1, 'AS', '()') || hasKeys(level, at + 1, '()', 'AS', '()')) {
        localNames.add(nameAt(level, at, dialect).join('.').toLowerCase());
      }
      const end = isSource ? nameEnd(level, at) : 0;
      const isTemplate = level.slice(at, end).some(({ key }) => key === '{');
      if (!isSource || isTemplate || level[end]?.key === '()') continue;
      names.push(nameAt(level, at, dialect));
      const alias = level[level[end]?.key === 'AS' ? end + 1 : end];
      if (alias && isName(alias)) localNames.add(alias.text.toLowerCase());
    }
  }
  const isLocal = (name: string[]) =>
    (name.length === 1 || context.rules.arrayPaths === true) && localNames.has(name[0]?.toLowerCase() ?? '');
  const inputs: Flow[] = names.filter((name) => !isLocal(name)).map((name) => session.read(session.find(name)).rows);
  for (const rows of inputs) findings.read(rows);
  const name = header?.name ?? writtenName(items, context);
  if (!name || /^identifier$/i.test(name.join('.')) || (!header && isLocal(name)))
    return findings.deliver(undefined, [], { inputs });
  const lost = unresolved('unknown-column', 'A temporary table is filled by a statement that was not analysed');
  const table = header ? session.name(name, header.isTemporary) : session.find(name);
  const columns = session.isTemporary(table) ? [restColumn(lost, () => lost)] : [];
  if (header)
    createFrom(
      table,
      { columns: [restColumn(flowOf(), () => lost)], rows: { inputs } },
      { kind: header.kind },
      context,
    );
  else store(table, columns, { inputs }, context);
}

/** Statements run together for want of a semicolon would give the tables of one to the other. */
function isOneStatement(items: Items): boolean {
  const count = (pattern: RegExp) =>
    items.filter(({ key }, at) => pattern.test(key) && !/^(?:THEN|DO|KEY|FOR|>)$/.test(items[at - 1]?.key ?? ''))
      .length;
  const isQuery = !/^(?:UPDATE|DELETE|MERGE)$/.test(items[0]?.key ?? '');
  const writes = count(/^(?:INSERT|UPDATE|DELETE|MERGE|CREATE)$/) + (items[0]?.key === 'SELECT' ? 1 : 0);
  return writes <= 1 && count(/^SELECT$/) <= count(/^(?:UNION|EXCEPT|INTERSECT|MINUS)$/) + (isQuery ? 1 : 0);
}

function isName({ kind, key }: Item): boolean {
  return kind === 'name' || (kind === 'word' && !clauses.test(key) && !notNames.test(key));
}

function writtenName(items: Items, { dialect }: Context): string[] | undefined {
  let at = seek(items, ['INSERT', 'MERGE', 'UPDATE', 'DELETE', 'SELECT']);
  if (items[at]?.key === 'SELECT') return undefined;
  do at++;
  while (/^(?:INTO|OVERWRITE|TABLE|FROM|ONLY|IGNORE)$/.test(items[at]?.key ?? ''));
  const first = items[at];
  const isPlain = !items.slice(at, nameEnd(items, at)).some(({ key }) => key === '{');
  return first && isPlain && isName(first) && !/^(?:ALL|FIRST|TOP|OR)$/.test(first.key)
    ? nameAt(items, at, dialect)
    : undefined;
}
