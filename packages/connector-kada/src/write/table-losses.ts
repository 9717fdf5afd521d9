// With some files switched off, whether a table arrives, and with which name and kind, depends on the rows it has.
import { type ItemCarries, LAYOUT_NAMES, type LayoutName, type Table } from '@metaferry/core';
import type { SinkOptions } from '../options.ts';
import { addTable, isListedColumn } from './table-rows.ts';

/** The layouts that state a table's type, and its name as parts. */
const TYPED_LAYOUTS: LayoutName[] = ['columns', 'keys', 'ddl', 'history'];

const UNKNOWN_KIND = { fate: 'approximated', why: 'an unknown kind is written as TABLE', ifUnknown: true } as const;

export function tableIdentityLosses(options: SinkOptions): Pick<ItemCarries<Table>, 'unless' | 'name' | 'kind'> {
  const isWritten = (layout: LayoutName) => options.files.includes(layout);
  const listing = [...TYPED_LAYOUTS, 'objects', 'properties'] as const;
  if (listing.every(isWritten)) return { name: true, kind: [UNKNOWN_KIND] };

  const hasRowIn = (layouts: LayoutName[], table: Table): boolean => {
    if (layouts.includes('columns') && table.columns?.some(isListedColumn)) return true;
    let hasRow = false;
    const add = (layout: LayoutName) => void (hasRow ||= layouts.includes(layout));
    addTable({ options: { ...options, files: LAYOUT_NAMES }, add, lose() {} }, table);
    return hasRow;
  };
  const [listingWritten, typedWritten] = [listing.filter(isWritten), TYPED_LAYOUTS.filter(isWritten)];
  // Properties give the kind and database only of a table that has no typed row at all.
  const hasOnlyId = (table: Table) =>
    !hasRowIn(typedWritten, table) && (!isWritten('properties') || hasRowIn(TYPED_LAYOUTS, table));

  return {
    unless: [
      {
        fate: 'dropped',
        why: 'none of the files that are written lists it',
        when: (table) => !hasRowIn(listingWritten, table),
      },
    ],
    name: [
      {
        fate: 'approximated',
        why: 'the file that holds a part of it is not written',
        when: ({ instance, database, schema }, table) =>
          (instance && !isWritten('properties')) || (database && !schema && hasOnlyId(table)),
      },
    ],
    kind: [
      UNKNOWN_KIND,
      {
        fate: 'dropped',
        why: 'the file that holds it is not written',
        when: (kind, table) => kind !== 'table' && hasOnlyId(table),
      },
    ],
  };
}
