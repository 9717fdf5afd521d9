import { Vocabulary } from './vocabulary.ts';

const row = (...cells: string[]) =>
  `${cells.map((cell) => (/[;"\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(';')}\n`;

/** `count` structures: tables, each followed by its 19 columns. */
export function* truedatStructures(count: number): Generator<string> {
  const words = new Vocabulary();
  yield row('group', 'name', 'external_id', 'description', 'type', 'class', 'm:data_type_class', 'm:nullable');
  for (let index = 0; index < count / 20; index++) {
    const { database, schema, name } = words.table(index);
    const id = `oracle://${database}/${schema}/${name}`;
    yield row(schema, name, id, words.description(), 'Table', 'table', '', '');
    for (let position = 0; position < 19; position++) {
      const column = `${words.word()}_${position}`;
      const description = words.description();
      yield row(
        schema,
        column,
        `${id}/${column}`,
        description,
        'Column',
        'field',
        words.pick(['string', 'number', 'date']),
        String(position > 0),
      );
    }
  }
}
