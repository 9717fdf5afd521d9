import type { StatementSync } from 'node:sqlite';
import { instantKey, openScratchDatabase } from '@metaferry/core';
import { datasetKey, type Identifier, idOf } from '../format/names.ts';
import { type FieldLink, FieldLinks } from './field-links.ts';

/** A dataset or a job: `d` and its key, or `j` and its id. */
export type Node = `${'d' | 'j'}${string}`;

/** The links from one node to another. */
export interface Flow {
  from: Node;
  to: Node;
  links: FieldLink[];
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
  CREATE TABLE flows (source, target, links, isDirect, instant, PRIMARY KEY (source, target, links)) WITHOUT ROWID;
  CREATE TABLE uses (run, job, isOutput, dataset, isExplained, PRIMARY KEY (run, job, isOutput, dataset)) WITHOUT ROWID`;

/** The node itself or, for a location, the table that is stored there. */
const canonical = (column: string) =>
  `coalesce((SELECT value ->> '$' FROM latest alias WHERE alias.topic = 'alias' AND alias.subject = ${column}), ${column})`;

const STATEMENTS = {
  set: `
    INSERT INTO latest VALUES (?, ?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET instant = excluded.instant, time = excluded.time, value = excluded.value
    WHERE (excluded.instant, excluded.value, excluded.time) > (instant, value, time)`,
  flow: `
    INSERT INTO flows VALUES (?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET instant = excluded.instant WHERE excluded.instant > instant`,
  use: 'INSERT INTO uses VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET isExplained = max(isExplained, excluded.isExplained)',
  alias: `SELECT ${canonical('?1')} AS node`,
};

const MOST_REMEMBERED = 100_000;

const FLOWS = `
  SELECT source, target, ${canonical('source')} AS "from", ${canonical('target')} AS "to", links, isDirect, instant
  FROM flows`;
type FlowRow = Record<'source' | 'target' | 'from' | 'to', Node> & Record<'links' | 'instant', string>;

// A run with several inputs and several outputs does not say which fed which.
const RUN_FLOWS = `
  WITH used AS MATERIALIZED (
    SELECT run, job, isOutput, ${canonical('dataset')} AS dataset, max(isExplained) AS isExplained FROM uses GROUP BY 1, 2, 3, 4),
  plain AS (SELECT run, job FROM used GROUP BY run, job HAVING sum(isOutput) = 1 OR sum(NOT isOutput) = 1),
  pairs AS (
    SELECT DISTINCT input.dataset AS "from", output.dataset AS "to"
    FROM plain JOIN used input USING (run, job) JOIN used output USING (run, job)
    WHERE NOT input.isOutput AND output.isOutput AND NOT output.isExplained AND input.dataset <> output.dataset),
  detailed AS MATERIALIZED (SELECT "from", "to", max(isDirect) AS isDirect FROM (${FLOWS}) GROUP BY 1, 2)
  SELECT "from", "to", coalesce(isDirect, 1) AS isDirect
  FROM pairs LEFT JOIN detailed USING ("from", "to")`;

/**
 * What the events have said, in a temporary database. Its content depends on neither their order nor their repetition:
 * of two values the later stands, and of two at one instant the greater.
 */
export class EventStore implements Disposable {
  readonly #database = openScratchDatabase(48);
  readonly #statements: Record<keyof typeof STATEMENTS, StatementSync>;
  /** By name. Every run of a job names the same datasets, and column lineage does so for field after field. */
  readonly #recent = new Map<string, { namespace: string; node: Node }>();

  constructor() {
    this.#database.exec(SCHEMA);
    const prepare = (name: keyof typeof STATEMENTS) => this.#database.prepare(STATEMENTS[name]);
    this.#statements = { set: prepare('set'), flow: prepare('flow'), use: prepare('use'), alias: prepare('alias') };
  }

  /** `facet` is about a node, `run` about a run's key, and `alias` gives the node that another stands for. */
  set(topic: 'facet' | 'run' | 'alias', subject: string, name: string, { time, value }: Timed): void {
    this.#statements.set.run(topic, subject, name, instantKey(time), time, JSON.stringify(value));
  }

  /** Of several spellings, one in capitals stands, since that is how Snowflake and Oracle store a name. */
  node(sort: 'd' | 'j', { namespace, name }: Identifier): Node {
    const known = this.#recent.get(name);
    if (known?.namespace === namespace && known.node.startsWith(sort)) return known.node;
    const node: Node = `${sort}${(sort === 'd' ? datasetKey : idOf)({ namespace, name })}`;
    const rank = name === name.toUpperCase() ? '1' : '';
    this.#statements.set.run('facet', node, IDENTIFIER, rank, '', JSON.stringify({ namespace, name }));
    if (this.#recent.size === MOST_REMEMBERED) this.#recent.clear();
    this.#recent.set(name, { namespace, node });
    return node;
  }

  flow({ from, to, links }: Flow, time: string): void {
    const isDirect = links.some(([, , kind]) => kind === 'direct');
    // Only an expression can be replaced, so without one a later run causes no write.
    const instant = links.some(([, , , expression]) => expression) ? instantKey(time) : '';
    this.#statements.flow.run(from, to, JSON.stringify(links), Number(isDirect), instant);
  }

  /** An output `isExplained` where a lineage facet says exactly what feeds it. */
  use({ run, job }: RunKey, dataset: Node, { isOutput = false, isExplained = false }): void {
    this.#statements.use.run(run, job, Number(isOutput), dataset, Number(isExplained));
  }

  /** Call it after the last event. What has a location of its own is a table, and so is no other's location. */
  settleAliases(): void {
    this.#database.exec(`
      DELETE FROM latest
      WHERE topic = 'alias' AND subject IN (SELECT value ->> '$' FROM latest WHERE topic = 'alias')`);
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

  /** The flows that facets state, then those from each run's inputs to its outputs. */
  *flows(): Generator<Flow> {
    const rows = this.#database.prepare(`${FLOWS} ORDER BY source, target`).iterate() as Iterator<FlowRow, undefined>;
    for (let row = rows.next().value; row;) {
      const { source, target, from, to } = row;
      const merged = new FieldLinks();
      for (; row?.source === source && row.target === target; row = rows.next().value) {
        for (const link of JSON.parse(row.links) as FieldLink[]) merged.add(link, row.instant);
      }
      yield { from, to, links: merged.sorted() };
    }
    for (const { from, to, isDirect } of this.#database.prepare(RUN_FLOWS).iterate()) {
      yield { from: from as Node, to: to as Node, links: [['', '', isDirect ? 'direct' : 'indirect', '']] };
    }
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }
}

/** Under this name a node's identifier is kept among its facets. */
export const IDENTIFIER = '_identifier';

/** What a location says under these names is not true of its table. */
const NAMING_FACETS = new Set([IDENTIFIER, 'hierarchy', 'datasetType']);
