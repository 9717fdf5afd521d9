// KADA's twelve layouts. Keys are the headers, in the contract's order; every value is text, and may be empty.
import * as z from 'zod';

const cell = (pattern: RegExp, expected: string) => z.string().regex(pattern, `expected ${expected}`).optional();

const text = z.string().optional();
const flag = z.enum(['Y', 'N', ''], 'expected Y or N').optional();
const integer = cell(/^(?:-?\d+)?$/, 'an integer');
const number = cell(/^(?:-?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?)?$/, 'a number');
const time = cell(
  new RegExp(
    String.raw`^(?:${z.regexes.date.source.slice(1, -1)}[ T](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)?)?$`,
  ),
  'a time as YYYY-MM-DD HH:MM:SS',
);
const propertyType = z
  .enum(['BOOLEAN', 'STRING', 'INTEGER', 'JSON', ''], 'expected BOOLEAN, STRING, INTEGER or JSON')
  .optional();

export const layouts = {
  columns: z.strictObject({
    DATABASENAME: text,
    TYPE: text,
    SCHEMANAME: text,
    TABLENAME: text,
    COLUMNNAME: text,
    DATATYPE: text,
    NULLABLE: flag,
  }),
  keys: z.strictObject({
    DATABASENAME: text,
    TYPE: text,
    SCHEMANAME: text,
    TABLENAME: text,
    COLUMNNAME: text,
    PRIMARY_KEY_FLAG: flag,
    FOREIGN_KEY_TARGET_SCHEMANAME: text,
    FOREIGN_KEY_TARGET_TABLENAME: text,
    FOREIGN_KEY_TARGET_COLUMNNAME: text,
    PARTITION_KEY_FLAG: flag,
  }),
  queries: z.strictObject({
    DATABASENAME: text,
    EXECUTION_TIME: time,
    QUERY_ID: text,
    USERNAME: text,
    USER_ID: text,
    SCHEMANAME: text,
    HOST_ID: text,
    APP_ID: text,
    CLIENT_ID: text,
    CLIENT_ADDRESS: text,
    SQL_STATEMENT: text,
    RUNTIME: number,
    ROW_COUNT: integer,
    SESSION_ID: text,
    SESSION_START_TIME: time,
    SESSION_SOURCE: text,
    PROXY_USERNAME: text,
    PROXY_ROLE: text,
    COMPUTE_ID: text,
    COMPUTE_NAME: text,
    SQL_ROW_NO: integer,
  }),
  grants: z.strictObject({ OBJECT_TYPE: text, OBJECT_ID: text, USER: text, ROLE: text }),
  ddl: z.strictObject({ DATABASENAME: text, OBJECT_TYPE: text, SCHEMANAME: text, OBJECT_NAME: text, OBJECT_DDL: text }),
  history: z.strictObject({
    DATABASENAME: text,
    SCHEMANAME: text,
    OBJECT_NAME: text,
    OBJECT_VERSION: text,
    OBJECT_TYPE: text,
    CREATE_USERNAME: text,
    CREATE_TIMESTAMP: time,
    UPDATE_USERNAME: text,
    UPDATE_TIMESTAMP: time,
    ACCESS_COUNT: integer,
    LAST_ACCESS_TIMESTAMP: time,
  }),
  users: z.strictObject({
    USERNAME: text,
    FIRST_NAME: text,
    LAST_NAME: text,
    EMAIL: text,
    IS_SYSTEM: flag,
    USER_ID: text,
  }),
  objects: z.strictObject({
    OBJECT_TYPE: text,
    OBJECT_ID: text,
    TOOL_OBJECT_TYPE: text,
    NAME: text,
    DESCRIPTION: text,
    URL: text,
    PATH: text,
    QUERY_CODE: text,
    CREATED_AT: time,
    UPDATED_AT: time,
    LAST_RUN_AT: time,
  }),
  links: z.strictObject({
    SRC_OBJECT_TYPE: text,
    SRC_OBJECT_ID: text,
    TRG_OBJECT_TYPE: text,
    TRG_OBJECT_ID: text,
    RELATIONSHIP: text,
  }),
  events: z.strictObject({ EXECUTION_TIME: time, OBJECT_TYPE: text, OBJECT_ID: text, EVENT: text, USERNAME: text }),
  properties: z.strictObject({
    OBJECT_TYPE: text,
    OBJECT_ID: text,
    NAME: text,
    TYPE: propertyType,
    DESCRIPTION: text,
    VALUE: text,
  }),
  metrics: z.strictObject({
    TIMESTAMP: time,
    METRIC_TYPE: text,
    RELATED_OBJECT_TYPE: text,
    RELATED_OBJECT_ID: text,
    OBJECT_TYPE: text,
    OBJECT_ID: text,
    USER_ID: text,
    VALUE: number,
  }),
};

export type LayoutName = keyof typeof layouts;
/** A value that is left out is written empty. */
export type LayoutRow<Name extends LayoutName> = z.infer<(typeof layouts)[Name]>;

export type LayoutHeader<Name extends LayoutName> = Name extends unknown ? keyof LayoutRow<Name> & string : never;

export const LAYOUT_NAMES = Object.keys(layouts) as [LayoutName, ...LayoutName[]];

export const headersOf = <Name extends LayoutName>(name: Name) =>
  Object.keys(layouts[name].shape) as LayoutHeader<Name>[];

export type CellType = 'text' | 'flag' | 'integer' | 'number' | 'time' | 'propertyType';

const CELL_TYPES = new Map(
  Object.entries({ text, flag, integer, number, time, propertyType }).map(([type, schema]) => [
    schema as z.ZodType,
    type as CellType,
  ]),
);

/** The cells of a layout in order, each with its type and the schema of its text. */
export const cellsOf = (name: LayoutName): { header: string; type: CellType; schema: z.ZodType }[] =>
  Object.entries(layouts[name].shape).map(([header, schema]) => ({ header, type: CELL_TYPES.get(schema)!, schema }));
