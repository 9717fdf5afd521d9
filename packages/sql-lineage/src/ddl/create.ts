import type { Statement } from '../analysis.ts';
import { Failure } from '../failure.ts';
import type { Context } from '../resolve/context.ts';
import { createFrom } from '../resolve/creation.ts';
import { flowOf, influenced } from '../resolve/flow.ts';
import { isComplete, sameName, type Relation } from '../resolve/relation.ts';
import { resolveItems } from '../resolve/statement.ts';
import { bracketed, hasKeys, seek, splitList, verbatim, type Items } from '../text/items.ts';
import { nameAt, namesIn, spelling } from '../text/names.ts';
import { commentIn, readElements } from './elements.ts';
import { readHeader, type Header } from './header.ts';

export function create(items: Items, context: Context): Statement['kind'] {
  const { dialect, session, findings } = context;
  const header = readHeader(items, dialect);
  if (!header) return uniqueIndex(items, context);
  const { kind, options, query } = header;
  if (items[0]?.key === 'CACHE' && !query) return 'other';
  if (items.some(({ key }) => key === '(' || key === ')')) throw new Failure('syntax', 'A bracket has no partner');
  if (kind !== 'table' && !query && !header.isTemporary) throw new Failure('syntax', 'The view has no query');
  const table = session.name(header.name, header.isTemporary);
  const clone = sourceAfter(options, dialect === 'teradata' ? ['AS'] : ['CLONE', 'COPY'], context);
  const filling = query
    ? resolveItems(
        items[seek(items, ['RECURSIVE', 'VIEW'])]?.key === 'RECURSIVE' ? recursiveView(header, query) : query,
        context,
      )
    : clone;
  const partition = hasKeys(options, 0, 'PARTITION', 'OF') || hasKeys(options, 0, 'OF');
  const own = readElements(partition ? [] : (header.elements?.items ?? []), context);
  const { inherited, complete, rows } = borrowedColumns(header, context);
  const partitioned = options[seek(options, ['PARTITIONED']) + 2]?.items ?? [];
  const typed = splitList(partitioned).every((part) => part.length > 1 && part[1]?.key !== '()');
  const columns = [
    ...inherited.filter((name) => !own.columns.some((column) => sameName(column.name, name))).map((name) => ({ name })),
    ...own.columns,
    ...(typed ? readElements(partitioned, context).columns : []),
  ];
  const comment = commentIn(options, dialect);
  createFrom(table, filling, { kind, columns, keys: own.keys, ...(comment !== undefined && { comment }) }, context);
  session.generated.set(table, own.generated);
  if (rows && !session.isTemporary(table)) findings.deliver(table, [], rows);
  const fact = findings.facts.at(-1);
  if (!complete) session.define(table, undefined);
  if (!complete && fact?.action === 'create') findings.facts.splice(-1, 1, { ...fact, complete });
  return 'create';
}

function recursiveView({ name, elements }: Header, query: Items): Items {
  const own = verbatim(`"${name.at(-1)?.replaceAll('"', '""')}"`);
  return [
    verbatim('WITH RECURSIVE'),
    own,
    ...(elements ? [elements] : []),
    verbatim('AS'),
    bracketed(query),
    verbatim('SELECT * FROM'),
    own,
  ];
}

function sourceAfter(
  items: Items,
  keywords: readonly string[],
  { session, dialect, findings }: Context,
): Relation | undefined {
  const at = seek(items, keywords) + 1;
  if (at >= items.length || items[at]?.key === 'GRANTS') return undefined;
  const relation = session.read(session.find(nameAt(items, at, dialect)));
  findings.read(relation.rows);
  return relation;
}

/** LIKE, INHERITS and PARTITION OF take another table's columns, and none of its rows. */
function borrowedColumns({ elements, options }: Header, context: Context) {
  const { session, dialect } = context;
  const liked = [options, ...splitList(elements?.items ?? []).filter(([first]) => first?.key === 'LIKE')].flatMap(
    (items) => sourceAfter(items, ['LIKE'], context) ?? [],
  );
  const parents = splitList(options[seek(options, ['INHERITS']) + 1]?.items ?? []);
  if (hasKeys(options, 0, 'PARTITION', 'OF')) parents.push(options.slice(2));
  const columns = [...parents.map((name) => session.read(session.find(nameAt(name, 0, dialect)))), ...liked].flatMap(
    (relation) => relation.columns,
  );
  return {
    inherited: columns.flatMap(({ name }) => name ?? []),
    complete: isComplete(columns),
    rows: liked.length > 0 ? influenced('filter', flowOf(...liked.map(({ rows }) => rows))) : undefined,
  };
}

/** A unique index over whole columns of every row is a key. */
function uniqueIndex(items: Items, { session, dialect, findings }: Context): Statement['kind'] {
  const on = seek(items, ['ON']);
  const list = items[seek(items, ['()'], on)];
  const isPlain = splitList(list?.items ?? []).every((part) =>
    part.every(({ kind }) => kind === 'word' || kind === 'name'),
  );
  if (items[1]?.key !== 'UNIQUE' || !list || !isPlain || seek(items, ['WHERE']) < items.length) return 'other';
  const table = session.find(nameAt(items, items[on + 1]?.key === 'ONLY' ? on + 2 : on + 1, dialect));
  const label = items[on - 1];
  const name = label && label.key !== 'INDEX' && { name: spelling(label, dialect) };
  const keys = [{ kind: 'unique' as const, ...name, columns: namesIn(list, dialect) }];
  if (!session.isTemporary(table)) findings.facts.push({ action: 'add', table, columns: [], keys });
  return 'alter';
}
