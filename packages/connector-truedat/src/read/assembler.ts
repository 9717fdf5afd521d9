import type { Column, Diagnostics, SourceRecord } from '@metaferry/core';
import { fieldType, kindOf, statedKind } from '../format/kinds.ts';
import type { Relation, Structure } from '../format/schema.ts';
import { Spool } from '../spool.ts';
import { type Container, Containers } from './containers.ts';
import { Containment } from './containment.ts';
import { Lineage } from './lineage.ts';
import { otherParents, relationEdge, toColumn } from './records.ts';

/** What a field has become; undefined if it must wait. */
type Placed = 'column' | 'asset' | undefined;

const BATCH_SIZE = 1000;
const ID_SEPARATORS = '/.:#|';

/**
 * Turns the parts of a load into records, with a result that does not depend on the order of the rows. Give it the
 * relations and the lineage before the structures. A field whose table is known passes straight through; any other
 * waits, since only its parent says whether it is a column.
 */
export class Assembler implements Disposable {
  readonly lineage: Lineage;
  readonly #diagnostics: Diagnostics;
  readonly #resources = new DisposableStack();
  readonly #containment = this.#resources.use(new Containment());
  readonly #containers: Containers;
  #waiting = new Spool<Structure>();
  #records: SourceRecord[] = [];
  #siblings: { parentId: string; columns: Column[] } | undefined;

  constructor(diagnostics: Diagnostics) {
    this.#diagnostics = diagnostics;
    this.#containers = this.#resources.use(new Containers(diagnostics));
    this.lineage = this.#resources.use(new Lineage(diagnostics));
  }

  addRelations(relations: readonly Relation[]): SourceRecord[] {
    for (const relation of relations) {
      if (relation.type && relation.type !== 'default') this.#records.push(relationEdge(relation));
      else this.#containment.add(relation.child_external_id, relation.parent_external_id);
    }
    return this.#take();
  }

  addStructures(structures: readonly Structure[]): SourceRecord[] {
    for (const structure of structures) {
      const related = this.#containment.parentsOf(structure.external_id);
      structure.parents =
        related && structure.parents
          ? [...new Set([...structure.parents, ...related])]
          : (related ?? structure.parents);
      structure.node = this.lineage.take(structure.external_id);
      this.#add(structure);
    }
    return this.#take();
  }

  /** Yields all that was held back. */
  *finish(): Generator<SourceRecord[]> {
    for (const structure of this.lineage.remaining()) {
      this.#add(structure);
      if (this.#records.length >= BATCH_SIZE) yield this.#take();
    }
    yield* this.#placeWaiting();
    for (const relation of this.#containment.unclaimed()) {
      if (this.#records.push(relationEdge(relation)) >= BATCH_SIZE) yield this.#take();
    }
    yield this.#take();
    yield* this.#containers.records();
    yield* this.lineage.edges();
  }

  [Symbol.dispose](): void {
    this.#resources.dispose();
    this.#waiting[Symbol.dispose]();
  }

  #add(structure: Structure): void {
    const stated = statedKind(structure);
    const kind = stated ?? kindOf(structure);
    if (stated || kind !== 'field') this.#containers.add(structure, kind);
    else if ((structure.parents && structure.parents.length > 1) || !this.#place(structure)) {
      this.#waiting.add(structure);
    }
  }

  *#placeWaiting(): Generator<SourceRecord[]> {
    // A field that becomes an asset may be the parent that others wait for.
    while (yield* this.#sweep((field) => this.#place(field)));
    if (yield* this.#sweep((field) => this.#placeAsRoot(field))) {
      while (yield* this.#sweep((field) => this.#place(field)));
    }
    // The parent of each of the rest is a column, which the catalog finds, or is missing.
    yield* this.#sweep((field) => {
      inherit(field, undefined);
      field.parents ??= [impliedParent(field)!];
      return this.#addColumn(field, undefined);
    });
  }

  /** Tries to place each waiting field, and returns whether any became an asset. */
  *#sweep(place: (field: Structure) => Placed): Generator<SourceRecord[], boolean> {
    using waiting = this.#waiting;
    this.#waiting = new Spool();
    let hasNewAssets = false;
    for (const fields of waiting) {
      for (const field of fields) {
        const placed = place(field);
        if (!placed) this.#waiting.add(field);
        else if (placed === 'asset') hasNewAssets = true;
      }
      yield this.#take();
    }
    return hasNewAssets;
  }

  /** Places a field under its parent, if that is known by now. */
  #place(field: Structure): Placed {
    if (field.parents && field.parents.length > 1) {
      const rank = (id: string) => Number(this.#containers.get(id)?.takesColumns ?? -1);
      field.parents.sort((a, b) => rank(b) - rank(a));
    }
    const parentId = field.parents?.[0] ?? impliedParent(field);
    const parent = parentId === undefined ? undefined : this.#containers.get(parentId);
    if (!parent) return undefined;
    field.parents ??= [parentId!];
    inherit(field, parent);
    if (!parent.takesColumns) {
      this.#containers.add(field, 'field');
      return 'asset';
    }
    this.#containers.noteColumn(parentId!, parent);
    return this.#addColumn(field, parent);
  }

  #placeAsRoot(field: Structure): Placed {
    if (field.parents || this.#liesInTable(impliedParent(field) ?? '')) return undefined;
    this.#containers.add(field, 'field');
    this.#diagnostics.warn({
      code: 'orphan-column',
      file: field.file,
      line: field.line,
      message: `neither a relation nor its id gives the field "${field.external_id}" a parent`,
      hint: 'It is kept as an asset of kind field. Pass the relations file too.',
    });
    return 'asset';
  }

  #liesInTable(id: string): boolean {
    for (let end = id.length - 1; end > 0; end--) {
      if (ID_SEPARATORS.includes(id[end]!) && this.#containers.get(id.slice(0, end))?.takesColumns) return true;
    }
    return false;
  }

  #addColumn(field: Structure, table: Container | undefined): Placed {
    const parentId = field.parents![0]!;
    if (this.#siblings?.parentId !== parentId) {
      const record: SourceRecord = { type: 'columns', parentId, columns: [] };
      this.#records.push(record);
      this.#siblings = record;
    }
    this.#siblings.columns.push(toColumn(field, table));
    if (field.parents!.length > 1) this.#records.push(...otherParents(field));
    return 'column';
  }

  #take(): SourceRecord[] {
    const records = this.#records;
    this.#records = [];
    this.#siblings = undefined;
    return records;
  }
}

/** A field that no relation places belongs to the structure whose id its own extends. */
function impliedParent({ external_id: id, name }: Structure): string | undefined {
  const beforeName = id.length - name.length - 1;
  const end = id.endsWith(name) && ID_SEPARATORS.includes(id[beforeName]!) ? beforeName : id.lastIndexOf('/');
  return end > 0 ? id.slice(0, end) : undefined;
}

/** Completes a row of the fields file as the server does. */
function inherit(field: Structure, parent: Container | undefined): void {
  if (field.type || field.lineageOnly) return;
  field.type = fieldType(field, parent?.type ?? '');
  field.group = parent?.group ?? '';
  field.system = parent?.system ?? '';
}
