import type { Direction } from '@metaferry/core';
import { X } from 'lucide-react';
import { columnKey, type Entity } from '../catalog/catalog.ts';
import { namesColumn, stepsFrom } from '../graph/column-path.ts';
import { Constraints } from './column-table.tsx';
import { ConnectionLists } from './connection-lists.tsx';
import { Facts } from './facts.tsx';

export function ColumnPanel({ entity, name, closeHref }: { entity: Entity; name: string; closeHref: string }) {
  const column = entity.columns?.find((candidate) => columnKey(candidate) === name);
  const neighbours = (side: Direction) =>
    stepsFrom(entity, name, side)
      .map((step) => ({ ...step, note: namesColumn(step.edge) ? undefined : 'of the whole table' }))
      .sort((a, b) => Number(a.edge.kind !== 'direct') - Number(b.edge.kind !== 'direct'));
  return (
    <aside className="panel" aria-label="Column">
      <header>
        <h2>{name}</h2>
        <a className="icon-button" href={closeHref} aria-label="Close the column">
          <X size={15} />
        </a>
      </header>
      <div className="chips">
        {column?.dataType && <span className="chip code">{column.dataType}</span>}
        {column ? <Constraints column={column} /> : <span className="chip warning">Not listed in its table</span>}
      </div>
      {column?.description && <p className="prose">{column.description}</p>}
      <ConnectionLists lists={{ 'Comes from': neighbours('upstream'), Feeds: neighbours('downstream') }} />
      {column && <Facts details={column} />}
    </aside>
  );
}
