import { DIRECTIONS, type Lineage, type LineageNode } from '@metaferry/core';
import { printable } from '../print/terminal.ts';

/** Mermaid reads markup, Markdown, maths and icons in a label, so all but plain characters become entity codes. */
const escaped = (text: string) =>
  printable(text).replaceAll(
    /[^\p{L}\p{N} ._]|(?<![\p{L}\p{N}]_*)_|_(?!_*[\p{L}\p{N}])/gu,
    (character) => `#${character.codePointAt(0)};`,
  );

/** A flowchart from upstream to downstream, in which indirect edges are dotted. */
export function* mermaidLines(lineage: Lineage): Generator<string> {
  const ids = new Map<string, string>();
  const declarations: string[] = [];
  const idOf = ({ kind, name, title }: LineageNode) =>
    ids.getOrInsertComputed(`${kind} ${name}`, () => {
      declarations.push(`  n${ids.size}["${escaped(title ?? name)}"]`);
      return `n${ids.size}`;
    });

  const start = idOf(lineage.of);
  // A cycle lies both upstream and downstream.
  const arrows = new Set<string>();
  for (const { nodes, edges } of DIRECTIONS.flatMap((direction) => lineage[direction] ?? [])) {
    for (const { from, to, kind } of edges)
      arrows.add(`  ${idOf(nodes[from]!)} ${kind === 'direct' ? '-->' : '-.->'} ${idOf(nodes[to]!)}`);
  }
  yield 'flowchart LR';
  yield* declarations;
  yield* arrows;
  yield `  style ${start} stroke-width:3px`;
}
