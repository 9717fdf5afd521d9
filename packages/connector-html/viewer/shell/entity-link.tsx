import type { Entity } from '../catalog/catalog.ts';
import { KindIcon } from './kinds.tsx';
import { hrefOf } from './route.ts';

export function EntityLink({ entity, column }: { entity: Entity; column?: string }) {
  return (
    <a className="entity-link" href={hrefOf(entity, { column })} title={entity.address}>
      <KindIcon kind={entity.kind} />
      <span>
        {entity.title}
        {column !== undefined && `.${column}`}
      </span>
    </a>
  );
}
