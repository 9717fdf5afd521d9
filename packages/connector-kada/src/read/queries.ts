import { headersOf, type LayoutHeader, type Query, SpillMap } from '@metaferry/core';
import { numberOfCell } from '../mapping/numbers.ts';
import { timeOfCell } from '../mapping/timestamps.ts';
import type { LayoutFile } from './layout-files.ts';
import { emptyCell, positionsOf, type ReadContext, readCells } from './rows.ts';

const AT = Object.fromEntries(headersOf('queries').map((header, index) => [header, index])) as Record<
  LayoutHeader<'queries'>,
  number
>;

/** A log can have many millions of rows, so all queries are made in one shape, straight from the cells. */
const toQuery = (cells: string[]): Query => ({
  type: 'query',
  sql: cells[AT.SQL_STATEMENT]!,
  database: cells[AT.DATABASENAME] || undefined,
  schema: cells[AT.SCHEMANAME] || undefined,
  time: timeOfCell(cells[AT.EXECUTION_TIME]),
  id: cells[AT.QUERY_ID] || undefined,
  user: cells[AT.USERNAME] || undefined,
  userId: cells[AT.USER_ID] || undefined,
  host: cells[AT.HOST_ID] || undefined,
  application: cells[AT.APP_ID] || undefined,
  client: cells[AT.CLIENT_ID] || undefined,
  clientAddress: cells[AT.CLIENT_ADDRESS] || undefined,
  runtime: numberOfCell(cells[AT.RUNTIME]),
  rowCount: numberOfCell(cells[AT.ROW_COUNT]),
  sessionId: cells[AT.SESSION_ID] || undefined,
  sessionStartedAt: timeOfCell(cells[AT.SESSION_START_TIME]),
  sessionSource: cells[AT.SESSION_SOURCE] || undefined,
  proxyUser: cells[AT.PROXY_USERNAME] || undefined,
  proxyRole: cells[AT.PROXY_ROLE] || undefined,
  computeId: cells[AT.COMPUTE_ID] || undefined,
  computeName: cells[AT.COMPUTE_NAME] || undefined,
});

/** Follows a file's rows, and says of each whether it starts a statement, goes on from the row before, or neither. */
class Sequence {
  #id: string | undefined;
  #number = 0;

  roleOf(cells: string[]): 'first' | 'next' | 'stray' {
    const [id, number] = [cells[AT.QUERY_ID], Number(cells[AT.SQL_ROW_NO])];
    if (number <= 1) {
      this.#id = id;
      this.#number = 1;
      return 'first';
    }
    const follows = number === this.#number + 1 && (!id || id === this.#id);
    this.#number = follows ? number : 0;
    return follows ? 'next' : 'stray';
  }
}

interface Stray {
  cells: string[];
  file: string;
  line: number;
}

const strayKey = (id: string, number: number) => `${number} ${id}`;

/** False only if no line of the file ends in a number above 1. That costs far less than parsing it. */
async function mayHaveContinuations(source: LayoutFile): Promise<boolean> {
  const { file, header } = source;
  const position = positionsOf(source)[AT.SQL_ROW_NO]!;
  if (position === -1) return false;
  if (position !== header.names.length - 1) return true;
  const separator = RegExp.escape(header.delimiter);
  const end = RegExp.escape(header.lineBreak);
  const laterRow = new RegExp(
    `${end}(?<=${separator}[" +0]*(?:[2-9]|[1-9]\\d+)(?:[.,]0*)?[" \\t\\r${separator}]*${end})`,
  );
  let tail = '';
  for await (const chunk of file.text()) {
    if (laterRow.test(tail + chunk.slice(0, 256)) || laterRow.test(chunk)) return true;
    tail = (tail + chunk.slice(-256)).slice(-256);
  }
  return laterRow.test(tail + header.lineBreak);
}

/** Sets aside the later rows of statements that do not directly follow the row before them. */
async function findStrays(files: LayoutFile[], context: ReadContext, strays: SpillMap): Promise<void> {
  // The second reading reports what is wrong.
  const quiet = { ...context, warn() {}, invalid() {} };
  for (const source of files) {
    if (!(await mayHaveContinuations(source))) continue;
    const sequence = new Sequence();
    for await (const { rows, lines } of readCells(source, quiet)) {
      for (const [index, cells] of rows.entries()) {
        if (sequence.roleOf(cells) !== 'stray') continue;
        const key = strayKey(cells[AT.QUERY_ID]!, Number(cells[AT.SQL_ROW_NO]));
        const stray: Stray = { cells, file: source.file.name, line: lines[index]! };
        strays.set(key, JSON.stringify([...JSON.parse(strays.get(key) ?? '[]'), stray]));
      }
    }
  }
}

function append(statement: string[], cells: string[]): void {
  for (const [index, cell] of cells.entries()) {
    if (index === AT.SQL_STATEMENT) statement[index] += cell;
    else if (index === AT.SQL_ROW_NO || !statement[index]) statement[index] = cell;
  }
}

/** Rejoins statements by SQL_ROW_NO. Rows that lie apart, even in another file, find each other by QUERY_ID. */
export async function* readQueries(all: readonly LayoutFile[], context: ReadContext): AsyncGenerator<Query[]> {
  const files = all.filter(({ layout }) => layout === 'queries');
  using strays = new SpillMap();
  await findStrays(files, context, strays);
  const hasStrays = !strays[Symbol.iterator]().next().done;

  const finish = (statement: string[]): Query => {
    const id = statement[AT.QUERY_ID];
    while (hasStrays && id) {
      const key = strayKey(id, Math.max(1, Number(statement[AT.SQL_ROW_NO])) + 1);
      const [stray, ...later] = JSON.parse(strays.get(key) ?? '[]') as Stray[];
      if (!stray) break;
      if (later.length > 0) strays.set(key, JSON.stringify(later));
      else strays.delete(key);
      append(statement, stray.cells);
    }
    return toQuery(statement);
  };

  for (const source of files) {
    const sequence = new Sequence();
    let statement: string[] | undefined;
    for await (const { rows, lines } of readCells(source, context)) {
      const batch: Query[] = [];
      for (const [index, cells] of rows.entries()) {
        const role = sequence.roleOf(cells);
        if (role === 'next' && statement) append(statement, cells);
        if (role !== 'first') continue;
        if (statement) batch.push(finish(statement));
        statement = cells[AT.SQL_STATEMENT] || cells[AT.QUERY_ID] || cells[AT.SQL_ROW_NO] ? cells : undefined;
        if (!statement) context.invalid(emptyCell('SQL_STATEMENT', { file: source.file.name, line: lines[index] }));
      }
      yield batch;
    }
    if (statement) yield [finish(statement)];
  }

  for (const [, list] of strays) {
    for (const { cells, file, line } of JSON.parse(list) as Stray[]) {
      context.invalid({ ...orphanRow(Number(cells[AT.SQL_ROW_NO])), file, line });
    }
  }
}

export const orphanRow = (number: number) => ({
  code: 'orphan-statement-row',
  field: 'SQL_ROW_NO',
  message: `this is row ${number} of a statement whose row ${number - 1} is missing`,
  hint: 'Check that the log is whole, and that the rows of a statement share a QUERY_ID.',
});
