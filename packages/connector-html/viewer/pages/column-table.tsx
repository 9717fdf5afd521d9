import { KeyRound } from 'lucide-react';
import type { PageColumn } from '../../src/page-data.ts';
import { type Catalog, columnKey, type Entity } from '../catalog/catalog.ts';
import { EntityLink } from '../shell/entity-link.tsx';
import { Gradually } from '../shell/gradually.tsx';
import { keepInView } from '../shell/keep-in-view.ts';
import { hrefOf } from '../shell/route.ts';

export function Constraints({ column }: { column: PageColumn }) {
  return (
    <>
      {column.primaryKey && (
        <span className="chip key">
          <KeyRound size={11} />
          primary key
        </span>
      )}
      {column.partitionKey && <span className="chip">partition key</span>}
      {column.nullable !== undefined && <span className="chip">{column.nullable ? 'nullable' : 'not null'}</span>}
    </>
  );
}

export function ColumnTable({
  catalog,
  entity,
  chosen,
}: {
  catalog: Catalog;
  entity: Entity;
  chosen: string | undefined;
}) {
  const columns = entity.columns ?? [];
  const isDescribed = columns.some(({ description }) => description);
  const targetsOf = ({ name, within }: PageColumn) =>
    (within ? [] : (entity.foreignKeys ?? []))
      .filter((key) => key.columns.includes(name))
      .map((key) => ({ entity: catalog.of(key.target), column: key.targetColumns[key.columns.indexOf(name)] }));

  return (
    <div className="scroller flush">
      <Gradually items={columns} step={300} including={columns.findIndex((column) => columnKey(column) === chosen)}>
        {(shown) => (
          <table className="grid">
            <thead>
              <tr>
                <th>Column</th>
                <th>Type</th>
                <th>Constraints</th>
                {isDescribed && <th>Description</th>}
              </tr>
            </thead>
            <tbody>
              {shown.map((column) => {
                const key = columnKey(column);
                return (
                  <tr key={key} aria-current={key === chosen} ref={key === chosen ? keepInView : undefined}>
                    <th scope="row">
                      <a
                        style={{ marginLeft: 16 * (column.within?.length ?? 0) }}
                        href={hrefOf(entity, { tab: 'columns', column: key })}
                      >
                        {column.name}
                      </a>
                    </th>
                    <td className="code">{column.dataType}</td>
                    <td>
                      <div className="chips">
                        <Constraints column={column} />
                        {targetsOf(column).map((target, index) => (
                          <span key={index} className="chip">
                            → <EntityLink {...target} />
                          </span>
                        ))}
                      </div>
                    </td>
                    {isDescribed && <td className="prose">{column.description}</td>}
                  </tr>
                );
              })}
            </tbody>
          </table>
        )}
      </Gradually>
    </div>
  );
}
