import { type CatalogRecord, cellsOf, ContractWriter, type LayoutName, type SinkContext } from '@metaferry/core';
import { inZone } from '../mapping/timestamps.ts';
import type { SinkOptions } from '../options.ts';
import { fileNameOf } from './file-names.ts';
import { RecordRows } from './record-rows.ts';
import type { RowOutput } from './row-output.ts';

export async function writeFiles(
  batches: AsyncIterable<readonly CatalogRecord[]>,
  context: SinkContext<SinkOptions>,
): Promise<void> {
  const { options, lose } = context;
  await using writer = new ContractWriter((layout) => context.createFile(fileNameOf(layout, context)));
  const timeHeaders = new Map(options.files.map((layout) => [layout, timesToConvert(layout, options)]));
  const add: RowOutput['add'] = (layout, row) => {
    const headers = timeHeaders.get(layout);
    if (!headers) return;
    const cells: Record<string, string | undefined> = headers.length > 0 ? { ...row } : row;
    for (const header of headers) cells[header] &&= inZone(cells[header], options.timeZone, options.timestampFormat);
    writer.add(layout, cells as typeof row);
  };

  using rows = new RecordRows({ options, add, lose });
  for await (const batch of batches) {
    for (const record of batch) rows.add(record);
    await writer.flush();
  }
  await writer.end();
}

function timesToConvert(layout: LayoutName, { timeZone, timestampFormat }: SinkOptions): string[] {
  if (timeZone === 'UTC' && timestampFormat === 'plain') return [];
  return cellsOf(layout).flatMap(({ header, type }) => (type === 'time' ? [header] : []));
}
