import {
  type Diagnostics,
  displayName,
  foldCase,
  QUALIFIERS,
  type SourceRecord,
  type TableName,
} from '@metaferry/core';
import type { Graph } from '../lineage/graph.ts';
import { narrowStars } from '../lineage/stars.ts';
import { Collapse } from './edges.ts';
import { Entities, type Port, settleRoles } from './entities.ts';
import { Routines } from './routines.ts';

type Warn = Diagnostics['warn'];

/** Maps one export to the model. */
export function* recordsOf(graph: Graph, warn: Warn): Generator<SourceRecord> {
  settleRoles(graph);
  const entities = new Entities(graph, warn);
  warnOfOrphans(graph, warn);
  narrowStars(graph);
  addForeignKeys(graph, entities);
  const routines = new Routines(graph, entities.byOwner);
  const collapse = new Collapse(graph, entities.ports, routines.addStatement);
  const namesakes = new Set<TableName>();
  for (const entity of entities.all) {
    for (const edge of collapse.edgesInto(entity)) {
      const { from, to } = edge;
      if (from.ref === 'table' && to.ref === 'table' && areNamesakes(from.name, to.name))
        namesakes.add(from.name).add(to.name);
      yield edge;
    }
  }
  for (const { record, columns, isListed } of entities.all) {
    if (!isListed) continue;
    if (record.type === 'table') {
      // `orders` that feeds `mart.orders` is another table. Ids keep the catalog from joining the two by name.
      if (namesakes.has(record.name)) record.id = displayName(record.name);
      const real = [...columns.values()].filter((port) => !isStandIn(port, record.name, warn));
      if (real.length > 0) record.columns = real.map(({ column }) => column!);
    }
    yield record;
  }
  yield* routines.records();
}

const areNamesakes = (a: TableName, b: TableName) => a !== b && (abridges(a, b) || abridges(b, a));

/** `short` is `full` with some of its parts left out. */
const abridges = (short: TableName, full: TableName) =>
  ([...QUALIFIERS, 'table'] as const).every(
    (part) => !short[part] || foldCase(short[part]) === foldCase(full[part] ?? ''),
  );

/** SQLFlow makes up a column for a literal that an INSERT without a column list writes. */
function isStandIn({ column, nodes, isLinked }: Port, table: TableName, warn: Warn): boolean {
  const { name, dataType } = column!;
  if (isLinked || dataType || nodes.length === 0 || !/^DUMMY\d+$/.test(name)) return false;
  const message = `${displayName(table, [name])} is SQLFlow's name for a column that it could not tell, and is left out`;
  warn({ code: 'sqlflow-doubtful-lineage', message, hint: 'List the columns in the INSERT statement.' });
  return true;
}

/** SQLFlow gives a composite key pair by pair, and no key's name. */
function addForeignKeys({ keys }: Graph, { ports }: Entities): void {
  for (const { referencing, referenced } of keys) {
    const [from, to] = [ports[referencing], ports[referenced]];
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
  for (let node = 0; node < graph.nodeCount; node++) {
    if (graph.ownerOf(node).role !== 'orphans') continue;
    warn({
      code: 'sqlflow-orphan-column',
      message: `the export does not say which table ${graph.nameOf(node) ?? 'one end of a relationship'} belongs to, so its lineage is left out`,
      hint: 'Give SQLFlow the DDL of the tables, and export as JSON or XML.',
    });
  }
}
