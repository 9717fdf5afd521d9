import type { Diagnostics, InputFile, SourceRecord } from '@metaferry/core';
import { Assembler } from './assembler.ts';
import { openFiles, reportUnknownColumns } from './load-file.ts';
import { Parts } from './parts.ts';

export async function* readFiles(
  inputs: readonly InputFile[],
  diagnostics: Diagnostics,
): AsyncGenerator<SourceRecord[]> {
  const files = await openFiles(inputs);
  for (const source of files.csv) {
    reportUnknownColumns(source, diagnostics);
    if (source.others.some(({ header }) => /^mm?:_protected\./.test(header))) {
      diagnostics.note(`${source.file.name} has _protected metadata, which only Truedat hides from some users.`);
    }
  }

  const parts = new Parts(files, diagnostics);
  using assembler = new Assembler(diagnostics);
  for await (const nodes of parts.nodes()) for (const node of nodes) assembler.lineage.addNode(node);
  for await (const rels of parts.rels()) for (const rel of rels) assembler.lineage.addRel(rel);
  for await (const relations of parts.relations()) yield assembler.addRelations(relations);
  for await (const structures of parts.structures()) yield assembler.addStructures(structures);
  for await (const fields of parts.fields()) yield assembler.addStructures(fields);
  yield* assembler.finish();
}
