import { type Column, type Diagnostics, displayName, foldCase, type TableName } from '@metaferry/core';
import { unquote } from '../project.ts';
import type { DbtNode, DbtRelation } from '../schema.ts';
import { detailsOf } from './details.ts';

/** A table's columns: those that the warehouse has, with their documentation, or else the documented ones. */
export class Columns {
  readonly all: Column[] = [];
  /** By exact and by folded name, with dots for nested columns. */
  readonly #byName = new Map<string, Column>();

  constructor(table: TableName, node: DbtNode, relation: DbtRelation | null, warn: Diagnostics['warn']) {
    for (const { name, type, index, comment } of Object.values(relation?.columns ?? {}))
      this.#add({ name, position: index, ...(type && { dataType: type }), ...(comment && { description: comment }) });
    const isObserved = this.all.length > 0;

    for (const documented of Object.values(node.columns ?? {})) {
      const { name, data_type: dataType } = documented;
      const column =
        this.find(name) ?? (isObserved ? undefined : this.#add({ name: unquote(name), ...(dataType && { dataType }) }));
      if (column) Object.assign(column, detailsOf(documented));
      else {
        warn({
          code: 'dbt-missing-column',
          message: `${displayName(table, [name])} is documented, but catalog.json does not have it, so it is left out`,
          hint: 'Correct the YAML, or run "dbt docs generate" again.',
        });
      }
    }

    // BigQuery lists the fields of a struct as `address.city`.
    for (const column of this.all) {
      const parts = column.name.split('.');
      const name = parts.pop()!;
      if (name && parts.length > 0 && parts.every(Boolean) && this.find(parts.join('.')))
        Object.assign(column, { name, within: parts });
    }
  }

  find(name: string | undefined): Column | undefined {
    const plain = unquote(name ?? '');
    return this.#byName.get(plain) ?? this.#byName.get(foldCase(plain));
  }

  #add(column: Column): Column {
    this.all.push(column);
    this.#byName.set(column.name, column).getOrInsert(foldCase(column.name), column);
    return column;
  }
}
