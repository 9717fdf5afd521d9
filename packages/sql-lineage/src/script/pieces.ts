import type { Unresolved } from '../analysis.ts';
import type { Dialect } from '../dialects.ts';
import { problemOf } from '../failure.ts';
import { hasKeys, isSubquery, seek, splitList, unquote, type Item, type Items } from '../text/items.ts';
import { nameAt } from '../text/names.ts';
import { chunksOf } from './chunks.ts';
import { declaredName, implicitNames, labelKey, parametersOf } from './declarations.ts';
import { assignmentsIn, cursorIn, hasSubquery, intoVariables, type Assignment } from './variables.ts';

/** One statement of a script, freed from any routine or control flow around it. */
export interface Piece extends Partial<Assignment> {
  readonly start: number;
  readonly end: number;
  readonly items: Items;
  /** Inside a routine or block: its parameters, variables and labels, in lower case. */
  readonly variables: ReadonlySet<string> | undefined;
  /** Inside a trigger: the name of its table. */
  readonly trigger?: readonly string[];
  readonly startsRoutine?: boolean;
  /** Set if the statement's SQL cannot be seen. */
  readonly problem?: Unresolved;
}

const words = (text: string) => new Set(text.split(/\s+/));
const verbs = words(`SELECT WITH INSERT UPDATE DELETE MERGE REPLACE CREATE ALTER DROP TRUNCATE COPY EXEC EXECUTE
  UNLOAD COMMENT RENAME USE SEL LOAD FETCH`);
const control = words(`BEGIN END IF ELSE ELSIF ELSEIF WHILE FOR FOREACH FORALL LOOP REPEAT UNTIL EXCEPTION WHEN CASE
  RETURN DECLARE OPEN CURSOR LET PROCEDURE FUNCTION <`);
const leadIns = words('BEGIN ATOMIC THEN ELSE LOOP DO REPEAT AS IS ROW');
const queryLeadIns = words('FOR IN QUERY RETURN');
const routineKinds = ['PROCEDURE', 'PROC', 'FUNCTION', 'TRIGGER', 'PACKAGE', 'TASK', 'EVENT', 'MACRO', 'RULE', 'PIPE'];
const otherKinds = ['TABLE', 'VIEW', 'INDEX', 'SCHEMA', 'DATABASE', 'TYPE', 'SEQUENCE', 'USER', 'ROLE', 'AS', '()'];

export function piecesOf(sql: string, dialect: Dialect): Generator<Piece> {
  return new Script(dialect).read(sql);
}

class Script {
  readonly #dialect: Dialect;
  readonly #pieces: Piece[] = [];
  /** The text is the whole body of a routine. */
  readonly #isBody: boolean;
  #variables: Set<string> | undefined;
  #openBlocks = 0;
  #declaring = false;
  #trigger: readonly string[] | undefined;
  #startsRoutine = false;

  constructor(dialect: Dialect, variables?: ReadonlySet<string>) {
    this.#dialect = dialect;
    this.#isBody = variables !== undefined;
    this.#variables = variables && new Set(variables);
  }

