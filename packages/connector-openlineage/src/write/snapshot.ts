import {
  type Asset,
  type Column,
  describeRecord,
  type Edge,
  type ItemKind,
  type Loss,
  openScratchDatabase,
  type Ref,
  type SinkContext,
  SpillMap,
  type Table,
} from '@metaferry/core';
import { fieldName, type Identifier, tableIdentifier } from '../format/names.ts';
import type { SinkOptions } from '../options.ts';
import { assetIdentifier, hasUnfitEnd, joinsJobs, propertyOf, roleOf, roleOfRef } from './fit.ts';
import { type Described, SnapshotEvents } from './to-events.ts';
import { datasetFacets, type Feed, hierarchyOf, jobFacets, lineageFacets } from './to-facets.ts';

/** The dataset or job that something is, or the dataset that it lies in. */
interface Place {
  node: Described;
  path: string[];
}

/** One of the things that make up the event of a dataset or job. */
type Part = { record: Table | Asset } | { column: Column } | { input: Described; feed?: Feed } | { output: Described };

const homeless = (kind: ItemKind): Loss => ({
  kind,
  fate: 'dropped',
  why: 'it depends on a field that lies in no dataset',
});
const sameIdentifier = (kind: ItemKind): Loss => ({
  kind,
  fate: 'dropped',
  why: 'another has the same namespace and name',
});
const SAME_NAME: Loss = { kind: 'asset', fate: 'dropped', why: 'its dataset has another field of that name' };

/** Gathers the catalog by dataset and job in a temporary database, since lineage arrives after what it belongs to. */
export class Snapshot implements Disposable {
  readonly #context: SinkContext<SinkOptions>;
  readonly #database = openScratchDatabase(48);
  readonly #insert;
  readonly #placesByAssetId = new SpillMap();
  readonly #takenFields = new SpillMap();

  constructor(context: SinkContext<SinkOptions>) {
    this.#context = context;
    this.#database.exec('CREATE TABLE parts (isJob INTEGER, namespace TEXT, name TEXT, body TEXT)');
    this.#insert = this.#database.prepare('INSERT INTO parts VALUES (?, ?, ?, ?)');
  }

  addTable(table: Table): void {
    this.#add(false, tableIdentifier(table.name, this.#context.options.namespace), { record: table });
  }

  addAsset(asset: Asset): void {
    const role = roleOf(asset);
    if (role === 'field') return this.#addField(asset);
    if (!role) return;
    const node = assetIdentifier(asset);
    this.#placesByAssetId.set(asset.id, JSON.stringify({ node, path: [] }));
    this.#add(role === 'job', node, { record: asset });
  }

  addEdge(edge: Edge): void {
    if (edge.kind === 'relation' || hasUnfitEnd(edge) || joinsJobs(edge)) return;
    const [from, to] = [this.placeOf(edge.from), this.placeOf(edge.to)];
    if (!from || !to) return this.#context.lose(homeless('edge'), describeRecord(edge));
    if (roleOfRef(edge.from) === 'job') return this.#add(true, from.node, { output: to.node });
    if (roleOfRef(edge.to) === 'job') return this.#add(true, to.node, { input: from.node });
    const feed: Feed = {
      namespace: from.node.namespace,
      name: from.node.name,
      field: fieldName(from.path) || undefined,
      toField: fieldName(to.path) || undefined,
      transformation: { type: edge.kind === 'direct' ? 'DIRECT' : 'INDIRECT', description: edge.expression },
    };
    this.#add(false, to.node, { input: from.node, feed });
    if ('external' in edge.to) this.#add(false, to.node, { output: to.node });
  }

  placeOf(ref: Ref): Place | undefined {
    if (ref.ref === 'table' || ref.ref === 'column') {
      // A table that is not in the catalog has no event of its own to give the parts of its name.
      const facets = ref.external && hierarchyOf(ref.name);
      const node = { ...tableIdentifier(ref.name, this.#context.options.namespace), facets };
      return { node, path: ref.ref === 'column' ? ref.column : [] };
    }
    const stored = ref.ref === 'asset' && this.#placesByAssetId.get(ref.id);
    return stored ? (JSON.parse(stored) as Place) : undefined;
  }

  /** An event for each dataset, then one for each job. */
  *events(): Generator<object> {
    const events = new SnapshotEvents(this.#context.now, this.#context.options.events);
    const groups = this.#database.prepare(`
      SELECT isJob, namespace, name, '[' || group_concat(body ORDER BY rowid) || ']' AS parts
      FROM parts GROUP BY isJob, namespace, name ORDER BY isJob, namespace, name`);
    for (const { isJob, namespace, name, parts: text } of groups.iterate()) {
      const identifier = { namespace, name } as Identifier;
      const parts = JSON.parse(text as string) as Part[];
      const [record, ...namesakes] = parts.flatMap((part) => ('record' in part ? [part.record] : []));
      for (const other of namesakes) this.#context.lose(sameIdentifier(other.type), describeRecord(other));
      const inputs = distinct(parts.flatMap((part) => ('input' in part ? [part.input] : [])));
      const outputs = distinct(parts.flatMap((part) => ('output' in part ? [part.output] : [])));
      if (isJob) {
        yield events.ofJob({ ...identifier, facets: jobFacets(record as Asset) }, inputs, outputs);
        continue;
      }
      const columns =
        record?.type === 'table'
          ? (record.columns ?? [])
          : parts.flatMap((part) => ('column' in part ? [part.column] : []));
      const feeds = parts.flatMap((part) => ('feed' in part ? [part.feed!] : []));
      const facets = { ...(record ? datasetFacets(record, columns) : outputs[0]!.facets), ...lineageFacets(feeds) };
      yield events.ofDataset({ ...identifier, facets }, inputs);
    }
  }

  [Symbol.dispose](): void {
    this.#database.close();
    this.#placesByAssetId[Symbol.dispose]();
    this.#takenFields[Symbol.dispose]();
  }

  #addField(field: Asset): void {
    const outer = this.placeOf(field.parent!);
    if (!outer) return this.#context.lose(homeless('asset'), describeRecord(field));
    const { description, tags } = field;
    const name = field.name || field.id;
    const place = JSON.stringify({ node: outer.node, path: [...outer.path, name] });
    this.#placesByAssetId.set(field.id, place);
    if (this.#takenFields.has(place)) return this.#context.lose(SAME_NAME, describeRecord(field));
    this.#takenFields.set(place, '');
    const [dataType, position] = [propertyOf(field, 'dataType'), propertyOf(field, 'position')];
    const within = outer.path.length > 0 ? outer.path : undefined;
    this.#add(false, outer.node, { column: { name, within, dataType, position, description, tags } });
  }

  #add(isJob: boolean, { namespace, name }: Identifier, part: Part): void {
    this.#insert.run(Number(isJob), namespace, name, JSON.stringify(part));
  }
}

const distinct = (nodes: Described[]): Described[] => [
  ...new Map(nodes.map((node) => [JSON.stringify([node.namespace, node.name]), node])).values(),
];
