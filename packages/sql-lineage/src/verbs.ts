import type { Statement } from './analysis.ts';
import { alter, comment, drop, rename } from './ddl/alter.ts';
import { create } from './ddl/create.ts';
import { systemProcedure } from './ddl/system-procedures.ts';
import { Failure } from './failure.ts';
import type { Context } from './resolve/context.ts';
import { flowOf } from './resolve/flow.ts';
import { resolveItems, run } from './resolve/statement.ts';
import { store } from './resolve/store.ts';
import { withLiteralNames } from './rewrite/clauses.ts';
import { declaresTable, type Piece } from './script/pieces.ts';
import { hasKeys, isSubquery, seek, skip, splitList, unquote, type Items } from './text/items.ts';
import { fold, nameAt, nameEnd, namesIn } from './text/names.ts';

type Kind = Statement['kind'];

const queries = /^(?:SELECT|SEL|WITH|VALUES|TABLE|FROM|PIVOT|UNPIVOT|INSERT|UPDATE|DELETE|MERGE|REPLACE|\(\))$/;

/** Commands that move no data between tables. Any other word is reported, since it may be a misspelt verb. */
const inert = new Set(
  `ABORT ADD ANALYZE ASSERT ATTACH BACKUP BREAK BT CALL CHECK CHECKPOINT CLEAR CLOSE CLUSTER COLLECT COMMIT COMPUTE
   CONNECT CONTINUE DBCC DEALLOCATE DENY DESC DESCRIBE DETACH DISABLE DISCARD DO ENABLE ET EXIT EXPLAIN
   FETCH FLUSH GET GOTO GRANT HELP INSTALL KILL LIST LISTEN LOCK LS MOVE MSCK NOTIFY OPTIMIZE PRAGMA PREPARE PRINT
   PURGE PUT QUIT RAISERROR REASSIGN RECONFIGURE REFRESH REINDEX RELEASE REMOVE REPAIR RESET RESTORE REVERT REVOKE RM
   ROLLBACK SAVE SAVEPOINT SECURITY SHOW START SUMMARIZE THROW UNCACHE UNDROP UNLISTEN UNLOCK UNSET VACUUM
   WAITFOR`.split(/\s+/),
);

/** Applies one statement to the session and the findings, by the word that it starts with. */
export function follow(piece: Piece, context: Context): Kind {
  const verb = piece.items[0]?.key ?? '';
  if (hasKeys(piece.items, 0, 'UPDATE', 'STATISTICS')) return 'other';
  if (verb === 'INSERT' && seek(piece.items, ['EXEC', 'EXECUTE']) < piece.items.length) {
    throw new Failure('unsupported', 'The rows come from a procedure, and cannot be traced');
  }
  const items = withLiteralNames(piece.items, context.dialect);
  if (items.slice(0, 8).some((_, at) => hasKeys(items, at, 'IDENTIFIER', '()')) && verb !== 'SELECT') {
    throw new Failure('dynamic-sql', 'A table is named at run time');
  }
  if (
    verb === 'INSERT' &&
    items[skip(items, 1, 'OVERWRITE', 'LOCAL')]?.key === 'DIRECTORY' &&
    items[1]?.key === 'OVERWRITE'
  ) {
    return unload(items.slice(seek(items, ['SELECT', 'WITH'])), context);
  }
  const replacesObject = verb === 'REPLACE' && /^(?:VIEW|TABLE)$/.test(items[1]?.key ?? '');
  if (queries.test(verb) && !replacesObject) return run(piece, context);
  if (declaresTable(items) || /^(?:CREATE|REPLACE|CACHE)$/.test(verb)) return create(items, context);
  switch (verb) {
    case 'ALTER':
      return alter(items, context);
    case 'DROP':
      return drop(items, context);
    case 'RENAME':
      return rename(items, context);
    case 'COMMENT':
      return comment(items, context);
    case 'TRUNCATE':
      return truncate(items, context);
    case 'COPY':
      return copy(items, context);
    case 'LOAD':
    case 'BULK':
      return load(items, context);
    case 'EXPORT':
      return unload(items.slice(seek(items, ['AS']) + 1), context);
    case 'EXEC':
    case 'EXECUTE':
      return systemProcedure(items, context);
    case 'USE':
    case 'DATABASE':
      return use(items, context);
    case 'SET':
      return set(items, context);
    default:
      if (inert.has(verb)) return 'other';
      throw new Failure('syntax', `Does not start like a statement of ${context.dialect} SQL`);
  }
}

