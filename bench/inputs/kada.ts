import { headersOf, type LayoutRow } from '@metaferry/core';
import { Vocabulary } from './vocabulary.ts';

const HEADERS = headersOf('queries');
const row = (cells: string[]) => `${cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join('|')}\n`;

/** A query log of `count` statements, ten to a second, each of which selects `width` expressions. */
export function* kadaQueries(count: number, width = 3): Generator<string> {
  const words = new Vocabulary();
  yield row(HEADERS);
  for (let index = 0; index < count; index++) {
    const { database, schema, name } = words.table(index % 5000);
    const list = Array.from({ length: width }, () => `sum("${words.word()}") AS ${words.word()}`).join(',\n  ');
    const query: LayoutRow<'queries'> = {
      DATABASENAME: database,
      EXECUTION_TIME: new Date(Date.UTC(2026, 0, 1) + Math.floor(index / 10) * 1000)
        .toISOString()
        .slice(0, 19)
        .replace('T', ' '),
      QUERY_ID: `q-${index}`,
      USERNAME: `${words.word()}_service`,
      SCHEMANAME: schema,
      APP_ID: 'scheduler',
      SQL_STATEMENT: `SELECT ${list}\nFROM ${name} WHERE region = 'eu' || '${index}'`,
      RUNTIME: String(Math.floor(words.random() * 9000)),
      ROW_COUNT: String(Math.floor(words.random() * 500)),
      SESSION_ID: `s-${index >> 5}`,
      SQL_ROW_NO: '1',
    };
    yield row(HEADERS.map((header) => query[header] ?? ''));
  }
}
