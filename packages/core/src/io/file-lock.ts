import { DatabaseSync } from 'node:sqlite';
import { pathToFileURL } from 'node:url';

const SQLITE_BUSY = 5;

/**
 * Takes an exclusive lock on a file, or returns undefined if it is held. SQLite is Node's only door to the locks of the
 * operating system, which end with their process however it dies.
 */
export function tryLock(path: string, { create = true } = {}): Disposable | undefined {
  const database = new DatabaseSync(create ? path : `${pathToFileURL(path).href}?mode=rw`);
  try {
    // No journal file may appear beside the lock.
    database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return database;
  } catch (error) {
    database.close();
    if ((error as { errcode?: number }).errcode === SQLITE_BUSY) return undefined;
    throw error;
  }
}
