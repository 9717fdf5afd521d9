import { unresolved, type Flow } from './flow.ts';
import type { Source } from './scope.ts';

export interface Column {
  readonly name: string | undefined;
  readonly flow: Flow;
  /** Makes this entry stand for any number of unknown columns; `flow` then reports that they are unknown. */
  readonly rest?: Rest;
  /** The name is one that the database makes up for a call, and is of use only where the column is kept. */
  readonly isMadeUp?: true;
}

export interface Rest {
  /** The flow that a column of this name would have, or undefined if there can be none. */
  find(name: string): Flow | undefined;
  /** Lower-case names that a qualified reference has shown to be among these columns. */
  readonly proven: Set<string>;
}

/** What a table or a query offers. */
export interface Relation {
  readonly columns: readonly Column[];
  /** The tables and conditions that decide its rows. */
  readonly rows: Flow;
  /** A plain SELECT's FROM clause, which MySQL's ON DUPLICATE KEY UPDATE can see. */
  readonly from?: readonly Source[];
}

export function unknownColumns(owner: string, find: Rest['find']): Column {
  return restColumn(unresolved('unexpanded-star', `The columns of ${owner} are unknown`), find);
}

export function restColumn(flow: Flow, find: Rest['find']): Column {
  const found = new Map<string, Flow | undefined>();
  return { name: undefined, flow, rest: { find: (name) => found.getOrInsertComputed(name, find), proven: new Set() } };
}

export function sameName(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && (a === b || a.toLowerCase() === b?.toLowerCase());
}

const countMismatch = unresolved('column-count', 'Two lists of columns that should match differ in length');
const unknownSpans = new WeakMap<readonly Column[], number>();
const indexes = new WeakMap<readonly Column[], Map<string | undefined, Column[]>>();

/** The columns of exactly this name or, failing that, of this name in any case. The list must not change later. */
export function columnsNamed(columns: readonly Column[], name: string): readonly Column[] {
  const index = indexes.getOrInsertComputed(columns, () => Map.groupBy(columns, (each) => each.name?.toLowerCase()));
  const similar = index.get(name.toLowerCase()) ?? [];
  const exact = similar.length > 1 ? similar.filter((column) => column.name === name) : similar;
  return exact.length > 0 ? exact : similar;
}

/** The flow of a column that is known by name. */
export function knownColumn(columns: readonly Column[], name: string): Flow | undefined {
  const [first, ...others] = columnsNamed(columns, name);
  if (others.every(({ flow }) => flow === first?.flow)) return first?.flow;
  return unresolved('ambiguous-column', `More than one column is called ${name}`);
}

/** The flow of a column that is not known by name, if only one of the unknown tables can hold it. */
export function possibleColumn(columns: readonly Column[], name: string, prove = false): Flow | undefined {
  const key = name.toLowerCase();
  const candidates = columns.flatMap(({ rest }) => {
    const flow = rest?.find(name);
    return rest && flow ? [{ rest, flow }] : [];
  });
  const agree = candidates.every(({ flow }) => flow === candidates[0]?.flow);
  const [only, other] = agree ? candidates.slice(0, 1) : candidates.filter(({ rest }) => rest.proven.has(key));
  if (only && !other) {
    if (prove) only.rest.proven.add(key);
    return only.flow;
  }
  if (candidates.length === 0) return undefined;
  return unresolved('ambiguous-column', `${name} could be in more than one table whose columns are unknown`);
}

/** The flow of a column that the text says is among these. */
export function requiredColumn(columns: readonly Column[], name: string, owner?: string): Flow {
  return knownColumn(columns, name) ?? possibleColumn(columns, name, true) ?? missingColumn(name, owner);
}

export function missingColumn(name: string, owner?: string): Flow {
  return unresolved('unknown-column', owner ? `${owner} has no column ${name}` : `No table has a column ${name}`);
}

export function without(columns: readonly Column[], names: readonly string[]): Column[] {
  const removed = new Set(names.flatMap((name) => columnsNamed(columns, name)));
  return columns.flatMap((column) => {
    const { rest, flow } = column;
    if (!rest) return removed.has(column) ? [] : [column];
    return [restColumn(flow, (name) => (names.some((each) => sameName(each, name)) ? undefined : rest.find(name)))];
  });
}

/** Gives the leading columns new names, as `alias (a, b)` does. */
export function renamed(columns: readonly Column[], names: readonly string[]): readonly Column[] {
  if (names.length === 0) return columns;
  const firstRest = columns.findIndex(({ rest }) => rest);
  const known = firstRest < 0 ? columns.length : firstRest;
  const unknown = columns[firstRest]?.flow ?? unresolved('column-count', 'More columns are named than exist');
  const leading = names.map((name, at) => ({ name, flow: (at < known && columns[at]?.flow) || unknown }));
  return [...leading, ...columns.slice(Math.min(names.length, known))];
}

export function allValues(columns: readonly Column[]): Flow {
  return { inputs: columns.map(({ flow }) => flow) };
}

/** The column at a position among `total`. Those before the first unknown ones, or after the last, can be told. */
export function flowAt(columns: readonly Column[], position: number, total: number): Flow {
  const first = unknownSpans.getOrInsertComputed(columns, () => columns.findIndex(({ rest }) => rest));
  if (first < 0 || position < first) return columns[position]?.flow ?? countMismatch;
  const fromEnd = columns.length - (total - position);
  return columns[fromEnd > columns.findLastIndex(({ rest }) => rest) ? fromEnd : first]?.flow ?? countMismatch;
}

export function isComplete(columns: readonly Column[]): boolean {
  return columns.every(({ rest }) => !rest);
}

/** A field of a value. Unless the text built the struct, the whole column stands for each of its fields. */
export function fieldOf(flow: Flow, path: readonly string[]): Flow {
  const field = ({ fields }: Flow, name: string) =>
    fields && (knownColumn(fields, name) ?? possibleColumn(fields, name));
  return path.reduce((value, name) => field(value, name) ?? value, flow);
}
