import type { AnalyzeOptions, TableName } from '../analysis.ts';
import { rulesOf, type Dialect } from '../dialects.ts';
import { flowOf, unresolved, type Flow } from './flow.ts';
import { restColumn, unknownColumns, type Relation } from './relation.ts';

const temporarySchemas = /^(?:pg_temp|_session|session|global_temp|tempdb|temp)$/i;
/** Postgres always searches pg_catalog. The exceptions belong to extensions. */
const systemTables = /^pg_(?!stat_statements|buffercache)/;

/** BigQuery's `t$20240101` is one partition of `t`, and Delta's `t@v3` one version. */
const sliceMarks: Partial<Record<Dialect, RegExp>> = { bigquery: /\$\d+$/, databricks: /@v?\d+$/i, spark: /@v?\d+$/i };

export function partsOfTable({ server, database, schema, table }: TableName): string[] {
  return [server ?? '', database ?? '', schema ?? '', table];
}

export function displayName(table: TableName): string {
  return partsOfTable(table).filter(Boolean).join('.');
}

/** What one statement of a script leaves for the next: the current database and schema, and the tables it made. */
export class Session {
  /** The schemas that a bare name is looked for in. New tables go in the first. */
  schemas: readonly string[] = [];
  /** The identity and computed columns of tables, which an INSERT with no column list passes over. */
  readonly generated = new Map<TableName, readonly string[]>();
  readonly options: AnalyzeOptions;
  #database: string | undefined;
  readonly #dialect: Dialect;
  /** One object for each table, so that names compare by identity. */
  readonly #names = new Map<string, TableName>();
  readonly #columns = new Map<TableName, readonly string[] | undefined>();
  readonly #temporaries = new Set<TableName>();
  readonly #temporaryNames = new Map<string, TableName>();
  readonly #contents = new Map<TableName, Relation>();
  readonly #variables = new Map<string, Flow>();

  constructor(options: AnalyzeOptions) {
    this.options = options;
    this.#dialect = options.dialect ?? 'generic';
    this.#database = options.database;
    this.resetSchemas();
  }

  resetSchemas(): void {
    this.schemas = this.options.schema === undefined ? [] : [this.options.schema];
  }

  useDatabase(database: string): void {
    this.#database = database;
    this.resetSchemas();
  }

  /** Equal for two spellings of one unqualified name. */
  keyOf(name: string): string {
    return rulesOf[this.#dialect].folds ? name : name.toLowerCase();
  }

  /** The table that an existing name refers to. */
  find(parts: readonly string[]): TableName {
    const temporary = this.#temporaryNames.get(this.keyOf(parts.at(-1) ?? ''));
    if (temporary && this.#reaches(parts, temporary)) return temporary;
    const isSystem = this.#dialect === 'postgres' && systemTables.test(parts[0] ?? '');
    if (parts.length > 1 || (this.schemas.length < 2 && !isSystem)) return this.name(parts);
    const candidates = [this.name(parts), ...this.schemas.slice(1).map((schema) => this.name([schema, ...parts]))];
    return candidates.find((table) => this.columnsOf(table)) ?? this.name(isSystem ? ['pg_catalog', ...parts] : parts);
  }

  /** The table that creating this name makes. */
  name(parts: readonly string[], isTemporary = false): TableName {
    const written = parts.at(-1) ?? '';
    const slice = sliceMarks[this.#dialect];
    const last = slice ? written.replace(slice, '') : written;
    const [table = '', link] = this.#dialect === 'oracle' ? last.split('@') : [last];
    const server = link ?? parts.slice(0, -3).join('.');
    const isPublic = this.#dialect === 'snowflake' && parts.at(-2) === '' && Boolean(parts.at(-3));
    const schema = parts.at(-2) || (isPublic ? 'PUBLIC' : server ? undefined : this.schemas[0]);
    const database = parts.at(-3) || (server ? undefined : this.#database);
    const temporary = isTemporary || /^[#@]/.test(table) || /^(?:pg_temp|_session)$/i.test(schema ?? '');
    const { folds, exactTables } = rulesOf[this.#dialect];
    const key = [server, database, schema, table, temporary].join('\0');
    const name = this.#names.getOrInsertComputed(folds || exactTables ? key : key.toLowerCase(), () => ({
      ...(server && { server }),
      ...(database && { database }),
      ...(schema && { schema }),
      table,
    }));
    if (temporary) this.#temporaries.add(name);
    return name;
  }

  isTemporary(table: TableName): boolean {
    return this.#temporaries.has(table);
  }

  /** Undefined unless all of them are known. */
  columnsOf(table: TableName): readonly string[] | undefined {
    const listed = this.#listedColumns(table);
    return listed?.at(-1) === '*' ? undefined : listed;
  }

  #listedColumns(table: TableName): readonly string[] | undefined {
    return this.#columns.getOrInsertComputed(table, () => {
      const columns = this.isTemporary(table) ? undefined : this.options.columnsOf?.(table);
      return columns?.length ? columns : undefined;
    });
  }

