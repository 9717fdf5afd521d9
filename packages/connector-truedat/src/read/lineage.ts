import { type Diagnostics, type Edge, type Ref, refSchema, SpillMap } from '@metaferry/core';
import { OUTSIDE_HEADER } from '../format/layouts.ts';
import { asText, json } from '../format/metadata.ts';
import { type LineageNode, type Rel, STAND_IN, type Structure } from '../format/schema.ts';
import { Spool } from '../spool.ts';
import { lineageEdge } from './records.ts';

const readRef = json(refSchema);

/** The nodes and rels of a load. Add the nodes, then the rels, before asking for anything. */
export class Lineage implements Disposable {
  readonly #warn: Diagnostics['warn'];
  readonly #resources = new DisposableStack();
  readonly #nodes = this.#resources.use(new SpillMap());
  readonly #standIns = this.#resources.use(new SpillMap());
  /** By node, the reference to what it stands for outside the catalog. */
  readonly #outside = this.#resources.use(new SpillMap());
  /** By node, the Group that contains it. */
  readonly #groups = this.#resources.use(new SpillMap());
  readonly #dependencies = this.#resources.use(new Spool<Rel>());
  #hasNodes = false;

  constructor({ warn }: Diagnostics) {
    this.#warn = warn;
  }

  /** As on the server, a repeated node counts once. */
  addNode(node: LineageNode): void {
    this.#hasNodes = true;
    const [, stated] = node.cells.find(([header]) => header === OUTSIDE_HEADER) ?? [];
    const outside = stated === undefined ? undefined : readRef(asText(stated));
    if (outside) this.#outside.set(node.id, JSON.stringify(outside));
    else if (node.type === STAND_IN) this.#standIns.set(node.id, '');
    else if (!this.#nodes.has(node.id)) this.#nodes.set(node.id, JSON.stringify(node));
  }

  addRel(rel: Rel): void {
    const { start, end, file, line } = rel;
    if (rel.type === 'DEPENDS') return this.#dependencies.add(rel);
    if (this.#standIns.has(start) || this.#outside.has(end)) return;
    if (!this.#nodes.has(end) && !this.#standIns.has(end)) {
      const message = `"${start}" contains "${end}", which is not among the nodes`;
      return this.#warn({ code: 'unresolved-reference', file, line, message, hint: 'Add the node, or its file.' });
    }
    const group = this.#groups.get(end);
    if (group === undefined) this.#groups.set(end, start);
    else if (group !== start) {
      const message = `"${end}" is in the Groups "${group}" and "${start}", and is kept in the first`;
      this.#warn({ code: 'two-groups', file, line, message, hint: 'Truedat allows a node in one Group only.' });
    }
  }

  /** Hands the node with this id, if there is one, over to its structure. */
  take(id: string): LineageNode | undefined {
    const stored = this.#hasNodes ? this.#nodes.get(id) : undefined;
    if (stored === undefined) return undefined;
    this.#nodes.delete(id);
    return this.#revive(stored);
  }

  /** The nodes that no structure took, each as a structure of its own. */
  *remaining(): Generator<Structure> {
    for (const [id, stored] of this.#nodes) {
      const node = this.#revive(stored);
      yield {
        external_id: id,
        name: node.name || id,
        group: '',
        type: node.type,
        class: '',
        description: '',
        system: node.instance,
        cells: [],
        parents: node.group === undefined ? undefined : [node.group],
        file: node.file,
        line: node.line,
        node,
        lineageOnly: true,
      };
    }
  }

  *edges(): Generator<Edge[]> {
    const subject = (node: string): Ref => {
      const id = (this.#standIns.has(node) ? this.#groups.get(node) : undefined) ?? node;
      const outside = this.#outside.get(id);
      return outside ? (JSON.parse(outside) as Ref) : { ref: 'id', id };
    };
    for (const batch of this.#dependencies) {
      yield batch.map(({ start, end, cells }) => lineageEdge(subject(start), subject(end), cells));
    }
  }

  [Symbol.dispose](): void {
    this.#resources.dispose();
  }

  #revive(stored: string): LineageNode {
    const node = JSON.parse(stored) as LineageNode;
    node.group = this.#groups.get(node.id);
    return node;
  }
}
