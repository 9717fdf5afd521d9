import {
  type Asset,
  type Column,
  type Diagnostics,
  displayName,
  foldCase,
  nameKey,
  type Properties,
  type Ref,
  type Table,
  tableKindOf,
  type TableName,
} from '@metaferry/core';
import type { Declaration, Graph, Owner, Place } from '../lineage/graph.ts';
import { NO_HOP, type Node } from '../lineage/network.ts';
import {
  CONSTANTS_NAME,
  GENERATED_NAME,
  isPhysical,
  isStar,
  isSystemColumn,
  ORPHANS_NAME,
  PATH_NAME,
  singular,
} from '../lineage/vocabulary.ts';
import type { SqlflowColumn } from '../schema.ts';
import { addressOf, dialectOf, nameOf, unquote } from './names.ts';

/** Where an edge can start or end: a column, or a whole table or asset. */
export interface Port {
  readonly entity: Entity;
  readonly column: Column | undefined;
  /** Those of its nodes that have hops. One table can be declared several times, and one column twice. */
  nodes: readonly Node[];
  /** Set once some lineage is found to start or end here. */
  isLinked: boolean;
}

/** A table, view, path, stage or stream, however many of the export's objects stand for it. */
export class Entity {
  readonly record: Table | Asset;
  readonly whole: Port;
  /** By folded name. */
  readonly columns = new Map<string, Port>();
  /** False for one that is only referred to, or whose name SQLFlow made up. */
  isListed = false;

  constructor(record: Table | Asset) {
    this.record = record;
    this.whole = { entity: this, column: undefined, nodes: [], isLinked: false };
  }

  portOf(written: string | undefined): Port {
    if (this.record.type !== 'table' || !written || isStar(written) || isSystemColumn(written)) return this.whole;
    const name = unquote(written) || written;
    const key = foldCase(name);
    let port = this.columns.get(key);
    if (!port) {
      port = {
        entity: this,

        column: { name },
        nodes: [],
        isLinked: false,
      };
      this.columns.set(key, port);
    }
    return port;
  }
}

export const assetRef = ({ id, kind, name }: Asset): Ref => ({ ref: 'asset', id, kind, name });

export function refOf({ entity: { record }, column }: Port): Ref {
  if (record.type === 'asset') return assetRef(record);
  return column ? { ref: 'column', name: record.name, column: [column.name] } : { ref: 'table', name: record.name };
}

/** SQLFlow's own ids change from run to run, so an asset's id is made from its name. */
export const assetId = (word: string, name: string): string => `sqlflow:${word}:${foldCase(name)}`;

export function declaredName({ object, place }: Declaration): TableName {
  const { name, displayName: shown, server, database, schema } = object;
  const own: Place = {
    vendor: place.vendor,
    server: server ?? place.server,
    database: database ?? place.database,
    schema: schema ?? place.schema,
  };
  return nameOf(shown && /^`?default`?\./.test(shown) ? shown : name, own);
}

/** Finds the physical things of an export, and the port that each of their nodes stands for. */
export class Entities {
  readonly byOwner = new Map<Owner, Entity>();
  /** By node. */
  readonly ports: (Port | undefined)[];
  readonly #byName = new Map<string, Entity>();
  readonly #graph: Graph;

  constructor(graph: Graph, warn: Diagnostics['warn']) {
    this.#graph = graph;
    for (const [id, owner] of graph.owners) {
      if (!isPhysical(owner.role)) continue;
      const entity = this.#entityOf(owner);
      this.byOwner.set(owner, entity);
      graph.whole(owner);
      if (!owner.declaration) continue;
      if (entity.record.type === 'table' && /_PLACEHOLDER$/i.test(entity.record.name.table)) {
        const message = `${owner.name} stands for a name that dynamic SQL builds, so it is not listed as a table`;
        warn({ code: 'sqlflow-dynamic-name', message, hint: 'Its edges are kept.' });
      } else entity.isListed = true;
      this.#describe(entity, id, owner.declaration);
    }
    this.ports = Array.from({ length: graph.nodeCount }, (_, node) => {
      const port = this.byOwner.get(graph.ownerOf(node))?.portOf(graph.nameOf(node));
      if (port && graph.firstHop(node) !== NO_HOP) port.nodes = port.nodes.concat(node);
      return port;
    });
  }

