import { fromDate, type SourceContext, type SourceRecord } from '@metaferry/core';
import type { Snapshot } from '../connection/snapshot.ts';
import { withoutPasswords } from './credentials.ts';
import { containerRecords, roleRecords, routineRecords } from './objects.ts';
import {
  type ContainerRow,
  containers,
  type RoleRow,
  roles,
  type RoutineRow,
  routines,
  type Scope,
} from './queries.ts';
import { type RelationRow, relations } from './relations-query.ts';
import { relationRecords } from './tables.ts';

export async function* readCatalog(
  snapshot: Snapshot,
  { options, now, warn }: SourceContext<Scope>,
): AsyncGenerator<SourceRecord[]> {
  const { database, version } = snapshot.server;
  for await (const rows of snapshot.stream<RoleRow>(roles(options))) yield rows.flatMap(roleRecords);
  for await (const rows of snapshot.stream<ContainerRow>(containers(options))) {
    yield rows.flatMap((row) => containerRecords(row, database));
  }

  const time = fromDate(now);
  let family: RelationRow[] = [];
  for await (const rows of snapshot.stream<RelationRow>(relations(options, version))) {
    const whole: RelationRow[][] = [];
    for (const row of rows) {
      if (!row.isPartition && family.length > 0) {
        whole.push(family);
        family = [];
      }
      row.query = withoutPasswords(row.query, row, warn);
      row.foreignOptions = withoutPasswords(row.foreignOptions, row, warn);
      family.push(row);
    }
    yield whole.flatMap((members) => relationRecords(members, database, time));
  }
  if (family.length > 0) yield relationRecords(family, database, time);

  for await (const rows of snapshot.stream<RoutineRow>(routines(options))) {
    for (const row of rows) row.definition = withoutPasswords(row.definition, row, warn);
    yield rows.flatMap((row) => routineRecords(row, database));
  }
}

/** The server checks the rights to every table and function in a query before it gives the first row. */
export async function checkCatalog(snapshot: Snapshot, scope: Scope): Promise<void> {
  for (const sql of [roles(scope), containers(scope), relations(scope, snapshot.server.version), routines(scope)]) {
    await snapshot.query(`${sql} LIMIT 1`);
  }
}
