import type { TableName } from '../model/names.ts';
import type { Asset, Table } from '../model/records.ts';
import type { Subject } from './pattern.ts';

export const knownParts = (...parts: (string | undefined)[]): string[] => parts.filter((part) => part !== undefined);

export const tableParts = ({ instance, database, schema, table }: TableName): string[] =>
  knownParts(instance, database, schema, table);

export const tableSubject = ({ name, kind = 'table' }: Pick<Table, 'name' | 'kind'>): Subject => ({
  kinds: [kind],
  parts: tableParts(name),
});

export const assetSubject = ({ id, kind, instance, database, schema, name }: Asset): Subject => ({
  kinds: ['asset', kind],
  parts: knownParts(instance, database, schema, name),
  id,
});
