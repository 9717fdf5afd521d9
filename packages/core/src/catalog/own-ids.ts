import type { Diagnostics } from '../faults/diagnostic.ts';
import { displayName, nameFromKey } from '../model/names.ts';
import type { Origin } from './origin.ts';
import type { Staging } from './staging.ts';

/** The name keys of the tables to which one source gave the same id. */
export function tablesSharingIds(staging: Staging, { index }: Origin): string[] {
  const sql = `SELECT own FROM tables WHERE source = ? AND id IN (
    SELECT id FROM tables WHERE source = ? GROUP BY id HAVING min(own) <> max(own))`;
  return staging.all<{ own: string }>(sql, index, index).map(({ own }) => own);
}

/** Makes each id mean one table. Within a source a repeat is a fault; across sources the later table gives up its id. */
export function settleTableIds(staging: Staging, { invalid, warn }: Diagnostics): void {
  const clashes = staging.all<{
    seq: number;
    id: string;
    key: string;
    firstKey: string;
    sameSource: number;
    carried: number;
    source: number;
    sameTable: number;
  }>(`
    SELECT later.seq, later.id, later.key, later.carried, later.source, first.key AS firstKey,
      first.folded = later.folded AS sameTable, max(first.source = later.source) AS sameSource
    FROM (SELECT handle FROM tables GROUP BY handle HAVING count(*) > 1) repeated
    JOIN tables later ON later.handle = repeated.handle
    JOIN tables first ON first.handle = repeated.handle AND first.seq < later.seq AND first.key <> later.key
    GROUP BY later.seq ORDER BY later.seq`);
  const repeated = new Set<string>();
  for (const { seq, id, key, firstKey, sameSource, carried, source, sameTable } of clashes) {
    const message = `the tables ${displayName(nameFromKey(firstKey))} and ${displayName(nameFromKey(key))} both have the id "${id}"`;
    if (sameSource && carried && sameTable && !repeated.has(id)) {
      // The skipped record may be what said where the table lies, so it stays where it was.
      staging.run('UPDATE tables SET key = ? WHERE handle = ? AND source = ?', key, id, source);
    } else if (sameSource) {
      repeated.add(id);
      if (!carried) invalid({ code: 'repeated-id', message, id, hint: 'Give each table its own id.' });
      staging.run('DELETE FROM tables WHERE seq = ?', seq);
    } else {
      warn({ code: 'id-collision', message, hint: 'The later table and its columns get ids made from their names.' });
      staging.run('UPDATE tables SET id = NULL WHERE seq = ?', seq);
    }
  }
}

/** Keeps apart different assets to which two sources gave one id, then joins databases and schemas by name. */
export function settleAssetIds(staging: Staging, { warn }: Diagnostics): void {
  const clashes = staging.all<{ seq: number; id: string; source: number }>(`
    SELECT seq, id, source FROM assets later WHERE EXISTS (
      SELECT 1 FROM assets first WHERE first.id = later.id AND first.source < later.source AND (
        first.instance <> later.instance OR (first.kind <> later.kind AND 'other' NOT IN (first.kind, later.kind))))`);
  for (const { seq, id, source } of clashes) {
    const key = `${staging.origins[source]!.name}:${id}`;
    warn({ code: 'id-collision', message: `two different assets have the id "${id}", so the later becomes "${key}"` });
    staging.run('UPDATE assets SET key = ? WHERE seq = ?', key, seq);
  }
  staging.run(`
    UPDATE assets SET key = first.key
    FROM (SELECT min(seq), place, key, source FROM assets WHERE place IS NOT NULL GROUP BY place) first
    WHERE assets.place = first.place AND assets.source <> first.source`);
}
