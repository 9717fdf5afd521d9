import { type Diagnostics, openScratchDatabase } from '@metaferry/core';
import { type EntityType, type Lineage, LINEAGE_ENDS, PARENT_TYPES, type Resource } from './schema.ts';

export interface Place {
  file: string;
  line: number;
}

/** A row names its file by number. */
interface Row {
  file: number;
  line: number;
  id: string;
}

const SCHEMA = `
  CREATE TABLE resources (file INTEGER, line INTEGER, id TEXT, type TEXT, parent TEXT);
  CREATE TABLE edges (file INTEGER, line INTEGER, ends TEXT, from_identifier TEXT, to_identifier TEXT)`;

const REPEATED_IDS = `
  SELECT later.file, later.line, later.id, first.file AS firstFile, first.line AS firstLine
  FROM (SELECT min(rowid) AS at, id, file, line FROM resources GROUP BY id HAVING count(*) > 1) first
  JOIN resources later ON later.id = first.id AND later.rowid > first.at ORDER BY later.rowid`;

const FITTING_PAIRS = Object.entries(PARENT_TYPES).flatMap(([type, parents]) =>
  parents.map((parent) => `'${type} ${parent}'`),
);

const DOUBTFUL_PARENTS = `
  SELECT * FROM (
    SELECT file, line, parent AS id, type, (SELECT type FROM resources WHERE id = child.parent) AS parentType
    FROM resources child WHERE parent IS NOT NULL)
  WHERE parentType IS NULL OR type || ' ' || parentType NOT IN (${FITTING_PAIRS.join()})`;

// Only columns can lie in their own type, so any other cycle has a parent of the wrong type.
const COLUMN_CYCLES = `
  WITH RECURSIVE ancestors (start, id) AS (
    SELECT child.rowid, child.parent FROM resources child JOIN resources parent ON parent.id = child.parent
    WHERE parent.type = 'column'
    UNION SELECT start, parent FROM ancestors JOIN resources USING (id) WHERE type = 'column')
  SELECT file, line, resources.id FROM ancestors JOIN resources ON resources.rowid = start AND resources.id = ancestors.id
  ORDER BY start`;

const REPEATED_EDGES = `
  SELECT file, line FROM (SELECT file, line, row_number() OVER (PARTITION BY ends ORDER BY rowid) AS nth FROM edges)
  WHERE nth > 1 ORDER BY file, line`;

/** Finds duplicates and broken references among the lines of one upload, in a temporary database. */
export class ReferenceCheck implements Disposable {
  readonly #database = openScratchDatabase(64);
  readonly #files: string[] = [];
  readonly #insertResource;
  readonly #insertEdge;

  constructor() {
    this.#database.exec(SCHEMA);
    this.#insertResource = this.#database.prepare('INSERT INTO resources VALUES (?, ?, ?, ?, ?)');
    this.#insertEdge = this.#database.prepare('INSERT INTO edges VALUES (?, ?, ?, ?, ?)');
  }

  addResource(resource: Resource, { file, line }: Place): void {
    const { databuilder_id: id, entity_type: type, parent_databuilder_id: parent } = resource;
    this.#insertResource.run(this.#numberOf(file), line, id, type, parent || null);
  }

  addLineage(lineage: Lineage, { file, line }: Place): void {
    const ends = LINEAGE_ENDS.map((key) => lineage[key]);
    const ids = ends.map((end) => (end.type === 'internal_resource' ? end.databuilder_id : null));
    const identity = JSON.stringify(ends.map((end, index) => ids[index] ?? end));
    this.#insertEdge.run(this.#numberOf(file), line, identity, ...ids);
  }

  report({ invalid, warn }: Diagnostics): void {
    this.#database.exec('CREATE INDEX resources_by_id ON resources (id, type)');
    for (const { place, id, firstFile, firstLine } of this.#rows<{ firstFile: number; firstLine: number }>(
      REPEATED_IDS,
    )) {
      const message = `"${id}" is also the id on line ${firstLine} of ${this.#files[firstFile]}`;
      invalid({
        code: 'repeated-id',
        ...place,
        id,
        field: 'databuilder_id',
        message,
        hint: 'Give each resource its own id.',
      });
    }
    const field = 'parent_databuilder_id';
    for (const { place, id, type, parentType } of this.#rows<{ type: EntityType; parentType: EntityType | null }>(
      DOUBTFUL_PARENTS,
    )) {
      const hint = `A ${type} lies in ${PARENT_TYPES[type].map((parent) => `a ${parent}`).join(' or ') || 'nothing'}.`;
      if (parentType) invalid({ code: 'wrong-parent', ...place, field, message: `"${id}" is a ${parentType}`, hint });
      else warn({ ...unresolved(id), ...place, field });
    }
    for (const { place, id } of this.#rows(COLUMN_CYCLES)) {
      invalid({
        code: 'parent-cycle',
        ...place,
        field,
        message: `"${id}" lies inside itself`,
        hint: 'Correct the nesting.',
      });
    }
    for (const end of LINEAGE_ENDS) {
      const sql = `SELECT file, line, ${end} AS id FROM edges WHERE ${end} IS NOT NULL AND NOT EXISTS (SELECT 1 FROM resources WHERE id = ${end})`;
      for (const { place, id } of this.#rows(sql))
        warn({ ...unresolved(id), ...place, field: `${end}.databuilder_id` });
    }
    for (const { place } of this.#rows(REPEATED_EDGES)) {
      warn({
        code: 'repeated-edge',
        ...place,
        message: 'an earlier line has the same ends',
        hint: 'Remove one of them.',
      });
    }
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }

  #numberOf(file: string): number {
    if (this.#files.at(-1) !== file) this.#files.push(file);
    return this.#files.length - 1;
  }

  *#rows<More>(sql: string): Generator<Row & More & { place: Place }> {
    for (const found of this.#database.prepare(sql).iterate()) {
      const row = found as unknown as Row & More;
      yield { ...row, place: { file: this.#files[row.file]!, line: row.line } };
    }
  }
}

const unresolved = (id: string) => ({
  code: 'unresolved-reference',
  message: `no resource has the id "${id}"`,
  hint: 'Add the resource, and validate both files together.',
});
