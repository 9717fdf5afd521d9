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

  await writeFile('structures', load.structures.headers, load.structures.rows(), context);
  await writeFile('relations', [...LAYOUTS.relations.required, 'relation_type_name'], load.relations.rows(), context);

  const nodeHeaders = [...unit.nodeHeaders];
  const hasNodes = await writeFile('nodes', nodeHeaders, rowsUnder(nodeHeaders, unit.nodes()), context);
  const relHeaders = [...LAYOUTS.rels.required, ...[...unit.relHeaders].sort()];
  // The server wants both lineage files, even if one has no rows.
  await writeFile('rels', relHeaders, rowsUnder(relHeaders, unit.rels()), context, hasNodes);
}

function rowsUnder(headers: string[], rows: IteratorObject<TextCell[]>): Iterator<string[]> {
  const positions = new Map(headers.map((header, index) => [header, index]));
  return rows.map((cells) => {
    const row = headers.map(() => '');
    for (const [header, text] of cells) row[positions.get(header)!] = text;
    return row;
  });
}

/** With no rows there is no file, unless it is `needed`. Says whether there is one. */
async function writeFile(
  layout: keyof typeof FILE_NAMES,
  headers: string[],
  rows: Iterator<string[]>,
  { createFile, signal }: Context,
  needed = false,
): Promise<boolean> {
  const nextRows = () => {
    const batch: string[][] = [];
    for (let next; batch.length < ROWS_PER_WRITE && !(next = rows.next()).done;) batch.push(next.value);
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
