import type { Details, Json, Properties, User } from '@metaferry/core';
import type { DbtNode, DbtOwner } from '../schema.ts';

type Labelled = Pick<DbtNode, 'description' | 'tags' | 'meta' | 'source_meta'> & {
  config?: Pick<DbtNode, 'tags' | 'meta'> | null;
};

/** The distinct texts among these values and lists. */
export const textsIn = (...values: unknown[]): string[] => [
  ...new Set(values.flat().filter((value): value is string => typeof value === 'string' && value !== '')),
];

/**
 * What nodes, columns and exposures all have. `own` are dbt's settings, which become `dbt.` properties where they are set.
 * dbt writes an empty description for none, so that counts as unknown.
 */
export function detailsOf(
  item: Labelled,
  own: Record<string, Json | undefined> = {},
  owner?: DbtOwner | null,
): Details {
  const properties: Properties = { ...item.source_meta, ...item.meta, ...item.config?.meta };
  const owners = textsIn(properties.owner, properties.owners, owner && nameOf(owner));
  const tags = textsIn(item.tags, item.config?.tags);
  for (const [key, value] of Object.entries(own)) if (value) properties[`dbt.${key}`] = value;
  return {
    ...(item.description && { description: item.description }),
    ...(owners.length > 0 && { owners }),
    ...(tags.length > 0 && { tags }),
    ...(Object.keys(properties).length > 0 && { properties }),
  };
}

/** The owner of a group or an exposure, if it has an address to keep. */
export function usersOf(owner: DbtOwner | null | undefined): User[] {
  const [email] = textsIn(owner?.email);
  return email ? [{ type: 'user', name: nameOf(owner!)!, email }] : [];
}

const nameOf = ({ name, email }: DbtOwner) => textsIn(name, email)[0];
