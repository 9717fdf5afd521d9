import { type ItemKind, type Items } from '../model/items.ts';
import type { Json } from '../model/properties.ts';
import type { CatalogRecord, Column, Table } from '../model/records.ts';

export type Fate = 'dropped' | 'approximated';

/** For a column, its table. */
type Owner<Item> = Item extends Column ? Table : undefined;

/** One case in which something does not arrive as it is. */
export interface Exception<Item, Value = Item> {
  fate: Fate;
  /** For the loss report and the docs: `names are cut to 255 characters`. */
  why: string;
  /** Without this, always. */
  when?(this: void, value: Value, item: Item, table: Owner<Item>): unknown;
  /** Applies where the field is unknown, because the format makes the sink state a value; otherwise where it is known. */
  ifUnknown?: true;
}

type Fields<Item> = Exclude<keyof Item, (typeof STRUCTURAL_FIELDS)[number]>;
type ValueOf<Item, Field extends keyof Item> = Field extends 'properties'
  ? [key: string, value: Json]
  : NonNullable<Item[Field]>;

/** The fields that arrive: `true` for always and exactly, or a list of exceptions. `properties` are judged one by one. */
export type ItemCarries<Item> = { [Field in Fields<Item>]?: true | Exception<Item, ValueOf<Item, Field>>[] } & {
  /** Cases that befall the item as a whole; its fields are then not counted. */
  unless?: Exception<Item>[];
};

/** What a sink can carry. A kind or field that is not listed is dropped; `true` carries all of a kind. */
export type Carries = { [Kind in ItemKind]?: true | ItemCarries<Items[Kind]> };

/** Fields that say how a record is put together or where it came from, and so cannot be lost. */
export const STRUCTURAL_FIELDS = ['type', 'columns', 'sources', 'derivedFrom'] as const;

export interface Loss {
  kind: ItemKind;
  /** Absent when the whole item is affected; `properties.<key>` for a property. */
  field?: string;
  fate: Fate;
  why: string;
}

/** Called with each loss. The `loss` object is reused for every loss of its sort. */
export type LossListener = (loss: Loss, record: CatalogRecord, column?: Column) => void;

type AnyItem = Record<string, unknown>;
interface Rule {
  loss: Loss;
  when?(value: unknown, item: unknown, table: unknown): unknown;
  ifUnknown?: true;
}

const NO_PLACE = { fate: 'dropped', why: 'the format has no place for it' } as const;

/** Turns a declaration into a function that reports each loss of a record and its columns. */
export function lossFinder(carries: Carries, listener: LossListener): (record: CatalogRecord) => void {
  const inspectors = new Map<ItemKind, ReturnType<typeof inspector>>();
  const inspectorOf = (kind: ItemKind) =>
    inspectors.getOrInsertComputed(kind, () => inspector(kind, carries[kind], listener));
  const inspectColumn = inspectorOf('column');
  return (record) => {
    const arrives = inspectorOf(record.type)(record, undefined);
    if (record.type !== 'table' || !record.columns) return;
    for (const column of record.columns) {
      if (arrives) inspectColumn(record, column);
      else listener(LOST_WITH_TABLE, record, column);
    }
  };
}

const LOST_WITH_TABLE: Loss = { kind: 'column', fate: 'dropped', why: 'its table is dropped' };

/** The inspector returns whether the item arrives at all. */
function inspector(kind: ItemKind, declared: Carries[ItemKind], listener: LossListener) {
  if (declared === true) return () => true;
  const declaration = (declared ?? { unless: [NO_PLACE] }) as Record<
    string,
    true | Exception<AnyItem, unknown>[] | undefined
  >;
  const toRules = (field: string | undefined, exceptions: Exception<AnyItem, unknown>[]): Rule[] =>
    exceptions.map(({ fate, why, when, ifUnknown }) => ({ when, ifUnknown, loss: { kind, field, fate, why } }));
  const rulesFor = (field: string) => {
    const exceptions = declaration[field] ?? [NO_PLACE];
    return exceptions === true ? [] : toRules(field, exceptions);
  };

  const wholeItem = toRules(undefined, (declaration.unless ?? []) as Exception<AnyItem, unknown>[]);
  const whenUnknown = Object.keys(declaration).flatMap((field) => rulesFor(field).filter((rule) => rule.ifUnknown));
  const whenKnown = new Map<string, Rule[]>(STRUCTURAL_FIELDS.map((field) => [field, []]));
  const knownRules = (field: string) => rulesFor(field).filter((rule) => !rule.ifUnknown);
  // Most items have the fields of the one before, in the same order.
  const lastFields: string[] = [];
  const lastRules: Rule[][] = [];
  const propertyLosses = new Map<Rule, Map<string, Loss>>();

  return (record: CatalogRecord, column: Column | undefined): boolean => {
    const item: AnyItem = column ?? record;
    const table = column && record;
    const whole = firstMatch(wholeItem, item, item, table);
    if (whole) {
      listener(whole.loss, record, column);
      return whole.loss.fate !== 'dropped';
    }
    let at = -1;
    for (const field in item) {
      const value = item[field];
      if (lastFields[++at] !== field)
        [lastFields[at], lastRules[at]] = [field, whenKnown.getOrInsertComputed(field, knownRules)];
      const rules = lastRules[at]!;
      if (rules.length === 0 || value === undefined) continue;
      if (field !== 'properties') {
        const rule = firstMatch(rules, value, item, table);
        if (rule && !(Array.isArray(value) && value.length === 0)) listener(rule.loss, record, column);
        continue;
      }
      for (const entry of Object.entries(value as AnyItem)) {
        const rule = firstMatch(rules, entry, item, table);
        if (!rule) continue;
        const losses = propertyLosses.getOrInsertComputed(rule, () => new Map());
        listener(
          losses.getOrInsertComputed(entry[0], (key) => ({ ...rule.loss, field: `properties.${key}` })),
          record,
          column,
        );
      }
    }
    for (const rule of whenUnknown) {
      if (item[rule.loss.field!] === undefined && (!rule.when || rule.when(undefined, item, table)))
        listener(rule.loss, record, column);
    }
    return true;
  };
}

function firstMatch(rules: Rule[], value: unknown, item: unknown, table: unknown): Rule | undefined {
  for (const rule of rules) if (!rule.when || rule.when(value, item, table)) return rule;
  return undefined;
}
