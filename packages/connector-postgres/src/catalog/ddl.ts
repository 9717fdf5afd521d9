import type { ColumnLists, Constraint, RelationRow, Sequence } from './relations-query.ts';

const clause = (before: string, text: string | null | undefined, after = '') => (text ? before + text + after : '');
const constraintText = ({ quotedName, definition }: Constraint) => `CONSTRAINT ${quotedName} ${definition}`;

/** Statements that recreate a relation and its partitions, given the schemas, types and functions that they use. */
export function ddlOf(relation: RelationRow, partitions: readonly RelationRow[]): string {
  const isView = relation.kind === 'v' || relation.kind === 'm';
  const statements = isView ? [createView(relation)] : createTable(relation);
  statements.push(...(relation.indexes ?? []));
  for (const partition of partitions) statements.push(...createPartition(partition), ...(partition.indexes ?? []));
  // Foreign keys come last and apart, so that tables that refer to each other can be created.
  for (const row of [relation, ...partitions]) statements.push(...addConstraints(row, ({ type }) => type === 'f'));
  return `${statements.join(';\n')};`;
}

function createView({ kind, qualified, storageOptions, query }: RelationRow): string {
  const head = `CREATE ${kind === 'm' ? 'MATERIALIZED ' : ''}VIEW ${qualified}${clause(' WITH (', storageOptions, ')')}`;
  return `${head} AS\n${query?.replace(/;$/, '')}`;
}

const tableHead = ({ kind, unlogged, qualified }: RelationRow) =>
  `CREATE ${kind === 'f' ? 'FOREIGN ' : unlogged ? 'UNLOGGED ' : ''}TABLE ${qualified}`;

const tableTail = (row: RelationRow) =>
  clause(' PARTITION BY ', row.partitionKey) +
  clause(' WITH (', row.storageOptions, ')') +
  clause(' SERVER ', row.foreignServer) +
  clause(' OPTIONS (', row.foreignOptions, ')');

/** Inside CREATE TABLE, the server would take an unvalidated check for a validated one. */
const isUnvalidated = ({ type, definition }: Constraint) => type === 'c' && definition.endsWith(' NOT VALID');

function addConstraints(
  { qualified, constraints }: RelationRow,
  wanted: (constraint: Constraint) => boolean,
): string[] {
  return (constraints ?? [])
    .filter((constraint) => constraint.isLocal && wanted(constraint))
    .map((constraint) => `ALTER TABLE ${qualified} ADD ${constraintText(constraint)}`);
}

function createPartition(row: RelationRow): string[] {
  return [
    `${tableHead(row)} PARTITION OF ${row.parents![0]} ${row.partitionBound}${tableTail(row)}`,
    ...addConstraints(row, ({ type }) => type !== 'f'),
  ];
}

function createTable(row: RelationRow): string[] {
  const { columns, qualified } = row;
  const members: string[] = [];
  const after: string[] = [];
  for (const [index, number] of columns?.numbers.entries() ?? []) {
    const name = columns!.quotedNames[index]!;
    const extras = columns!.extras[index];
    if (!extras) {
      members.push(columnText(columns!, index));
      continue;
    }
    const sequences = row.sequences?.filter(({ column }) => column === number) ?? [];
    const defaults = sequences.filter(({ relation }) => relation !== 'identity');
    after.push(...defaults.map((sequence) => createSequence(sequence, `${qualified}.${name}`)));
    const alter = `ALTER TABLE ONLY ${qualified} ALTER COLUMN ${name}`;
    const setsDefaultLater = !extras.generated && (extras.inherited || defaults.length > 0);
    if (setsDefaultLater && extras.default !== undefined) after.push(`${alter} SET DEFAULT ${extras.default}`);
    if (!extras.inherited)
      members.push(columnText(columns!, index, setsDefaultLater ? '' : valueClause(extras, sequences)));
    else if (columns!.notNull[index]) after.push(`${alter} SET NOT NULL`);
  }
  for (const constraint of row.constraints ?? []) {
    if (constraint.isLocal && constraint.type !== 'f' && !isUnvalidated(constraint))
      members.push(constraintText(constraint));
  }
  const body = clause('\n  ', members.join(',\n  '), '\n');
  const create = `${tableHead(row)} (${body})${clause(' INHERITS (', row.parents?.join(', '), ')')}${tableTail(row)}`;
  return [create, ...after, ...addConstraints(row, isUnvalidated)];
}

function columnText({ quotedNames, types, notNull, extras }: ColumnLists, index: number, value = ''): string {
  const settings = clause(' OPTIONS (', extras[index]?.options, ')') + clause(' COLLATE ', extras[index]?.collation);
  return `${quotedNames[index]} ${types[index]}${settings}${value}${notNull[index] ? ' NOT NULL' : ''}`;
}

export const identityWords = { a: 'ALWAYS', d: 'BY DEFAULT' } as const;

function valueClause(extras: NonNullable<ColumnLists['extras'][number]>, sequences: readonly Sequence[]): string {
  const { identity, generated } = extras;
  if (identity) return ` GENERATED ${identityWords[identity]} AS IDENTITY${clause(' (', sequences[0]?.options, ')')}`;
  if (generated) return ` GENERATED ALWAYS AS (${extras.default}) ${generated === 's' ? 'STORED' : 'VIRTUAL'}`;
  return clause(' DEFAULT ', extras.default);
}

function createSequence({ qualified, type, options, relation }: Sequence, column: string): string {
  const owner = relation === 'owned' ? ` OWNED BY ${column}` : '';
  return `CREATE SEQUENCE IF NOT EXISTS ${qualified} AS ${type}${clause(' ', options)}${owner}`;
}
