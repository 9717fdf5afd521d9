import * as z from 'zod';
import { ASSET_KINDS, TABLE_KINDS } from '../model/kinds.ts';
import { parseDottedId } from '../model/names.ts';

const KINDS = [
  ...TABLE_KINDS,
  'column',
  'asset',
  ...ASSET_KINDS,
  'edge',
  'user',
  'grant',
  'query',
  'event',
  'metric',
] as const;
const kind = z.enum(KINDS);
const glob = z.string().refine(parseDottedId, 'expected a dotted name, in which * and ? are wildcards');

export const patternSchema = z.union([
  glob,
  z
    .strictObject({ name: glob.optional(), kind: z.union([kind, z.array(kind).min(1)]).optional() })
    .refine((pattern) => pattern.name ?? pattern.kind, 'expected a name, a kind or both'),
]);
export type PatternInput = z.infer<typeof patternSchema>;

/** What a pattern is tried against. */
export interface Subject {
  kinds: readonly string[];
  /** The known parts of its name, outermost first. */
  parts: readonly string[];
  /** For an asset, which can be picked by id too. */
  id?: string;
}

const toRegExp = (part: string) =>
  new RegExp(
    `^${part.replaceAll(/\*+|\?|[^*?]+/g, (text) => (text === '?' ? '.' : text[0] === '*' ? '.*' : RegExp.escape(text)))}$`,
    'isu',
  );

/**
 * A glob, a kind, or both. The glob's dotted parts match neighbouring parts of a name, ignoring case, so whatever
 * matches a database or schema matches all that is in it.
 */
export class Pattern {
  readonly text: string;
  /** It has matched something. */
  used = false;
  readonly #kinds: readonly string[] | undefined;
  readonly #parts: RegExp[];
  readonly #wholeId: RegExp | undefined;
  readonly #namesAColumn: boolean;

  constructor(input: PatternInput) {
    const { name, kind: kinds } = typeof input === 'string' ? { name: input, kind: undefined } : input;
    const parts = name ? parseDottedId(name)! : [];
    this.text = JSON.stringify(input);
    this.#kinds = kinds && [kinds].flat();
    this.#parts = parts.map(toRegExp);
    this.#wholeId = name ? toRegExp(name) : undefined;
    this.#namesAColumn = parts.length >= 4 || (parts.length >= 2 && parts.slice(-2).every((part) => /[^*]/.test(part)));
  }

  hasKind(kinds: readonly string[]): boolean {
    return this.#kinds?.some((wanted) => kinds.includes(wanted)) ?? false;
  }

  get isForAnyKind(): boolean {
    return !this.#kinds;
  }

  matches({ kinds, parts, id }: Subject): boolean {
    if (this.#kinds && !this.hasKind(kinds)) return false;
    const matched =
      this.#parts.length === 0 ||
      parts.some((_, start) => this.#matchesAt(parts, start)) ||
      (id !== undefined && this.#wholeId!.test(id));
    return this.#note(matched);
  }

  /** Without `kind: column`, a glob must spell out both table and column: `tmp_*` and `audit.*` mean tables. */
  matchesColumn(tableParts: readonly string[], path: readonly string[]): boolean {
    if (this.#kinds ? !this.hasKind(['column']) : !this.#namesAColumn) return false;
    const parts = [...tableParts, ...path];
    const endsAt = (end: number) => this.#matchesAt(parts, end - this.#parts.length);
    return this.#note(path.some((_, depth) => endsAt(tableParts.length + depth + 1)));
  }

  /** The glob could match something inside this database or schema. */
  leadsThrough(parts: readonly string[]): boolean {
    return parts.some((_, start) => parts.slice(start).every((part, index) => this.#parts[index]?.test(part)));
  }

  #matchesAt(parts: readonly string[], start: number): boolean {
    return (
      start >= 0 &&
      start + this.#parts.length <= parts.length &&
      this.#parts.every((part, index) => part.test(parts[start + index]!))
    );
  }

  #note(matched: boolean): boolean {
    this.used ||= matched;
    return matched;
  }
}
