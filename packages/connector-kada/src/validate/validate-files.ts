import {
  cellsOf,
  type Diagnostics,
  headersOf,
  isMetaferryError,
  type LayoutName,
  readCsv,
  type SourceContext,
} from '@metaferry/core';
import * as z from 'zod';
import { decodeValue } from '../mapping/property-values.ts';
import type { Conventions } from '../options.ts';
import { findLayout } from '../read/headers.ts';
import { type LayoutFile, notKada } from '../read/layout-files.ts';
import { MANDATORY, positionsOf, toRow } from '../read/rows.ts';
import { checkEncoding, checkHeader, rowTextCheck } from './dialect.ts';
import { RowOrder } from './duplicates.ts';
import { declaresFirst, References } from './references.ts';

/** Checks every file, of whichever run. A fault that ends the reading of one file does not end that of the rest. */
export async function validateFiles(context: SourceContext<Conventions>): Promise<void> {
  const files: LayoutFile[] = [];
  for (const file of context.files) {
    const match = findLayout(await file.head());
    if (match) files.push({ file, ...match });
    else context.invalid(notKada(file));
  }
  using references = new References(context.options);
  for (const source of files.toSorted((a, b) => declaresFirst(a.layout) - declaresFirst(b.layout))) {
    try {
      await checkEncoding(source.file, context.invalid);
      checkHeader(source, context.invalid);
      await checkRows(source, references, context);
    } catch (error) {
      if (!isMetaferryError(error)) throw error;
      for (const diagnostic of error.diagnostics) context.invalid(diagnostic);
    }
  }
}

async function checkRows(source: LayoutFile, references: References, diagnostics: Diagnostics): Promise<void> {
  const { file, layout, header } = source;
  const headers: string[] = headersOf(layout);
  const positions = positionsOf(source);
  const faultsOf = cellCheck(layout, (field) => positions[headers.indexOf(field)] !== -1);
  const onText = rowTextCheck(source, diagnostics.invalid);
  using order = new RowOrder(layout, diagnostics);
  for await (const { rows, lines } of readCsv(file, header, diagnostics, { onText })) {
    for (const [index, cells] of rows.entries()) {
      const where = { file: file.name, line: lines[index]! };
      const at = (field: string) => ({ ...where, column: positions[headers.indexOf(field)]! + 1, field });
      const row: Row = toRow(
        headers,
        positions.map((position) => cells[position] ?? ''),
      );
      for (const { field, message } of faultsOf(row)) {
        diagnostics.invalid({ ...at(field), code: 'invalid-value', message, hint: 'Correct it at its source.' });
      }
      order.check(row, where, at);
      references.declare(layout, row);
      for (const { field, id } of references.dangling(layout, row)) {
        const hint = 'Add the file that describes it, or ignore this if it lies outside.';
        diagnostics.warn({
          ...at(field),
          code: 'unresolved-reference',
          message: `${id} is in none of the files`,
          hint,
        });
      }
    }
  }
}

type Row = Record<string, string | undefined>;

/** Returns the function that lists the cells of a row that break the contract. */
function cellCheck(layout: LayoutName, isPresent: (header: string) => boolean) {
  const typed = cellsOf(layout).flatMap((cell) =>
    cell.type === 'text' ? [] : { ...cell, schema: z.compile(cell.schema) },
  );
  const names: string[] = layout === 'columns' ? ['TABLENAME', 'COLUMNNAME'] : (MANDATORY[layout] ?? []);
  const mandatory = names.filter(isPresent);
  return (row: Row) => {
    const faults = mandatory.filter((field) => !row[field]).map((field) => ({ field, message: 'is empty' }));
    for (const { header: field, schema } of typed) {
      const cell = row[field] ?? '';
      if (z.validate(schema, row[field])) continue;
      faults.push({ field, message: `${schema.safeParse(cell).error!.issues[0]!.message}, not "${cell}"` });
    }
    if (layout === 'users' && !(row.USERNAME ?? row.EMAIL ?? row.USER_ID)) {
      faults.push({ field: 'USERNAME', message: 'is empty' });
    }
    if (layout === 'properties' && faults.length === 0 && decodeValue(row) === undefined) {
      faults.push({ field: 'VALUE', message: `is not of type ${row.TYPE}` });
    }
    return faults;
  };
}
