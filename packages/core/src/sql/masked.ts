const TYPE_MODIFIERS =
  /(\b(?:n?varchar2?|n?char|character|varying|numeric|decimal|number|bit|float|time\w*|datetime2?)\s*)\(\s*\?\s*(?:,\s*\?\s*)?\)/gi;
const TYPED_LITERAL = /(\b(?:date|time|timestamp|timestamptz|datetime|zone|jsonb?|uuid|separator)\s+|[-#]>>?\s*)\?/gi;

/** Masking leaves `?` in places where SQL allows only a literal. This puts one there, so that the statement parses. */
export const withStandInLiterals = (sql: string): string =>
  sql.replaceAll(TYPE_MODIFIERS, '$1(1)').replaceAll(TYPED_LITERAL, "$1''");
