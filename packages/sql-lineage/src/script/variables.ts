import type { Dialect } from '../dialects.ts';
import { isSubquery, seek, skip, splitList, verbatim, type Items } from '../text/items.ts';
import { bareName } from './declarations.ts';

/** A statement that gives values to variables. */
export interface Assignment {
  /** Each a variable, or `record.field`. */
  readonly assigns: readonly string[];
  /** A query, or else an expression or a cursor's name that reads only other variables. */
  readonly items: Items;
  readonly isQuery: boolean;
}

/** The name of the variable that a list of items starts with, with any `@`. */
export function variableAt(items: Items, at: number): string {
  const item = items[at];
  if (!item) return '';
  return item.key === '@' || item.key === ':' ? item.text + (items[at + 1]?.text ?? '') : bareName(item);
}

function targetOf(items: Items): string {
  return items[1]?.key === '.' ? `${variableAt(items, 0)}.${variableAt(items, 2)}` : variableAt(items, 0);
}

function namesEnd(items: Items, start: number): number {
  let end = start + 1;
  while (/^[,.]$/.test(items[end]?.key ?? '')) end += 2;
  return end;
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
  const start = skip(items, into + 1, 'STRICT');
  // PL/pgSQL also takes `SELECT INTO a, b x, y FROM t`.
  const end =
    items[into - 1]?.key === 'SELECT' ? namesEnd(items, start) : seek(items, ['FROM', 'LIMIT', 'FOR', 'WHERE'], into);
  const assigns = splitList(items.slice(start, end)).map(targetOf);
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
    const assigns = names.map(targetOf);
    const [only, more] = value;
    if (!hasSubquery(value)) return [{ assigns, items: value, isQuery: false }];
    const select = { ...verbatim('SELECT'), start: only?.start ?? 0 };
    return [{ assigns, items: isSubquery(only) && !more ? (only?.items ?? []) : [select, ...value], isQuery: true }];
  });
}

/** The cursor or loop variables that the words ahead of a query declare. */
export function cursorIn(lead: Items): string[] | undefined {
  const loop = lead.findLastIndex(({ key }) => key === 'FOR' || key === 'FOREACH');
  const end = namesEnd(lead, loop + 1);
  if (loop >= 0 && /^(?:IN|AS)$/.test(lead[end]?.key ?? '')) return splitList(lead.slice(loop + 1, end)).map(targetOf);
  const cursor = lead.findLastIndex(({ key }) => key === 'CURSOR' || key === 'OPEN');
  if (cursor < 0) return undefined;
  const nameFollows = lead[cursor]?.key === 'OPEN' || lead.at(-1)?.key === 'IS';
  return [variableAt(lead, nameFollows ? cursor + 1 : skip(lead, 0, 'DECLARE', 'LET', 'SET'))];
}
