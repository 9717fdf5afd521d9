import { type Carries, type Table, toUtc } from '@metaferry/core';
import { PLACEHOLDER } from '../placeholder.ts';

const PERIODS = { fate: 'approximated', why: 'the upload CSV allows no period in a name, so it becomes "_"' } as const;

/** The upload CSV has a row for each outermost column, and for nothing else. */
export const rowsOf = ({ columns = [] }: Table) => columns.filter((column) => !column.within);

export const csvCarries: Carries = {
  table: {
    unless: [
      { fate: 'dropped', why: 'a table without columns has no row', when: (table) => rowsOf(table).length === 0 },
    ],
    name: [
      { fate: 'approximated', why: 'the upload CSV has no place for the instance', when: (name) => name.instance },
      {
        fate: 'approximated',
        why: `an unknown database or schema is written as "${PLACEHOLDER}"`,
        when: ({ database, schema }) => !database || !schema,
      },
      { ...PERIODS, when: (name) => Object.values(name).some((part) => part.includes('.')) },
    ],
    kind: [
      {
        fate: 'approximated',
        why: 'the upload CSV tells only tables from views',
        when: (kind) => kind !== 'table' && kind !== 'view',
      },
    ],
    description: true,
    updatedAt: [{ fate: 'approximated', why: 'times are whole seconds', when: (time) => toUtc(time).includes('.') }],
  },
  column: {
    unless: [{ fate: 'dropped', why: 'the upload CSV has no nested columns', when: (column) => column.within }],
    name: [{ ...PERIODS, when: (name) => name.includes('.') }],
    description: true,
    dataType: true,
    position: [
      { fate: 'dropped', why: 'col_sort_order is a whole number', when: (position) => !Number.isSafeInteger(position) },
    ],
  },
};
