import { DatabaseSync } from 'node:sqlite';

/**
 * A private database that lives in memory up to `cacheMebibytes` and in a temporary file beyond that. SQLite unlinks
 * the file as it creates it, so nothing is left behind even if the process is killed.
 */
export function openScratchDatabase(cacheMebibytes: number): DatabaseSync {
  // A defensive connection ignores the request for no journal.
  const database = new DatabaseSync('', { defensive: false });
  database.exec(`
    PRAGMA page_size = 16384; PRAGMA cache_size = -${cacheMebibytes * 1024};
    PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN`);
  return database;
}
