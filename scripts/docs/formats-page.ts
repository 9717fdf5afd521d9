import {
  type Carries,
  carriesOf,
  columnSchema,
  type Exception,
  ITEM_KINDS,
  type ItemKind,
  recordSchema,
  type Sink,
  STRUCTURAL_FIELDS,
} from '../../packages/core/src/index.ts';
import { code, prose, table } from './markdown.ts';

type Declared = true | Exception<unknown>[] | undefined;

const INTRODUCTION = `<!-- Written by \`pnpm docs:generate\` from each sink's \`carries\`. -->

# What each format carries

This is what each sink declares with its default options. A run counts the rest in its loss report, and \`--strict\` fails
on any loss. A sink may also report losses that depend on other records, such as a cycle, as it writes.

**yes**: always and exactly. **partly**: with the [exceptions](#exceptions) below. **no**: dropped.`;

function fieldsOf(kind: ItemKind): string[] {
  const schema = recordSchema.options.find(({ shape }) => shape.type.value === kind) ?? columnSchema;
  return [...new Set(Object.keys(schema.shape)).difference(new Set(STRUCTURAL_FIELDS))];
}

/** With no field, what befalls the item as a whole. */
function declared(carries: Carries, kind: ItemKind, field?: string): Declared {
  const item = carries[kind] as true | Record<string, Declared> | undefined;
  if (item === true || item === undefined) return item;
  return field ? item[field] : (item.unless ?? true);
}

function verdict(declaration: Declared): string {
  if (declaration === true || declaration?.length === 0) return 'yes';
  const [first] = declaration ?? [];
  return !first || (first.fate === 'dropped' && !first.when && !first.ifUnknown) ? 'no' : 'partly';
}

/** Fields that fare alike in every format share a row. */
function kindSection(kind: ItemKind, formats: Map<string, Carries>): string {
  const verdicts = (field?: string) => [...formats.values()].map((carries) => verdict(declared(carries, kind, field)));
  const alike = Map.groupBy(fieldsOf(kind), (field) => verdicts(field).join());
  const rows = alike.values().map((fields) => [fields.map(code).join(', '), ...verdicts(fields[0])]);
  return `## ${code(kind)}\n\n${table(['Field', ...formats.keys()], [[`The ${kind} itself`, ...verdicts()], ...rows])}`;
}

function exceptionsSection([name, carries]: [string, Carries]): string[] {
  const cases = ITEM_KINDS.flatMap((kind) =>
    [undefined, ...fieldsOf(kind)].flatMap((field) => {
      const declaration = declared(carries, kind, field);
      const exceptions = Array.isArray(declaration) ? declaration : [];
      return exceptions.map(({ fate, why }) => ({ fate, why, subject: code(field ? `${kind}.${field}` : kind) }));
    }),
  );
  const rows = [...Map.groupBy(cases, ({ fate, why }) => fate + why).values()].map((same) => [
    prose(same[0]!.why),
    same[0]!.fate,
    [...new Set(same.map(({ subject }) => subject))].join(', '),
  ]);
  return rows.length > 0 ? [`### ${name}`, table(['Why', 'Fate', 'Of'], rows)] : [];
}

export function formatsPage(sinks: readonly Sink[]): string {
  const formats = new Map(sinks.map((sink) => [sink.name, carriesOf(sink, sink.options.parse({}))]));
  const kinds = ITEM_KINDS.map((kind) => kindSection(kind, formats));
  return `${[INTRODUCTION, ...kinds, '## Exceptions', ...[...formats].flatMap(exceptionsSection)].join('\n\n')}\n`;
}
