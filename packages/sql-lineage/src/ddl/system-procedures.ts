import type { Statement } from '../analysis.ts';
import type { Context } from '../resolve/context.ts';
import { itemsOf, splitList, type Items } from '../text/items.ts';
import { lex } from '../text/lexer.ts';
import { nameAt, nameEnd, spelling } from '../text/names.ts';
import { record } from './alter.ts';

const propertyParameters = [
  'name',
  'value',
  'level0type',
  'level0name',
  'level1type',
  'level1name',
  'level2type',
  'level2name',
];

/** SQL Server describes and renames things by calling procedures. */
export function systemProcedure(items: Items, context: Context): Statement['kind'] {
  const { session, dialect, findings } = context;
  const procedure = nameAt(items, 1, dialect).at(-1)?.toLowerCase() ?? '';
  const given = items.slice(nameEnd(items, 1));
  if (/^sp_(?:add|update)extendedproperty$/.test(procedure)) {
    const [name, comment = '', , schema = '', kind, owner = '', part, column = ''] = argumentsOf(
      given,
      propertyParameters,
    );
    if (name?.toLowerCase() !== 'ms_description' || !/^(?:table|view)$/i.test(kind ?? '')) return 'other';
    const table = session.find([schema, owner]);
    if (part === undefined) record({ action: 'comment', table, comment }, context);
    if (part?.toLowerCase() === 'column')
      record({ action: 'change-column', table, column: { name: column, comment } }, context);
  } else if (procedure === 'sp_rename') {
    const [from, to, kind] = argumentsOf(given, ['objname', 'newname', 'objtype']);
    if (from === undefined || to === undefined) return 'other';
    const parts = nameAt(itemsOf(from, lex(from, dialect)), 0, dialect);
    if (kind?.toLowerCase() === 'column') {
      record(
        { action: 'rename-column', table: session.find(parts.slice(0, -1)), column: parts.at(-1) ?? '', to },
        context,
      );
    } else if (kind === undefined && parts.length <= 2) {
      record({ action: 'rename', table: session.find(parts), to: session.name(parts.with(-1, to)) }, context);
    }
  }
  return findings.isEmpty ? 'other' : 'alter';
}

/** The text of each argument, whether given by position or by name. NULL and variables are left undefined. */
function argumentsOf(items: Items, parameters: readonly string[]): (string | undefined)[] {
  const values: (string | undefined)[] = [];
  for (const [position, argument] of splitList(items).entries()) {
    const isNamed = argument[2]?.key === '=';
    const at = isNamed ? parameters.indexOf(argument[1]?.text.toLowerCase() ?? '') : position;
    const [value, more] = argument.slice(isNamed ? 3 : 0);
    if (at >= 0 && value && !more && value.key !== 'NULL') values[at] = spelling(value, 'tsql');
  }
  return values;
}