  get all(): MapIterator<Entity> {
    return this.#byName.values();
  }

  #entityOf({ name: written = '', role, declaration }: Owner): Entity {
    const word = declaration?.object.type ?? singular(declaration?.group ?? '');
    if (word === 'path' || PATH_NAME.test(written)) {
      const address = addressOf(declaration?.object.uri ?? written) || written;
      return this.#asset({
        type: 'asset',
        kind: 'file',
        id: `sqlflow:path:${address}`,
        name: address,
        nativeType: 'path',
      });
    }
    const name = declaration ? declaredName(declaration) : nameOf(written, {});
    if (role === 'table')
      return this.#byName.getOrInsertComputed(foldCase(nameKey(name)), () => new Entity({ type: 'table', name }));
    const { table, ...place } = name;
    const id = assetId(word, displayName(name));
    return this.#asset({ type: 'asset', kind: 'dataset', id, name: table, ...place, nativeType: word });
  }

  #asset(asset: Asset): Entity {
    return this.#byName.getOrInsertComputed(asset.id, () => new Entity(asset));
  }

  #describe(entity: Entity, ownerId: string, { object, group, place, extra, columnExtras }: Declaration): void {
    const { record } = entity;
    const { subType, fileFormat } = object;
    addProperties(record, extra);
    if (subType) addProperties(record, { 'sqlflow.subType': subType });
    if (fileFormat) addProperties(record, { 'sqlflow.fileFormat': fileFormat });
    const dialect = dialectOf(place);
    if (dialect) record.dialect = dialect;
    if (record.type !== 'table') return;

    // SQLFlow calls whatever it has seen no definition of a table, so that word alone says nothing.
    const kind = tableKindOf(`${object.type ?? singular(group)} ${subType ?? ''}`);
    if (kind !== 'table') record.kind = kind;
    else if (object.columns?.some(({ dataType }) => dataType)) record.kind ??= kind;
    for (const declared of object.columns ?? []) {
      const name = declared.source?.toLowerCase() === 'system' ? undefined : declared.name;
      this.#graph.rename(this.#graph.column(ownerId, declared.id), name);
      const { column } = entity.portOf(name);
      if (column) describeColumn(column, declared, columnExtras?.get(declared));
    }
  }
}

function describeColumn(column: Column, declared: SqlflowColumn, extra: Properties | undefined): void {
  if (declared.dataType) column.dataType ??= declared.dataType;
  if (typeof declared.primaryKey === 'boolean') column.primaryKey ||= declared.primaryKey;
  if (declared.unqiueKey) addProperties(column, { unique: true });
  if (declared.foreignKey) addProperties(column, { 'sqlflow.foreignKey': true });
  if (declared.indexKey) addProperties(column, { 'sqlflow.indexKey': true });
  addProperties(column, extra);
}

function addProperties(item: { properties?: Properties }, properties: Properties | undefined): void {
  if (properties) item.properties = { ...item.properties, ...properties };
}

/**
 * Gives a role to objects that are never declared, and corrects it where only the name tells: CSV has no types, and
 * some exports type every result set as a table.
 */
export function settleRoles(graph: Graph): void {
  const routines = new Set(graph.calls.flatMap(({ caller, callee }) => [caller, callee]));
  const doubtful = graph.owners
    .map(([, owner]) => owner)
    .filter(({ role }) => role === undefined || role === 'table')
    .toArray();
  const isMistyped = doubtful.some(({ name }) => GENERATED_NAME.test(name ?? ''));
  for (const owner of doubtful) {
    const { name } = owner;
    if (!owner.role && routines.has(owner)) owner.role = 'routine';
    else if (!name || ORPHANS_NAME.test(name)) owner.role = 'orphans';
    else if (CONSTANTS_NAME.test(name)) owner.role = 'dead-end';
    else if (GENERATED_NAME.test(name) || (isMistyped && name.startsWith('RESULT_OF_'))) owner.role = 'passage';
    else owner.role = 'table';
  }
}
