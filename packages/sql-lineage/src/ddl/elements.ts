import type { ColumnDefinition, KeyDefinition } from '../analysis.ts';
import type { Context } from '../resolve/context.ts';
import { hasKeys, seek, skip, splitList, unquote, written, type Items } from '../text/items.ts';
import { nameAt, nameEnd, namesIn, spelling } from '../text/names.ts';

export interface Elements {
  readonly columns: ColumnDefinition[];
  readonly keys: KeyDefinition[];
  /** Identity and computed columns. */
  readonly generated: string[];
}

/** Words that end a column's type or its default. */
const attributes =
  `NOT NULL DEFAULT PRIMARY UNIQUE REFERENCES FOREIGN CONSTRAINT CHECK COMMENT COLLATE GENERATED IDENTITY AS OPTIONS
   AUTO_INCREMENT AUTOINCREMENT ENCODE DISTKEY SORTKEY CHARSET ROWGUIDCOL SPARSE FILESTREAM MASKED MASKING MASK TAG
   ENCRYPT ENCRYPTED ON AFTER FIRST USING VISIBLE INVISIBLE STORAGE COMPRESSION COMPRESS ENABLE DISABLE FORMAT TITLE
   CASESPECIFIC INDEX FOR`.split(/\s+/);

/** Reads the columns and keys in a table's brackets, or after ADD. Types and defaults stay as they are written. */
export function readElements(list: Items, context: Context): Elements {
  const found: Elements = { columns: [], keys: [], generated: [] };
  for (const element of splitList(list)) {
    if (isConstraint(element, context)) {
      found.keys.push(...keysIn(element, undefined, context));
      continue;
    }
    const column = readColumn(element, context);
    found.columns.push(column);
    found.keys.push(...keysIn(element.slice(1), column.name, context));
    if (element.some(({ key }, at) => at > 0 && /^(?:IDENTITY|AS|ROWVERSION)$/.test(key)))
      found.generated.push(column.name);
  }
  const primary = new Set(found.keys.flatMap(({ kind, columns }) => (kind === 'primary' ? columns : [])));
  const columns = found.columns.map((column) => (primary.has(column.name) ? { ...column, nullable: false } : column));
  return { ...found, columns };
}

export function readColumn(element: Items, { dialect }: Context): ColumnDefinition {
  const [first] = element;
  const name = first ? spelling(first, dialect) : '';
  const typeEnd = attributeAt(element, 1);
  const type = written(
    element
      .slice(1, typeEnd)
      .map((item) => (item.kind === 'name' && dialect === 'tsql' ? { ...item, text: unquote(item, dialect) } : item)),
  );
  const rest = element.slice(typeEnd);
  const defaultAt = rest.findIndex(({ key }, at) => key === 'DEFAULT' && !/^(?:BY|SET)$/.test(rest[at - 1]?.key ?? ''));
  const valueAt = hasKeys(rest, defaultAt + 1, 'ON', 'NULL') ? defaultAt + 3 : defaultAt + 1;
  const value = defaultAt < 0 ? '' : written(rest.slice(valueAt, attributeAt(rest, valueAt + 1)));
  const nullAt = rest.findIndex(
    ({ key }, at) => key === 'NULL' && !/^(?:DEFAULT|SET|ON)$/.test(rest[at - 1]?.key ?? ''),
  );
  const comment = commentIn(rest, dialect);
  return {
    name,
    ...(type && { type }),
    ...(nullAt >= 0 ? { nullable: rest[nullAt - 1]?.key !== 'NOT' } : type && { nullable: true }),
    ...(value && value.toUpperCase() !== 'NULL' && { default: value }),
    ...(comment !== undefined && { comment }),
  };
}

