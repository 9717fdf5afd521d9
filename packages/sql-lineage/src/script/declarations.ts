// The names that a routine's head brings into its body, spelled as `Piece.variables` holds them.
import type { Dialect } from '../dialects.ts';
import { seek, splitList, type Item, type Items } from '../text/items.ts';
import { nameAt } from '../text/names.ts';

const plpgsqlVariables = ['found', 'sqlerrm', 'sqlstate'];
const triggerVariables = `new old tg_name tg_when tg_level tg_op tg_relid tg_relname tg_table_name tg_table_schema
  tg_nargs tg_argv tg_event tg_tag`.split(/\s+/);

/** Stands for the name of a routine or block, which may qualify its variables. */
export const labelKey = (label: string): string => `${label.toLowerCase()}.`;

export const isTriggerFunction = (variables: ReadonlySet<string> | undefined): boolean =>
  variables?.has('tg_op') === true;

/** A word, or a name without its quotes. */
export const bareName = ({ kind, text }: Item): string => (kind === 'name' ? text.slice(1, -1) : text);

export function declaredName(item: Item | undefined): string[] {
  return item?.kind === 'word' || item?.kind === 'name' ? [bareName(item).toLowerCase()] : [];
}

/** The names in the first bracketed list. */
export function parametersOf(items: Items): string[] {
  return splitList(items[seek(items, ['()'])]?.items ?? []).flatMap((parameter) =>
    declaredName(parameter.find(({ key }) => !/^(?:IN|OUT|INOUT|VARIADIC)$/.test(key))),
  );
}

/** What a body can name without declaring it. `items` start at the routine's name, if it has one. */
export function implicitNames(items: Items, dialect: Dialect): string[] {
  const label = labelKey(nameAt(items, 0, dialect).at(-1) ?? '');
  if (dialect !== 'postgres' && dialect !== 'redshift') return [label];
  const result = items.slice(seek(items, ['RETURNS']) + 1);
  return [
    label,
    ...plpgsqlVariables,
    ...(/^(?:EVENT_)?TRIGGER$/.test(result[0]?.key ?? '') ? triggerVariables : []),
    ...(result[0]?.key === 'TABLE' ? parametersOf(result) : []),
  ];
}
