import type { TableName } from '../analysis.ts';
import { partsOf } from '../rewrite/render.ts';
import { pathOf, tableParts, type Body, type Node } from '../syntax.ts';
import { valueOf } from './expression.ts';
import type { Delivery } from './findings.ts';
import { flowOf, type Flow } from './flow.ts';
import { columnsNamed, flowAt, knownColumn, requiredColumn, restColumn, sameName, type Relation } from './relation.ts';
import type { Scope, Source } from './scope.ts';
import { listColumns } from './select.ts';
import { store } from './store.ts';

export interface Target extends Source {
  readonly table: TableName;
}

/** The values of a list of `column = value`. */
export function assigned(nodes: readonly Node[], target: Source, scope: Scope): Delivery[] {
  return nodes.flatMap((node) =>
    'eq' in node ? [assignment(pathOf(node.eq.left) ?? [], node.eq.right, target, scope)] : [],
  );
}

/** The left side may start with the table's name, and may go on to a field of the column. */
export function assignment(path: readonly string[], value: Node, target: Source, scope: Scope): Delivery {
  const qualifier = path
    .slice(0, -1)
    .findLastIndex((part) => sameName(part, target.alias) || sameName(part, target.name?.at(-1)));
  const name =
    (qualifier < 0 && !scope.context.rules.structs && scope.context.dialect !== 'postgres'
      ? path.at(-1)
      : path[qualifier + 1]) ?? '';
  // The table has this column, so the same bare name on the right is that one.
  requiredColumn(target.columns, name);
  return { name: columnsNamed(target.columns, name)[0]?.name ?? name, flow: valueOf(value, scope) };
}

/** The rows that RETURNING or OUTPUT gives back. `OUTPUT … INTO` writes them to another table. */
export function returned(
  { returning, output }: Pick<Body<'update'>, 'returning' | 'output'>,
  target: Source,
  written: readonly Delivery[],
  rows: Flow,
  scope: Scope,
): Relation {
  const items = output?.columns ?? returning;
  if (items.length === 0) return { columns: [], rows };
  const after = target.columns.map((column) => {
    const { name, flow, rest } = column;
    if (rest) return restColumn(flow, (each) => knownColumn(written, each) ?? rest.find(each));
    const flows = columnsNamed(written, name ?? '').map((value) => value.flow);
    return flows.length > 0 ? { name, flow: flowOf(...flows) } : column;
  });
  const inner = scope.nested();
  inner.columns = after;
  inner.sources.push({ ...target, columns: after });
  for (const alias of ['inserted', 'new']) inner.sources.push({ alias, columns: after, rows });
  for (const alias of ['deleted', 'old']) inner.sources.push({ alias, columns: target.columns, rows });
  const columns = listColumns(items, inner);
  // Only the rows that a DELETE returns were read from the table.
  const own = target.table && written.length === 0 ? flowOf(rows, scope.context.session.read(target.table).rows) : rows;
  if (!output?.into_table) return { columns, rows: own };
  outputInto(output.into_table, { columns, rows: own }, scope);
  return { columns: [], rows };
}

/** The parser reads `table (a, b)` here as a call. */
function outputInto(node: Node, { columns, rows }: Relation, { context }: Scope): void {
  const call = 'function' in node ? node.function : undefined;
  const method = 'method_call' in node ? node.method_call : undefined;
  const path = method ? [...(pathOf(method.this) ?? []), method.method.name] : call && partsOf(call.name);
  const parts = path ?? ('table' in node ? tableParts(node.table) : pathOf(node));
  if (!parts)
    return context.findings.report({ code: 'unsupported', message: 'The target of OUTPUT is not understood' });
  const table = context.session.find(parts);
  const names = (call ?? method)?.args.map((name) => pathOf(name)?.at(-1)) ?? context.session.columnsOf(table);
  const values = names?.map((name, at) => ({ name, flow: flowAt(columns, at, names.length) }));
  store(table, values ?? columns.map((column) => ({ ...column, assumed: true })), rows, context);
}
