import {
  type Asset,
  type CatalogRecord,
  columnPath,
  describeColumn,
  describeRecord,
  type Edge,
  type ItemKind,
  type Loss,
  type Ref,
  type SinkContext,
  SpillMap,
  type Table,
} from '@metaferry/core';
import { FILE_NAMES } from '../layouts.ts';
import { canBeEnd, entityTypeOf, isImplied, lacksInternalEnd } from './fit.ts';
import { Ids, preferredId } from './ids.ts';
import type { Resource } from './schema.ts';
import { assetLine, columnLine, lineageLine, tableLine } from './to-lines.ts';

/** Writes both files, even an empty one: an upload is a full sync, and needs the pair. */
export async function writeJsonl(
  batches: AsyncIterable<readonly CatalogRecord[]>,
  context: SinkContext,
): Promise<void> {
  using writer = new LineWriter(context.lose);
  const files = (['resources', 'lineage'] as const).map((name) => ({
    file: context.createFile(FILE_NAMES[name]),
    lines: writer[name],
  }));
  for await (const batch of batches) {
    for (const record of batch) writer.add(record);
    for (const { file, lines } of files) {
      if (lines.length > 0) await file.write(`${lines.join('\n')}\n`, lines.length);
      lines.length = 0;
    }
  }
}

const takenId = (kind: ItemKind): Loss => ({
  kind,
  field: 'id',
  fate: 'approximated',
  why: 'another resource has the same id, so a number is added to it',
});
const withDroppedField = (kind: ItemKind): Loss => ({
  kind,
  fate: 'dropped',
  why: 'it depends on a field of an asset that Secoda has no type for',
});
const OUTER_COLUMN_MISSING: Loss = {
  kind: 'column',
  field: 'within',
  fate: 'approximated',
  why: 'the column around it is not in the input, so it lies directly in its table, named by its path',
};

class LineWriter implements Disposable {
  readonly resources: string[] = [];
  readonly lineage: string[] = [];
  readonly #lose: SinkContext['lose'];
  readonly #ids = new Ids();
  readonly #writtenFields = new SpillMap();
  #lastLineage = '';

  constructor(lose: SinkContext['lose']) {
    this.#lose = lose;
  }

  add(record: CatalogRecord): void {
    if (record.type === 'table') this.#addTable(record);
    else if (record.type === 'asset') this.#addAsset(record);
    else if (record.type === 'edge') this.#addEdge(record);
  }

  [Symbol.dispose](): void {
    this.#ids[Symbol.dispose]();
    this.#writtenFields[Symbol.dispose]();
  }

  #addAsset(asset: Asset): void {
    const type = entityTypeOf(asset);
    if (!type) return;
    if (type === 'column') {
      if (this.#isDroppedField(asset.parent!)) return this.#lose(withDroppedField('asset'), describeRecord(asset));
      this.#writtenFields.set(asset.id, '');
    }
    // Assets come first and have distinct ids, so each gets its own.
    this.#ids.claim(asset.id, () => ({ ref: 'id', id: asset.id }));
    this.#push(assetLine(asset, type));
  }

  #addTable(table: Table): void {
    const { name, columns = [] } = table;
    const wantedId = preferredId(table.id, name);
    const tableId = this.#ids.claim(wantedId, () => ({ ref: 'table', name }));
    if (tableId !== wantedId) this.#lose(takenId('table'), describeRecord(table));
    this.#push(tableLine(table, tableId));

    this.#ids.enterTable(tableId);
    const idsByPath = columns.some((column) => column.within) ? new Map<string, string>() : undefined;
    for (const column of columns) {
      const wanted = column.id ?? preferredId(undefined, name, columnPath(column));
      const id = this.#ids.claim(wanted, () => ({ ref: 'column', name, column: columnPath(column) }));
      if (id !== wanted) this.#lose(takenId('column'), describeColumn(table, column));
      idsByPath?.set(JSON.stringify(columnPath(column)), id);
      const parentId = column.within ? idsByPath!.get(JSON.stringify(column.within)) : tableId;
      const line = columnLine(column, id, parentId ?? tableId);
      if (!parentId) {
        line.title = columnPath(column).join('.');
        this.#lose(OUTER_COLUMN_MISSING, describeColumn(table, column));
      }
      this.#push(line);
    }
  }

  #addEdge(edge: Edge): void {
    const ends = [edge.from, edge.to];
    if (edge.kind === 'relation' || !ends.every(canBeEnd) || lacksInternalEnd(edge) || isImplied(edge)) return;
    if (ends.some((end) => this.#isDroppedField(end)))
      return this.#lose(withDroppedField('edge'), describeRecord(edge));
    const line = JSON.stringify(lineageLine(edge, this.#ids));
    // A direct and an indirect edge between the same ends are neighbours, and give the same line.
    if (line !== this.#lastLineage) this.lineage.push((this.#lastLineage = line));
  }

  #isDroppedField(ref: Ref): boolean {
    return ref.ref === 'asset' && ref.kind === 'field' && !this.#writtenFields.has(ref.id);
  }

  #push(resource: Resource): void {
    this.resources.push(JSON.stringify(resource));
  }
}
