import type { TableName as SqlName } from '@metaferry/sql-lineage';
import { foldCase, nameKey, tableName, type TableName } from '../model/names.ts';
import type { Task } from './tasks.ts';

export interface BinderContext {
  /** Applies the name rules of the task's source. */
  place(name: TableName): TableName;
  /** The catalog's name for a table, if the name means exactly one. */
  find(this: void, name: TableName): TableName | undefined;
}

/** Identifies a table whether or not the catalog has it. */
export const looseKey = (name: TableName): string => foldCase(nameKey(name));

/**
 * Turns the names in a task's SQL into the catalog's. A definition does not say which schemas were searched, so its
 * names are looked for beside the thing defined, and then anywhere in its database.
 */
export function tableBinder(task: Task, owner: TableName | undefined, context: BinderContext) {
  const bound = new Map<SqlName, TableName>();
  return (written: SqlName): TableName =>
    bound.getOrInsertComputed(written, () => {
      // A view does not read itself, so its own bare name means a namesake in another schema.
      const looksBeside = task.derivedFrom === 'definition' && foldCase(written.table) !== foldCase(owner?.table ?? '');
      const schemas = looksBeside ? [task.schema, undefined] : [undefined];
      const candidates = schemas.map((schema) =>
        context.place(
          tableName({
            instance: written.server ?? owner?.instance,
            database: written.database ?? task.database,
            schema: written.schema ?? schema,
            table: written.table,
          }),
        ),
      );
      return candidates.values().map(context.find).find(Boolean) ?? candidates[0]!;
    });
}
