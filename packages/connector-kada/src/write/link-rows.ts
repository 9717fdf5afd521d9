import { hash } from 'node:crypto';
import {
  describeRecord,
  type Edge,
  type Json,
  type LayoutRow,
  type Loss,
  ownerKey,
  type Ref,
  SpillMap,
} from '@metaferry/core';
import { type Address, type AddressedRef, addressSuffices } from '../mapping/addresses.ts';
import { hasKeys, isOriginal, originalOf } from '../mapping/original.ts';
import { linkPropertyName, QUERY_PREFIX } from '../mapping/property-values.ts';
import { addField, addProperty } from './property-rows.ts';
import type { RowOutput } from './row-output.ts';

type Link = LayoutRow<'links'>;

const SHARES_A_ROW: Loss = {
  kind: 'edge',
  fate: 'dropped',
  why: 'another edge has the same ids and RELATIONSHIP',
};

const ENDS_AT_A_QUERY: Loss = { kind: 'edge', fate: 'dropped', why: 'it ends at a query, which has no id' };

const linkRow = (source: Address, target: Address, relationship: string): Link => ({
  SRC_OBJECT_TYPE: source.type,
  SRC_OBJECT_ID: source.id,
  TRG_OBJECT_TYPE: target.type,
  TRG_OBJECT_ID: target.id,
  RELATIONSHIP: relationship,
});

const tableOf = (ref: AddressedRef): AddressedRef => (ref.ref === 'column' ? { ref: 'table', name: ref.name } : ref);

/** Writes parents and edges. Edges between the same two tables must come together, the tables' own first. */
export class LinkRows implements Disposable {
  readonly #out: RowOutput;
  readonly #addressOf: (ref: AddressedRef) => Address;
  #tables = '';
  /** The relationships written between those tables, and between the ends of the last edge. */
  readonly #betweenTables = new Set<string>();
  readonly #betweenEnds = new Set<string>();
  #last: Link = {};
  /** The links that have an end outside the input. Two such ends may differ only in what an id leaves out. */
  readonly #outside = new SpillMap();

  constructor(out: RowOutput, addressOf: (ref: AddressedRef) => Address) {
    this.#out = out;
    this.#addressOf = addressOf;
  }

  addParent(child: Address, parent: Ref | undefined): void {
    if (!parent) return;
    const { add, options } = this.#out;
    if (parent.ref !== 'sql') add('links', linkRow(child, this.#addressOf(parent), options.relationships.parent));
    if (!addressSuffices(parent, options)) addField(this.#out, child, 'parent', parent);
  }

  addEdge(edge: Edge): void {
    const { from, to, kind } = edge;
    const { add, lose, options } = this.#out;
    if (to.ref === 'sql') return lose(ENDS_AT_A_QUERY, describeRecord(edge));
    const relationship = (kind === 'relation' && edge.name) || options.relationships[kind];
    const remainder = this.#remainder(edge, relationship);
    if (from.ref === 'sql') {
      const name = QUERY_PREFIX + hash('sha1', JSON.stringify([from.sql, kind, edge.name])).slice(0, 16);
      return addProperty(this.#out, this.#addressOf(to), name, { ...remainder, kind });
    }
    const isTurned = kind !== 'relation' && options.lineageSource === 'downstream';
    const [source, target] = isTurned ? [to, from] : [from, to];
    this.#linkTables(source, target, relationship, kind !== 'relation' && options.tableLinks);

    const row = { ...this.#row(source, target, relationship), ...originalOf(edge).links?.[0] };
    const earlier = this.#noteOutsideLink(source, target, row, 'stated');
    if (this.#isRepeat(row) || earlier === 'stated') return lose(SHARES_A_ROW, describeRecord(edge));
    if (!earlier) add('links', row);
    if (hasKeys(remainder)) {
      addProperty(this.#out, { type: row.TRG_OBJECT_TYPE!, id: row.TRG_OBJECT_ID! }, linkPropertyName(row), remainder);
    }
  }

  [Symbol.dispose](): void {
    this.#outside[Symbol.dispose]();
  }

  #row(source: AddressedRef, target: AddressedRef, relationship: string): Link {
    return linkRow(this.#addressOf(source), this.#addressOf(target), relationship);
  }

  /** The fields of an edge that a reader cannot get from its row. */
  #remainder(edge: Edge, relationship: string): Record<string, Json> {
    const { options } = this.#out;
    const { from, to, kind, name, expression } = edge;
    const isOriginalRow = Boolean(originalOf(edge).links);
    const fields: Record<string, unknown> = {};
    const isReserved = kind === 'relation' && name && Object.values(options.relationships).includes(relationship);
    if (isReserved && !isOriginalRow) fields.kind = kind;
    if (name && (kind !== 'relation' || fields.kind || from.ref === 'sql')) fields.name = name;
    if (!isOriginalRow && !addressSuffices(from, options)) fields.from = from;
    if (!isOriginalRow && !addressSuffices(to, options)) fields.to = to;
    if (expression !== undefined) fields.expression = expression;
    const properties = Object.entries(edge.properties ?? {}).filter(([key, value]) => !isOriginal(key, value));
    if (properties.length > 0) fields.properties = Object.fromEntries(properties);
    return fields as Record<string, Json>;
  }

  #linkTables(source: AddressedRef, target: AddressedRef, relationship: string, isWanted: boolean): void {
    const [sourceKey, targetKey] = [ownerKey(source), ownerKey(target)];
    if (sourceKey + targetKey !== this.#tables) {
      this.#tables = sourceKey + targetKey;
      this.#betweenTables.clear();
    }
    const isBetweenTables = source.ref !== 'column' && target.ref !== 'column';
    if (this.#betweenTables.has(relationship) || (!isBetweenTables && (!isWanted || sourceKey === targetKey))) return;
    this.#betweenTables.add(relationship);
    if (isBetweenTables) return;
    const row = this.#row(tableOf(source), tableOf(target), relationship);
    if (!this.#noteOutsideLink(source, target, row, 'implied')) this.#out.add('links', row);
  }

  /** Says how the same row came about before, if it did. */
  #noteOutsideLink(source: Ref, target: Ref, row: Link, how: 'stated' | 'implied'): string | undefined {
    if (!('external' in source || 'external' in target)) return undefined;
    const key = JSON.stringify(row);
    const earlier = this.#outside.get(key);
    if (earlier !== 'stated') this.#outside.set(key, how);
    return earlier;
  }

  #isRepeat(row: Link): boolean {
    const last = this.#last;
    const hasSameEnds =
      row.SRC_OBJECT_ID === last.SRC_OBJECT_ID &&
      row.TRG_OBJECT_ID === last.TRG_OBJECT_ID &&
      row.SRC_OBJECT_TYPE === last.SRC_OBJECT_TYPE &&
      row.TRG_OBJECT_TYPE === last.TRG_OBJECT_TYPE;
    if (!hasSameEnds) this.#betweenEnds.clear();
    this.#last = row;
    return this.#betweenEnds.size === this.#betweenEnds.add(row.RELATIONSHIP!).size;
  }
}
