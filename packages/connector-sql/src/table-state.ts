import { foldCase } from '@metaferry/core';
import type { ColumnDefinition, Dialect, Fact, KeyDefinition, TableName } from '@metaferry/sql-lineage';

/** A fact, and where it was stated. */
export interface Stated<Kind extends Fact = Fact> {
  fact: Kind;
  /** The statement, where it belongs in the table's DDL. */
  text?: string;
  dialect: Dialect;
  file: string;
  line: number;
  isMigration: boolean;
}

/** A table as the DDL so far leaves it. */
export interface TableState {
  name: TableName;
  /** Unset for a table that the files alter but do not create. */
  kind?: 'table' | 'view' | 'materialized-view';
  columns: ColumnDefinition[];
  complete: boolean;
  keys: KeyDefinition[];
  comment?: string;
  statements: string[];
  origin: Omit<Stated, 'fact' | 'text'>;
}

export type Change = Exclude<Fact, { action: 'create' | 'drop' }>;

/** The column of this spelling or, failing that, the one that differs only in case. */
export const columnNamed = ({ columns }: TableState, name: string): ColumnDefinition | undefined =>
  columns.find((column) => column.name === name) ?? columns.find((column) => foldCase(column.name) === foldCase(name));

export function applyChange(table: TableState, { fact, text }: Stated<Change>): void {
  if (text !== undefined && table.statements.length > 0 && table.statements.at(-1) !== text)
    table.statements.push(text);
  switch (fact.action) {
    case 'add':
      for (const column of fact.columns) {
        if (!table.columns.some(({ name }) => name === column.name)) table.columns.push(column);
      }
      table.keys.push(...fact.keys);
      return;
    case 'change-column': {
      const column = columnNamed(table, fact.column.name);
      if (column) Object.assign(column, fact.column, { name: column.name });
      else if (!table.complete) table.columns.push(fact.column);
      return;
    }
    case 'rename-column': {
      const column = columnNamed(table, fact.column);
      const rename = (name: string) => (columnNamed(table, name) === column ? fact.to : name);
      if (!column) return;
      table.keys = table.keys.map((key) => ({ ...key, columns: key.columns.map(rename) }));
      Object.assign(column, { name: fact.to });
      return;
    }
    case 'drop-column': {
      const column = columnNamed(table, fact.column);
      if (!column) return;
      table.keys = table.keys.filter((key) => !key.columns.some((name) => columnNamed(table, name) === column));
      table.columns = table.columns.filter((other) => other !== column);
      return;
    }
    case 'drop-key':
      table.keys = table.keys.filter(({ name = '' }) => foldCase(name) !== foldCase(fact.name));
      return;
    case 'comment':
      table.comment = fact.comment;
      return;
    case 'rename':
      table.name = fact.to;
  }
}
