import { type Diagnostics, type InputFile, readCsv, type SourceRecord } from '@metaferry/core';
import { type LayoutName, RETIRED_COLUMNS } from '../format/layouts.ts';
import { Assembler } from './assembler.ts';
import { isMetadata, type LoadFile, ofLayout, openLoadFile } from './load-file.ts';
import { fieldParser, nodeParser, relationParser, relParser, type RowParser, structureParser } from './rows.ts';

export async function* readFiles(
  inputs: readonly InputFile[],
  diagnostics: Diagnostics,
): AsyncGenerator<SourceRecord[]> {
  const files: LoadFile[] = [];
  for (const input of inputs) files.push(openLoadFile(input, await input.head()));
  for (const file of files) reportColumns(file, diagnostics);

  async function* parts<Name extends LayoutName, Part>(
    layout: Name,
    createParser: (file: LoadFile<Name>, invalid: Diagnostics['invalid']) => RowParser<Part>,
  ): AsyncGenerator<Part[]> {
    for (const source of ofLayout(files, layout)) {
      const parse = createParser(source, diagnostics.invalid);
      for await (const { rows, lines } of readCsv(source.file, source.header, diagnostics)) {
        yield rows.map((row, index) => parse(row, lines[index]!)).filter((part) => part !== undefined);
      }
    }
  }

  using assembler = new Assembler(diagnostics);
  for await (const nodes of parts('nodes', nodeParser)) for (const node of nodes) assembler.lineage.addNode(node);
  for await (const rels of parts('rels', relParser)) for (const rel of rels) assembler.lineage.addRel(rel);
  for await (const relations of parts('relations', relationParser)) yield assembler.addRelations(relations);
  for await (const structures of parts('structures', structureParser)) yield assembler.addStructures(structures);
  for await (const fields of parts('fields', fieldParser)) yield assembler.addStructures(fields);
  yield* assembler.finish();
}

function reportColumns({ file, layout, header, others }: LoadFile, { warn, note }: Diagnostics): void {
  if (others.some((other) => /^mm?:_protected\./.test(other.header))) {
    note(`${file.name} has _protected metadata, which only Truedat hides from some users.`);
  }
  // A node may have any columns.
  if (layout === 'nodes') return;
  const isKept = layout !== 'relations';
  for (const { header: field, index } of others) {
    if (isKept && (isMetadata(field) || RETIRED_COLUMNS.includes(field))) continue;
    warn({
      code: 'unknown-field',
      file: file.name,
      line: header.line,
      column: index + 1,
      field,
      message: `a ${layout} file has no such column`,
      hint: isKept ? 'Its values are kept as properties.' : 'Its values are left out, as Truedat leaves them out.',
    });
  }
}
