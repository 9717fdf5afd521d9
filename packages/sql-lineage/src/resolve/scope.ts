import type { TableName } from '../analysis.ts';
import { labelKey } from '../script/declarations.ts';
import type { Body } from '../syntax.ts';
import type { Context } from './context.ts';
import { flowOf, unresolved, type Flow } from './flow.ts';
import {
  allValues,
  fieldOf,
  flowAt,
  knownColumn,
  missingColumn,
  possibleColumn,
  requiredColumn,
  sameName,
} from './relation.ts';
import type { Column, Relation } from './relation.ts';
import { variableValue } from './variables.ts';

/** One item of a FROM clause. */
export interface Source extends Relation {
  readonly alias?: string;
  readonly table?: TableName;
  /** A table's full name, or a CTE's. */
  readonly name?: readonly string[];
  /** For an unnested array: its elements, whose fields may be named as if they were columns. */
  readonly element?: Flow;
}

/** Words that look like columns, and are not unless a table is known to have one so called. */
const niladic =
  /^(?:current_\w+|(?:session|system)_user|localtime(?:stamp)?|sys(?:date|timestamp)|default|utc_(?:date|time|timestamp))$/i;

/** The names that an expression can see. */
export class Scope {
  readonly context: Context;
  readonly outer: Scope | undefined;
  readonly sources: Source[] = [];
  /** What `*` stands for. Replaced, never changed in place. */
  columns: readonly Column[] = [];
  readonly ctes = new Map<string, Relation>();
  /** The CTEs of a WITH RECURSIVE that are not yet resolved, since an earlier one may name them. */
  readonly laterCtes = new Map<string, () => void>();
  /** Select aliases and lambda parameters that may be used here, in lower case. */
  readonly aliases = new Map<string, Flow>();
  /** An alias hides a column of the same name, as in ORDER BY. */
  aliasesFirst = false;
  /** The query has a CONNECT BY. */
  isHierarchical = false;
  windows: Body<'select'>['windows'] = null;

  constructor(context: Context, outer?: Scope) {
    this.context = context;
    this.outer = outer;
  }

  nested(): Scope {
    return new Scope(this.context, this);
  }

  /** A scope that sees all that this one does, except its own FROM clause. */
  beside(): Scope {
    return new Scope(this.context, this.outer);
  }

  /** True if `name.x` in a FROM clause is an array in an earlier item, and not table `x` of a schema. */
  ownsArray(name: string): boolean {
    const source = this.source([name]);
    return source ? sameName(source.alias ?? source.name?.at(-1), name) : this.#bare(name, false) !== undefined;
  }

  cte(name: string): Relation | undefined {
    const key = this.context.session.keyOf(name);
    this.laterCtes.get(key)?.();
    return this.ctes.get(key) ?? this.outer?.cte(name);
  }

  /** The source that a qualifier names: by its alias or, if it has none, by the end of its name. */
  source(qualifier: readonly string[], evenIfAliased = false): Source | undefined {
    const named = this.sources.filter(({ alias, name }) =>
      alias !== undefined && !evenIfAliased
        ? qualifier.length === 1 && sameName(alias, qualifier[0])
        : name !== undefined && endsAlike(name, qualifier),
    );
    const exact = named.find(({ alias, name }) => (alias ?? name?.at(-1)) === qualifier.at(-1));
    if (evenIfAliased && named.length > 1) return undefined;
    return exact ?? named[0] ?? this.outer?.source(qualifier, evenIfAliased);
  }

