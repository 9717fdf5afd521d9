import { type CsvHeader, type InputFile, MetaferryError, type SourceContext, type SourceRecord } from '@metaferry/core';
import { readUploadCsv } from './csv/read.ts';
import { readJsonl } from './jsonl/read.ts';
import { layoutOf, startsAsJson } from './layouts.ts';

export interface SortedFiles {
  jsonl: InputFile[];
  csv: { file: InputFile; header: CsvHeader }[];
}

const EXPECTED = 'Give resources.jsonl and lineage.jsonl, or the upload CSV with col_name, database, schema and name.';

/** Sorts the files by format. A bulk-edit CSV is passed over, unless there is nothing else. */
export async function sortFiles({ files, warn }: SourceContext): Promise<SortedFiles> {
  const sorted: SortedFiles = { jsonl: [], csv: [] };
  const bulkEdits = [];
  for (const file of files) {
    const head = await file.head();
    const layout = layoutOf({ name: file.name, head });
    const about = { file: file.name, hint: EXPECTED };
    if (layout?.format === 'csv') {
      sorted.csv.push({ file, header: layout.header });
    } else if (layout?.format === 'bulk-edit') {
      const message = "Secoda's bulk-edit CSV does not say where a resource lies, so it is not read";
      bulkEdits.push({ code: 'bulk-edit-file', message, ...about });
    } else if (startsAsJson(head)) {
      sorted.jsonl.push(file);
    } else {
      throw new MetaferryError({ code: 'wrong-format', message: 'is not a Secoda file', ...about });
    }
  }
  if (bulkEdits.length > 0 && bulkEdits.length === files.length) throw new MetaferryError(bulkEdits);
  for (const bulkEdit of bulkEdits) warn(bulkEdit);
  return sorted;
}

export async function* readFiles(context: SourceContext): AsyncGenerator<SourceRecord[]> {
  const { jsonl, csv } = await sortFiles(context);
  yield* readJsonl(jsonl, context);
  for (const { file, header } of csv) yield* readUploadCsv(file, header, context);
}
