import { type Diagnostics, displayName, foldCase, type SourceRecord, type Table, tableId } from '@metaferry/core';
import type { Graph } from '../lineage/graph.ts';
import { narrowStars } from '../lineage/stars.ts';
import { Collapse } from './edges.ts';
import { Entities, type Entity, type Port, settleRoles } from './entities.ts';
import { Routines } from './routines.ts';

type Warn = Diagnostics['warn'];

/** Maps one export to the model. */
export function* recordsOf(graph: Graph, warn: Warn): Generator<SourceRecord> {
  settleRoles(graph);
  const entities = new Entities(graph, warn);
  narrowStars(graph);
  warnOfOrphans(graph, warn);
  addForeignKeys(graph, entities);
  const routines = new Routines(graph, entities.byOwner);
  const collapse = new Collapse(graph, entities.ports, routines.addStatement);
  const linked = new Set<Port['ref']>();
  for (const entity of entities.all) {
    for (const edge of collapse.edgesInto(entity)) {
      const { from, to } = edge;
      for (const end of [from, to]) if (end.ref === 'column' && STAND_IN.test(end.column[0]!)) linked.add(end);
      if (
        from.ref === 'table' &&
        to.ref === 'table' &&
        from !== to &&
        foldCase(from.name.table) === foldCase(to.name.table)
      )
        linked.add(from).add(to);
      yield edge;
    }
  }
  for (const entity of entities.all) {
    if (entity.isListed)
      yield entity.record.type === 'table' ? tableOf(entity, entity.record, linked, warn) : entity.record;
  }
  yield* routines.records();
}

/** What SQLFlow calls the target of a literal when an INSERT lists no columns. */
const STAND_IN = /^DUMMY\d+$/;

function tableOf({ whole, columns }: Entity, record: Table, linked: ReadonlySet<Port['ref']>, warn: Warn): Table {
  const table = { ...record };
  // `orders` that feeds `mart.orders` is another table. Ids keep the catalog from joining the two by name.
  if (linked.has(whole.ref)) table.id = tableId(table.name);
  for (const { ref, column, nodes } of columns.values()) {
    const { name, dataType } = column!;
    if (STAND_IN.test(name) && !dataType && !linked.has(ref) && nodes.some(({ hops }) => hops)) {
      const message = `${displayName(table.name, [name])} is SQLFlow's name for a column that it could not tell, and is left out`;
      warn({ code: 'sqlflow-doubtful-lineage', message, hint: 'List the columns in the INSERT statement.' });
    } else (table.columns ??= []).push(column!);
  }
  return table;
}

/** SQLFlow gives a composite key pair by pair, and no key's name. */
function addForeignKeys({ keys }: Graph, { ports }: Entities): void {
  for (const { referencing, referenced } of keys) {
    const [from, to] = [ports[referencing.index], ports[referenced.index]];
    if (!from?.column || from.entity.record.type !== 'table' || to?.entity.record.type !== 'table') continue;
    const targetColumns = to.column ? [to.column.name] : [];
    (from.entity.record.foreignKeys ??= []).push({
      columns: [from.column.name],
      target: to.entity.record.name,
      targetColumns,
    });
  }
}

function warnOfOrphans(graph: Graph, warn: Warn): void {
  for (const { owner, name } of graph.nodes) {
    if (owner.role !== 'orphans') continue;
    warn({
      code: 'sqlflow-orphan-column',
      message: `the export does not say which table ${name ?? 'one end of a relationship'} belongs to, so its lineage is left out`,
      hint: 'Give SQLFlow the DDL of the tables, and export as JSON or XML.',
    });
  }
}
