import { type Asset, displayName, dottedId, type Edge, foldCase, type Properties, type Ref } from '@metaferry/core';
import type { Graph, Owner } from '../lineage/graph.ts';
import { singular } from '../lineage/vocabulary.ts';
import { assetId, assetRef, declaredName, type Entity, type Port, refOf } from './entities.ts';
import { dialectOf, nameOf } from './names.ts';

const NO_ROUTINE = /^batchQueries$/i;

/** Packages, procedures, functions and triggers as routines, and statements as jobs, with the links between them. */
export class Routines {
  readonly #graph: Graph;
  readonly #assets = new Map<Owner, Asset>();
  /** By each folded ending of the name; null where two routines have it. */
  readonly #byName = new Map<string, Asset | null>();
  readonly #statements = new Map<Owner, { reads: Set<Entity>; writes: Set<Entity> }>();

  /** Older XML names statements only on the table that they write. Null where there are several. */
  readonly #soleWriters = new Map<Entity, Owner | null>();

  constructor(graph: Graph, entities: ReadonlyMap<Owner, Entity>) {
    this.#graph = graph;
    for (const [{ declaration }, entity] of entities) {
      const ids = declaration?.object.processIds || [];
      for (const id of typeof ids === 'string' ? ids.split(' ') : ids) {
        this.#soleWriters.set(entity, this.#soleWriters.has(entity) ? null : graph.owner(id));
        this.addStatement(graph.owner(id), entity, []);
      }
    }
  }

  readonly addStatement = (named: Owner | undefined, written: Entity, read: readonly Port[]): void => {
    const process = named ?? this.#soleWriters.get(written);
    if (!process) return;
    const { reads, writes } = this.#statements.getOrInsertComputed(process, () => ({
      reads: new Set(),
      writes: new Set(),
    }));
    writes.add(written);
    for (const { entity } of read) reads.add(entity);
  };

  /** Call it once every statement has been added. */
  *records(): Generator<Asset | Edge> {
    const owners = (role: Owner['role']) =>
      this.#graph.owners.map(([, owner]) => owner).filter((owner) => owner.role === role);
    for (const owner of owners('routine')) this.#routine(owner);
    for (const owner of owners('process')) yield* this.#process(owner);
    for (const { caller, callee, isBuiltIn } of this.#graph.calls) {
      const from = this.#assets.get(caller);
      const to = from && (this.#assets.get(callee) ?? this.#calledFunction(callee, isBuiltIn));
      if (from && to) yield relation(assetRef(from), 'CALLS', assetRef(to));
    }
    yield* this.#assets.values();
  }

  /** A callee can be one call of a function. Unless it is known or qualified, it may well be `NVL` or the like. */
  #calledFunction({ name }: Owner, isBuiltIn: boolean | undefined): Asset | undefined {
    if (!name || isBuiltIn) return undefined;
    return isBuiltIn === false || name.includes('.') ? this.#routineNamed(name) : this.#knownRoutine(name);
  }

  #knownRoutine(name: string): Asset | undefined {
    const { instance, database, schema, table } = nameOf(name, {});
    return this.#byName.get(endingOf([instance, database, schema, table])) ?? undefined;
  }

  #routineNamed(name: string): Asset {
    return this.#knownRoutine(name) ?? this.#routine(this.#graph.owner(`\0${name}`, name));
  }

  #routine(owner: Owner): Asset {
    const known = this.#assets.get(owner);
    if (known) return known;
    const { declaration } = owner;
    const parent = declaration?.container && this.#routine(declaration.container);
    // XML writes a member's name after its package's, where a schema would stand.
    const { table: name, ...place } = declaration && !parent ? declaredName(declaration) : nameOf(owner.name ?? '', {});
    if (parent) Object.assign(place, { instance: parent.instance, database: parent.database, schema: parent.schema });
    const parts = [place.instance, place.database, place.schema, parent?.name, name];
    const parameters = (declaration?.object.arguments ?? []).map(({ name, dataType, datatype, inout }) => ({
      name: name ?? null,
      dataType: dataType ?? datatype ?? null,
      inout: inout ?? null,
    }));
    // Overloads differ only in their arguments.
    const signature = parameters.length > 0 ? `(${parameters.map((one) => one.dataType ?? one.name).join(',')})` : '';
    const word =
      declaration?.object.type?.replace(/^(?:.*create|sst)/i, '') || singular(declaration?.group ?? 'procedure');
    const id = assetId(/package/i.test(word) ? 'package' : 'routine', dottedId(parts) + signature);
    const asset: Asset = { type: 'asset', kind: 'routine', id, name, ...place };
    if (declaration) asset.nativeType = word;
    const dialect = declaration && dialectOf(declaration.place);
    if (dialect) asset.dialect = dialect;
    describe(asset, owner, parent, parameters.length > 0 ? { 'sqlflow.arguments': parameters } : {});
    this.#assets.set(owner, asset);
    for (const start of parts.keys()) {
      const ending = endingOf(parts.slice(start));
      this.#byName.set(
        ending,
        (this.#byName.get(ending) ?? asset).id === id && this.#byName.get(ending) !== null ? asset : null,
      );
    }
    return asset;
  }

  *#process(owner: Owner): Generator<Edge> {
    const { name, type, queryHashId } = owner.declaration!.object;
    const { reads = [], writes = [] } = this.#statements.get(owner) ?? {};
    const routine = this.#routineAround(owner);
    const identity = queryHashId || kindAndTargets(name, writes);
    const id = routine ? `${routine.id}:${foldCase(identity)}` : assetId('process', identity);
    const asset: Asset = { type: 'asset', kind: 'job', id, name };
    if (type && type !== 'process') asset.nativeType = type;
    describe(asset, owner, routine, queryHashId ? { 'sqlflow.queryHashId': queryHashId } : {});
    this.#assets.set(owner, asset);
    const ref = assetRef(asset);
    for (const { whole } of reads) yield relation(ref, 'READS', refOf(whole));
    for (const { whole } of writes) yield relation(ref, 'WRITES', refOf(whole));
  }

  #routineAround(process: Owner): Asset | undefined {
    const { procedureId, procedureName } = process.declaration!.object;
    const byId =
      procedureId === undefined || procedureId === null ? undefined : this.#assets.get(this.#graph.owner(procedureId));
    if (byId || !procedureName || NO_ROUTINE.test(procedureName)) return byId;
    return this.#routineNamed(procedureName);
  }
}

/** Without quotes, since `etl.load` is one part where its package is not declared, and two where it is called. */
const endingOf = (parts: readonly (string | undefined)[]) => foldCase(parts.filter(Boolean).join('.'));

/** What stands for a statement that has no hash. The number in its name is its place in the input, and so is left out. */
function kindAndTargets(name: string, writes: Iterable<Entity>): string {
  const targets = Array.from(writes, ({ record }) =>
    record.type === 'table' ? displayName(record.name) : record.name,
  );
  return [name.replace(/-\d+$/, ''), ...targets.map(foldCase).sort()].join(':');
}

function describe(asset: Asset, { declaration }: Owner, parent: Asset | undefined, own: Properties): void {
  const properties = { ...own, ...declaration?.extra };
  if (parent) asset.parent = assetRef(parent);
  if (Object.keys(properties).length > 0) asset.properties = properties;
}

const relation = (from: Ref, name: string, to: Ref): Edge => ({ type: 'edge', kind: 'relation', name, from, to });
