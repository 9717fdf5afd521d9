import type { Details, Json } from '@metaferry/core';
import type { ReactNode } from 'react';

const LABELS = {
  id: 'Id',
  nativeType: 'Type at source',
  path: 'Path',
  url: 'URL',
  owners: 'Owners',
  tags: 'Tags',
  version: 'Version',
  createdAt: 'Created',
  createdBy: 'Created by',
  updatedAt: 'Updated',
  updatedBy: 'Updated by',
  lastRunAt: 'Last run',
  lastAccessedAt: 'Last used',
  accessCount: 'Times used',
  dialect: 'Dialect',
} satisfies Record<Exclude<keyof Details, ShownApart>, string>;
type ShownApart = 'description' | 'documentation' | 'definition' | 'properties' | 'propertyDescriptions';

/** The one place where a user's text can become a link, and only if all of it is an http or https URL. */
export function Value({ value }: { value: Json }) {
  if (Array.isArray(value) && value.every((member) => typeof member === 'string')) return value.join(', ');
  if (typeof value !== 'string') return JSON.stringify(value, undefined, 1);
  if (!/^https?:\/\/\S+$/i.test(value) || !URL.canParse(value)) return value;
  return (
    <a href={value} target="_blank" rel="noreferrer">
      {value}
    </a>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="section" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** All that tables, columns and assets have in common, but for the description. */
export function Facts({ details }: { details: Details }) {
  const meanings = new Map(Object.entries(details.propertyDescriptions ?? {}));
  const facts = Object.entries(LABELS).flatMap(([field, label]) => {
    const value = details[field as keyof typeof LABELS];
    return value === undefined ? [] : [[label, value] as const];
  });
  const lists = [
    { title: 'About', entries: facts, meanings: undefined },
    { title: 'Properties', entries: Object.entries(details.properties ?? {}), meanings },
  ];
  return (
    <>
      {details.definition && (
        <Section title="Definition">
          <pre>{details.definition}</pre>
        </Section>
      )}
      {details.documentation && (
        <Section title="Documentation">
          <p className="prose">{details.documentation}</p>
        </Section>
      )}
      {lists
        .filter(({ entries }) => entries.length > 0)
        .map(({ title, entries, meanings }) => (
          <Section key={title} title={title}>
            <dl className="facts">
              {entries.map(([label, value]) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>
                    <Value value={value} />
                    {meanings?.has(label) && (
                      <small>
                        <Value value={meanings.get(label)!} />
                      </small>
                    )}
                  </dd>
                </div>
              ))}
            </dl>
          </Section>
        ))}
    </>
  );
}
