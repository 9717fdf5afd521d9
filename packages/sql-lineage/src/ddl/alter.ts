import type { Fact, Statement, TableName } from '../analysis.ts';
import type { Context } from '../resolve/context.ts';
import { flowOf } from '../resolve/flow.ts';
import { sameName, without } from '../resolve/relation.ts';
import { store } from '../resolve/store.ts';
import { hasKeys, seek, skip, splitList, unquote, written, type Items } from '../text/items.ts';
import { nameAt, nameEnd, namesIn, spelling } from '../text/names.ts';
import { create } from './create.ts';
import { commentIn, readColumn, readElements } from './elements.ts';
import { readHeader } from './header.ts';

type Kind = Statement['kind'];

const tableWords = ['MATERIALIZED', 'FOREIGN', 'EXTERNAL', 'DYNAMIC', 'ICEBERG', 'TEMPORARY'];
const actions =
  /^(?:ADD|DROP|RENAME|ALTER|MODIFY|CHANGE|SET|COMMENT|OWNER|ENABLE|DISABLE|ALGORITHM|LOCK|ENGINE|AUTO_INCREMENT|VALIDATE)$/;
const notColumns =
  /^(?:PARTITIONS?|INDEX|KEY|PRIMARY|CHECK|ROW|SEARCH|CLUSTERING|PERIOD|SUPPLEMENTAL|DISTSTYLE|DISTKEY|SORTKEY|ALL|DEFAULT)$/;

/** The position of the name, if the statement is about a table or a view. */
function tableAt(items: Items, from: number): number | undefined {
  const at = skip(items, from, ...tableWords);
  return /^(?:TABLE|VIEW)$/.test(items[at]?.key ?? '') ? skip(items, at + 1, 'IF', 'EXISTS', 'ONLY') : undefined;
}

export function alter(items: Items, context: Context): Kind {
  const { session, dialect } = context;
  const header = readHeader(items, dialect);
  if (header?.query && header.kind !== 'table') return create(items, context);
  if (hasKeys(items, 1, 'SESSION', 'SET', 'CURRENT_SCHEMA', '=')) session.schemas = nameAt(items, 5, dialect);
  const at = tableAt(items, 1);
  if (at === undefined) return 'other';
  const table = session.find(nameAt(items, at, dialect));
  let verb = '';
  for (const part of splitList(items.slice(skip(items, nameEnd(items, at), 'WITH', 'CHECK', 'NOCHECK')))) {
    // T-SQL and Snowflake give the verb once for a list of columns.
    const hasVerb = verb === '' || actions.test(part[0]?.key ?? '');
    if (hasVerb) verb = part[0]?.key ?? '';
    for (const fact of factsOf(verb, hasVerb ? part.slice(1) : part, table, context)) record(fact, context);
  }
  if (context.findings.facts.length > 0) store(table, [], flowOf(), context);
  return context.findings.isEmpty && !session.isTemporary(table) ? 'other' : 'alter';
}

