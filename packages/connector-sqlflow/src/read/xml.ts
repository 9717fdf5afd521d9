import { type InputFile, LIMITS, MetaferryError, parseBoolean } from '@metaferry/core';
import type { Place } from '../lineage/graph.ts';
import type { Intake } from './intake.ts';

type Fields = Record<string, unknown>;
interface Element {
  name: string;
  fields: Fields;
  line: number;
}

const RENAMED = new Map([
  ['parent_id', 'parentId'],
  ['parent_name', 'parentName'],
  ['source_id', 'sourceId'],
  ['source_name', 'sourceName'],
  ['target_id', 'targetId'],
  ['target_name', 'targetName'],
]);
const FLAGS = new Set(['primaryKey', 'foreignKey', 'unqiueKey', 'indexKey', 'builtIn']);
/** Child elements that repeat, and the JSON array that each stands for. */
const LISTS = new Map(
  ['column', 'source', 'callee', 'argument', 'procedure', 'function', 'transform'].map((name) => [name, `${name}s`]),
);
/** XML states an object's place in its own attributes. */
const NOWHERE: Place = {};

/** Turns each child of `<dlineage>` into the shape that it has in JSON. */
export async function readXmlExport(file: InputFile, intake: Intake): Promise<void> {
  const { SAXParser } = await import('sax');
  const parser = new SAXParser(true, { maxTagDepth: LIMITS.nesting, maxBufferLength: LIMITS.recordLength });
  const keys = new UnmarkedKeys();
  const open: Element[] = [];
  let hasEnded = false;
  let trailer = '';

  const fail = (message: string, hint: string) => {
    throw new MetaferryError({ code: 'invalid-xml', file: file.name, line: parser.line + 1, message, hint });
  };
  parser.onerror = ({ message }) => {
    const cause = message.split('\n')[0]!;
    // The command-line tool prints its error log below the document.
    if (hasEnded && cause.startsWith('Text data outside')) return void parser.resume();
    if (/^Unclosed root|^Unexpected end/.test(cause))
      fail('the XML is cut short', 'The file looks truncated: export or copy it again.');
    fail(`not valid XML (${cause})`, 'Correct the text, or export it again.');
  };
  parser.onopentag = ({ name, attributes }) => {
    if (hasEnded) fail('a second document follows the first', 'Save each export in a file of its own.');
    const fields: Fields = {};
    for (const key in attributes) {
      const value = attributes[key] as string;
      fields[RENAMED.get(key) ?? key] = FLAGS.has(key) ? (parseBoolean(value) ?? value) : value;
    }
    open.push({ name, fields, line: parser.line + 1 });
  };
  parser.ontext = parser.oncdata = (text) => {
    if (hasEnded) trailer += text;
    else if (open.at(-1)?.name === 'code') {
      const { fields } = open.at(-2)!;
      fields.code = `${(fields.code as string | undefined) ?? ''}${text}`;
    }
  };
  parser.onclosetag = () => {
    const element = open.pop()!;
    if (open.length === 0) hasEnded = true;
    else if (open.length === 1) take(element, keys, intake);
    else adopt(open.findLast(({ name }) => name !== 'transforms')!.fields, element);
  };

  let started = false;
  for await (const chunk of file.text()) {
    parser.write(started ? chunk : chunk.replace(/^\s+(?=<\?)/, ''));
    started = true;
  }
  parser.close();
  for (const errorMessage of trailer.replace(/^\s*Error log:/i, '').split('\n')) intake.problem({ errorMessage });
}

function adopt(parent: Fields, { name, fields }: Element): void {
  const list = LISTS.get(name);
  if (list) {
    if (!Array.isArray(parent[list])) parent[list] = [];
    (parent[list] as Fields[]).push(fields);
  } else if (name === 'target' || name === 'caller') parent[name] = fields;
}

function take({ name, fields, line }: Element, keys: UnmarkedKeys, intake: Intake): void {
  if (name === 'relation' || name === 'relationship') {
    if (keys.isKey(fields)) {
      fields.effectType = 'foreign_key';
      const { parentName, column } = fields.target as Record<string, string>;
      intake.warn({
        code: 'sqlflow-assumed-key',
        line,
        message: `the link into ${parentName}.${column} belongs to no statement, so it is read as a foreign key`,
        hint: 'Newer versions of SQLFlow mark foreign keys: export again with one.',
      });
    }
    intake.relationship(fields, line);
  } else if (name === 'error') {
    intake.problem(fields, line);
  } else if (name !== 'orientation') {
    if (name === 'table') keys.addTable(fields);
    intake.object(fields, name, NOWHERE, line);
  }
}

/**
 * Older XML writes a foreign key as a bare `fdd` between two tables, and collapsed output can write real flow so too.
 * In a key, no statement writes the table, and the source column stands after its table's name, as it does in DDL;
 * in a query it stands before.
 */
class UnmarkedKeys {
  readonly #tables = new Map<unknown, { start: number; isWritten: boolean }>();

  addTable(table: Fields): void {
    this.#tables.set(table.id, { start: startOf(table), isWritten: Boolean(table.processIds) });
  }

  isKey({ type, effectType, processId, target, sources }: Fields): boolean {
    if (type !== 'fdd' || effectType || processId || !Array.isArray(sources)) return false;
    const isDeclaredColumn = (end: Fields) =>
      end.column !== '*' && !end.source && startOf(end) > (this.#tables.get(end.parentId)?.start ?? Infinity);
    return (
      this.#tables.get((target as Fields | undefined)?.parentId)?.isWritten === false &&
      [target as Fields, ...(sources as Fields[])].every(isDeclaredColumn)
    );
  }
}

/** A number that sorts as positions in the SQL do, or NaN. */
function startOf({ coordinate }: Fields): number {
  const [, line, column] = /^\[(\d+),(\d+)/.exec(typeof coordinate === 'string' ? coordinate : '') ?? [];
  return Number(line) * 2 ** 26 + Number(column);
}
