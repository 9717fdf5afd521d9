// The address holds what is shown, so a link to it can be shared and the back button works.
import { useMemo, useSyncExternalStore } from 'react';
import type { Catalog, Entity } from '../catalog/catalog.ts';

const TABS = ['lineage', 'columns', 'details'] as const;
export type Tab = (typeof TABS)[number];

export interface View {
  tab?: Tab;
  column?: string;
  depth?: number;
}

export type Route =
  | { page: 'overview' }
  | { page: 'entity'; entity: Entity; view: View }
  | { page: 'missing'; address: string };

export function hrefOf({ family, address }: Entity, view: View = {}): string {
  const parameters = new URLSearchParams({ [family]: address });
  for (const [name, value] of Object.entries(view)) if (value !== undefined) parameters.set(name, String(value));
  return `#${parameters}`;
}

export const go = (href: string): void => location.assign(href);

function routeOf(catalog: Catalog, hash: string): Route {
  const parameters = new URLSearchParams(hash.slice(1));
  const family = parameters.has('table') ? 'table' : 'asset';
  const address = parameters.get(family);
  if (address === null) return { page: 'overview' };
  const entity = catalog.at(family, address);
  if (!entity) return { page: 'missing', address };
  const depth = Number(parameters.get('depth'));
  const view = {
    tab: TABS.find((tab) => tab === parameters.get('tab')),
    column: parameters.get('column') ?? undefined,
    depth: Number.isInteger(depth) && depth > 0 ? depth : undefined,
  };
  return { page: 'entity', entity, view };
}

function onHashChange(notify: () => void) {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

export function useRoute(catalog: Catalog): Route {
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  return useMemo(() => routeOf(catalog, hash), [catalog, hash]);
}
