// What is asked of pg_catalog. Each query needs only the rights that PUBLIC has by default.
import type { PostgresOptions } from '../options.ts';

export type Scope = Pick<PostgresOptions, 'includeSystem' | 'includeExtensions'>;

/** A grantee, a privilege, and whether it may be passed on. */
export type Privilege = [role: string, privilege: string, grantable: boolean];

/** An owner's own rights follow from ownership, and are left out. */
export const privileges = (acl: string, owner: string) => `
  CASE WHEN ${acl} IS NOT NULL THEN (
    SELECT json_agg(json_build_array(
      CASE grantee WHEN 0 THEN 'PUBLIC' ELSE pg_get_userbyid(grantee) END, privilege_type, is_grantable))
    FROM aclexplode(nullif(${acl}, '{}')) WHERE grantee <> ${owner}) END`;

export const comment = (catalog: string, oid: string) => `
  (SELECT description FROM pg_description WHERE objoid = ${oid} AND classoid = '${catalog}'::regclass AND objsubid = 0)`;

/** Whether an object of this catalog, in the schema `n`, is to be read. */
export const inScope = ({ includeSystem, includeExtensions }: Scope, catalog: string, oid: string) => `
  n.nspname !~ '^pg_(toast|temp_)'
  AND (${includeSystem} OR (n.nspname !~ '^pg_' AND n.nspname <> 'information_schema'))
  AND (${includeExtensions} OR ${oid} NOT IN (
    SELECT objid FROM pg_depend WHERE classid = '${catalog}'::regclass AND deptype = 'e'))`;

export interface RoleRow {
  name: string;
  login: boolean;
  superuser: boolean;
  comment: string | null;
  memberOf: string[];
}

export const roles = ({ includeSystem }: Scope) => `
  SELECT r.rolname AS name, r.rolcanlogin AS login, r.rolsuper AS superuser,
    shobj_description(r.oid, 'pg_authid') AS comment,
    ARRAY(SELECT DISTINCT pg_get_userbyid(roleid)::text FROM pg_auth_members WHERE member = r.oid ORDER BY 1) AS "memberOf"
  FROM pg_roles r WHERE ${includeSystem} OR r.rolname !~ '^pg_' ORDER BY r.rolname`;

export interface ContainerRow {
  kind: 'database' | 'schema';
  name: string;
  owner: string;
  comment: string | null;
  privileges: Privilege[] | null;
}

export const containers = (scope: Scope) => `
  SELECT 'database' AS kind, datname AS name, pg_get_userbyid(datdba) AS owner,
    shobj_description(oid, 'pg_database') AS comment,
    ${privileges("coalesce(datacl, acldefault('d', datdba))", 'datdba')} AS privileges
  FROM pg_database WHERE datname = current_database()
  UNION ALL
  SELECT 'schema', n.nspname, pg_get_userbyid(n.nspowner), ${comment('pg_namespace', 'n.oid')},
    ${privileges('n.nspacl', 'n.nspowner')}
  FROM pg_namespace n WHERE ${inScope(scope, 'pg_namespace', 'n.oid')}
  ORDER BY kind, name`;

export interface RoutineRow {
  schema: string;
  name: string;
  kind: 'f' | 'p' | 'a' | 'w';
  argumentTypes: string;
  arguments: string;
  returns: string | null;
  language: string;
  definition: string | null;
  owner: string;
  comment: string | null;
  privileges: Privilege[] | null;
}

// The constructors that come with a range type depend on it internally, and nobody wrote them.
export const routines = (scope: Scope) => `
  SELECT n.nspname AS schema, p.proname AS name, p.prokind AS kind, oidvectortypes(p.proargtypes) AS "argumentTypes",
    pg_get_function_arguments(p.oid) AS arguments, pg_get_function_result(p.oid) AS returns, l.lanname AS language,
    CASE WHEN p.prokind <> 'a' THEN pg_get_functiondef(p.oid) END AS definition,
    pg_get_userbyid(p.proowner) AS owner, ${comment('pg_proc', 'p.oid')} AS comment,
    ${privileges("coalesce(p.proacl, acldefault('f', p.proowner))", 'p.proowner')} AS privileges
  FROM pg_proc p JOIN pg_namespace n ON n.oid = p.pronamespace JOIN pg_language l ON l.oid = p.prolang
  WHERE ${inScope(scope, 'pg_proc', 'p.oid')}
    AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_proc'::regclass AND objid = p.oid AND deptype = 'i')
  ORDER BY p.oid`;
