import { ChevronRight, Gauge } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Entity } from '../catalog/catalog.ts';
import { Gradually } from './gradually.tsx';
import { keepInView } from './keep-in-view.ts';
import { KindIcon, kindLabel } from './kinds.tsx';
import { hrefOf } from './route.ts';
import { number, plural } from './wording.ts';

/** A catalog with no more tables and assets than this is listed in full from the start. */
const SMALL = 60;

const sectionOf = ({ outside, family }: Entity) =>
  outside ? 'Only referred to' : family === 'table' ? 'Tables' : 'Assets';
const groupOf = ({ family, place, kind }: Entity) =>
  family === 'table' ? place || 'No schema' : plural(kindLabel(kind));

export function Sidebar({ entities, current }: { entities: readonly Entity[]; current: Entity | undefined }) {
  const sections = useMemo(() => {
    const bySection = Map.groupBy(entities, sectionOf);
    return (['Tables', 'Assets', 'Only referred to'] as const)
      .map((title) => ({ title, groups: [...Map.groupBy(bySection.get(title) ?? [], groupOf)] }))
      .filter(({ groups }) => groups.length > 0);
  }, [entities]);

  return (
    <nav className="sidebar" aria-label="Catalog">
      <a className="side-item" href="#overview" aria-current={!current && 'page'}>
        <Gauge size={15} />
        Overview
      </a>
      {sections.map(({ title, groups }) => (
        <section key={title}>
          <h2>{title}</h2>
          <Gradually items={groups} step={50}>
            {(shown) =>
              shown.map(([name, members]) => (
                <Group
                  key={name}
                  name={name}
                  members={members}
                  current={current}
                  startsOpen={entities.length <= SMALL}
                />
              ))
            }
          </Gradually>
        </section>
      ))}
    </nav>
  );
}

interface GroupProps {
  name: string;
  members: Entity[];
  current: Entity | undefined;
  startsOpen: boolean;
}

function Group({ name, members, current, startsOpen }: GroupProps) {
  const [chosen, setChosen] = useState<boolean>();
  const isOpen = chosen ?? (startsOpen || (current !== undefined && members.includes(current)));
  return (
    <>
      <button className="side-item" aria-expanded={isOpen} title={name} onClick={() => setChosen(!isOpen)}>
        <ChevronRight size={14} />
        <span>{name}</span>
        <small>{number(members.length)}</small>
      </button>
      {isOpen && (
        <Gradually items={members} step={100}>
          {(shown) =>
            shown.map((entity) => (
              <a
                key={entity.key}
                ref={entity === current ? keepInView : undefined}
                className="side-item member"
                href={hrefOf(entity)}
                title={entity.address}
                aria-current={entity === current && 'page'}
              >
                <KindIcon kind={entity.kind} />
                <span>{entity.title}</span>
              </a>
            ))
          }
        </Gradually>
      )}
    </>
  );
}
