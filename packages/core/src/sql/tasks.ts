import type { Asset, Edge, Script, SourceRecord, Table } from '../model/records.ts';
import type { Ref } from '../model/refs.ts';
import { evidentDialect, withStandInParameters } from './tool-queries.ts';

/** A piece of SQL to find lineage in. */
export interface Task extends Pick<Script, 'earlier' | 'later'> {
  /** The index of the source that gave it. */
  source: number;
  derivedFrom: NonNullable<Edge['derivedFrom']>;
  sql: string;
  dialect?: string;
  database?: string;
  schema?: string;
  /** What a bare SELECT fills. */
  target?: Ref;
  /** For the SQL end of an edge, what that edge says of the link. */
  link?: Pick<Edge, 'kind' | 'name'>;
  /** Nothing says that the text is SQL, so a failure to parse it is no fault. */
  tentative?: boolean;
  file?: string;
  line?: number;
}

// These only spare the parser text that cannot hold lineage, such as plain DDL, DAX and logged reads.
const READS = /\b(?:select|clone)\b/i;
const WRITES = /\b(?:insert|update|merge|create|into|replace|delete)\b/i;
const PREAMBLE = /\s+|--.*|\/\*[^]*?\*\/|\(/y;
const OPENING = /(?:select|with|create|alter|replace|insert|update|merge|delete|truncate|begin|declare|use|set)\b/iy;

function opensAsSql(text: string): boolean {
  let at = (PREAMBLE.lastIndex = 0);
  while (PREAMBLE.test(text)) at = PREAMBLE.lastIndex;
  OPENING.lastIndex = at;
  return OPENING.test(text);
}

/** The SQL in a record, if it has any that could show lineage. */
export function taskOf(source: number, record: SourceRecord, fromQueries: boolean): Task | undefined {
  switch (record.type) {
    case 'table':
    case 'asset':
      return record.definition === undefined ? undefined : definitionTask(source, record, record.definition);
    case 'script': {
      const { type: _, ...script } = record;
      return { source, derivedFrom: 'script', ...script };
    }
    case 'edge': {
      if (record.from.ref !== 'sql') return undefined;
      const { ref: _, ...text } = record.from;
      return {
        source,
        derivedFrom: 'query',
        ...text,
        sql: withStandInParameters(text.sql),
        dialect: text.dialect ?? evidentDialect(text.sql),
        target: record.to,
        link: { kind: record.kind, name: record.name },
      };
    }
    case 'query': {
      if (!fromQueries || !WRITES.test(record.sql)) return undefined;
      const { sql, dialect, database, schema } = record;
      return { source, derivedFrom: 'log', sql, dialect, database, schema };
    }
    default:
      return undefined;
  }
}

function definitionTask(source: number, record: Table | Asset, sql: string): Task | undefined {
  const isView = record.kind === 'view' || record.kind === 'materialized-view';
  const { dialect } = record;
  const couldRead = READS.test(sql) || (record.type === 'asset' && WRITES.test(sql));
  if (!(isView && dialect) && !(couldRead && opensAsSql(sql))) return undefined;
  const { database, schema } = record.type === 'table' ? record.name : record;
  const target: Ref = record.type === 'table' ? { ref: 'table', name: record.name } : { ref: 'id', id: record.id };
  return { source, derivedFrom: 'definition', sql, dialect, database, schema, target, tentative: !isView && !dialect };
}
