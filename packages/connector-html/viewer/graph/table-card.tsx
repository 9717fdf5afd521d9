import type { Direction } from '@metaferry/core';
import { Handle, type Node, type NodeProps, Position, useReactFlow } from '@xyflow/react';
import { ChevronDown, ChevronUp, KeyRound } from 'lucide-react';
import type { FocusEvent } from 'react';
import { KindIcon, kindLabel } from '../shell/kinds.tsx';
import { hrefOf } from '../shell/route.ts';
import { count } from '../shell/wording.ts';
import { SIDES } from './column-path.ts';
import { CARD } from './layout.ts';
import type { Card } from './scene.ts';

export type CardNode = Node<{
  card: Card;
  isFocus: boolean;
  chosenColumn: string | undefined;
  toggle: () => void;
  reveal: (side: Direction) => void;
}>;

export function TableCard({ data: { card, isFocus, chosenColumn, toggle, reveal } }: NodeProps<CardNode>) {
  const { entity, rows, columnCount, isOpen, isDimmed, hidden } = card;
  const flow = useReactFlow();
  const followKeyboard = ({ target }: FocusEvent<HTMLElement>) => {
    if (!target.matches(':focus-visible')) return;
    const { x, y, width, height } = target.getBoundingClientRect();
    const centre = flow.screenToFlowPosition({ x: x + width / 2, y: y + height / 2 });
    void flow.setCenter(centre.x, centre.y, { zoom: flow.getZoom() });
  };
  const Chevron = isOpen ? ChevronUp : ChevronDown;

  return (
    <section
      className="card"
      aria-label={entity.title}
      data-focus={isFocus}
      data-dimmed={isDimmed}
      data-outside={entity.outside}
      onFocusCapture={followKeyboard}
    >
      <Handle type="target" position={Position.Left} isConnectable={false} />
      <Handle type="source" position={Position.Right} isConnectable={false} />
      <a
        className="card-heading"
        style={{ height: CARD.heading }}
        href={hrefOf(entity, { tab: 'lineage' })}
        title={entity.address}
      >
        <KindIcon kind={entity.kind} boxed />
        <span className="stacked">
          <strong>{entity.title}</strong>
          <small>{entity.place || kindLabel(entity.kind)}</small>
        </span>
      </a>
      {rows.map(({ key, column, isLit }) => {
        const isChosen = key === chosenColumn;
        return (
          <a
            key={key}
            className="card-row"
            style={{ height: CARD.row }}
            href={hrefOf(entity, { tab: 'lineage', column: isChosen ? undefined : key })}
            title={key}
            aria-current={isChosen}
            data-lit={isLit}
          >
            <span>{key}</span>
            {column?.primaryKey && <KeyRound size={11} aria-label="primary key" />}
            <small>{column?.dataType}</small>
          </a>
        );
      })}
      {columnCount > 0 && (
        <button className="card-footer" style={{ height: CARD.footer }} aria-expanded={isOpen} onClick={toggle}>
          {rows.length > 0 && rows.length < columnCount && `${rows.length} of `}
          {count(columnCount, 'column')}
          <Chevron size={13} />
        </button>
      )}
      {SIDES.filter((side) => hidden[side].length > 0).map((side) => (
        <button
          key={side}
          className={`card-more ${side}`}
          aria-label={`Show more ${side} of ${entity.title}`}
          title={`${hidden[side].length} more ${side}`}
          onClick={() => reveal(side)}
        >
          +{hidden[side].length}
        </button>
      ))}
    </section>
  );
}
