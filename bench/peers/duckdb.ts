// The Secoda job as one DuckDB statement, on every core. Usage: node duckdb.ts IN OUT
import { DuckDBInstance } from '@duckdb/node-api';

const [source, target] = process.argv.slice(2).map((path) => `'${path.replaceAll("'", "''")}'`);
const texts = [
  'entity_type',
  'databuilder_id',
  'parent_databuilder_id',
  'title',
  'database',
  'schema',
  'native_type',
  'type',
];
const database = await DuckDBInstance.create(':memory:', { autoinstall_known_extensions: 'false' });
const connection = await database.connect();
await connection.run(`
  COPY (
    WITH r AS MATERIALIZED (
      FROM read_json(${source}, format = 'newline_delimited',
        columns = {${texts.map((name) => `"${name}": 'VARCHAR'`).join(', ')}, is_pk: 'BOOLEAN'}))
    SELECT t."database" AS DATABASENAME, upper(t.native_type) AS "TYPE", t."schema" AS SCHEMANAME, t.title AS TABLENAME,
      c.title AS COLUMNNAME, coalesce(c."type", '') AS DATATYPE, if(c.is_pk, 'N', 'Y') AS NULLABLE
    FROM r c JOIN r t ON c.parent_databuilder_id = t.databuilder_id
    WHERE c.entity_type = 'column' AND t.entity_type = 'table'
  ) TO ${target} (FORMAT csv, DELIMITER '|', FORCE_QUOTE *, HEADER)`);
