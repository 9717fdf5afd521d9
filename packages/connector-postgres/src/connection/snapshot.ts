import { type Context, errorCode } from '@metaferry/core';
import { Client, type ClientConfig, type QueryResultRow } from 'pg';
import { connectFailure, queryFailure } from './failures.ts';
import { passwordFor } from './password.ts';
import { connectionAttempts } from './settings.ts';

export interface Server {
  database: string;
  /** Like 170004. */
  version: number;
  logTimezone: string;
}

// With only pg_catalog on the path, every name that the server prints is qualified. The next settings make what it
// prints the same for every role. JIT compilation costs more than these queries do, and a catalog with stale statistics
// would otherwise be scanned once for each table.
const BEGIN = `
  BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
  SET LOCAL search_path = pg_catalog; SET LOCAL DateStyle = ISO; SET LOCAL TimeZone = UTC;
  SET LOCAL IntervalStyle = postgres; SET LOCAL standard_conforming_strings = on; SET LOCAL quote_all_identifiers = off;
  SET LOCAL jit = off; SET LOCAL enable_seqscan = off;
  SET LOCAL cursor_tuple_fraction = 1; SET LOCAL lock_timeout = '60s'`;
const SERVER = `
  SELECT current_database() AS database, current_setting('server_version_num')::int AS version,
    current_setting('log_timezone') AS "logTimezone"`;
const ROWS_PER_FETCH = 250;

/** One read-only transaction, in which every query sees the same catalog. */
export class Snapshot implements AsyncDisposable {
  server!: Server;
  readonly #client: Client;
  readonly #signal: AbortSignal;
  /** The first error of the connection, which says more than the later ones. */
  #lost: unknown;
  #cursors = 0;

  static async open({ options, signal }: Context<{ url?: string }>): Promise<Snapshot> {
    const snapshot = await Snapshot.#connect(connectionAttempts(options.url), signal);
    try {
      await snapshot.query(BEGIN);
      snapshot.server = (await snapshot.query<Server>(SERVER))[0]!;
      return snapshot;
    } catch (error) {
      await snapshot[Symbol.asyncDispose]();
      throw error;
    }
  }

  static async #connect([config, ...others]: ClientConfig[], signal: AbortSignal): Promise<Snapshot> {
    signal.throwIfAborted();
    const snapshot = new Snapshot(config!, signal);
    try {
      await snapshot.#client.connect();
      return snapshot;
    } catch (error) {
      await snapshot[Symbol.asyncDispose]();
      signal.throwIfAborted();
      const isWrongTransport = errorCode(error) === '28000' || /does not support SSL/.test(String(error));
      if (others.length > 0 && isWrongTransport) return Snapshot.#connect(others, signal);
      throw connectFailure(error, snapshot.#client);
    }
  }

  private constructor(config: ClientConfig, signal: AbortSignal) {
    this.#client = new Client({ ...config, password: config.password || (() => passwordFor(this.#client)) });
    this.#client.on('error', (error) => (this.#lost ??= error));
    this.#signal = signal;
    signal.addEventListener('abort', this.#cut);
  }

  async query<Row extends QueryResultRow>(sql: string): Promise<Row[]> {
    this.#signal.throwIfAborted();
    try {
      return (await this.#client.query<Row>(sql)).rows;
    } catch (error) {
      this.#signal.throwIfAborted();
      throw queryFailure(errorCode(error) ? error : (this.#lost ?? error), this.#client.user);
    }
  }

  /** The rows of a query in batches. The server works on the next batch while the caller has this one. */
  async *stream<Row extends QueryResultRow>(sql: string): AsyncGenerator<Row[]> {
    const cursor = `rows_${this.#cursors++}`;
    await this.query(`DECLARE ${cursor} NO SCROLL CURSOR FOR ${sql}`);
    const fetch = () => {
      const rows = this.query<Row>(`FETCH ${ROWS_PER_FETCH} FROM ${cursor}`);
      // A failure surfaces when the rows are awaited, which may be much later or never.
      rows.catch(() => {});
      return rows;
    };
    for (let next: Promise<Row[]> | undefined = fetch(); next;) {
      const rows: Row[] = await next;
      next = rows.length === ROWS_PER_FETCH ? fetch() : undefined;
      if (rows.length > 0) yield rows;
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#signal.removeEventListener('abort', this.#cut);
    await this.#client.end();
  }

  readonly #cut = () => void this.#client.connection.stream.destroy();
}