  *read(sql: string): Generator<Piece> {
    for (const chunk of chunksOf(sql, this.#dialect)) {
      try {
        this.#chunk(chunk);
      } catch (error) {
        this.#add(chunk, problemOf(error));
      }
      yield* this.#pieces.splice(0);
    }
  }

  #chunk(items: Items, cursor?: readonly string[]): void {
    const key = items[0]?.key ?? '';
    const into = intoVariables(items, this.#dialect, this.#variables !== undefined);
    const prepared = key === 'PREPARE' ? items.slice(seek(items, ['AS']) + 1) : [];
    if (items.at(-1)?.kind === 'broken') {
      this.#add(items, { code: 'syntax', message: 'A quote or a comment is never closed' });
    } else if (isRoutine(items) || (key === 'DO' && this.#dialect !== 'mysql')) this.#routine(items);
    else if (key === 'EXEC' || key === 'EXECUTE' || key === 'UNLOAD') this.#execute(items);
    else if (prepared.length > 0) this.#chunk(prepared);
    else if (declaresTable(items)) this.#add(items);
    else if (into) this.#assign(into);
    else if (cursor !== undefined) this.#assign({ assigns: cursor, items, isQuery: true });
    else if (control.has(key) || (!verbs.has(key) && (items[1]?.key === ':' || this.#isProcedural(items)))) {
      this.#control(items);
    } else if (
      key === 'SET' &&
      (this.#variables || items[1]?.key === '@' || hasSubquery(items)) &&
      !items.some(({ key }) => key === 'SEARCH_PATH')
    ) {
      for (const assignment of assignmentsIn(items)) this.#assign(assignment);
    } else this.#add(items);
  }

  /** In a routine, what starts with no SQL verb is a declaration, an assignment or a call. */
  #isProcedural(items: Items): boolean {
    return this.#variables !== undefined && !/^(?:SET|FROM|\(\))$/.test(items[0]?.key ?? '');
  }

  #routine(items: Items): void {
    const kindAt = seek(items, routineKinds);
    const kind = items[kindAt]?.key;
    this.#variables = new Set(implicitNames(items.slice(kindAt + 1), this.#dialect));
    this.#openBlocks = 0;
    this.#startsRoutine = true;
    const tableAt = kind === 'TRIGGER' ? seek(items, ['ON']) : kind === 'RULE' ? seek(items, ['TO']) : items.length;
    this.#trigger = tableAt < items.length ? nameAt(items, tableAt + 1, this.#dialect) : undefined;
    const result = items.slice(seek(items, ['RETURNS']) + 1, seek(items, ['RETURNS']) + 5);
    if (result[0]?.key === '@') this.#add([{ ...result[0], key: 'DECLARE' }, ...result]);
    const bodyAt = items.findIndex((item, at) => item.kind === 'string' && isBodyAt(items, at));
    const body = items[bodyAt];
    if (!body) {
      this.#declaring = this.#dialect === 'oracle';
      this.#control(items);
      if (this.#openBlocks === 0 && !this.#declaring) this.#variables = undefined;
      return;
    }
    this.#parameters(items);
    const language = items[seek(items, ['LANGUAGE']) + 1]?.text.replaceAll(/['"]/g, '') ?? 'sql';
    if (/^(?:plpg)?sql$/i.test(language)) this.#nested(body, this.#variables);
    else if (/^(?:c|internal)$/i.test(language) || (kind === 'FUNCTION' && this.#dialect !== 'postgres'))
      this.#add(items);
    else this.#add(items, { code: 'unsupported', message: 'The routine is not written in SQL' });
    this.#variables = undefined;
  }

  #parameters(items: Items): void {
    for (const name of parametersOf(items)) this.#variables?.add(name);
  }

  #declare(item: Item | undefined): void {
    for (const name of declaredName(item)) this.#variables?.add(name);
  }

  /** Follows the blocks and declarations that lead up to a statement, if there is one, and then reads that. */
  #control(items: Items): void {
    const at = items.findIndex((_, index) => startsInner(items, index));
    const lead = at < 0 ? items : items.slice(0, at);
    if (isRoutine(items) || /^(?:PROCEDURE|FUNCTION)$/.test(items[0]?.key ?? '')) {
      this.#variables ??= new Set();
      this.#parameters(lead);
    }
    if (this.#declaring) this.#declare(lead[0]);
    for (const index of lead.keys()) this.#follow(items, index);
    const cursor = cursorIn(lead);
    const assignments = at < 0 && cursor === undefined ? assignmentsIn(lastStatement(lead)) : [];
    if (assignments.length > 0) this.#subqueries(lead.slice(0, -lastStatement(lead).length));
    else this.#subqueries(lead, cursor);
    for (const assignment of assignments) this.#assign(assignment);
    const looped = lead.slice(seek(lead, ['IN'], seek(lead, ['FOR'])) + 1, seek(lead, ['LOOP', 'DO']));
    if (cursor !== undefined && looped.length > 0 && !hasSubquery(looped)) {
      this.#assign({ assigns: cursor, items: looped, isQuery: false });
    }
    if (at < 0) return;
    // In `FOR r IN SELECT … LOOP` and its like, the query stops short of the chunk's end.
    const end = /^(?:IN|AS)$/.test(items[at - 1]?.key ?? '') ? seek(items, ['LOOP', 'DO'], at) : items.length;
    const isCursorQuery =
      /^(?:IN|AS|IS|FOR)$/.test(items[at - 1]?.key ?? '') && /^(?:SELECT|WITH)$/.test(items[at]?.key ?? '');
    this.#chunk(items.slice(at, end), isCursorQuery ? cursor : undefined);
    if (end < items.length) this.#control(items.slice(end));
  }

  #follow(items: Items, at: number): void {
    const next = items[at + 1];
    switch (items[at]?.key ?? '') {
      case 'DECLARE':
        this.#declaring = !/^(?:mysql|bigquery|tsql|databricks|spark)$/.test(this.#dialect);
        if (this.#dialect === 'tsql' || items.some(({ key }) => key === 'CURSOR' && this.#dialect !== 'oracle')) {
          this.#declaring &&= this.#isBody;
          break;
        }
        this.#variables ??= new Set();
        for (const [name] of splitList(items.slice(at + 1))) this.#declare(name);
        break;
      case '<':
        if (next && items[at - 1]?.key === '<' && items[at + 2]?.key === '>') this.#variables?.add(labelKey(next.text));
        break;
      case 'CURSOR':
        this.#parameters(items.slice(at, at + 3));
        break;
      case 'LET':
        this.#declare(next);
        break;
      case 'FOR':
      case 'FORALL':
      case 'FOREACH':
        if (!/^(?:IN|AS)$/.test(items[at + 2]?.key ?? '') || this.#dialect === 'tsql') break;
        this.#variables ??= new Set();
        this.#declare(next);
        break;
      case 'AS':
      case 'IS':
        if (this.#declaring) this.#declare(next);
        break;
      case 'BEGIN':
        if (!next || /^(?:TRAN|TRANSACTION|WORK|ISOLATION|READ)$/.test(next.key) || this.#dialect === 'tsql') break;
        this.#variables ??= new Set();
        this.#declaring = false;
        this.#openBlocks++;
        break;
      case 'END':
        if (at > 0 || /^(?:IF|LOOP|WHILE|CASE|REPEAT|FOR)$/.test(next?.key ?? '')) break;
        this.#openBlocks = Math.max(0, this.#openBlocks - 1);
        if (this.#openBlocks === 0 && !this.#isBody && this.#dialect !== 'bigquery') {
          this.#variables = undefined;
          this.#declaring = false;
        }
        break;
    }
  }

  #subqueries(items: Items, cursor?: readonly string[]): void {
    for (const [at, item] of items.entries()) {
      const before = items[at - 1]?.key ?? '';
      const assigns = cursor !== undefined && /^(?:IN|IS|FOR)$/.test(before) ? cursor : [];
      if (isSubquery(item) && /^(?:RETURN|AS)$/.test(before)) this.#add(item.items ?? []);
      else if (isSubquery(item)) this.#assign({ assigns, items: item.items ?? [], isQuery: true });
      else if (item.items) this.#subqueries(item.items);
    }
  }

  /** SQL in one literal can be read; SQL that is put together at run time cannot. */
  #execute(items: Items): void {
    const marker = items.findIndex(({ text }, at) => at < 8 && /^(?:immediate|\[?sp_executesql]?)$/i.test(text));
    const operand = items[1]?.key === '()' ? (items[1].items ?? []) : items.slice(Math.max(marker, 0) + 1);
    const [text, after] = operand;
    const isCall = marker < 0 && items[1]?.key !== '()' && text?.kind !== 'string';
    if (text?.kind === 'string' && (!after || /^(?:,|USING|INTO)$/.test(after.key))) {
      this.#nested(text, this.#variables);
    } else if (isCall && !(this.#isBody && this.#dialect !== 'snowflake')) this.#add(items);
    else this.#add(items, { code: 'dynamic-sql', message: 'The SQL to run is put together at run time' });
  }

  #nested(literal: Item, variables: ReadonlySet<string> | undefined): void {
    const text = unquote(literal, this.#dialect);
    const offset = literal.text.indexOf(text);
    for (const piece of new Script(this.#dialect, variables).read(text)) {
      const base = literal.start + offset;
      const { start, end } = offset < 0 ? literal : { start: base + piece.start, end: base + piece.end };
      this.#push({ ...piece, start, end });
    }
  }

  #add(items: Items, problem?: Unresolved): void {
    this.#push({ ...extentOf(items), items, variables: this.#variables, problem });
  }

  #assign(assignment: Assignment): void {
    this.#push({ ...extentOf(assignment.items), ...assignment, variables: this.#variables });
  }

  #push(piece: Piece): void {
    this.#pieces.push({ ...piece, trigger: this.#trigger, startsRoutine: this.#startsRoutine || piece.startsRoutine });
    this.#startsRoutine = false;
  }
}

function extentOf(items: Items): Pick<Piece, 'start' | 'end'> {
  const start = items[0]?.start ?? 0;
  return { start, end: items.at(-1)?.end ?? start };
}

/** What follows the last word that opens a block or a branch, other than the branches of a CASE expression. */
function lastStatement(items: Items): Items {
  const assignment = items.findIndex(({ key }, at) => key === 'SET' || (key === ':' && items[at + 1]?.key === '='));
  const head = assignment < 0 ? items : items.slice(0, assignment);
  const rest = items.slice(head.findLastIndex(({ key }) => /^(?:BEGIN|THEN|ELSE|LOOP|DO|REPEAT)$/.test(key)) + 1);
  return (control.has(rest[0]?.key ?? '') && !/^(?:DECLARE|LET)$/.test(rest[0]?.key ?? '')) || isRoutine(rest)
    ? []
    : rest;
}

/** T-SQL's `DECLARE @name TABLE (…)`. */
export function declaresTable(items: Items): boolean {
  return hasKeys(items, 0, 'DECLARE', '@') && (items[3]?.key === 'TABLE' || hasKeys(items, 3, 'AS', 'TABLE'));
}

function isRoutine(items: Items): boolean {
  if (!/^(?:CREATE|ALTER|REPLACE)$/.test(items[0]?.key ?? '')) return false;
  const at = seek(items, [...routineKinds, ...otherKinds]);
  const isTableFunction = hasKeys(items, at, 'TABLE', 'FUNCTION') && items[at + 2]?.key !== '()';
  return routineKinds.includes(items[at]?.key ?? '') || isTableFunction;
}

/** A string after AS is a body, unless it names a class in a JAR. */
function isBodyAt(items: Items, at: number): boolean {
  if (items[0]?.key === 'DO') return true;
  const isText = items[at]?.text.startsWith('$') === true || /\s/.test(items[at]?.text ?? '');
  return isText && items[at - 1]?.key === 'AS' && seek(items, ['BEGIN', 'SELECT']) > at;
}

function startsInner(items: Items, at: number): boolean {
  const key = items[at]?.key ?? '';
  const before = items[at - 1];
  if (!before || !verbs.has(key)) return false;
  if (key === 'SELECT') return true;
  const after = items[at + 1]?.key;
  if (key === 'WITH') return (leadIns.has(before.key) || queryLeadIns.has(before.key)) && after !== 'HOLD';
  if (key === 'EXECUTE' && /^(?:FUNCTION|PROCEDURE|AS)$/.test(after ?? '')) return false;
  if (key === 'EXECUTE' && queryLeadIns.has(before.key)) return true;
  if (key === 'REPLACE' || key === 'COMMENT') return after === 'INTO' || after === 'ON';
  // A routine of one statement, or FORALL, has no word that leads in.
  const isPlainlyStatement = after === 'INTO' || (key === 'DELETE' && after === 'FROM') || items[0]?.key === 'FORALL';
  return leadIns.has(before.key) || isPlainlyStatement;
}
