import { ReactFlowProvider } from '@xyflow/react';
import { type Catalog, type Entity, hasLineage } from '../catalog/catalog.ts';
import { LineageGraph } from '../graph/lineage-graph.tsx';
import { KindIcon, kindLabel } from '../shell/kinds.tsx';
import { go, hrefOf, type Tab, type View } from '../shell/route.ts';
import { capitalised, number } from '../shell/wording.ts';
import { ColumnPanel } from './column-panel.tsx';
import { ColumnTable } from './column-table.tsx';
import { Connections } from './connections.tsx';
import { Facts } from './facts.tsx';

const DEFAULT_DEPTH = 2;

export function EntityPage({ catalog, entity, view }: { catalog: Catalog; entity: Entity; view: View }) {
  const tabs: Tab[] = ['details'];
  if (entity.columns?.length) tabs.unshift('columns');
  if (hasLineage(entity)) tabs.unshift('lineage');
  const tab = tabs.find((name) => name === view.tab) ?? tabs[0]!;
  const column = tab === 'details' ? undefined : view.column;

  return (
    <article className="entity">
      <header>
        <div className="entity-title">
          <KindIcon kind={entity.kind} boxed />
          <h1>
            {entity.place && <span>{entity.place + (entity.family === 'table' ? '.' : ' / ')}</span>}
            {entity.title}
          </h1>
          <span className="chip">{kindLabel(entity.kind)}</span>
          {entity.outside && <span className="chip warning">Only referred to</span>}
          {entity.sources && <small>from {entity.sources.join(', ')}</small>}
        </div>
        {entity.description && (
          <p className="summary" data-whole={tab === 'details'}>
            {entity.description}
          </p>
        )}
        <nav className="tabs" aria-label="Views">
          {tabs.map((name) => (
            <a key={name} href={hrefOf(entity, { ...view, tab: name })} aria-current={name === tab && 'page'}>
              {capitalised(name)}
              {name === 'columns' && <small>{number(entity.columns!.length)}</small>}
            </a>
          ))}
        </nav>
      </header>
      <div className="entity-body">
        {tab === 'lineage' && (
          <ReactFlowProvider>
            <LineageGraph
              focus={entity}
              column={column}
              depth={view.depth ?? DEFAULT_DEPTH}
              setDepth={(depth) => go(hrefOf(entity, { ...view, depth }))}
            />
          </ReactFlowProvider>
        )}
        {tab === 'columns' && <ColumnTable catalog={catalog} entity={entity} chosen={column} />}
        {tab === 'details' && (
          <div className="scroller">
            {entity.outside && (
              <p className="prose">Other records refer to this, but the page holds nothing more on it.</p>
            )}
            <Facts details={entity} />
            <Connections catalog={catalog} entity={entity} />
          </div>
        )}
        {column !== undefined && (
          <ColumnPanel
            key={column}
            entity={entity}
            name={column}
            closeHref={hrefOf(entity, { ...view, tab, column: undefined })}
          />
        )}
      </div>
    </article>
  );
}
