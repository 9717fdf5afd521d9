import type { ColumnEdge, Fact, SourceColumn, Statement, TableEdge, TableName, Unresolved } from '../analysis.ts';
import type { Node } from '../syntax.ts';
import { Tracer, type Flow, type Visitor } from './flow.ts';
import type { Column } from './relation.ts';

export interface Delivery extends Column {
  /** The name is the query's own, and not known to be the target's. */
  readonly assumed?: true;
}

export type Outcome = Omit<Statement, 'line' | 'start' | 'end'>;

/** Gathers what one statement reads, writes and defines. */
export class Findings {
  readonly facts: Fact[] = [];
  outputs: (string | undefined)[] = [];
  readonly #textOf: (node: Node) => string | undefined;
  readonly #readings: Flow[] = [];
  readonly #reached = new Set<TableName>();
  readonly #writes = new Set<TableName>();
  readonly #tableEdges = new Map<TableName, Map<TableName, boolean>>();
  readonly #columnEdges = new Map<string, ColumnEdge>();
  readonly #problems = new Map<string, Unresolved>();
  readonly #texts = new Map<Node, string | undefined>();
  readonly #ids = new Map<TableName | undefined, number>();

  constructor(textOf: (node: Node) => string | undefined) {
    this.#textOf = textOf;
  }

  get isEmpty(): boolean {
    return this.#writes.size === 0 && this.facts.length === 0;
  }

  /** Notes a table as read, even if nothing turns out to depend on it. */
  read(rows: Flow): void {
    this.#readings.push(rows);
  }

  report(problem: Unresolved): void {
    this.#problems.set(problem.message, problem);
  }

  /** Records all lineage into a table or, with none, into a query's result. */
  deliver(table: TableName | undefined, columns: readonly Delivery[], rows: Flow): void {
    if (table) this.#writes.add(table);
    const tracer = new Tracer();
    tracer.trace(rows, this.#visitor(table));
    for (const [position, column] of columns.entries()) {
      tracer.trace(column.flow, this.#visitor(table, column, position));
    }
  }

  outcome(kind: Statement['kind']): Outcome {
    const named = this.#readings.flatMap(({ table }) => (table ? [table] : []));
    const tableEdges = [...this.#tableEdges].flatMap(([target, sources]) =>
      [...sources].map(([source, isDirect]): TableEdge => ({ kind: isDirect ? 'direct' : 'indirect', source, target })),
    );
    return {
      kind,
      reads: [...new Set([...named, ...this.#reached])],
      writes: [...this.#writes],
      tableEdges,
      columnEdges: [...this.#columnEdges.values()],
      outputs: this.outputs,
      facts: this.facts,
      unresolved: [...this.#problems.values()],
    };
  }

  #visitor(table: TableName | undefined, column?: Delivery, position?: number): Visitor {
    const into = table && { table };
    const link = (source: TableName, isDirect: boolean) => {
      const sources = table && this.#tableEdges.getOrInsertComputed(table, () => new Map());
      sources?.set(source, isDirect || sources.get(source) === true);
    };
    return {
      direct: (source, node) => {
        if (!column || column.rest) return;
        if (source.table !== table) link(source.table, true);
        this.#columnEdges.getOrInsertComputed(this.#key(source, table, `>${column.name ?? position}`), () => {
          const expression = node && this.#texts.getOrInsertComputed(node, this.#textOf);
          const name = column.name === undefined ? undefined : { column: column.name };
          const target = { ...into, ...name, ...(column.assumed && { assumed: column.assumed }) };
          return { kind: 'direct', source, target, ...(expression && { expression }) };
        });
      },
      indirect: (source, influence) => {
        const edge: ColumnEdge = { kind: 'indirect', source, target: { ...into }, influence };
        this.#columnEdges.getOrInsert(this.#key(source, table, influence), edge);
      },
      table: (source, isDirect) => {
        this.#reached.add(source);
        link(source, isDirect);
      },
      problem: (problem) => this.report(problem),
    };
  }

  #key(source: SourceColumn, target: TableName | undefined, role: string): string {
    const id = (table: TableName | undefined) => this.#ids.getOrInsert(table, this.#ids.size);
    return `${id(source.table)} ${id(target)} ${source.column}\0${role}`;
  }
}
