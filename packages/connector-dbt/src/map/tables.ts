import {
  columnPath,
  displayName,
  foldCase,
  nameKey,
  type SourceRecord,
  type Table,
  type TableKind,
  tableKindOf,
  tableName,
} from '@metaferry/core';
import type { Project } from '../project.ts';
import type { DbtNode, DbtRelation } from '../schema.ts';
import { Columns } from './columns.ts';
import { detailsOf, textsIn, usersOf } from './details.ts';
import { addKeys } from './keys.ts';

/** What is known of the warehouse: its SQL dialect, and what catalog.json saw of one relation, and when. */
export interface Observed {
  dialect: string | undefined;
  relation: DbtRelation | null;
  time: string | undefined;
}

const KINDS = new Map<unknown, TableKind>([
  ...['table', 'incremental', 'seed', 'snapshot'].map((word) => [word, 'table'] as const),
  ['view', 'view'],
  ['materialized_view', 'materialized-view'],
]);
/** Each adapter has its own name for it. */
const ROW_STATS = ['row_count', 'num_rows', 'rows'];

/** The records of a model, seed, snapshot or source. */
export function tableRecords(
  id: string,
  node: DbtNode,
  project: Project,
  { dialect, relation, time }: Observed,
): SourceRecord[] {
  const { table: declaredName, tests } = project.entries.get(id)!;
  const group = node.group ?? node.config?.group;
  const owner = project.groups.get(group ?? '');
  const table: Table = { type: 'table', name: declaredName!, ...detailsOf(node, settingsOf(id, node, group), owner) };
  const kind = node.external?.location ? 'external-table' : KINDS.get(node.config?.materialized);
  if (kind) table.kind = kind;
  if (node.version) table.version = String(node.version);
  if (relation) addObserved(table, relation);
  addDefinition(table, node, dialect, project);

  const columns = new Columns(table.name, node, relation, project.warn);
  if (columns.all.length > 0) table.columns = columns.all;
  addKeys(table, node, columns, tests, project);
  for (const test of tests) {
    const column = columns.find(test.column);
    test.columnPath = column && columnPath(column);
    const properties = ((column ?? table).properties ??= {});
    properties['dbt.tests'] = textsIn(properties['dbt.tests'], test.kind).sort();
  }

  const on = { ref: 'table', name: table.name } as const;
  const records: SourceRecord[] = [table, ...usersOf(owner), ...project.edgesInto(id, on)];
  const value = ROW_STATS.map((key) => relation?.stats?.[key]?.value).find((stat) => typeof stat === 'number');
  if (value !== undefined)
    records.push({ type: 'metric', name: 'ROW_COUNT_ESTIMATE', on, value, ...(time && { time }) });
  return records;
}

/** One table can be both a seed or model and a source, so the two have different keys. */
function settingsOf(id: string, node: DbtNode, group: string | null | undefined) {
  if (node.resource_type === 'source')
    return { sourceId: id, sourceFile: node.original_file_path, loader: node.loader };
  return {
    id,
    file: node.original_file_path,
    package: node.package_name,
    materialized: node.config?.materialized,
    language: node.language,
    access: node.access,
    group,
    deprecationDate: node.deprecation_date,
  };
}

function addObserved(table: Table, { metadata: { type, database, schema, name, comment, owner } }: DbtRelation): void {
  // The warehouse knows the spelling: Snowflake stores in upper case what a project writes in lower.
  const stored = tableName({ database, schema, table: name });
  if (foldCase(nameKey(stored)) === foldCase(nameKey(table.name))) table.name = stored;
  if (type) Object.assign(table, { kind: tableKindOf(type), nativeType: type });
  if (comment) table.description ??= comment;
  if (owner) (table.properties ??= {})['dbt.databaseOwner'] = owner;
}

/** The pipeline finds column lineage in the definition. */
function addDefinition(table: Table, node: DbtNode, dialect: string | undefined, { warn }: Project): void {
  const code = node.compiled_code?.trim();
  if ((node.language ?? 'sql') !== 'sql') return;
  if (code) Object.assign(table, { definition: code }, dialect && { dialect });
  else if (node.depends_on?.nodes?.length) {
    warn({
      code: 'dbt-not-compiled',
      message: `${displayName(table.name)} has no compiled SQL, so its lineage is between tables only`,
      hint: 'Use the manifest of "dbt docs generate", "dbt compile" or a whole "dbt build".',
    });
  }
}
