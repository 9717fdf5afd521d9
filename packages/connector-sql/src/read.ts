import {
  inBatches,
  type InputFile,
  type Script,
  type SourceContext,
  type SourceRecord,
  SpillMap,
} from '@metaferry/core';
import { type Analyzer, createAnalyzer, type Dialect, type TableName } from '@metaferry/sql-lineage';
import { Ddl } from './ddl.ts';
import { apparentDialect, chosenDialect } from './dialect.ts';
import { inOrder, isMigration, isUndo } from './file-order.ts';
import { LaterChanges } from './later-changes.ts';
import { toTable } from './mapping.ts';
import type { SqlOptions } from './source.ts';
import { readSqlText } from './sql-text.ts';
import type { Stated } from './table-state.ts';

interface Survey {
  file: InputFile;
  dialect: Dialect;
  /** The tables whose columns would complete something that the file creates. */
  lacking: TableName[];
  /** It has lineage to find, or a fault to report. The pipeline does both, against the merged catalog. */
  isScript: boolean;
  /** The tables that it reads or writes. */
  used: TableName[];
  /** For a migration, the tables that it uses as it found them. */
  earlier?: Script['earlier'];
}

export async function* readSqlFiles(context: SourceContext<SqlOptions>): AsyncGenerator<SourceRecord[]> {
  const dialect = context.options.dialect === undefined ? undefined : chosenDialect(context.options.dialect);
  const undone = context.files.filter(isUndo).length;
  if (undone > 0) context.note(`SQL files left out because they undo a migration: ${undone}.`);

  await using reader = new DdlReader(context.signal, dialect);
  const surveys = await reader.settle(inOrder(context.files.filter((file) => !isUndo(file))));
  const { tables, warnings } = reader.ddl;
  for (const warning of warnings) context.warn(warning);

  yield* inBatches(
    tables.all().map((state) => toTable(state, (name) => tables.meant(name, state.origin.dialect)?.table)),
  );
  for (const [index, { file, dialect, isScript, used, earlier }] of surveys.entries()) {
    if (!isScript) continue;
    const history = earlier && { earlier, later: reader.changes.after(index, used) };
    yield [{ type: 'script', sql: await readSqlText(file), dialect, file: file.name, ...history }];
  }
}

/** Finds the tables that a set of files leaves behind. */
class DdlReader implements AsyncDisposable {
  ddl = new Ddl();
  readonly changes = new LaterChanges();
  readonly #analyzer: Analyzer = createAnalyzer();
  /** Each file's facts, by its path. */
  readonly #facts = new SpillMap();
  readonly #signal: AbortSignal;
  readonly #dialect: Dialect | undefined;

  constructor(signal: AbortSignal, dialect: Dialect | undefined) {
    this.#signal = signal;
    this.#dialect = dialect;
  }

  /** Reads each file, and again whenever the others reveal columns that one of its stars needs. */
  async settle(files: readonly InputFile[]): Promise<Survey[]> {
    const surveys: Survey[] = [];
    for (const file of files) {
      // A migration sees the tables as they were when it ran. Any other file waits to see them whole.
      const survey = await this.#survey(file, isMigration(file) ? this.ddl : undefined);
      if (isMigration(file)) {
        survey.earlier = survey.used.flatMap((table) => {
          const columns = this.ddl.columnsOf(table, survey.dialect);
          return columns ? [{ table, columns }] : [];
        });
        this.changes.add(
          surveys.length,
          this.#stated(file).map(({ fact }) => fact),
        );
      }
      surveys.push(survey);
      this.#play(file);
    }
    for (;;) {
      this.ddl.finish();
      const ready = surveys.filter(({ lacking, dialect }) => lacking.some((name) => this.ddl.columnsOf(name, dialect)));
      if (ready.length === 0) return surveys;
      for (const survey of ready) Object.assign(survey, await this.#survey(survey.file, this.ddl));
      this.ddl[Symbol.dispose]();
      this.ddl = new Ddl();
      for (const file of files) this.#play(file);
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.ddl[Symbol.dispose]();
    this.#facts[Symbol.dispose]();
    await this.#analyzer.close();
  }

  async #survey(file: InputFile, known: Ddl | undefined): Promise<Survey> {
    this.#signal.throwIfAborted();
    const sql = await readSqlText(file);
    const dialect = this.#dialect ?? apparentDialect(sql);
    const lacking = new Set<TableName>();
    const { statements } = await this.#analyzer.analyze(sql, {
      dialect,
      expressions: false,
      columnsOf(name) {
        const columns = known?.columnsOf(name, dialect);
        if (!columns) lacking.add(name);
        return columns;
      },
    });
    const where = { dialect, file: file.name, isMigration: isMigration(file) };
    const stated = statements.flatMap(({ facts, unresolved, line, start, end }) =>
      facts.map((given): Stated => {
        // The catalog would take some of the columns for all of them, and then deny that the others exist.
        const isOpen =
          given.action === 'create' && !given.complete && unresolved.some(({ code }) => code === 'unexpanded-star');
        const fact = isOpen ? { ...given, columns: [] } : given;
        const isDdl = fact.action === 'create' || /^alter\b/i.test(sql.slice(start, start + 6));
        return { fact, line, ...where, ...(isDdl && { text: sql.slice(start, end) }) };
      }),
    );
    this.#facts.set(file.path, JSON.stringify(stated));
    const isScript = statements.some(
      ({ kind, writes, tableEdges, columnEdges, unresolved }) =>
        (kind !== 'select' || writes.length > 0) && tableEdges.length + columnEdges.length + unresolved.length > 0,
    );
    return {
      file,
      dialect,
      lacking: stated.some(({ fact }) => fact.action === 'create' && !fact.complete) ? [...lacking] : [],
      isScript,
      used: isScript ? [...new Set(statements.flatMap(({ reads, writes }) => [...reads, ...writes]))] : [],
    };
  }

  #play(file: InputFile): void {
    for (const stated of this.#stated(file)) this.ddl.apply(stated);
  }

  #stated(file: InputFile): Stated[] {
    return JSON.parse(this.#facts.get(file.path)!) as Stated[];
  }
}
