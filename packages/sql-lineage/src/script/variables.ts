import type { Dialect } from '../dialects.ts';
import { isSubquery, seek, skip, splitList, verbatim, type Items } from '../text/items.ts';

/** A statement that gives values to variables. */
export interface Assignment {
  readonly assigns: readonly string[];
  /** A query, or else an expression or a cursor's name that reads only other variables. */
  readonly items: Items;
  readonly isQuery: boolean;
}

/** The name of the variable that a list of items starts with, with any `@`. */
export function variableAt(items: Items, at: number): string {
  const { key = '', text = '' } = items[at] ?? {};
  return key === '@' || key === ':' ? text + (items[at + 1]?.text ?? '') : text;
}

export function hasSubquery(items: Items): boolean {
  return items.some((item) => isSubquery(item) || (item.items !== undefined && hasSubquery(item.items)));
}

/** `SELECT … INTO a, b`, `RETURNING … INTO a` and `FETCH c INTO a, b`, where the names are not a new table's. */
export function intoVariables(items: Items, dialect: Dialect, inRoutine: boolean): Assignment | undefined {
  const verb =
    items[items[0]?.key === 'WITH' ? seek(items, ['SELECT', 'INSERT', 'UPDATE', 'DELETE', 'MERGE']) : 0]?.key;
  const into = seek(items, ['INTO'], verb === 'SELECT' || verb === 'FETCH' ? 0 : seek(items, ['RETURNING']));
  const makesTables = dialect === 'tsql' || (!inRoutine && dialect !== 'mysql' && dialect !== 'oracle');
  if (into >= items.length || (verb !== 'FETCH' && makesTables)) return undefined;
  if (/^(?:TEMP|TEMPORARY|TABLE|OUTFILE|DUMPFILE)$/.test(items[into + 1]?.key ?? '')) return undefined;
  const end = seek(items, ['FROM', 'LIMIT', 'FOR', 'WHERE'], into);
  const assigns = splitList(items.slice(skip(items, into + 1, 'STRICT'), end)).map((name) => variableAt(name, 0));
  const before = items.slice(0, items[into - 1]?.key === 'COLLECT' ? into - 2 : into);
  if (verb === 'FETCH') return { assigns, items: before.slice(before.at(-2)?.key === '@' ? -2 : -1), isQuery: false };
  return { assigns, items: [...before, ...items.slice(end)], isQuery: true };
}

/** `a := …`, `SET a = …`, `LET a := …` and declarations with a first value. */
export function assignmentsIn(items: Items): Assignment[] {
  return splitList(items.slice(skip(items, 0, 'SET', 'LET', 'DECLARE'))).flatMap((part): Assignment[] => {
    const at = seek(part, ['=', 'DEFAULT']);
    if (at === part.length) return [];
    // `a += 1` goes on from the old value.
    const isCompound = /^[-+*/]$/.test(part[at - 1]?.key ?? '');
    const value = isCompound ? part.toSpliced(at, 1) : part.slice(at + 1);
    const names = part[0]?.key === '()' ? splitList(part[0].items ?? []) : [part];
    const assigns = names.map((name) => variableAt(name, 0));
    const [only, more] = value;
    if (!hasSubquery(value)) return [{ assigns, items: value, isQuery: false }];
    const select = { ...verbatim('SELECT'), start: only?.start ?? 0 };
    return [{ assigns, items: isSubquery(only) && !more ? (only?.items ?? []) : [select, ...value], isQuery: true }];
  });
}

/** The cursor or loop variable that the words ahead of a query declare. */
export function cursorIn(lead: Items): string | undefined {
  const loop = lead.findLastIndex(({ key }) => key === 'FOR' || key === 'FOREACH');
  if (loop >= 0 && /^(?:IN|AS)$/.test(lead[loop + 2]?.key ?? '')) return variableAt(lead, loop + 1);
  const cursor = lead.findLastIndex(({ key }) => key === 'CURSOR' || key === 'OPEN');
  if (cursor < 0) return undefined;
  const nameFollows = lead[cursor]?.key === 'OPEN' || lead.at(-1)?.key === 'IS';
  return variableAt(lead, nameFollows ? cursor + 1 : skip(lead, 0, 'DECLARE', 'LET', 'SET'));
}
