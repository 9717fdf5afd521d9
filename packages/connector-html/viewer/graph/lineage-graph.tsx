import { Background, type Edge, type EdgeProps, Panel, ReactFlow, useReactFlow, useViewportStore } from '@xyflow/react';
import { Minus, Plus, Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Entity } from '../catalog/catalog.ts';
import { place } from './layout.ts';
import { type Line, NEIGHBOURS, sceneOf } from './scene.ts';
import { type CardNode, TableCard } from './table-card.tsx';

type LineEdge = Edge<{ line: Line; path: string; isDimmed: boolean }>;

function LineageLine({ data }: EdgeProps<LineEdge>) {
  const { line, path, isDimmed } = data!;
  return (
    <path
      className="line"
      d={path}
      markerEnd={line.isLit ? 'url(#lit-arrow)' : 'url(#arrow)'}
      data-kind={line.isDirect ? 'direct' : 'indirect'}
      data-lit={line.isLit}
      data-dimmed={isDimmed}
    />
  );
}

const NODE_TYPES = { default: TableCard };
const EDGE_TYPES = { default: LineageLine };
/** Below this, names cannot be read; a larger graph is centred on the card last used instead of shrinking further. */
const SMALLEST_FIT = 0.62;
const CENTRED = { minZoom: 0.75, maxZoom: 0.75 };
/** A table with more starts closed, or it would fill the screen. */
const FEW_COLUMNS = 15;
const FIT = { padding: { x: '32px', top: '64px', bottom: '52px' }, maxZoom: 1.1 } as const;

interface Props {
  focus: Entity;
  column: string | undefined;
  depth: number;
  setDepth: (depth: number) => void;
}

/** Needs a `ReactFlowProvider` around it. */
export function LineageGraph({ focus, column, depth, setDepth }: Props) {
  const [opened, setOpened] = useState<ReadonlySet<Entity>>(
    new Set((focus.columns?.length ?? 0) > FEW_COLUMNS ? [] : [focus]),
  );
  const [followsIndirect, setFollowsIndirect] = useState<boolean>();
  const [added, setAdded] = useState<readonly Entity[]>([]);
  const [anchor, setAnchor] = useState<Parameters<typeof place>[1]>();
  const scene = useMemo(
    () => sceneOf({ focus, column, depth, followsIndirect, opened, added }),
    [focus, column, depth, followsIndirect, opened, added],
  );

  const { nodes, edges } = useMemo(() => {
    const { width, boxes, pathOf } = place(scene, anchor);
    const nodes = scene.cards.map((card): CardNode => {
      const { entity } = card;
      const { x, y, height } = boxes.get(entity)!;
      const isFocus = entity === focus;
      const data: CardNode['data'] = {
        card,
        isFocus,
        chosenColumn: isFocus ? column : undefined,
        toggle() {
          setAnchor({ entity, x, y });
          setOpened((before) => before.symmetricDifference(new Set([entity])));
        },
        reveal(side) {
          setAnchor({ entity, x, y });
          setAdded((before) => [...before, ...card.hidden[side].slice(0, NEIGHBOURS)]);
        },
      };
      const size = { width, height };
      return { id: entity.key, position: { x, y }, ...size, measured: size, data };
    });
    const edges = scene.lines.map((line): LineEdge => ({
      id: JSON.stringify([line.link.from.key, line.link.to.key, line.fromRow, line.toRow, line.isLit]),
      source: line.link.from.key,
      target: line.link.to.key,
      ariaLabel: `${line.link.from.title} feeds ${line.link.to.title}`,
      data: { line, path: pathOf(line), isDimmed: column !== undefined && !line.isLit },
    }));
    return { nodes, edges: edges.toSorted((a, b) => Number(a.data!.line.isLit) - Number(b.data!.line.isLit)) };
  }, [scene, anchor, focus, column]);

  const flow = useReactFlow();
  const frame = useEffectEvent(async () => {
    await flow.fitView(FIT);
    if (flow.getZoom() >= SMALLEST_FIT) return;
    const centre = anchor && scene.cards.some(({ entity }) => entity === anchor.entity) ? anchor.entity : focus;
    await flow.fitView({ nodes: [{ id: centre.key }], ...CENTRED });
  });
  const room = useViewportStore(({ width }) => width);
  useEffect(() => void frame(), [column, depth, followsIndirect, added, room]);

  return (
    <ReactFlow
      aria-label="Lineage graph"
      nodes={nodes}
      edges={edges}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      nodesDraggable={false}
      nodesConnectable={false}
      nodesFocusable={false}
      edgesFocusable={false}
      elementsSelectable={false}
      zoomOnDoubleClick={false}
      panActivationKeyCode={null}
      disableKeyboardA11y
      minZoom={0.1}
    >
      <Background gap={20} />
      <svg aria-hidden>
        {['arrow', 'lit-arrow'].map((id) => (
          <marker
            key={id}
            id={id}
            markerUnits="userSpaceOnUse"
            markerWidth="8"
            markerHeight="8"
            refX="7"
            refY="4"
            orient="auto"
          >
            <path d="M0,0.5L7,4L0,7.5z" />
          </marker>
        ))}
      </svg>
      <Panel position="top-left" className="toolbar">
        {column === undefined ? (
          <>
            <button aria-label="Less depth" disabled={depth <= 1} onClick={() => setDepth(depth - 1)}>
              <Minus size={14} />
            </button>
            <output>Depth {depth}</output>
            <button aria-label="More depth" disabled={!scene.goesDeeper} onClick={() => setDepth(depth + 1)}>
              <Plus size={14} />
            </button>
          </>
        ) : (
          <label>
            <input
              type="checkbox"
              checked={scene.followsIndirect}
              onChange={({ target }) => setFollowsIndirect(target.checked)}
            />
            Follow indirect edges
          </label>
        )}
      </Panel>
      <Panel position="top-right" className="toolbar">
        <button aria-label="Zoom out" onClick={() => void flow.zoomOut()}>
          <ZoomOut size={14} />
        </button>
        <button aria-label="Zoom in" onClick={() => void flow.zoomIn()}>
          <ZoomIn size={14} />
        </button>
        <button aria-label="Fit the whole graph" onClick={() => void flow.fitView(FIT)}>
          <Scan size={14} />
        </button>
      </Panel>
      <Panel position="bottom-left" className="toolbar legend">
        <span data-kind="direct">Direct: supplies values</span>
        <span data-kind="indirect">Indirect: filters, joins or groups</span>
        {scene.isPathCut && <strong>The path goes on. Choose a column at its edge to follow it.</strong>}
      </Panel>
    </ReactFlow>
  );
}
