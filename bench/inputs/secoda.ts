import { Vocabulary } from './vocabulary.ts';

const TYPES = ['integer', 'varchar(255)', 'timestamp', 'numeric(18,2)', 'boolean', 'text', 'enum("a"|"b")'];

const line = (value: object) => `${JSON.stringify(value)}\n`;

/**
 * `count` lines of tables and their columns. A fifth of the tables directly follow their columns, and the share
 * `atEnd` come only at the end of the file.
 */
export function* secodaResources(count: number, { width = 19, atEnd = 0.1 } = {}): Generator<string> {
  const words = new Vocabulary();
  const last: string[] = [];
  for (let index = 0; index < count / (width + 1); index++) {
    const { database, schema, name } = words.table(index);
    const id = `wh.${database}.${schema}.${name}`;
    const place = words.random();
    const table = line({
      entity_type: 'table',
      databuilder_id: id,
      title: name,
      description: words.description(),
      database,
      schema,
      native_type: index % 9 ? 'table' : 'view',
      external_updated_at: '2024-10-31T01:30:00.000-05:00',
    });
    if (place >= atEnd + 0.2) yield table;
    for (let position = 0; position < width; position++) {
      const title = `${words.word()}_${position}${words.random() < 0.005 ? ' "é|x"' : ''}`;
      yield line({
        entity_type: 'column',
        databuilder_id: `${id}.${title}`,
        parent_databuilder_id: id,
        title,
        description: words.description(),
        sort_order: position,
        type: words.pick(TYPES),
        is_pk: position === 0,
      });
    }
    if (place < atEnd) last.push(table);
    else if (place < atEnd + 0.2) yield table;
  }
  yield* last;
}

/** Lineage among the columns of those resources: each is fed by the `fanIn` before it in the table before its own. */
export function* secodaLineage(resources: Iterable<string>, fanIn: number): Generator<string> {
  const end = (id: string) => ({ type: 'internal_resource', databuilder_id: id });
  const columns = Array.from(resources, (text) => JSON.parse(text) as { entity_type: string; databuilder_id: string })
    .filter((resource) => resource.entity_type === 'column')
    .map((resource) => resource.databuilder_id);
  for (const [index, column] of columns.entries()) {
    for (const source of columns.slice(Math.max(0, index - 18 - fanIn), Math.max(0, index - 18))) {
      yield line({ from_identifier: end(source), to_identifier: end(column) });
    }
  }
}
