// Roles, the database, schemas and routines as records.
import { type Asset, dottedId, type Grant, type Ref, type SourceRecord } from '@metaferry/core';
import type { ContainerRow, Privilege, RoleRow, RoutineRow } from './queries.ts';

/** A privilege that several grantors gave is one grant. */
export function grantsOf(on: Ref, privileges: Privilege[] | null): Grant[] {
  if (!privileges) return [];
  const given = Map.groupBy(privileges, ([user, role]) => `${role} ${user}`).values();
  return Array.from(given, (same) => ({
    type: 'grant',
    on,
    user: same[0]![0],
    role: same[0]![1],
    ...(same.some(([, , grantable]) => grantable) && { properties: { grantable: true } }),
  }));
}

export function roleRecords({ name, login, superuser, comment, memberOf }: RoleRow): SourceRecord[] {
  return [
    { type: 'user', name, properties: { login, superuser, ...(comment !== null && { comment }) } },
    ...memberOf.map((role): SourceRecord => ({
      type: 'edge',
      kind: 'relation',
      name: 'MEMBER_OF',
      from: { ref: 'user', name },
      to: { ref: 'user', name: role },
    })),
  ];
}

function withGrants(asset: Asset, { owner, comment, privileges }: ContainerRow | RoutineRow): SourceRecord[] {
  return [
    { ...asset, owners: [owner], ...(comment !== null && { description: comment }) },
    ...grantsOf({ ref: 'id', id: asset.id }, privileges),
  ];
}

export function containerRecords(row: ContainerRow, database: string): SourceRecord[] {
  const { kind, name } = row;
  const place = kind === 'database' ? { id: dottedId([name]) } : { id: dottedId([database, name]), database };
  return withGrants({ type: 'asset', kind, name, ...place }, row);
}

const ROUTINE_TYPES = { f: 'FUNCTION', p: 'PROCEDURE', a: 'AGGREGATE', w: 'WINDOW FUNCTION' } as const;

export function routineRecords(row: RoutineRow, database: string): SourceRecord[] {
  const { schema, name, definition, language, returns } = row;
  const routine: Asset = {
    type: 'asset',
    kind: 'routine',
    // Overloads differ only in the types of their arguments.
    id: `${dottedId([database, schema, name])}(${row.argumentTypes})`,
    name,
    database,
    schema,
    nativeType: ROUTINE_TYPES[row.kind],
    ...(definition !== null && { definition: definition.trimEnd(), dialect: 'postgres' }),
    properties: { language, arguments: row.arguments, ...(returns !== null && { returns }) },
  };
  return withGrants(routine, row);
}
