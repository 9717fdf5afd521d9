import { dottedId, nameKey, SpillMap, tableId, type TableName } from '@metaferry/core';
import {
  type Address,
  type AddressedRef,
  addressOf,
  isTableType,
  isType,
  nameFromParts,
  outsideRef,
  partsOf,
} from '../mapping/addresses.ts';
import type { Conventions } from '../options.ts';

/** What rows are gathered under. `key` sorts tables by name. */
export type Owner =
  | { type: 'table'; key: string; name: TableName }
  | { type: 'asset'; key: string; id: string; address: Address }
  | { type: 'user'; key: string; name: string };

export type TableOwner = Extract<Owner, { type: 'table' }>;

export interface Subject {
  owner: Owner;
  /** For a column, its path in the owner. */
  path?: string[];
}

const addressKey = ({ type, id }: Address) => `${type.length} ${type}${id}`;

/** Knows the tables, assets and users that the files describe, by their addresses. */
export class Directory implements Disposable {
  readonly #conventions: Conventions;
  /** Owners as JSON: tables by dotted id, assets by address. */
  readonly #tables = new SpillMap();
  readonly #assets = new SpillMap();
  /** The type of the first asset with each id. */
  readonly #assetTypes = new SpillMap();
  readonly #users = new SpillMap();
  #lastTable: { id: string; columnPrefix: string; owner: Owner } | undefined;

  constructor(conventions: Conventions) {
    this.#conventions = conventions;
  }

  addTable(name: TableName): TableOwner {
    const owner: TableOwner = { type: 'table', key: `table${nameKey(name)}`, name };
    if (!this.hasTable(name)) this.#tables.set(tableId(name), JSON.stringify(owner));
    return owner;
  }

  hasTable(name: TableName): boolean {
    return this.#tables.has(tableId(name));
  }

  /** From now on, references to the table give this name. Its id stays. */
  rename(owner: TableOwner, name: TableName): void {
    this.#tables.set(tableId(owner.name), JSON.stringify({ ...owner, name }));
    this.#lastTable = undefined;
  }

  addUser(name: string): Owner {
    this.#users.set(name, '');
    return userOwner(name);
  }

  /** Ids are unique in the model, so an id that an asset of another type has is given the type as a prefix. */
  addAsset(address: Address): Owner {
    const key = addressKey(address);
    const known = this.#assets.get(key);
    if (known) return JSON.parse(known) as Owner;
    const id = this.#assetTypes.has(address.id) ? `${address.type}:${address.id}` : address.id;
    const owner: Owner = { type: 'asset', key: `asset${key}`, id, address };
    this.#assets.set(key, JSON.stringify(owner));
    this.#assetTypes.set(id, address.type);
    return owner;
  }

  /** What an objects row describes. A table that no other file lists is told from an asset by its NAME. */
  addObject(address: Address, name: string | undefined): Subject {
    const found = this.#findTableOrColumn(address);
    if (found) return found;
    const parts = isTableType(address.type, this.#conventions) ? partsOf(address.id, this.#conventions) : undefined;
    const isTable = parts && parts.length <= 3 && (name === undefined || name === parts.at(-1));
    const isAsset = !isTable || this.#assets.has(addressKey(address));
    return { owner: isAsset ? this.addAsset(address) : this.addTable(nameFromParts(parts)) };
  }

  /** What a properties row describes, which need not be in any other file. */
  addPropertyHolder(address: Address): Subject {
    const found = this.find(address);
    if (found) return found;
    const isUser = isType(address.type, this.#conventions.objectTypes.user);
    return isUser ? { owner: this.addUser(address.id) } : this.addObject(address, undefined);
  }

  find(address: Address): Subject | undefined {
    const asset = this.#assets.get(addressKey(address));
    if (asset) return { owner: JSON.parse(asset) as Owner };
    if (!isType(address.type, this.#conventions.objectTypes.user)) return this.#findTableOrColumn(address);
    return this.#users.has(address.id) ? { owner: userOwner(address.id) } : undefined;
  }

  /** The reference that an address means, and the address that the sink would write for it. */
  resolve(address: Address): { ref: AddressedRef; written: Address } {
    const { owner, path } = this.find(address) ?? {};
    if (owner?.type === 'asset') return { ref: { ref: 'id', id: owner.id }, written: address };
    let ref: AddressedRef;
    if (owner?.type !== 'table') ref = outsideRef(address, this.#conventions);
    else ref = path ? { ref: 'column', name: owner.name, column: path } : { ref: 'table', name: owner.name };
    // The catalog finds an asset by its id alone.
    const type = ref.ref === 'id' ? this.#assetTypes.get(ref.id) : undefined;
    return { ref, written: type === undefined ? addressOf(ref, this.#conventions) : { type, id: address.id } };
  }

  [Symbol.dispose](): void {
    for (const map of [this.#tables, this.#assets, this.#assetTypes, this.#users]) map[Symbol.dispose]();
  }

  #findTableOrColumn({ type, id }: Address): Subject | undefined {
    const isColumn = isType(type, this.#conventions.objectTypes.column);
    const sibling = isColumn ? this.#columnOfLastTable(id) : undefined;
    if (sibling) return sibling;
    const parts = isColumn || isTableType(type, this.#conventions) ? partsOf(id, this.#conventions) : undefined;
    if (!parts) return undefined;
    if (!isColumn) {
      const owner = this.#table(parts);
      return owner && { owner };
    }
    for (let length = Math.min(3, parts.length - 1); length > 0; length--) {
      const owner = this.#table(parts.slice(0, length));
      if (owner) return { owner, path: parts.slice(length) };
    }
    return undefined;
  }

  /** Rows about one table's columns mostly come together, which spares taking each id apart. */
  #columnOfLastTable(id: string): Subject | undefined {
    const last = this.#lastTable;
    if (!last || id.slice(0, last.columnPrefix.length) !== last.columnPrefix) return undefined;
    const name = id.slice(last.columnPrefix.length);
    return /^[^."]+$/.test(name) ? { owner: last.owner, path: [name] } : undefined;
  }

  #table(parts: string[]): Owner | undefined {
    const id = dottedId(parts);
    if (this.#lastTable?.id !== id) {
      const owner = this.#tables.get(id);
      if (!owner) return undefined;
      this.#lastTable = { id, columnPrefix: `${this.#conventions.idPrefix}${id}.`, owner: JSON.parse(owner) as Owner };
    }
    return this.#lastTable.owner;
  }
}

const userOwner = (name: string): Owner => ({ type: 'user', key: `user${name}`, name });