/** `COMMENT 'text'`, `COMMENT = 'text'`, or BigQuery's `OPTIONS (description = 'text')`. */
export function commentIn(items: Items, dialect: Context['dialect']): string | undefined {
  const options = items[seek(items, ['OPTIONS']) + 1]?.items ?? [];
  const [list, word] = seek(items, ['COMMENT']) < items.length ? [items, 'COMMENT'] : [options, 'DESCRIPTION'];
  const text = list[skip(list, seek(list, [word]) + 1, '=')];
  return text?.kind === 'string' ? unquote(text, dialect) : undefined;
}

function attributeAt(items: Items, from: number): number {
  let depth = 0;
  for (let at = from, item; (item = items[at]); at++) {
    const next = items[at + 1]?.key ?? '';
    if (item.key === '<' && /^(?:STRUCT|MAP|ARRAY)$/.test(items[at - 1]?.key ?? '')) depth++;
    else if (item.key === '>' && depth > 0) depth--;
    if (depth > 0 || items[at - 1]?.key === '.' || next === '.') continue;
    const isClause =
      (item.key === 'WITH' && !/^(?:TIME|LOCAL)$/.test(next)) || (item.key === 'CHARACTER' && next === 'SET');
    if (isClause || (attributes.includes(item.key) && !hasKeys(items, at - 2, 'NEXT', 'VALUE'))) return at;
  }
  return items.length;
}

function isConstraint(element: Items, { dialect }: Context): boolean {
  const [first = '', second = '', third = ''] = element.map(({ key }) => key);
  if (/^(?:CONSTRAINT|UNIQUE|LIKE|DEFAULT)$/.test(first)) return true;
  if (/^(?:PRIMARY|FOREIGN)$/.test(first)) return second === 'KEY';
  if (/^(?:CHECK|EXCLUDE|PERIOD|SUPPLEMENTAL)$/.test(first)) return /^(?:\(\)|USING|FOR|LOG|NOT)$/.test(second);
  if (!/^(?:KEY|INDEX|FULLTEXT|SPATIAL)$/.test(first)) return false;
  // Elsewhere these words may name a column, whose type has a number in its brackets where an index has a name.
  const listsNames = third === '()' && /^(?:word|name)$/.test(element[2]?.items?.[0]?.kind ?? '');
  return dialect === 'mysql' || dialect === 'tsql' || second === '()' || (dialect === 'generic' && listsNames);
}

/** The keys in a constraint or, if `column` is given, among that column's attributes. */
function keysIn(items: Items, column: string | undefined, { dialect, session }: Context): KeyDefinition[] {
  const keys: KeyDefinition[] = [];
  let name: string | undefined;
  for (const [at, { key }] of items.entries()) {
    const next = items[at + 1];
    if (key === 'CONSTRAINT' && next && !/^(?:PRIMARY|UNIQUE|FOREIGN)$/.test(next.key)) name = spelling(next, dialect);
    else if (key === 'NULL' || key === 'CHECK' || key === 'DEFAULT') name = undefined;
    if (!(key === 'PRIMARY' && next?.key === 'KEY') && key !== 'UNIQUE' && key !== 'REFERENCES') continue;
    const listAt = seek(items, ['()']);
    const columns = column === undefined ? namesIn(items[listAt], dialect) : [column];
    // MySQL names a unique key after the keyword.
    const label =
      key === 'UNIQUE' && column === undefined
        ? items[skip(items, at + 1, 'KEY', 'INDEX', 'CLUSTERED', 'NONCLUSTERED', 'NULLS', 'NOT', 'DISTINCT')]
        : undefined;
    name ??= label && label === items[listAt - 1] ? spelling(label, dialect) : undefined;
    const references = key === 'REFERENCES' && {
      table: session.find(nameAt(items, at + 1, dialect)),
      columns: namesIn(items[nameEnd(items, at + 1)], dialect),
    };
    const kind = references ? 'foreign' : key === 'UNIQUE' ? 'unique' : 'primary';
    if (columns.length > 0)
      keys.push({ kind, ...(name !== undefined && { name }), columns, ...(references && { references }) });
    name = undefined;
  }
  return keys;
}
