// The query behind a dashboard or chart comes as the BI tool stores it: with parameters, and with no dialect.

/** `{{day}}` where a value goes. One that is a table's name, or a part of a word or string, is left to be reported. */
const PARAMETER = /(?<![\w.'"`%]|\b(?:from|join)\s{1,99})\{\{[^{}]*\}\}(?![\w.'"`%])/gi;
/** `[[AND day > {{day}}]]`, which applies only when its parameter is set. */
const OPTIONAL_CLAUSE = /\[\[([^[\]{]*\{\{[^[\]]*)\]\]/g;

export const withStandInParameters = (sql: string): string =>
  sql.replaceAll(OPTIONAL_CLAUSE, ' $1 ').replaceAll(PARAMETER, 'NULL');

/** Only BigQuery puts several parts of a table's name in one pair of backticks. */
export const evidentDialect = (sql: string): string | undefined =>
  /\b(?:from|join)\s+`[\w:-]+\.[\w.*-]+`/i.test(sql) ? 'bigquery' : undefined;
