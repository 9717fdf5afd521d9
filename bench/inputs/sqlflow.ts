import { closeSync, openSync, writeFileSync } from 'node:fs';

interface Column {
  id: string;
  name: string;
  source?: 'system';
}

interface Relation {
  id: string;
  name: string;
  type: string;
  columns: Column[];
  rows: Column;
}

interface Statement {
  table: Relation;
  others: Relation[];
  process: object;
  relationships: object[];
}

const WORDS = 'account amount balance city code country created customer order price region status total'.split(' ');
const FUNCTIONS = ['SUM', 'COALESCE', 'ROUND', 'UPPER', 'MAX'];
const SOURCE_TABLES = 50;
const SCHEMA = 'warehouse';

/**
 * Writes a job export of about this size, the same each time. Each statement joins two earlier tables, passes their
 * columns through two to five result sets and some function calls, and fills a new table.
 */
export function writeSqlflowExport(path: string, megabytes: number): void {
  // The objects of all statements come before their relationships, so each section generates them afresh.
  let count = 0;
  let bytes = 0;
  for (const { table, others, process, relationships } of statements()) {
    count++;
    bytes += JSON.stringify([[table, ...others].map(declaration), process, relationships]).length;
    if (bytes >= megabytes * 1e6) break;
  }

  const file = openSync(path, 'w');
  const section = (before: string, pick: (statement: Statement) => object[]) => {
    let separator = '';
    writeFileSync(file, `${before}[`);
    for (const statement of statements().take(count)) {
      const elements = JSON.stringify(pick(statement)).slice(1, -1);
      if (!elements) continue;
      writeFileSync(file, separator + elements);
      separator = ',';
    }
    writeFileSync(file, ']');
  };
  const server = '{"name":"DEFAULT_SERVER","dbVendor":"dbvsnowflake","databases":[{"name":"analytics","schemas":[';
  const start = `{"code":200,"data":{"mode":"global","sqlflow":{"dbobjs":{"servers":[${server}{"name":"${SCHEMA}",`;
  try {
    section(`${start}"tables":`, ({ table }) => [declaration(table)]);
    section(',"others":', ({ others }) => others.map(declaration));
    section('}]}]}]},"relationships":', ({ relationships }) => relationships);
    section(',"processes":', ({ process, others }) => (others.length > 0 ? [process] : []));
    writeFileSync(file, '}}}');
  } finally {
    closeSync(file);
  }
}

function* statements(): Generator<Statement> {
  let seed = 1;
  const below = (limit: number) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  let ids = 0;
  const relation = (name: string, type: string, names: string[]): Relation => ({
    id: String(++ids),
    name,
    type,
    columns: names.map((column) => ({ id: String(++ids), name: column })),
    rows: { id: String(++ids), name: 'RelationRows', source: 'system' },
  });
  const tables: Relation[] = [];

  for (let number = 0; ; number++) {
    const names = Array.from({ length: 8 + below(17) }, (_, index) => `${WORDS[below(WORDS.length)]}_${index}`);
    const table = relation(`${WORDS[below(WORDS.length)]}_table_${number}`, 'table', names);
    const processId = String(++ids);
    const process = {
      id: processId,
      name: `Query Insert-${number}`,
      type: 'sstinsert',
      procedureName: 'batchQueries',
      queryHashId: number.toString(16).padStart(32, '0'),
    };
    const others: Relation[] = [];
    const relationships: object[] = [];
    const link = (type: string, effectType: string, target: object, sources: object[], fields = {}) =>
      relationships.push({ id: String(++ids), type, effectType, target, sources, ...fields });
    const anyColumn = (of: Relation) => end(of, of.columns[below(of.columns.length)]!);

    if (number >= SOURCE_TABLES) {
      const inputs = [tables[below(number)]!, tables[below(number)]!];
      let previous: Relation | undefined;
      for (let depth = 2 + below(4); depth > 0; depth--) {
        const set =
          depth > 1
            ? relation(`RS-${ids}`, 'select_list', names)
            : relation(`INSERT-SELECT-${ids}`, 'insert-select', names);
        others.push(set);
        for (const [index, column] of set.columns.entries()) {
          let source = previous ? end(previous, previous.columns[index]!) : anyColumn(inputs[below(2)]!);
          if (below(8) === 0) {
            const name = FUNCTIONS[below(FUNCTIONS.length)]!;
            const call = relation(name, 'function', [name]);
            others.push(call);
            link('fdd', 'function', anyColumn(call), [source, anyColumn(previous ?? inputs[0]!)]);
            source = anyColumn(call);
          }
          link('fdd', 'select', end(set, column), [source]);
        }
        link('fdr', 'select', end(set, set.rows), previous ? [end(previous, previous.rows)] : inputs.map(anyColumn));
        previous = set;
      }
      for (const [index, column] of table.columns.entries())
        link('fdd', 'insert', end(table, column), [end(previous!, previous!.columns[index]!)], { processId });
      link('fdr', 'insert', end(table, table.rows), [end(previous!, previous!.rows)]);
    }
    tables.push(table);
    yield { table, others, process, relationships };
  }
}

function coordinatesOf(id: string) {
  const x = 1 + (Number(id) % 997);
  return [8, 31].map((y) => ({ x, y, hashCode: '0' }));
}

const end = (owner: Relation, { id, name }: Column) => ({
  id,
  column: name,
  parentId: owner.id,
  parentName: owner.type === 'table' ? `${SCHEMA}.${owner.name}` : owner.name,
  coordinates: coordinatesOf(id),
});

const declaration = ({ id, name, type, columns, rows }: Relation) => ({
  id,
  name,
  displayName: type === 'table' ? `${SCHEMA}.${name}` : name,
  type,
  columns: [...columns, rows].map((column) => ({ ...column, coordinates: coordinatesOf(column.id) })),
  coordinates: coordinatesOf(id),
});