function use(items: Items, { session, dialect, rules }: Context): Kind {
  const level = items.length > 2 && items[2]?.key !== '.' && items[2]?.spaced ? items[1]?.key : undefined;
  if (level !== undefined && !/^(?:DATABASE|SCHEMA|CATALOG|NAMESPACE)$/.test(level)) return 'other';
  const [first = '', second] = nameAt(items, level ? 2 : 1, dialect);
  if (second === undefined && (level === 'SCHEMA' || (rules.use === 'schema' && level !== 'CATALOG'))) {
    session.schemas = [first];
  } else {
    session.useDatabase(first);
    if (second !== undefined) session.schemas = [second];
  }
  return 'other';
}

function set(items: Items, { session, dialect }: Context): Kind {
  const at = skip(items, 1, 'LOCAL', 'SESSION');
  if (!/^(?:SEARCH_PATH|SCHEMA)$/.test(items[at]?.key ?? '')) return 'other';
  const schemas = splitList(items.slice(skip(items, at + 1, 'TO', '='))).flatMap((part) =>
    part[0]?.kind === 'string' ? [unquote(part[0], dialect)] : nameAt(part, 0, dialect),
  );
  if (schemas[0] === fold('default', dialect)) session.resetSchemas();
  else session.schemas = schemas.filter((name) => !/^(?:\$user|pg_catalog|pg_temp|)$/.test(name));
  return 'other';
}

function truncate(items: Items, context: Context): Kind {
  for (const part of splitList(items.slice(1))) {
    const name = nameAt(part, skip(part, 0, 'TABLE', 'ONLY', 'IF', 'EXISTS'), context.dialect);
    const table = context.session.find(name);
    if (context.session.isTemporary(table)) context.session.empty(table);
    else store(table, [], flowOf(), context);
  }
  return 'delete';
}

/** COPY moves rows between a table and files, in either direction. */
function copy(items: Items, context: Context): Kind {
  const { session, dialect, findings } = context;
  const isInto = items[1]?.key === 'INTO';
  const first = isInto ? 2 : 1;
  const isOutward = isInto
    ? /^(?:string|path)$/.test(items[2]?.kind ?? '')
    : seek(items, ['TO']) < seek(items, ['FROM']);
  if (!isOutward) {
    store(session.find(nameAt(items, first, dialect)), [], flowOf(), context);
    return 'copy';
  }
  const at = isInto ? seek(items, ['FROM']) + 1 : first;
  if (isSubquery(items[at])) return unload(items[at]?.items ?? [], context);
  const { rows, columns } = session.read(session.find(nameAt(items, at, dialect)));
  const listed = namesIn(items[nameEnd(items, at)], dialect);
  const copied = columns.filter(({ name }) => name !== undefined && (listed.length === 0 || listed.includes(name)));
  findings.deliver(undefined, copied, rows);
  return 'copy';
}

function unload(query: Items, context: Context): Kind {
  const { columns, rows } = resolveItems(query, context);
  context.findings.deliver(undefined, columns, rows);
  return 'copy';
}

/** `LOAD DATA … INTO TABLE t` and `BULK INSERT t`. */
function load(items: Items, context: Context): Kind {
  const at = skip(items, seek(items, ['INTO', 'OVERWRITE', 'INSERT']) + 1, 'INTO', 'TABLE');
  if (at >= items.length) return 'other';
  store(context.session.find(nameAt(items, at, context.dialect)), [], flowOf(), context);
  return 'copy';
}