  /** The flow of a dotted reference: perhaps a qualifier, then a column, then perhaps its fields. */
  reference(path: readonly string[]): Flow {
    const [head = '', ...fields] = path;
    const { rules, variables, session, trigger } = this.context;
    if (trigger && fields.length > 0 && /^(?:new|old)$/i.test(head) && !this.source([head])) {
      const { columns, rows } = session.read(session.find(trigger));
      return flowOf(requiredColumn(columns, fields[0] ?? ''), rows);
    }
    if (/^[@:]/.test(head)) return fieldOf(session.variable(head), fields);
    if (path.length === 1) return this.#unqualified(head);
    const qualified = this.#qualified(path, false);
    if (qualified) return qualified;
    if (variables?.has(head.toLowerCase()) || variables?.has(labelKey(head))) return variableValue(path, this.context);
    const struct = this.#bare(head, false);
    const found = struct ? fieldOf(struct, fields) : this.#qualified(path, true);
    if (found) return found;
    if (/^(?:next|curr)val$/i.test(path.at(-1) ?? '')) return flowOf();
    return (rules.structs && this.#bare(head, true)) || unresolved('unknown-column', `No table is called ${head}`);
  }

  #unqualified(name: string): Flow {
    const flow = this.#bare(name, true) ?? missingColumn(name);
    if (!flow.problem && this.#bare(name, false)) return flow;
    const isValue = this.context.doubleQuoted().get(name);
    if (isValue === undefined || !(isValue || flow.problem)) return flow;
    return unresolved('unknown-column', 'Text in double quotes is no known column, and may be a string');
  }

  #qualified(path: readonly string[], evenIfAliased: boolean): Flow | undefined {
    for (let length = Math.min(path.length - 1, 4); length > 0; length--) {
      const source = this.source(path.slice(0, length), evenIfAliased);
      if (!source) continue;
      const [name = '', ...fields] = path.slice(length);
      if (/^\$[1-9]\d*$/.test(name)) return flowAt(source.columns, Number(name.slice(1)) - 1, Infinity);
      const known = knownColumn(source.columns, name);
      if (!known && source.element) return fieldOf(source.element, [name, ...fields]);
      if (!known && this.#isBuiltIn(name)) return flowOf();
      const owner = source.name?.filter(Boolean).join('.') ?? source.alias;
      return fieldOf(known ?? requiredColumn(source.columns, name, owner), fields);
    }
    return undefined;
  }

  /** With `evenUnknown`, a table whose columns are unknown may supply the name if no other can. */
  #bare(name: string, evenUnknown: boolean): Flow | undefined {
    const alias = this.aliases.get(name.toLowerCase());
    const known = (this.aliasesFirst ? alias : undefined) ?? knownColumn(this.columns, name) ?? alias;
    if (known) return known;
    if (evenUnknown) {
      const found = this.#notColumn(name) ?? possibleColumn(this.columns, name);
      if (found) return found;
    }
    const outer = this.outer && this.outer.#bare(name, false);
    if (outer || !evenUnknown) return outer;
    const [array, another] = this.sources.filter(({ element }) => element);
    if (another) return unresolved('ambiguous-column', `${name} could be a field of more than one array`);
    return array?.element ? fieldOf(array.element, [name]) : this.outer && this.outer.#bare(name, true);
  }

  #isBuiltIn(name: string): boolean {
    return this.context.rules.pseudocolumns?.test(name) === true;
  }

  #notColumn(name: string): Flow | undefined {
    const { dialect, variables, session } = this.context;
    const isUser = /^user$/i.test(name) && /^(?:postgres|redshift|oracle|tsql)$/.test(dialect);
    if (
      niladic.test(name) ||
      isUser ||
      (this.isHierarchical && /^level$/i.test(name)) ||
      this.#isBuiltIn(name) ||
      variables?.has(name.toLowerCase())
    ) {
      return (this.outer && this.outer.#bare(name, false)) ?? session.variable(name);
    }
    if (dialect !== 'postgres' && dialect !== 'bigquery' && dialect !== 'duckdb') return undefined;
    // These let a table's alias stand for its whole row.
    const row = this.sources.find(({ alias, name: table, columns }) =>
      sameName(alias ?? (columns.some(({ rest }) => rest) ? undefined : table?.at(-1)), name),
    );
    return row && { ...allValues(row.columns), fields: row.columns };
  }
}

/** True if the shorter name is the end of the longer. Empty parts match anything. */
function endsAlike(name: readonly string[], qualifier: readonly string[]): boolean {
  return qualifier.every((part, at) => {
    const own = name.at(at - qualifier.length);
    return !own || !part || sameName(own, part);
  });
}
