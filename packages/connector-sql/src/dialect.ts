import { suggest, UsageError } from '@metaferry/core';
import { type Dialect, dialectNamed, dialects } from '@metaferry/sql-lineage';

export function chosenDialect(name: string): Dialect {
  const dialect = dialectNamed(name);
  if (dialect) return dialect;
  throw new UsageError({
    code: 'invalid-option',
    field: 'sql.dialect',
    message: `"${name}" is not a known dialect`,
    hint: suggest(name, dialects),
  });
}

const DUMP_HEADERS: [Dialect, RegExp][] = [
  ['postgres', /^-- PostgreSQL database (?:cluster )?dump/m],
  ['mysql', /^-- (?:MySQL|MariaDB) dump|^\/\*![0-9]{5} /m],
];

/** Syntax that one product alone has. */
const SIGNS: [Dialect, RegExp][] = [
  [
    'tsql',
    /^[ \t]*GO[ \t\r]*$|\]\.\[|\bdbo\.|\b(?:DECLARE\s+@|SET\s+NOCOUNT|CREATE\s+OR\s+ALTER\s+PROC|(?:INTO|TABLE)\s+#\w)/im,
  ],
  ['mysql', /\bENGINE\s*=\s*(?:InnoDB|MyISAM)|\bAUTO_INCREMENT\b|^DELIMITER\s|\bON\s+DUPLICATE\s+KEY\b/im],
  ['bigquery', /`[\w-]+\.\w+\.\w+`|\bINT64\b|\bFLOAT64\b/i],
  ['databricks', /\bUSING\s+(?:DELTA|PARQUET)\s*(?:;|$|LOCATION|PARTITIONED|OPTIONS|TBLPROPERTIES|AS\b)/im],
  ['hive', /\bSTORED\s+AS\s|\bROW\s+FORMAT\s+(?:DELIMITED|SERDE)\b|\bLATERAL\s+VIEW\s/i],
  ['redshift', /\b(?:DISTKEY|DISTSTYLE|SORTKEY)\b|\bWITH\s+NO\s+SCHEMA\s+BINDING\b/i],
  ['snowflake', /\bLATERAL\s+FLATTEN\b|\bTIMESTAMP_[NL]TZ\s*\(|\bTRANSIENT\s+TABLE\b|\bUSE\s+WAREHOUSE\b/i],
  ['oracle', /\bN?VARCHAR2\b|\bPACKAGE\s+BODY\b/i],
  ['postgres', /\bLANGUAGE\s+'?plpgsql\b|\b(?:BIGSERIAL|JSONB|BYTEA)\b|\bSET\s+search_path\b|\bFROM\s+stdin;/i],
];

const COMMENTS_AND_STRINGS = /--.*|\/\*[^]*?\*\/|'[^'\n]*'/g;
const JUDGED_LENGTH = 2 ** 18;

/** The one dialect whose signs a file shows, and otherwise `generic`. */
export function apparentDialect(sql: string): Dialect {
  const head = sql.slice(0, JUDGED_LENGTH);
  const dumped = DUMP_HEADERS.find(([, header]) => header.test(head));
  if (dumped) return dumped[0];
  const code = head.replaceAll(COMMENTS_AND_STRINGS, ' ');
  const shown = SIGNS.filter(([, sign]) => sign.test(code));
  return shown.length === 1 ? shown[0]![0] : 'generic';
}
