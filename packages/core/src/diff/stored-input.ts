import { pathKey } from '../catalog/merge-columns.ts';
import { openScratchDatabase } from '../io/scratch-database.ts';
import { foldCase, nameFromKey, nameKey, type TableName } from '../model/names.ts';
import { type CatalogRecord, columnPath, isActivity, type SnapshotRecord } from '../model/records.ts';
import { noteAuthoredFields } from './authored-fields.ts';
import { sortsOf } from './sorts.ts';

/** One side of a comparison, kept in a temporary database until the other side's names are known. */
export class StoredInput implements Disposable {
  /** The sorts of thing of which it has any. */
  readonly sorts = new Set<string>();
  readonly authoredFields = new Set<string>();
  readonly #database = openScratchDatabase(16);
  readonly #statements;

  constructor() {
    this.#database.exec(`
      CREATE TABLE batches (body TEXT);
      CREATE TABLE names (folded TEXT, key TEXT, columns TEXT);
      CREATE INDEX names_by_key ON names (folded, key)`);
    this.#statements = {
      addBatch: this.#database.prepare('INSERT INTO batches VALUES (?)'),
      addName: this.#database.prepare('INSERT INTO names VALUES (?, ?, ?)'),
      namesakes: this.#database.prepare('SELECT DISTINCT key FROM names WHERE folded = ? ORDER BY key'),
      columns: this.#database.prepare('SELECT columns FROM names WHERE folded = ? AND key = ?'),
    };
  }

  add(batch: readonly CatalogRecord[]): void {
    const records = batch.filter((record): record is SnapshotRecord => !isActivity(record));
    this.#statements.addBatch.run(JSON.stringify(records));
    for (const record of records) {
      for (const sort of sortsOf(record)) this.sorts.add(sort);
      noteAuthoredFields(record, this.authoredFields);
      if (record.type === 'table') this.#addName(record.name, record.columns?.map(columnPath) ?? []);
      if (record.type !== 'edge') continue;
      for (const end of [record.from, record.to])
        if ('external' in end && end.external) this.#addName(end.name, end.ref === 'column' ? [end.column] : []);
    }
  }

  /** Copies of the records, which the caller may change. */
  *batches(): Generator<SnapshotRecord[]> {
    for (const { body } of this.#database.prepare('SELECT body FROM batches ORDER BY rowid').iterate())
      yield JSON.parse(body as string) as SnapshotRecord[];
  }

  /** The tables, listed or only referred to, whose last part is this but for case. */
  namesakes(folded: string): TableName[] {
    return this.#statements.namesakes.all(folded).map(({ key }) => nameFromKey(key as string));
  }

  /** The paths of a table's columns, listed or only referred to, by their keys. */
  columnsOf(name: TableName): Map<string, string[]> {
    const rows = this.#statements.columns.all(foldCase(name.table), nameKey(name));
    const paths = rows.flatMap(({ columns }) => JSON.parse(columns as string) as string[][]);
    return new Map(paths.map((path) => [pathKey(path), path]));
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }

  #addName(name: TableName, columns: string[][]): void {
    this.#statements.addName.run(foldCase(name.table), nameKey(name), JSON.stringify(columns));
  }
}
