import * as z from 'zod';
import { type CatalogRecord, columnPath, type Details } from '../model/records.ts';
import { defineTransform } from '../plugin/define.ts';
import { Pattern, type PatternInput, patternSchema } from './pattern.ts';
import { assetSubject, tableParts, tableSubject } from './subjects.ts';

const match = z
  .union([patternSchema, z.array(patternSchema).min(1)])
  .default('*')
  .describe('The tables, columns and assets to change, as in a filter.');

function changeMatching(inputs: PatternInput | PatternInput[], change: (item: Details) => Details) {
  const patterns = [inputs].flat().map((input) => new Pattern(input));
  const changed = <Item extends Details>(item: Item, matches: (pattern: Pattern) => boolean): Item =>
    patterns.some(matches) ? { ...item, ...change(item) } : item;

  return (record: CatalogRecord): CatalogRecord => {
    if (record.type === 'asset') return changed(record, (pattern) => pattern.matches(assetSubject(record)));
    if (record.type !== 'table') return record;
    const parts = tableParts(record.name);
    const table = changed(record, (pattern) => pattern.matches(tableSubject(record)));
    // A glob that picks a table leaves its columns alone.
    const picksColumns = (pattern: Pattern) => !pattern.isForAnyKind || table === record;
    const columns = table.columns?.map((column) =>
      changed(column, (pattern) => picksColumns(pattern) && pattern.matchesColumn(parts, columnPath(column))),
    );
    return columns ? { ...table, columns } : table;
  };
}

export const setPropertyTransform = defineTransform({
  name: 'set-property',
  summary: 'Sets a property on matching tables, columns and assets',
  options: z.strictObject({
    match,
    name: z.string().min(1).describe("The property's name."),
    value: z.json().describe('Its value.'),
  }),
  create: ({ options }) =>
    changeMatching(options.match, (item) => ({ properties: { ...item.properties, [options.name]: options.value } })),
});

export const assignOwnerTransform = defineTransform({
  name: 'assign-owner',
  summary: 'Adds an owner to matching tables, columns and assets',
  options: z.strictObject({ match, owner: z.string().min(1).describe("The owner's user name.") }),
  create: ({ options }) =>
    changeMatching(options.match, (item) => ({ owners: [...new Set([...(item.owners ?? []), options.owner])] })),
});