function factsOf(verb: string, items: Items, table: TableName, context: Context): Fact[] {
  const { dialect, session } = context;
  const rest = items.slice(skip(items, 0, 'COLUMN', 'COLUMNS', 'IF', 'NOT', 'EXISTS'));
  const [first] = rest;
  if (!first) return [];
  const isColumn = /^COLUMNS?$/.test(items[0]?.key ?? '') || !notColumns.test(first.key);
  const list = first.key === '()' ? (first.items ?? []) : rest;
  const name = spelling(first, dialect);
  switch (verb) {
    case 'ADD': {
      const [defaultAt, forAt] = [seek(rest, ['DEFAULT']), rest.findLastIndex(({ key }) => key === 'FOR')];
      if (/^(?:CONSTRAINT|DEFAULT)$/.test(first.key) && defaultAt < forAt) {
        const column = {
          name: nameAt(rest, forAt + 1, dialect).join('.'),
          default: written(rest.slice(defaultAt + 1, forAt)),
        };
        return [{ action: 'change-column', table, column }];
      }
      const { columns, keys } = readElements(isColumn || first.key === 'PRIMARY' ? list : [], context);
      return columns.length + keys.length > 0 ? [{ action: 'add', table, columns, keys }] : [];
    }
    case 'DROP':
      if (/^(?:CONSTRAINT|FOREIGN|INDEX|KEY)$/.test(first.key) && rest.length > 1) {
        return [
          { action: 'drop-key', table, name: nameAt(rest, skip(rest, 1, 'KEY', 'IF', 'EXISTS'), dialect).join('.') },
        ];
      }
      return (first.items ? namesIn(first, dialect) : isColumn ? [name] : []).map((column) => ({
        action: 'drop-column',
        table,
        column,
      }));
    case 'RENAME': {
      const to = nameAt(rest, seek(rest, ['TO', 'AS']) < rest.length ? seek(rest, ['TO', 'AS']) + 1 : 0, dialect);
      if (rest[1]?.key === 'TO') return [{ action: 'rename-column', table, column: name, to: to.join('.') }];
      return isColumn && first.key !== 'CONSTRAINT' ? [renaming(table, to, context)] : [];
    }
    case 'CHANGE': {
      if (/^(?:COMMENT|TYPE)$/.test(rest[1]?.key ?? '')) return changes(rest, table, context);
      const column = readColumn(rest.slice(1), context);
      const renamed: Fact[] =
        column.name === name ? [] : [{ action: 'rename-column', table, column: name, to: column.name }];
      return [...renamed, { action: 'change-column', table, column }];
    }
    case 'ALTER':
    case 'MODIFY':
      return isColumn && first.key !== 'CONSTRAINT'
        ? splitList(list).flatMap((part) => changes(part, table, context))
        : [];
    case 'SET':
    case 'COMMENT': {
      if (first.key === 'SCHEMA')
        return [renaming(table, [table.database ?? '', ...nameAt(rest, 1, dialect), table.table], context)];
      const text =
        verb === 'SET' ? commentIn(items, dialect) : items.slice(-1).map((item) => unquote(item, dialect))[0];
      return text === undefined ? [] : [{ action: 'comment', table, comment: text }];
    }
    case 'SWAP':
    case 'EXCHANGE':
    case 'APPEND':
    case 'SWITCH': {
      const at = skip(items, seek(items, ['WITH', 'FROM', 'TO']) + 1, 'TABLE');
      const other = session.find(nameAt(items, at, dialect));
      if (verb !== 'SWITCH') moveRows(other, table, context);
      if (verb === 'SWAP' || verb === 'SWITCH') moveRows(table, other, context);
      return [];
    }
    default:
      return [];
  }
}

function moveRows(from: TableName, to: TableName, context: Context): void {
  const { columns, rows } = context.session.read(from);
  store(
    to,
    columns.filter(({ rest }) => !rest),
    rows,
    context,
  );
}

function changes(items: Items, table: TableName, context: Context): Fact[] {
  const [first, verb] = items;
  if (!first || !verb) return [];
  const name = spelling(first, context.dialect);
  const change = (column: object): Fact[] => [{ action: 'change-column', table, column: { name, ...column } }];
  if (hasKeys(items, 2, 'NOT', 'NULL') && /^(?:SET|DROP)$/.test(verb.key))
    return change({ nullable: verb.key === 'DROP' });
  if (hasKeys(items, 1, 'SET', 'DEFAULT')) return change({ default: written(items.slice(3)) });
  const typeAt = seek(items, ['TYPE'], 1);
  if (typeAt <= 3 && typeAt < items.length) return change({ type: readColumn(items.slice(typeAt), context).type });
  const comment = commentIn(items.slice(1), context.dialect);
  if (/^(?:SET|UNSET|DROP|ADD|RESET|RESTART)$/.test(verb.key)) return comment === undefined ? [] : change({ comment });
  const { nullable, ...column } = readColumn(items, context);
  // Oracle and Snowflake leave alone what the statement does not mention.
  const keeps = /^(?:oracle|snowflake)$/.test(context.dialect) && seek(items, ['NULL']) === items.length;
  return change(keeps || nullable === undefined ? column : { ...column, nullable });
}

