import type { PageEdge } from '../../src/page-data.ts';
import type { Entity } from '../catalog/catalog.ts';
import { EntityLink } from '../shell/entity-link.tsx';
import { Gradually } from '../shell/gradually.tsx';
import { Section, Value } from './facts.tsx';

const FOUND_IN = { definition: 'a definition', script: 'a script', query: 'a query', log: 'the query log' };

export interface Connection {
  entity: Entity;
  column?: string;
  note?: string;
  edge?: PageEdge;
}

/** A section for each list that is not empty, under its key. */
export function ConnectionLists({ lists }: { lists: Record<string, Connection[]> }) {
  return Object.entries(lists)
    .filter(([, connections]) => connections.length > 0)
    .map(([title, connections]) => (
      <Section key={title} title={title}>
        <Gradually items={connections} step={30}>
          {(shown) => (
            <ul className="steps">
              {shown.map((connection, index) => (
                <Item key={index} {...connection} />
              ))}
            </ul>
          )}
        </Gradually>
      </Section>
    ));
}

function Item({ entity, column, note, edge }: Connection) {
  const origin = edge?.derivedFrom
    ? `found in ${FOUND_IN[edge.derivedFrom]}`
    : edge?.sources && `from ${edge.sources.join(', ')}`;
  return (
    <li>
      <EntityLink entity={entity} column={column} />
      <small>{[edge?.name ?? edge?.kind, note, origin].filter(Boolean).join(' · ')}</small>
      {Object.entries(edge?.properties ?? {}).map(([key, value]) => (
        <small key={key}>
          {key}: <Value value={value} />
        </small>
      ))}
      {edge?.expression && <pre>{edge.expression}</pre>}
    </li>
  );
}
