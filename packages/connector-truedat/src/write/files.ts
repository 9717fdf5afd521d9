import { type CatalogRecord, describeRecord, type Edge, type SinkContext } from '@metaferry/core';
import { FILE_NAMES, LAYOUTS } from '../format/layouts.ts';
import { isDropped, relationType } from './carries.ts';
import { edgeCells, type Lose, type TextCell } from './cells.ts';
import { csvLines } from './csv.ts';
import { Hierarchy } from './hierarchy.ts';
import { LineageUnit } from './lineage.ts';
import { Load } from './load.ts';

type Context = SinkContext<{ relationTypes: string[] }>;

const ROWS_PER_WRITE = 1000;
const STRUCTURE_COLUMNS = ['group', 'name', 'external_id', 'description', 'type', 'class'] as const;

export async function writeLoad(batches: AsyncIterable<readonly CatalogRecord[]>, context: Context): Promise<void> {
  using load = new Load();
  using hierarchy = new Hierarchy(load, context.lose);
  const unit = new LineageUnit(load);

  function addEdge(edge: Edge): void {
    const lose: Lose = (loss) => context.lose({ kind: 'edge', ...loss }, describeRecord(edge));
    const [from, to] = [hierarchy.entryFor(edge.from), hierarchy.entryFor(edge.to)];
    if (edge.kind !== 'relation') {
      if (unit.add(from.id, to.id, edgeCells(edge, lose))) return;
      return lose({ fate: 'dropped', why: 'Truedat keeps one link for each pair, and these two have another' });
    }
    if (!from.isStructure || !to.isStructure) return lose({ fate: 'dropped', why: 'an end is only a lineage node' });
    const outcome = load.relations.add(from.id, to.id, relationType(edge, context.options.relationTypes));
    if (outcome === 'cycle') lose({ fate: 'dropped', why: 'it would make a cycle of relations' });
    if (outcome === 'repeated') lose({ fate: 'dropped', why: 'the hierarchy has this relation already' });
  }

  for await (const batch of batches) {
    for (const record of batch) {
      if (record.type === 'table' || record.type === 'asset') hierarchy.add(record);
      else if (record.type === 'edge' && !isDropped(record, context.options.relationTypes)) addEdge(record);
    }
  }
  hierarchy.settle();
  unit.settle();

  const structureColumns = [...STRUCTURE_COLUMNS, ...(load.hasSystems ? (['system'] as const) : [])];
  const structures = load
    .structures()
    .map((entry) => [...structureColumns.map((column): TextCell => [column, entry[column]]), ...entry.cells]);
  await writeFile('structures', [...structureColumns, ...[...load.headers].sort()], structures, context);

  const relationColumns = [...LAYOUTS.relations.required, 'relation_type_name'];
  const relations = Iterator.from(load.relations).map((row) =>
    row.map((text, index): TextCell => [relationColumns[index]!, text]),
  );
  await writeFile('relations', relationColumns, relations, context);

  const hasNodes = await writeFile('nodes', [...unit.nodeHeaders], unit.nodes(), context);
  // The server wants both lineage files, even if one has no rows.
  await writeFile('rels', [...LAYOUTS.rels.required, ...[...unit.relHeaders].sort()], unit.rels(), context, hasNodes);
}

/** With no rows there is no file, unless it is `needed`. Says whether there is one. */
async function writeFile(
  layout: keyof typeof FILE_NAMES,
  headers: string[],
  rows: IteratorObject<TextCell[]>,
  { createFile, signal }: Context,
  needed = false,
): Promise<boolean> {
  const positions = new Map(headers.map((header, index) => [header, index]));
  const toRow = (cells: TextCell[]) => {
    const row = headers.map(() => '');
    for (const [header, text] of cells) row[positions.get(header)!] = text;
    return row;
  };
  const nextRows = () => {
    const batch: string[][] = [];
    for (let next; batch.length < ROWS_PER_WRITE && !(next = rows.next()).done;) batch.push(toRow(next.value));
    return batch;
  };

  let batch = nextRows();
  if (batch.length === 0 && !needed) return false;
  const file = createFile(FILE_NAMES[layout]);
  await file.write(csvLines(layout, [headers]));
  while (batch.length > 0) {
    signal.throwIfAborted();
    await file.write(csvLines(layout, batch), batch.length);
    batch = nextRows();
  }
  return true;
}