function renaming(table: TableName, to: readonly string[], { session, dialect }: Context): Fact {
  // A bare new name stays in the table's schema, other than where it is completed like any other name.
  const stays = to.length === 1 && dialect !== 'mysql' && dialect !== 'snowflake';
  const parts = stays ? [table.database ?? '', table.schema ?? '', ...to] : to;
  return { action: 'rename', table, to: session.name(parts, session.isTemporary(table)) };
}

export function rename(items: Items, context: Context): Kind {
  const { session, dialect } = context;
  for (const part of splitList(items.slice(skip(items, 1, 'TABLE', 'VIEW')))) {
    const end = nameEnd(part, 0);
    if (part[end]?.key !== 'TO') return 'other';
    record(renaming(session.find(nameAt(part, 0, dialect)), nameAt(part, end + 1, dialect), context), context);
  }
  return 'alter';
}

export function drop(items: Items, context: Context): Kind {
  const at = tableAt(items, 1);
  if (at === undefined) return 'other';
  for (const part of splitList(items.slice(at))) {
    record({ action: 'drop', table: context.session.find(nameAt(part, 0, context.dialect)) }, context);
  }
  return 'drop';
}

export function comment(items: Items, context: Context): Kind {
  const { session, dialect } = context;
  const on = seek(items, ['ON']);
  const isColumn = items[on + 1]?.key === 'COLUMN';
  const at = isColumn ? on + 2 : tableAt(items, on + 1);
  if (at === undefined) return 'other';
  const parts = nameAt(items, at, dialect);
  const strings = items.slice(nameEnd(items, at)).filter(({ kind }) => kind === 'string');
  const text = strings.map((item) => unquote(item, dialect)).join('');
  const table = session.find(isColumn ? parts.slice(0, -1) : parts);
  const column = { name: parts.at(-1) ?? '', comment: text };
  record(isColumn ? { action: 'change-column', table, column } : { action: 'comment', table, comment: text }, context);
  return 'alter';
}

/** Reports a change, and makes it in the session so that later statements see the table as it then is. */
export function record(fact: Fact, { session, findings }: Context): void {
  const { table } = fact;
  if (!session.isTemporary(table)) findings.facts.push(fact);
  const contents = session.contents(table);
  const edit = (names: (before: readonly string[]) => readonly string[]) => {
    const before = session.columnsOf(table);
    session.define(table, before && names(before));
  };
  if (fact.action === 'drop') session.drop(table);
  else if (fact.action === 'rename') {
    const columns = session.columnsOf(table);
    session.drop(table);
    session.define(fact.to, columns);
    if (contents) session.fill(fact.to, contents);
  } else if (fact.action === 'add' && fact.columns.length > 0) {
    const added = fact.columns.map(({ name }) => name);
    edit((before) => [...before, ...added.filter((name) => !before.some((each) => sameName(each, name)))]);
    if (contents)
      session.fill(table, {
        ...contents,
        columns: [...contents.columns, ...added.map((name) => ({ name, flow: flowOf() }))],
      });
  } else if (fact.action === 'drop-column') {
    edit((before) => before.filter((name) => !sameName(name, fact.column)));
    if (contents) session.fill(table, { ...contents, columns: without(contents.columns, [fact.column]) });
  } else if (fact.action === 'rename-column') {
    const newName = <Name extends string | undefined>(name: Name) => (sameName(name, fact.column) ? fact.to : name);
    edit((before) => before.map(newName));
    if (contents)
      session.fill(table, {
        ...contents,
        columns: contents.columns.map((each) => ({ ...each, name: newName(each.name) })),
      });
  }
}
