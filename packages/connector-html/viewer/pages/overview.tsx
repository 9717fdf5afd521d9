import type { Counts } from '@metaferry/core';
import { useMemo } from 'react';
import { type Catalog, hasLineage } from '../catalog/catalog.ts';
import { EntityLink } from '../shell/entity-link.tsx';
import { capitalised, count, number, plural } from '../shell/wording.ts';
import { Section } from './facts.tsx';
import { ChangeList, Losses, Warnings } from './findings.tsx';

const HUBS = 6;
const ALWAYS_COUNTED = { table: 0, column: 0, asset: 0, edge: 0 };

const inWords = (counts: Counts) =>
  Object.entries(counts)
    .filter(([, value]) => value > 0)
    .map(([kind, value]) => count(value, kind))
    .join(', ');

export function Overview({ catalog }: { catalog: Catalog }) {
  const { title, overview } = catalog.run;
  const hubs = useMemo(
    () =>
      catalog.entities
        .filter(hasLineage)
        .sort((a, b) => b.upstream.length + b.downstream.length - a.upstream.length - a.downstream.length)
        .slice(0, HUBS),
    [catalog],
  );
  const filtered = inWords(overview.filtered);

  return (
    <div className="scroller overview">
      <header>
        <h1>{title}</h1>
        <p>
          Collected on {overview.time.slice(0, 10)} at {overview.time.slice(11, 16)} UTC from{' '}
          {count(overview.sources.length, 'source')}.{filtered && ` Filters left out ${filtered}.`}
        </p>
      </header>
      <dl className="tiles">
        {Object.entries({ ...ALWAYS_COUNTED, ...overview.catalog }).map(([kind, value]) => (
          <div key={kind}>
            <dt>{capitalised(plural(kind))}</dt>
            <dd>{number(value)}</dd>
          </div>
        ))}
      </dl>
      <div className="halves">
        <Section title="Sources">
          <ul className="rows boxed">
            {overview.sources.map(({ name, connector, files, read }) => (
              <li key={name}>
                <strong>
                  {name} {name !== connector && <span className="chip">{connector}</span>}
                </strong>
                <small>
                  {[files.length > 0 && count(files.length, 'file'), inWords(read)].filter(Boolean).join(': ')}
                </small>
              </li>
            ))}
          </ul>
        </Section>
        {hubs.length > 0 && (
          <Section title="Most connected">
            <ul className="rows boxed">
              {hubs.map((entity) => (
                <li key={entity.key}>
                  <EntityLink entity={entity} />
                  <small>
                    {number(entity.upstream.length)} upstream, {number(entity.downstream.length)} downstream
                  </small>
                </li>
              ))}
            </ul>
          </Section>
        )}
      </div>
      {overview.changes && <ChangeList changes={overview.changes} />}
      <Warnings overview={overview} />
      {overview.sinks.map((sink) => (
        <Losses key={sink.name} sink={sink} />
      ))}
    </div>
  );
}