  /** Undefined leaves the table's columns for the caller's catalog to tell. */
  define(table: TableName, columns: readonly string[] | undefined): void {
    if (columns?.length) this.#columns.set(table, columns);
    else this.#columns.delete(table);
  }

  /** A temporary table's contents so far. */
  contents(table: TableName): Relation | undefined {
    return this.#contents.get(table);
  }

  fill(table: TableName, contents: Relation): void {
    this.#temporaryNames.set(this.keyOf(table.table), table);
    this.#contents.set(table, contents);
  }

  empty(table: TableName): void {
    const columns = this.columnsOf(table)?.map((name) => ({ name, flow: flowOf() })) ?? [];
    this.fill(table, { columns, rows: flowOf() });
  }

  drop(table: TableName): void {
    if (this.isTemporary(table)) this.#temporaryNames.delete(this.keyOf(table.table));
    this.#contents.delete(table);
    this.#columns.delete(table);
    this.generated.delete(table);
  }

  /** A fresh reading of a table. That of a temporary table leads on to whatever filled it. */
  read(table: TableName): Relation {
    const contents = this.contents(table);
    if (contents) return { columns: contents.columns, rows: flowOf(contents.rows) };
    if (this.isTemporary(table)) {
      const lost = unresolved('unsupported', `The temporary table ${table.table} is filled outside this text`);
      return { columns: [restColumn(lost, () => lost)], rows: flowOf(lost) };
    }
    const stored = (column: string): Flow => ({ inputs: [], column: { table, column } });
    const spellings = new Map<string, Flow>();
    const others = () =>
      unknownColumns(displayName(table), (name) => spellings.getOrInsertComputed(this.keyOf(name), () => stored(name)));
    const listed = this.#listedColumns(table) ?? ['*'];
    const columns = listed.map((name, at) =>
      name === '*' && at === listed.length - 1 ? others() : { name, flow: stored(name) },
    );
    return { columns, rows: { inputs: [], table } };
  }

  /** What a query last put in a variable. One that no query has set holds nothing from a table. */
  variable(name: string): Flow {
    return this.#variables.get(name.replace(/^:/, '').toLowerCase()) ?? flowOf();
  }

  assign(name: string, value: Flow): void {
    this.#variables.set(name.replace(/^:/, '').toLowerCase(), value);
  }

  forgetVariables(): void {
    this.#variables.clear();
  }

  #reaches(parts: readonly string[], temporary: TableName): boolean {
    const qualifiers = parts.slice(0, -1).filter(Boolean);
    if (qualifiers.length === 0 || temporary.table.startsWith('#')) return true;
    if (qualifiers.every((part) => temporarySchemas.test(part))) return true;
    return this.name(parts, true) === temporary;
  }
}
