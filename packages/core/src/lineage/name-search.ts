import { distance } from 'fastest-levenshtein';
import { UsageError } from '../faults/errors.ts';
import { dottedId, foldCase, parseDottedId } from '../model/names.ts';
import { type CatalogRecord, columnPath } from '../model/records.ts';
import { describeRef, type Ref, refKey } from '../model/refs.ts';
import { tableParts } from '../select/subjects.ts';
import { lineageNode } from './node.ts';

const LISTED = 10;
const SUGGESTED = 5;

/** The ways in which typed text can name something. The first that anything meets decides. */
const FITS = ['full name', 'id', 'end of name', 'column alone'] as const;
type Fit = (typeof FITS)[number];

/** Finds what a name that a user typed means, while the records stream past. */
export class NameSearch {
  readonly #text: string;
  readonly #parts: string[];
  readonly #foldedParts: string[];
  #bestRank = Infinity;
  /** One more than is listed, to know that there are more. */
  #matches = new Map<string, Ref>();
  #near: { name: string; slips: number }[] = [];

  constructor(text: string) {
    this.#text = text.trim();
    this.#parts = parseDottedId(this.#text) ?? [this.#text];
    this.#foldedParts = this.#parts.map(foldCase);
  }

  add(record: CatalogRecord): void {
    if (record.type === 'table') {
      const { name, kind, id } = record;
      this.#consider({ ref: 'table', name, kind, id });
      for (const column of record.columns ?? [])
        this.#consider({ ref: 'column', name, column: columnPath(column), id: column.id });
    } else if (record.type === 'asset') {
      this.#consider({ ref: 'asset', id: record.id, kind: record.kind, name: record.name });
    } else if (record.type === 'edge') {
      for (const end of [record.from, record.to]) {
        if (end.ref === 'id' || ('external' in end && end.external)) this.#consider(end);
        if (end.ref === 'column' && end.external) this.#consider({ ref: 'table', name: end.name, external: true });
      }
    }
  }

  /** The one thing that the name means. It throws, listing near matches, if there is none or several. */
  result(): Ref {
    const matches = [...this.#matches.values()];
    if (matches.length === 1) return matches[0]!;
    if (matches.length === 0) {
      const near = this.#near.map(({ name }) => name);
      throw new UsageError({
        code: 'unknown-name',
        message: `no table, column or asset is called "${this.#text}"`,
        hint: near.length > 0 ? `Near matches: ${near.join(', ')}.` : 'Name a table, table.column or an asset.',
      });
    }
    const listed = matches.slice(0, LISTED).map(lineageNode);
    const more = matches.length > LISTED ? ' and more' : '';
    throw new UsageError({
      code: 'ambiguous-name',
      message: `"${this.#text}" could mean more than one thing`,
      hint: `Name one of: ${listed.map(({ name, kind }) => `${name} (${kind})`).join(', ')}${more}.`,
    });
  }

  #consider(ref: Ref): void {
    const parts = partsOf(ref);
    const exact = this.#fit(ref, parts, (text) => text);
    const fit = exact ?? this.#fit(ref, parts, foldCase);
    if (!fit) return this.#matches.size === 0 ? this.#noteIfNear(ref, parts) : undefined;
    const rank = (fit === 'column alone' ? 2 * FITS.length : 0) + (exact ? 0 : FITS.length) + FITS.indexOf(fit);
    if (rank < this.#bestRank) [this.#bestRank, this.#matches] = [rank, new Map()];
    if (rank === this.#bestRank && this.#matches.size <= LISTED) this.#matches.getOrInsert(refKey(ref), ref);
  }

  #fit(ref: Ref, parts: string[], spell: (text: string) => string): Fit | undefined {
    const extra = parts.length - this.#parts.length;
    const endsAlike = extra >= 0 && this.#parts.every((part, index) => spell(part) === spell(parts[extra + index]!));
    // A bare name outside the input is often a reference that was itself ambiguous, so it hides no fuller name.
    if (endsAlike && extra === 0 && (ref.ref === 'table' || ref.ref === 'column') && !ref.external) return 'full name';
    if ('id' in ref && ref.id !== undefined && spell(ref.id) === spell(this.#text)) return 'id';
    if (ref.ref === 'asset') {
      const isContainer = ref.kind === 'database' || ref.kind === 'schema';
      return !isContainer && spell(ref.name) === spell(this.#text) ? 'end of name' : undefined;
    }
    if (!endsAlike) return undefined;
    return ref.ref === 'column' && this.#parts.length <= ref.column.length ? 'column alone' : 'end of name';
  }

  /** Near means that the last part is a slip of the one typed, or holds it. The rest of the name breaks ties. */
  #noteIfNear(ref: Ref, parts: string[]): void {
    const typed = this.#foldedParts.at(-1)!;
    if (typed === '') return;
    const last = foldCase(parts.at(-1)!);
    if (!last.includes(typed) && distance(typed, last) > Math.max(Math.min(2, typed.length - 1), typed.length / 3))
      return;
    const ending = foldCase(dottedId(parts.slice(-this.#parts.length)));
    const slips = distance(dottedId(this.#foldedParts), ending) + (ref.ref === 'column' ? 0.5 : 0);
    const name = describeRef(ref);
    if (this.#near.some((near) => near.name === name)) return;
    this.#near = [...this.#near, { name, slips }].sort((a, b) => a.slips - b.slips).slice(0, SUGGESTED);
  }
}

function partsOf(ref: Ref): string[] {
  if (ref.ref === 'table') return tableParts(ref.name);
  if (ref.ref === 'column') return [...tableParts(ref.name), ...ref.column];
  return [ref.ref === 'asset' ? ref.name : describeRef(ref)];
}
