import {
  type Diagnostics,
  type Edge,
  parseDottedId,
  type Properties,
  type Ref,
  tableName,
  type TableName,
} from '@metaferry/core';
import type { DbtNode, DbtOwner } from './schema.ts';

/** What other nodes need to know of one. */
export interface Entry {
  /** Absent for whatever is no relation in the warehouse, such as an ephemeral model. */
  table?: TableName;
  parents: readonly string[];
  /** The generic tests that are declared on it. */
  tests: Test[];
}

export interface Test {
  name: string;
  /** `unique`, `not_null` and so on; absent for a singular test. */
  kind: string | undefined;
  /** As declared; it can be an expression. */
  column: string | undefined;
  /** Set when its table is mapped, if that has the column. */
  columnPath?: string[];
  arguments: Properties;
  /** It covers every row, and its failure stops a build. */
  isBinding: boolean;
  /** The node that a generic test is declared on. */
  subject: string | undefined;
  parents: readonly string[];
}

const RELATIONS = new Set(['model', 'seed', 'snapshot', 'source']);
const KEPT_ARGUMENTS = ['model', 'to', 'field', 'combination_of_columns'];

export const unquote = (name: string): string => name.replace(/^"(.+)"$|^`(.+)`$|^\[(.+)\]$/s, '$1$2$3');

/** A small index of a manifest: names, dependencies, tests and groups. */
export class Project {
  readonly warn: Diagnostics['warn'];
  readonly entries = new Map<string, Entry>();
  readonly tests = new Map<string, Test>();
  readonly groups = new Map<string, DbtOwner>();
  /** By the arguments of the `ref` or `source` call that means each. */
  readonly #idsByCall = new Map<string, string>();

  constructor(warn: Diagnostics['warn']) {
    this.warn = warn;
  }

  add(id: string, node: DbtNode): Entry {
    const { resource_type: type, name, database, schema } = node;
    const entry: Entry = { parents: node.depends_on?.nodes ?? [], tests: [] };
    this.entries.set(id, entry);
    if (type === 'test') this.tests.set(id, testOf(node));
    else if (type === 'group' && node.owner) this.groups.set(name, node.owner);
    if (!RELATIONS.has(type)) return entry;

    const calls =
      type === 'source' ? [`source ${node.source_name} ${name}`] : [`ref ${name}`, `ref ${node.package_name} ${name}`];
    for (const call of calls) {
      if (node.version) this.#idsByCall.set(`${call} ${node.version}`, id);
      if (String(node.version ?? '') === String(node.latest_version ?? '')) this.#idsByCall.set(call, id);
    }
    if (node.config?.materialized === 'ephemeral') return entry;
    const table = unquote(node.identifier || node.alias || name);
    entry.table = tableName({ database: unquote(database ?? ''), schema: unquote(schema ?? ''), table });
    return entry;
  }

  /** Call it once every node has been added. */
  attachTests(): void {
    for (const test of this.tests.values()) {
      if (!test.kind) continue;
      // A test on a source has no `attached_node`.
      test.subject ??= this.#idOf(test.arguments.model) ?? test.parents.at(-1);
      this.entries.get(test.subject ?? '')?.tests.push(test);
    }
  }

  /** The table that a `ref` or `source` call, or a relation's name, means. */
  tableNamed(text: unknown): TableName | undefined {
    const id = this.#idOf(text);
    if (id) return this.entries.get(id)!.table;
    const parts =
      typeof text === 'string' && !/[({]/.test(text)
        ? parseDottedId(text.trim().replaceAll(/[`[\]]/g, '"'))
        : undefined;
    return parts && tableName({ database: parts.at(-3), schema: parts.at(-2), table: parts.at(-1)! });
  }

  /** The nearest tables at or upstream of these nodes, through ephemeral models, metrics and the like. */
  tablesBehind(ids: readonly string[]): TableName[] {
    const tables: TableName[] = [];
    const reached = new Set(ids);
    for (const id of reached) {
      const entry = this.entries.get(id);
      if (!entry) {
        const message = `${id} is depended on, but is not in the manifest`;
        this.warn({ code: 'unresolved-reference', message, hint: 'Its lineage is left out. Make the manifest again.' });
      } else if (entry.table) tables.push(entry.table);
      else for (const parent of entry.parents) reached.add(parent);
    }
    return tables;
  }

  edgesInto(id: string, to: Ref): Edge[] {
    const tables = this.tablesBehind(this.entries.get(id)!.parents);
    return tables.map((name) => ({ type: 'edge', kind: 'direct', from: { ref: 'table', name }, to }));
  }

  #idOf(text: unknown): string | undefined {
    const [, call, list = ''] = (typeof text === 'string' && /\b(ref|source)\s*\(([^()]*)\)/.exec(text)) || [];
    const values = list.split(',').map((value) => value.replace(/^\s*(?:\w+\s*=\s*)?['"]?|['"]?\s*$/g, ''));
    return this.#idsByCall.get([call, ...values].join(' '));
  }
}

function testOf({ name, test_metadata: metadata, config, column_name, attached_node, depends_on }: DbtNode): Test {
  const given = { ...metadata?.kwargs, ...(metadata?.kwargs?.arguments as Properties | undefined) };
  const column = column_name ?? given.column_name;
  return {
    name,
    kind: metadata?.name,
    column: typeof column === 'string' ? column : undefined,
    arguments: Object.fromEntries(Object.entries(given).filter(([key]) => KEPT_ARGUMENTS.includes(key))),
    isBinding: !config?.where && config?.severity?.toLowerCase() !== 'warn',
    subject: attached_node ?? undefined,
    parents: depends_on?.nodes ?? [],
  };
}
