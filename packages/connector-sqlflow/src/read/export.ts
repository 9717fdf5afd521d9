import {
  type Diagnostic,
  type Diagnostics,
  inBatches,
  type InputFile,
  MetaferryError,
  type SourceRecord,
} from '@metaferry/core';
import { recordsOf } from '../map/records.ts';
import { readCsvExport } from './csv.ts';
import { Intake } from './intake.ts';
import { readJsonExport } from './json.ts';
import { layoutOf } from './layout.ts';
import { readXmlExport } from './xml.ts';

/** Reads one export. Its ids hold within that file alone, so each file is collapsed by itself. */
export async function* readExport(file: InputFile, diagnostics: Diagnostics): AsyncGenerator<SourceRecord[]> {
  const head = await file.head();
  const layout = layoutOf(head) ?? (/^\s*\{/.test(head) ? 'json' : undefined);
  const intake = new Intake(file.name, diagnostics);
  if (layout === 'json') await readJsonExport(file, intake);
  else if (layout === 'xml') await readXmlExport(file, intake);
  else if (layout) await readCsvExport(file, layout, intake);
  else throw new MetaferryError({ file: file.name, ...notAnExport(head) });
  if (!intake.finish()) return;

  let hasLineage = false;
  for (const batch of inBatches(recordsOf(intake.graph, intake.warn))) {
    hasLineage ||= batch.some((record) => record.type === 'edge' && record.kind !== 'relation');
    yield batch;
  }
  if (!hasLineage)
    diagnostics.note(`${file.name} gives no lineage: no statement in it fills a table or view from another.`);
}

function notAnExport(head: string): Diagnostic {
  if (head.length < 1000 && /\b10,?000\b/.test(head)) {
    return {
      code: 'sqlflow-failed',
      message: "holds SQLFlow's notice that its free edition takes at most 10,000 characters of SQL, and no lineage",
      hint: 'Analyse the SQL in smaller parts, or with a licensed edition.',
    };
  }
  return {
    code: 'wrong-format',
    message: head.trim() ? 'is not a SQLFlow export' : 'is empty',
    hint: 'Give JSON with "dbobjs", XML with the root <dlineage>, or CSV with source_db, source_table and so on.',
  };
}
