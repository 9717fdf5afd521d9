import type { StatementSync } from 'node:sqlite';
import { instantKey, openScratchDatabase } from '@metaferry/core';
import type { Identifier } from '../format/names.ts';

/** A dataset or a job: `d` and its key, or `j` and its id. */
export type Node = `${'d' | 'j'}${string}`;

export interface Link {
  from: Node;
  to: Node;
  /** Empty for the dataset or job as a whole. */
  fromField: string;
  toField: string;
  kind: 'direct' | 'indirect';
  expression: string;
}

/** A run, or an event outside any run. */
export interface RunKey {
  run: string;
  job: Node | '';
}

/** A value that later events can replace, and the time of the event that gave it. */
export interface Timed<Value = unknown> {
  time: string;
  value: Value;
}

const SCHEMA = `
  CREATE TABLE latest (topic, subject, name, instant, time, value, PRIMARY KEY (topic, subject, name));
  CREATE TABLE links (source, target, sourceField, targetField, kind, instant, expression,
    PRIMARY KEY (source, target, sourceField, targetField, kind)) WITHOUT ROWID;
  CREATE TABLE uses (run, job, isOutput, dataset, isExplained, PRIMARY KEY (run, job, isOutput, dataset)) WITHOUT ROWID`;

/** The node itself or, for a location, the table that is stored there. */
const canonical = (column: string) =>
  `coalesce((SELECT value ->> '$' FROM latest alias WHERE alias.topic = 'alias' AND alias.subject = ${column}), ${column})`;

const STATEMENTS = {
  set: `
    INSERT INTO latest VALUES (?, ?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET instant = excluded.instant, time = excluded.time, value = excluded.value
    WHERE (excluded.instant, excluded.value, excluded.time) > (instant, value, time)`,
  link: `
    INSERT INTO links VALUES (?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET instant = excluded.instant, expression = excluded.expression
    WHERE (excluded.instant, excluded.expression) > (instant, expression)`,
  use: 'INSERT INTO uses VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET isExplained = max(isExplained, excluded.isExplained)',
  alias: `SELECT ${canonical('?1')} AS node`,
};

const MOST_REMEMBERED = 100_000;

const LINKS = `
  SELECT ${canonical('source')} AS "from", ${canonical('target')} AS "to", sourceField AS fromField, targetField AS toField, kind, expression
  FROM links`;

// A run with several inputs and several outputs does not say which fed which.
const RUN_LINKS = `
  WITH used AS MATERIALIZED (
    SELECT run, job, isOutput, ${canonical('dataset')} AS dataset, max(isExplained) AS isExplained FROM uses GROUP BY 1, 2, 3, 4),
  plain AS (SELECT run, job FROM used GROUP BY run, job HAVING sum(isOutput) = 1 OR sum(NOT isOutput) = 1),
  pairs AS (
    SELECT DISTINCT input.dataset AS "from", output.dataset AS "to"
    FROM plain JOIN used input USING (run, job) JOIN used output USING (run, job)
    WHERE NOT input.isOutput AND output.isOutput AND NOT output.isExplained AND input.dataset <> output.dataset),
  detailed AS MATERIALIZED (SELECT "from", "to", min(kind) AS kind FROM (${LINKS}) GROUP BY 1, 2)
  SELECT "from", "to", '' AS fromField, '' AS toField, coalesce(kind, 'direct') AS kind, '' AS expression
  FROM pairs LEFT JOIN detailed USING ("from", "to")`;

/**
 * What the events have said, in a temporary database. Its content depends on neither their order nor their repetition:
 * of two values the later stands, and of two at one instant the greater.
 */
export class EventStore implements Disposable {
  readonly #database = openScratchDatabase(48);
  readonly #statements: Record<keyof typeof STATEMENTS, StatementSync>;
  /** Every run of a job repeats the same names and links. Remembering the latest spares most of the writes. */
  readonly #recent = new Set<string>();

  constructor() {
    this.#database.exec(SCHEMA);
    const prepare = (name: keyof typeof STATEMENTS) => this.#database.prepare(STATEMENTS[name]);
    this.#statements = { set: prepare('set'), link: prepare('link'), use: prepare('use'), alias: prepare('alias') };
  }

  /** `facet` is about a node, `run` about a run's key, and `alias` gives the node that another stands for. */
  set(topic: 'facet' | 'run' | 'alias', subject: string, name: string, { time, value }: Timed): void {
    this.#statements.set.run(topic, subject, name, instantKey(time), time, JSON.stringify(value));
  }

  /** Of several spellings, one in capitals stands, since that is how Snowflake and Oracle store a name. */
  identify(node: Node, { namespace, name }: Identifier): void {
    const rank = name === name.toUpperCase() ? '1' : '';
    if (this.#isNews(`${node}\0${namespace}\0${name}`))
      this.#statements.set.run('facet', node, IDENTIFIER, rank, '', JSON.stringify({ namespace, name }));
  }

  /** The latest expression stands; an event that gives none changes nothing. */
  link({ from, to, fromField, toField, kind, expression }: Link, time: string): void {
    if (expression || this.#isNews(`${from}\0${to}\0${fromField}\0${toField}\0${kind}`))
      this.#statements.link.run(from, to, fromField, toField, kind, expression && instantKey(time), expression);
  }

  /** An output `isExplained` where a lineage facet says exactly what feeds it. */
  use({ run, job }: RunKey, dataset: Node, { isOutput = false, isExplained = false }): void {
    this.#statements.use.run(run, job, Number(isOutput), dataset, Number(isExplained));
  }

  canonical(node: Node): Node {
    return this.#statements.alias.get(node)!.node as Node;
  }

  /** Each subject with its latest values by name. Datasets come before jobs, and a location counts as its table. */
  *subjects(topic: 'facet' | 'run'): Generator<[subject: string, values: Map<string, Timed>]> {
    const select = `
      SELECT ${canonical('latest.subject')} AS owner, subject, name, time, value FROM latest WHERE topic = ?
      ORDER BY owner, instant, value`;
    let current: [string, Map<string, Timed>] | undefined;
    for (const found of this.#database.prepare(select).iterate(topic)) {
      const { owner, subject, name, time, value } = found as Record<
        'owner' | 'subject' | 'name' | 'time' | 'value',
        string
      >;
      if (current?.[0] !== owner) {
        if (current) yield current;
        current = [owner, new Map()];
      }
      if (owner === subject || !NAMING_FACETS.has(name)) current[1].set(name, { time, value: JSON.parse(value) });
    }
    if (current) yield current;
  }

  /** The links that facets state, then those from each run's inputs to its outputs. */
  *links(): Generator<Link> {
    for (const select of [LINKS, RUN_LINKS])
      yield* this.#database.prepare(select).iterate() as Iterable<unknown> as Iterable<Link>;
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }

  #isNews(fact: string): boolean {
    if (this.#recent.size === MOST_REMEMBERED) this.#recent.clear();
    return this.#recent.size < this.#recent.add(fact).size;
  }
}

/** Under this name a node's identifier is kept among its facets. */
export const IDENTIFIER = '_identifier';

/** What a location says under these names is not true of its table. */
const NAMING_FACETS = new Set([IDENTIFIER, 'hierarchy', 'datasetType']);
